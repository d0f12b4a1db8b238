//! Sudden death: walls that spiral inward.

use super::{Bombs, Cell, Dir, Event, Events, Map, NEVER, Round, SECOND, Ticks, Tile};
use std::sync::Arc;

/// Each wall is announced this long before it falls.
pub const WARNING: Ticks = 2 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub tile: Tile,
    pub falls_at: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Closing {
    /// In order of falling. Shared, because forecasts clone the round often.
    walls: Arc<[Wall]>,
    fallen: usize,
    /// How many of the last walls a forecast leaves out.
    unseen: usize,
}

impl Closing {
    /// Spreads the walls evenly over the `duration` before `end`. The seed's low three bits
    /// choose the corner and the direction.
    pub fn plan(map: &Map, seed: u64, end: Ticks, duration: Ticks) -> Self {
        if duration == 0 {
            return Self::default();
        }
        let tiles: Vec<Tile> = spiral(map, seed).filter(|&tile| !map.is_wall(tile)).collect();
        let time_of =
            |nth: u64| end - duration + (nth * u64::from(duration)).div_ceil(tiles.len() as u64) as Ticks;
        let walls = tiles.iter().zip(1..).map(|(&tile, nth)| Wall { tile, falls_at: time_of(nth) });
        Self { walls: walls.collect(), fallen: 0, unseen: 0 }
    }

    pub fn fallen(&self) -> &[Wall] {
        &self.walls[..self.fallen]
    }

    pub fn pending(&self) -> &[Wall] {
        &self.walls[self.fallen..self.walls.len() - self.unseen]
    }

    /// Leaves out the walls that fall after `tick`.
    pub fn stop_after(&mut self, tick: Ticks) {
        self.unseen += self.pending().len() - self.falling_by(tick).len();
    }

    /// The walls still to fall up to and including `tick`.
    pub fn falling_by(&self, tick: Ticks) -> &[Wall] {
        let pending = self.pending();
        &pending[..pending.partition_point(|wall| wall.falls_at <= tick)]
    }

    /// Only the walls that fall by `tick` within `reach` tiles of `tile`.
    pub fn around(&self, tile: Tile, reach: u32, tick: Ticks) -> Self {
        let walls = self.falling_by(tick).iter().filter(|wall| wall.tile.manhattan(tile) <= reach);
        Self { walls: walls.copied().collect(), fallen: 0, unseen: 0 }
    }

    pub fn announced(&self, now: Ticks) -> &[Wall] {
        self.falling_by(now + WARNING)
    }

    pub fn next_fall(&self) -> Ticks {
        self.pending().first().map_or(NEVER, |wall| wall.falls_at)
    }

    /// Whether any wall has been announced yet.
    pub fn is_under_way(&self, now: Ticks) -> bool {
        self.has_begun() || self.next_fall() <= now + WARNING
    }

    pub fn has_begun(&self) -> bool {
        self.fallen > 0
    }
}

fn spiral(map: &Map, seed: u64) -> impl Iterator<Item = Tile> {
    let (width, height) = (map.cells.width(), map.cells.height());
    let [transposed, flip_x, flip_y] = [1, 2, 4].map(|bit| seed & bit != 0);
    let (across, down) = if transposed { (height, width) } else { (width, height) };
    let mut visited = super::Grid::new(across, down, false);
    let mut dir = Dir::Right;
    let clockwise = std::iter::successors(Some(Tile::new(0, 0)), move |&tile| {
        visited[tile] = true;
        dir = [dir, dir.clockwise()].into_iter().find(|&dir| visited.get(tile.step(dir)) == Some(&false))?;
        Some(tile.step(dir))
    });
    clockwise.map(move |Tile { x, y }| {
        let (x, y) = if transposed { (y, x) } else { (x, y) };
        Tile::new(if flip_x { width - 1 - x } else { x }, if flip_y { height - 1 - y } else { y })
    })
}

/// Whoever is under a wall dies in `apply_flames`.
#[inline(always)]
pub fn close_walls(round: &mut Round, map: &mut Map, bombs: &mut Bombs, events: &mut Events) {
    while let Some(&Wall { tile, .. }) =
        round.closing.pending().first().filter(|wall| wall.falls_at <= round.tick)
    {
        round.closing.fallen += 1;
        drop_wall(tile, map, bombs, events);
    }
}

pub(super) fn drop_wall(tile: Tile, map: &mut Map, bombs: &mut Bombs, events: &mut Events) {
    map.cells[tile] = Cell::WALL;
    events.push(Event::WallFell { tile });
    for bomb in bombs.live.extract_if(.., |bomb| bomb.tile == tile && !bomb.is_airborne()) {
        events.push(Event::Swallowed { bomb: bomb.id });
    }
}
