//! Which tiles burn, until when, and whose doing it is.

use super::{Dir, Event, Events, Grid, Map, Round, Seat, Terrain, Ticks, Tile};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    pub owner: Seat,
    /// Who last handled the first bomb of the chain.
    pub set_off_by: Seat,
}

/// One blast's fire on one tile. Blasts that overlap leave one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flame {
    pub tile: Tile,
    pub until: Ticks,
    pub blame: Blame,
    /// The way it spread; `None` on the bomb's own tile.
    pub heading: Option<Dir>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Flames {
    /// All flames last equally long, so the oldest always goes out first.
    queue: VecDeque<Flame>,
    count: Grid<u16>,
}

impl Flames {
    pub fn new(map: &Map) -> Self {
        Self { queue: VecDeque::new(), count: map.cells.same_size(0) }
    }

    /// Oldest first.
    pub fn all(&self) -> &VecDeque<Flame> {
        &self.queue
    }

    pub fn burns(&self, tile: Tile) -> bool {
        self.count[tile] > 0
    }

    /// Who is behind the oldest flame on a tile, if it burns.
    pub fn blame(&self, tile: Tile) -> Option<Blame> {
        self.blame_among(tile, |_| true)
    }

    /// The same, of the flames whose owner `counts`.
    pub fn blame_among(&self, tile: Tile, counts: impl Fn(Seat) -> bool) -> Option<Blame> {
        if !self.burns(tile) {
            return None;
        }
        self.queue
            .iter()
            .find(|flame| flame.tile == tile && counts(flame.blame.owner))
            .map(|flame| flame.blame)
    }

    pub fn ignite(&mut self, flame: Flame) {
        self.count[flame.tile] += 1;
        self.queue.push_back(flame);
    }
}

/// A crate or a barrel gives way when the last flame on it does.
#[inline(always)]
pub fn burn_out_flames(round: &Round, map: &mut Map, flames: &mut Flames, events: &mut Events) {
    while let Some(Flame { tile, .. }) = flames.queue.pop_front_if(|flame| flame.until <= round.tick) {
        flames.count[tile] -= 1;
        if !flames.burns(tile) && map.terrain(tile).is_breakable() {
            events.0.extend(map.is_crate(tile).then_some(Event::CrateCleared { tile }));
            map.cells[tile].terrain = Terrain::Floor;
        }
    }
}
