//! The way out of danger: A* over tile and time.

use super::pilot::Route;
use super::safe_spans::{Field, Search, Walker};
use crate::rules::ways::Gait;
use crate::rules::{Dir, Ground, NEVER, Ticks, Tile};
use std::ops::ControlFlow;

/// The heuristic looks no further than this for a safe tile, and assumes one just beyond.
const SIGHT: i16 = 12;

pub enum Escape {
    /// The quickest route to a tile that will not burn again; empty if already on one.
    Safe(Route),
    /// There is none, and this route stays alive longest.
    Doomed(Route),
}

pub fn escape(search: &mut Search, field: Field, walker: &Walker, max_nodes: usize) -> Escape {
    let mut longest = (0, 0);
    let mut refuge = None;
    let mut visited = 0;
    let estimate = |tile, entered| soonest_safety(field, tile, entered, &walker.gait);
    search.run(field, walker, estimate, |index, node| {
        if node.until > longest.0 {
            longest = (node.until, index);
        }
        refuge = field.is_refuge(node).then_some(index);
        visited += 1;
        if refuge.is_some() || visited >= max_nodes {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    match refuge {
        Some(index) => Escape::Safe(search.route_to(index)),
        None => Escape::Doomed(search.route_to(longest.1)),
    }
}

/// The heuristic: the Manhattan distance to the nearest safe tile, as a time of arrival. A tile
/// that has yet to burn counts from when its last flame goes out, each step counts as the quickest there
/// is, and a warp counts as safe, so this never overestimates.
fn soonest_safety(field: Field, from: Tile, now: Ticks, gait: &Gait) -> Ticks {
    let per_tile = gait.quickest(field.map);
    let safe_from = |tile| {
        if matches!(field.map.ground(tile), Ground::Warp(_)) {
            0
        } else if field.ever_admits(tile, gait.is_ghost) {
            field.danger.safe_from(tile)
        } else {
            NEVER
        }
    };
    let mut soonest = safe_from(from).clamp(now, now + (SIGHT as Ticks + 1) * per_tile);
    for distance in 1..=SIGHT {
        let arrival = now + distance as Ticks * per_tile;
        if arrival >= soonest {
            break;
        }
        for dir in Dir::ALL {
            for aside in 0..distance {
                let tile = from.stride(dir, distance - aside).stride(dir.clockwise(), aside);
                soonest = soonest.min(safe_from(tile).max(arrival));
            }
        }
    }
    soonest
}
