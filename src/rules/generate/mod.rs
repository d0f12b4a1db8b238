//! Making a map from a seed: walls, spawns, crates, then hidden items.

mod crates;
mod deal;
mod dfs_maze;
mod symmetry;
#[cfg(test)]
mod tests;

pub use crates::{Opening, can_open_up, can_outrun};
pub use symmetry::Symmetry;

use super::{Item, Map, Tile, mix};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A share of something, in millionths, so that no float reaches the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share(pub u32);

impl Share {
    pub const WHOLE: u32 = 1_000_000;

    fn of(self, count: usize) -> usize {
        let whole = u64::from(Self::WHOLE);
        ((count as u64 * u64::from(self.0) + whole / 2) / whole) as usize
    }
}

/// A map drawn in layout characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub map: Map,
    pub maybe_crates: Vec<Tile>,
    pub spawns: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The sides are odd, and at least 7.
    Maze {
        width: i16,
        height: i16,
        loops: Share,
        symmetry: Symmetry,
    },
    Drawn(Layout),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shape: Shape,
    pub crates: Share,
    pub opening: Opening,
    pub item_chance: Share,
    pub item_weights: Vec<(Item, u32)>,
}

/// Separate streams keep one setting from reshuffling what another controls.
#[derive(Clone, Copy)]
enum Stream {
    Walls,
    Crates,
    Items,
}

fn stream(seed: u64, stream: Stream) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(mix(seed, stream as u64))
}

impl Recipe {
    pub fn max_seats(&self) -> usize {
        match &self.shape {
            Shape::Maze { .. } => super::MAX_SEATS,
            Shape::Drawn(layout) => layout.spawns.len(),
        }
    }

    /// The map before chance hides any item, and a spawn for each of `seats`.
    pub fn terrain(&self, seed: u64, seats: usize) -> (Map, Vec<Tile>) {
        let (mut map, mut spawns, candidates, symmetry) = match &self.shape {
            &Shape::Maze { width, height, loops, symmetry } => {
                let map = dfs_maze::carve(width, height, loops, symmetry, &mut stream(seed, Stream::Walls));
                let floor = map.cells.tiles().filter(|&tile| map.is_floor(tile)).collect();
                (map, maze_spawns(width, height), floor, symmetry)
            }
            Shape::Drawn(layout) => {
                (layout.map.clone(), layout.spawns.clone(), layout.maybe_crates.clone(), Symmetry::None)
            }
        };
        spawns.truncate(seats);
        let placed =
            crates::scatter(&mut map, &candidates, self.crates, symmetry, &mut stream(seed, Stream::Crates));
        crates::make_room(&mut map, &placed, &spawns, symmetry, &self.opening);
        (map, spawns)
    }

    /// The map as it is played, with its hidden items.
    pub fn generate(&self, seed: u64, seats: usize) -> (Map, Vec<Tile>) {
        let (mut map, spawns) = self.terrain(seed, seats);
        deal::hide_items(
            &mut map,
            &spawns,
            self.item_chance,
            &self.item_weights,
            &mut stream(seed, Stream::Items),
        );
        (map, spawns)
    }
}

/// Corners first, then the middles of the edges, in opposite pairs. All are maze cells, at odd x and y.
fn maze_spawns(width: i16, height: i16) -> Vec<Tile> {
    let odd_middle = |side: i16| (side / 2 - 1) | 1;
    [
        Tile::new(1, 1),
        Tile::new(width - 2, 1),
        // Where a side has no odd middle, these lean like a pinwheel, and crowd no corner twice.
        Tile::new(width - 1 - odd_middle(width), 1),
        Tile::new(1, odd_middle(height)),
    ]
    .into_iter()
    .flat_map(|tile| [tile, Tile::new(width - 1 - tile.x, height - 1 - tile.y)])
    .collect()
}
