//! The maze solver: shortest routes by breadth-first search. Going through a warp is one step.

use super::ways::{Footing, Way};
use super::{Dir, Grid, Grounds, Map, Tile};
use std::sync::Arc;

const UNREACHED: u16 = u16::MAX;
/// A warp is two places: where it is walked onto, and where another puts a walker down.
const ON_FOOT: usize = 0;
const PUT_DOWN: usize = 1;

/// Every tile's number of steps from one tile.
pub struct Distances {
    steps: Grid<[u16; 2]>,
    grounds: Arc<Grounds>,
    /// The reached tiles, nearest first.
    pub order: Vec<Tile>,
}

impl Distances {
    /// `passable` must be false outside the map.
    pub fn from(start: impl Into<Footing>, map: &Map, passable: impl Fn(Tile) -> bool) -> Self {
        Self::within(UNREACHED - 1, start, map, passable)
    }

    /// Goes no further than `limit` steps.
    pub fn within(limit: u16, start: impl Into<Footing>, map: &Map, passable: impl Fn(Tile) -> bool) -> Self {
        let is_open = |way: &Way| passable(way.to.tile) && !way.needs_blocked.is_some_and(&passable);
        Self::search(limit, start.into(), map, is_open)
    }

    fn search(limit: u16, start: Footing, map: &Map, is_open: impl Fn(&Way) -> bool) -> Self {
        let place = |footing: Footing| {
            usize::from(footing.side.is_none() && map.grounds.warp_from(footing.tile).is_some())
        };
        let mut steps = map.cells.same_size([UNREACHED; 2]);
        steps[start.tile][place(start)] = 0;
        let (mut queue, mut order, mut expanded) = (vec![(start, 0)], vec![start.tile], 0);
        while let Some(&(from, so_far)) = queue.get(expanded).filter(|&&(_, so_far)| so_far < limit) {
            expanded += 1;
            from.ways(map, Dir::ALL).filter(&is_open).for_each(|way| {
                let known = &mut steps[way.to.tile];
                if known[place(way.to)] == UNREACHED {
                    order.extend((*known == [UNREACHED; 2]).then_some(way.to.tile));
                    known[place(way.to)] = so_far + 1;
                    queue.push((way.to, so_far + 1));
                }
            });
        }
        Self { steps, grounds: map.grounds.clone(), order }
    }

    /// Crates and barrels can be bombed, so only walls and pits count as obstacles. But one that stands on a
    /// warp cannot be bombed from the other end, so that warp leads nowhere.
    pub fn through_crates(start: Tile, map: &Map) -> Self {
        Self::search(UNREACHED - 1, start.into(), map, |way| {
            let can_arrive =
                if way.dir.is_some() { map.may_open(way.to.tile) } else { map.is_floor(way.to.tile) };
            can_arrive && !way.needs_blocked.is_some_and(|far| map.is_floor(far))
        })
    }

    /// As if every crate and barrel were gone. Each seed's map is made by this measure.
    pub fn without_crates(start: Tile, map: &Map) -> Self {
        Self::from(start, map, |tile| map.may_open(tile))
    }

    pub fn steps_to(&self, tile: Tile) -> Option<u16> {
        self.steps.get(tile)?.iter().copied().min().filter(|&steps| steps != UNREACHED)
    }

    /// A shortest route, both ends included.
    pub fn route_to(&self, goal: Tile) -> Option<Vec<Tile>> {
        let total = self.steps_to(goal)?;
        let (mut route, mut is_put_down) = (vec![goal], self.steps[goal][ON_FOOT] != total);
        for steps in (0..total).rev() {
            let here = *route.last()?;
            let walks_on = |tile: &Tile| {
                // Whoever walks onto a warp that works does not walk on from it, unless to step back at the start.
                let is_diverted = steps > 0
                    && self
                        .grounds
                        .warp_from(*tile)
                        .is_some_and(|far| self.steps[far][PUT_DOWN] <= steps + 1);
                self.steps
                    .get(*tile)
                    .is_some_and(|known| known[PUT_DOWN] == steps || known[ON_FOOT] == steps && !is_diverted)
            };
            let before = if is_put_down {
                self.grounds.warp_to(here)?
            } else {
                here.neighbours().into_iter().find(walks_on)?
            };
            is_put_down = !is_put_down && self.steps[before][PUT_DOWN] == steps;
            route.push(before);
        }
        route.reverse();
        Some(route)
    }
}

/// Which tiles someone could dig to, from any of `starts`.
pub fn dig_from(starts: impl Iterator<Item = Tile>, map: &Map) -> Grid<bool> {
    let mut is_reached = map.cells.same_size(false);
    for start in starts {
        if !is_reached[start] {
            Distances::through_crates(start, map).order.into_iter().for_each(|tile| is_reached[tile] = true);
        }
    }
    is_reached
}
