//! The nearest tile that will do, for someone who comes back or something that is dropped.

use super::bfs_solver::Distances;
use super::dice::Dice;
use super::{Map, Tile};

/// By steps on foot or, if no tile that suits can be walked to, through crates. The dice settle a tie.
pub(super) fn nearest(from: Tile, map: &Map, dice: Dice, suits: impl Fn(Tile) -> bool) -> Option<Tile> {
    let among = |reach: Distances| {
        let mut suitable = reach.order.iter().copied().filter(|&tile| suits(tile)).peekable();
        let fewest = reach.steps_to(*suitable.peek()?);
        suitable.take_while(|&tile| reach.steps_to(tile) == fewest).min_by_key(|&tile| dice.for_tile(tile))
    };
    let on_foot = || among(Distances::from(from, map, |tile| map.is_floor(tile)));
    suits(from).then_some(from).or_else(on_foot).or_else(|| among(Distances::through_crates(from, map)))
}
