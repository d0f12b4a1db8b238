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
    /// For each of `queue`, the number of the flame before it on its tile.
    earlier: VecDeque<FlameNumber>,
    newest: Grid<FlameNumber>,
    /// How many have gone out since nothing was burning.
    gone: FlameNumber,
}

/// Flames count up from 1, and 0 is none.
type FlameNumber = u32;

impl Flames {
    pub fn new(map: &Map) -> Self {
        Self { newest: map.cells.same_size(0), ..Self::default() }
    }

    /// Oldest first.
    pub fn all(&self) -> &VecDeque<Flame> {
        &self.queue
    }

    /// Those on one tile, newest first.
    pub fn on(&self, tile: Tile) -> impl Iterator<Item = &Flame> {
        let place = |number: FlameNumber| number.checked_sub(self.gone + 1).map(|place| place as usize);
        let places =
            std::iter::successors(self.newest.get(tile).and_then(|&newest| place(newest)), move |&later| {
                place(self.earlier[later])
            });
        places.map(|place| &self.queue[place])
    }

    pub fn burns(&self, tile: Tile) -> bool {
        self.newest[tile] > 0
    }

    /// Who is behind the oldest flame on a tile, if it burns.
    pub fn blame(&self, tile: Tile) -> Option<Blame> {
        self.blame_among(tile, |_| true)
    }

    /// The same, of the flames whose owner `counts`.
    pub fn blame_among(&self, tile: Tile, counts: impl Fn(Seat) -> bool) -> Option<Blame> {
        self.on(tile).map(|flame| flame.blame).filter(|blame| counts(blame.owner)).last()
    }

    pub fn ignite(&mut self, flame: Flame) {
        self.queue.push_back(flame);
        let number = self.gone + self.queue.len() as FlameNumber;
        self.earlier.push_back(std::mem::replace(&mut self.newest[flame.tile], number));
    }

    /// Takes off the oldest flame if its time is up, and returns its tile.
    #[inline]
    fn put_out(&mut self, now: Ticks) -> Option<Tile> {
        let Flame { tile, .. } = self.queue.pop_front_if(|flame| flame.until <= now)?;
        self.earlier.pop_front();
        if self.newest[tile] == self.gone + 1 {
            self.newest[tile] = 0;
        }
        self.gone = if self.queue.is_empty() { 0 } else { self.gone + 1 };
        Some(tile)
    }
}

/// A crate or a barrel gives way when the last flame on it does.
#[inline(always)]
pub fn burn_out_flames(round: &Round, map: &mut Map, flames: &mut Flames, events: &mut Events) {
    while let Some(tile) = flames.put_out(round.tick) {
        if !flames.burns(tile) && map.terrain(tile).is_breakable() {
            damage(tile, map, events);
        }
    }
}

pub(super) fn damage(tile: Tile, map: &mut Map, events: &mut Events) {
    let terrain = &mut map.cells[tile].terrain;
    events.0.extend((*terrain == Terrain::Crate).then_some(Event::CrateCleared { tile }));
    *terrain = terrain.damaged();
}

#[test]
fn a_tiles_flames_are_those_of_the_whole_list_that_are_on_it() {
    let map = Map::filled(3, 1, super::Cell::FLOOR);
    let mut flames = Flames::new(&map);
    for now in 0..400 {
        while flames.put_out(now).is_some() {}
        for roll in (0..super::mix(1, now.into()) % 5).skip(2).map(|nth| super::mix(nth, now.into())) {
            let (tile, owner) = (Tile::new((roll % 3) as i16, 0), (roll % 8) as Seat);
            flames.ignite(Flame {
                tile,
                until: now + 4,
                blame: Blame { owner, set_off_by: 0 },
                heading: None,
            });
        }
        for tile in map.cells.tiles() {
            let scanned = Vec::from_iter(flames.all().iter().rev().filter(|flame| flame.tile == tile));
            assert_eq!((flames.burns(tile), Vec::from_iter(flames.on(tile))), (!scanned.is_empty(), scanned));
        }
    }
}
