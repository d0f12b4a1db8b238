//! What no player may see. It is a part of its own so that a `View` can leave it out.

use super::dice::Dice;
use super::{Grid, Item, Map, Round, Terrain, Ticks, Tile};

/// The default is a guess for someone who cannot see: empty crates, and some seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Secrets {
    seed: u64,
    hidden: Grid<Option<Item>>,
}

impl Secrets {
    /// Takes the items out of the map's crates.
    pub fn take_from(map: &mut Map, seed: u64) -> Self {
        let mut hidden = map.cells.same_size(None);
        for tile in map.cells.tiles() {
            if map.cells[tile].terrain == Terrain::Crate {
                hidden[tile] = map.cells[tile].item.take();
            }
        }
        Self { seed, hidden }
    }

    /// What the crate that began on this tile hides, while it stands.
    pub fn hidden_at(&self, tile: Tile) -> Option<Item> {
        *self.hidden.get(tile)?
    }

    /// It is found once, so a crate that grows back is empty.
    pub(super) fn take_hidden(&mut self, tile: Tile) -> Option<Item> {
        self.hidden_at(tile).and_then(|_| self.hidden[tile].take())
    }

    pub(super) fn dice(&self, round: &Round) -> Dice {
        self.dice_at(round.tick)
    }

    pub(super) fn dice_at(&self, tick: Ticks) -> Dice {
        Dice::new(self.seed, tick)
    }
}
