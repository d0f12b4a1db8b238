//! Making a map from a seed: walls, spawns, ground, crates and barrels, then hidden items.

mod crates;
mod deal;
mod dfs_maze;
mod patches;
mod quest;
mod symmetry;
#[cfg(test)]
mod tests;

pub use crates::{Opening, can_open_up, can_outrun};
pub use patches::GroundShares;
pub use quest::Brood;
pub use symmetry::Symmetry;

use super::{Breed, Item, Map, MonsterKind, Tile, mix};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A share of something, in millionths, so that no float reaches the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share(pub u32);

impl Share {
    pub const WHOLE: u32 = 1_000_000;

    fn at_most(self, count: usize) -> usize {
        (count as u64 * u64::from(self.0) / u64::from(Self::WHOLE)) as usize
    }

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
    /// Only for a maze.
    pub ground: GroundShares,
    pub opening: Opening,
    pub item_chance: Share,
    pub item_weights: Vec<(Item, u32)>,
    /// Only for a maze.
    pub has_exit: bool,
    pub monsters: Vec<Brood>,
}

/// Separate streams keep one setting from reshuffling what another controls.
#[derive(Clone, Copy)]
enum Stream {
    Walls,
    Crates,
    Items,
    Ground,
    Barrels,
    Monsters,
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
        let (mut map, spawns, candidates, symmetry) = match &self.shape {
            &Shape::Maze { width, height, loops, symmetry } => {
                let map = dfs_maze::carve(width, height, loops, symmetry, &mut stream(seed, Stream::Walls));
                let spawns = Vec::from_iter(maze_spawns(width, height).into_iter().take(seats));
                let clearings = crates::clearings(&map, &spawns, &self.opening);
                let map =
                    patches::lay(map, &self.ground, &clearings, symmetry, &mut stream(seed, Stream::Ground));
                // Whoever comes out of a warp must be able to step off it.
                let is_by_warp = |tile: Tile| {
                    tile.neighbours()
                        .into_iter()
                        .chain([tile])
                        .any(|near| map.grounds.warp_from(near).is_some())
                };
                let floor =
                    map.cells.tiles().filter(|&tile| map.is_floor(tile) && !is_by_warp(tile)).collect();
                (map, spawns, floor, symmetry)
            }
            Shape::Drawn(layout) => (
                layout.map.clone(),
                layout.spawns.iter().copied().take(seats).collect(),
                layout.maybe_crates.clone(),
                Symmetry::None,
            ),
        };
        let placed =
            crates::scatter(&mut map, &candidates, self.crates, symmetry, &mut stream(seed, Stream::Crates));
        crates::make_room(&mut map, &placed, &spawns, symmetry, &self.opening);
        if matches!(self.shape, Shape::Maze { .. }) && self.ground.barrels.0 > 0 {
            crates::turn_to_barrels(
                &mut map,
                &spawns,
                self.ground.barrels,
                symmetry,
                &self.opening,
                &mut stream(seed, Stream::Barrels),
            );
        }
        if matches!(self.shape, Shape::Maze { .. }) && self.has_exit {
            quest::add_exit(&mut map, &spawns);
        }
        (map, spawns)
    }

    /// The cells that the depth-first search goes through to carve this seed's maze. A drawn map has none.
    #[cfg(any(test, feature = "gui"))]
    pub fn carving(&self, seed: u64) -> Vec<Tile> {
        let Shape::Maze { width, height, symmetry, .. } = self.shape else { return Vec::new() };
        dfs_maze::trace(width, height, symmetry, &mut stream(seed, Stream::Walls))
    }

    /// For the map and the spawns that the same seed gave.
    pub fn breeds(&self, seed: u64, map: &Map, spawns: &[Tile]) -> Vec<(Breed, Tile)> {
        quest::place_monsters(&self.monsters, map, spawns, &mut stream(seed, Stream::Monsters))
    }

    /// As `breeds`, for whoever needs only their kinds.
    pub fn monsters(&self, seed: u64, map: &Map, spawns: &[Tile]) -> Vec<(MonsterKind, Tile)> {
        self.breeds(seed, map, spawns).into_iter().map(|(breed, tile)| (breed.kind, tile)).collect()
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
