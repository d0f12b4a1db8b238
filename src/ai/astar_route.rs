//! The way to one tile, through whatever will burn on the way: A* over tile and time.

use super::pilot::Route;
use super::safe_spans::{Field, Node, Search, Walker};
use crate::rules::Tile;
use std::ops::ControlFlow;

/// The quickest route to `goal` that gets there at a time when `can_stop` holds.
pub fn route(
    search: &mut Search,
    field: Field,
    walker: &Walker,
    goal: Tile,
    max_nodes: usize,
    can_stop: impl Fn(&Node) -> bool,
) -> Option<Route> {
    let per_tile = walker.gait.quickest(field.map);
    // A warp may lead straight to the goal, so it counts as the goal. This never overestimates.
    let steps_left = |tile: Tile| {
        field.map.grounds.warps().fold(tile.manhattan(goal), |least, warp| least.min(tile.manhattan(warp)))
    };
    let (mut found, mut visited) = (None, 0);
    search.run(
        field,
        walker,
        |tile, entered| entered + steps_left(tile) * per_tile,
        |index, node| {
            found = (node.tile == goal && can_stop(node)).then_some(index);
            visited += 1;
            if found.is_some() || visited >= max_nodes {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    );
    found.map(|index| search.route_to(index))
}
