//! Where the exit and the monsters go.

use crate::rules::bfs_solver::Distances;
use crate::rules::{Breed, Cell, Grid, Ground, Map, MonsterKind, Tile};
use rand::Rng;
use rand::seq::SliceRandom;

/// A monster that the seed places is at least this many steps from every spawn, which is beyond a
/// hound's scent and a turret's range, and at least this many tiles as the crow flies.
const LEAST_STEPS: u16 = 7;
const LEAST_TILES: u32 = 5;

/// Monsters of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brood {
    pub breed: Breed,
    /// How many the seed places.
    pub count: usize,
    pub at: Vec<Tile>,
}

/// From the nearest spawn, through crates.
fn steps_from(spawns: &[Tile], map: &Map) -> Grid<Option<u16>> {
    let mut steps = map.cells.same_size(None);
    for from in spawns.iter().map(|&spawn| Distances::without_crates(spawn, map)) {
        for &tile in &from.order {
            steps[tile] = steps[tile].into_iter().chain(from.steps_to(tile)).min();
        }
    }
    steps
}

/// Whatever was on the furthest tile makes way, unless it is a warp.
pub fn add_exit(map: &mut Map, spawns: &[Tile]) {
    let steps = steps_from(spawns, map);
    let tiles = map.cells.tiles().filter(|&tile| !matches!(map.ground(tile), Ground::Warp(_)));
    let Some(exit) = tiles.max_by_key(|&tile| steps[tile]) else { return };
    let (mut cells, mut ground) = (map.cells.clone(), map.cells.same_size(Ground::Plain));
    cells.tiles().for_each(|tile| ground[tile] = map.ground(tile));
    (cells[exit], ground[exit]) = (Cell::FLOOR, Ground::Exit);
    *map = Map::new(cells, ground);
}

/// Where there are too few tiles far enough from the spawns, monsters share them; where there are none,
/// there are no monsters.
pub fn place_monsters(
    broods: &[Brood],
    map: &Map,
    spawns: &[Tile],
    rng: &mut impl Rng,
) -> Vec<(Breed, Tile)> {
    if broods.is_empty() {
        return Vec::new();
    }
    let steps = steps_from(spawns, map);
    let is_far = |&tile: &Tile| {
        steps[tile] >= Some(LEAST_STEPS) && spawns.iter().all(|spawn| spawn.manhattan(tile) >= LEAST_TILES)
    };
    let is_plain = |&tile: &Tile| !matches!(map.ground(tile), Ground::Warp(_) | Ground::Exit);
    let mut lairs: Vec<Tile> = map.cells.tiles().filter(is_far).filter(is_plain).collect();
    if lairs.iter().any(|&tile| map.is_floor(tile)) {
        lairs.retain(|&tile| map.is_floor(tile));
    }
    lairs.shuffle(rng);
    let (mut lairs, mut placed) = (lairs.into_iter().cycle(), Vec::new());
    for &Brood { breed, count, ref at } in broods {
        // In a maze, one seed's floor is another's wall.
        let fits = |&tile: &Tile| map.admits(tile, breed.kind == MonsterKind::Wisp);
        let nearest = |wanted: &Tile| {
            Some(*wanted)
                .filter(fits)
                .or_else(|| map.cells.tiles().filter(fits).min_by_key(|tile| tile.manhattan(*wanted)))
        };
        placed.extend(
            at.iter().filter_map(nearest).chain(lairs.by_ref().take(count)).map(|tile| (breed, tile)),
        );
    }
    placed
}
