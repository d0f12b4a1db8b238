//! The maze solver: shortest routes by breadth-first search.

use super::{Grid, Map, Tile};

const UNREACHED: u16 = u16::MAX;

/// Every tile's number of steps from one tile.
pub struct Distances {
    steps: Grid<u16>,
    /// The reached tiles, nearest first.
    pub order: Vec<Tile>,
}

impl Distances {
    /// `passable` must be false outside the map.
    pub fn from(start: Tile, map: &Map, passable: impl Fn(Tile) -> bool) -> Self {
        Self::within(UNREACHED - 1, start, map, passable)
    }

    /// Goes no further than `limit` steps.
    pub fn within(limit: u16, start: Tile, map: &Map, passable: impl Fn(Tile) -> bool) -> Self {
        let mut steps = map.cells.same_size(UNREACHED);
        steps[start] = 0;
        let mut order = vec![start];
        let mut expanded = 0;
        while let Some(&tile) = order.get(expanded).filter(|&&tile| steps[tile] < limit) {
            expanded += 1;
            for next in tile.neighbours() {
                if passable(next) && steps[next] == UNREACHED {
                    steps[next] = steps[tile] + 1;
                    order.push(next);
                }
            }
        }
        Self { steps, order }
    }

    /// Crates can be bombed, so only walls count as obstacles.
    pub fn through_crates(start: Tile, map: &Map) -> Self {
        Self::from(start, map, |tile| !map.is_wall(tile))
    }

    pub fn steps_to(&self, tile: Tile) -> Option<u16> {
        self.steps.get(tile).copied().filter(|&steps| steps != UNREACHED)
    }

    /// A shortest route, both ends included.
    pub fn route_to(&self, goal: Tile) -> Option<Vec<Tile>> {
        let mut route = vec![goal];
        for steps in (0..self.steps_to(goal)?).rev() {
            let nearer = |tile: &Tile| self.steps_to(*tile) == Some(steps);
            route.push(route.last()?.neighbours().into_iter().find(nearer)?);
        }
        route.reverse();
        Some(route)
    }
}
