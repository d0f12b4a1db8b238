//! Room: the refuges that a player can get to before an opponent can bar the way.
//! It sees a dead end closing several moves before any one bomb would be fatal.

use crate::ai::safe_spans::{Field, Search, Visit, Walker};
use crate::ai::tests::sparring::outlook::Peril;
use crate::rules::{Grid, Map, NEVER, Ticks, Tile};
use std::ops::ControlFlow;

const CLAIMED_NODES: usize = 48;
/// More refuges than this are worth nothing more.
const ENOUGH_ROOM: Peril = 9;
/// The head start it takes to get a bomb down in front of someone.
const HEAD_START: Ticks = 16;

/// How soon someone could be on each tile near them.
pub struct Claims {
    soonest: Grid<Ticks>,
    claimed: Vec<Tile>,
}

impl Claims {
    pub fn new(map: &Map) -> Self {
        Self { soonest: map.cells.same_size(NEVER), claimed: Vec::new() }
    }

    pub fn stake(&mut self, search: &mut Search, field: Field, walkers: impl Iterator<Item = Walker>) {
        for tile in self.claimed.drain(..) {
            self.soonest[tile] = NEVER;
        }
        for walker in walkers {
            let enough = self.claimed.len() + CLAIMED_NODES;
            search.flood(field, &walker, |_, node| {
                self.soonest[node.tile] = self.soonest[node.tile].min(node.entered + HEAD_START);
                self.claimed.push(node.tile);
                if self.claimed.len() < enough {
                    ControlFlow::Continue(Visit::Expand)
                } else {
                    ControlFlow::Break(())
                }
            });
        }
    }

    /// From 0 with room enough, to 100 with none.
    pub fn squeeze(&self, search: &mut Search, field: Field, walker: &Walker) -> Peril {
        let mut room = 0;
        search.flood(field, walker, |_, node| {
            if node.parent.is_some() && self.soonest[node.tile] <= node.entered {
                return ControlFlow::Continue(Visit::Skip);
            }
            room += Peril::from(field.is_refuge(node));
            if room < ENOUGH_ROOM { ControlFlow::Continue(Visit::Expand) } else { ControlFlow::Break(()) }
        });
        100 * (ENOUGH_ROOM - room).pow(2) / ENOUGH_ROOM.pow(2)
    }
}
