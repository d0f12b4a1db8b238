//! How badly placed a player is: the one measure behind both attack and defence.

use crate::ai::safe_spans::{Field, Search, Visit, Walker};
use crate::rules::Ticks;
use std::ops::ControlFlow;

/// From 0, free to move anywhere, to `CORNERED`; or `DOOMED`.
pub type Peril = i32;

pub const CORNERED: Peril = 100;
pub const DOOMED: Peril = 1000;

/// More refuges than this are worth nothing more, which keeps bots from hoarding safety.
const ENOUGH_REFUGES: Ticks = 4;
const MAX_NODES: usize = 96;

/// Grows with the time it takes to reach the nearest few refuges, counting each up to `patience`.
pub fn peril(search: &mut Search, field: Field, walker: &Walker, patience: Ticks) -> Peril {
    let (mut refuges, mut waited, mut visited, mut survives) = (0, 0, 0, false);
    search.flood(field, walker, |_, node| {
        survives |= node.until == crate::rules::NEVER;
        let wait = node.entered - walker.now;
        if field.is_refuge(node) {
            refuges += 1;
            waited += wait.min(patience);
        }
        visited += 1;
        let settled = refuges == ENOUGH_REFUGES || survives && wait >= patience;
        if settled || visited == MAX_NODES {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(Visit::Expand)
        }
    });
    if !survives {
        return DOOMED;
    }
    let total = waited + (ENOUGH_REFUGES - refuges) * patience;
    CORNERED * total as Peril / (ENOUGH_REFUGES * patience) as Peril
}
