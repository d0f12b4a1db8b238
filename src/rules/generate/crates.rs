//! Scattering crates, and clearing enough of them for each spawn to get started.

use super::symmetry::first_share;
use super::{Share, Symmetry};
use crate::rules::bfs_chains::{covers, for_each_covered};
use crate::rules::bfs_solver::Distances;
use crate::rules::{
    Bomb, Cell, Grid, HALF_TILE, Item, Kit, Map, Outfit, Player, Settings, SubTiles, TILE, Ticks, Tile,
};
use rand::Rng;

/// How many crates to try removing round one spawn before accepting that the settings are at fault.
const EXTRA_REMOVALS: usize = 24;
/// How many tiles near a spawn to try a first bomb on.
const SPOTS_TRIED: usize = 48;

/// What decides whether a first bomb can be survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    kit: Kit,
    fuse: Ticks,
    /// The longest blast that a spawn's clearing allows for.
    reach: u8,
}

impl Opening {
    pub fn new(outfit: &Outfit, settings: &Settings) -> Self {
        Self { kit: outfit.kit(settings), fuse: settings.fuse, reach: settings.max_range.max(outfit.range) }
    }
}

/// Returns which tiles got a crate by chance; only those may be cleared again.
pub fn scatter(
    map: &mut Map,
    candidates: &[Tile],
    share: Share,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Grid<bool> {
    let mut placed = map.cells.same_size(false);
    for tile in first_share(&symmetry.shuffled_twins(candidates.iter().copied(), map, rng), share) {
        map.cells[tile] = Cell::CRATE;
        placed[tile] = true;
    }
    placed
}

pub fn make_room(map: &mut Map, placed: &Grid<bool>, spawns: &[Tile], symmetry: Symmetry, opening: &Opening) {
    let is_placed = |tile| placed.get(tile) == Some(&true);
    let clear = |map: &mut Map, tile| {
        for twin in symmetry.twins(tile, map).into_iter().filter(|&twin| is_placed(twin)) {
            map.cells[twin] = Cell::FLOOR;
        }
    };
    // The clearing depends on the walls alone, so raising `crates` never takes a crate away.
    let mut bare = map.clone();
    for tile in map.cells.tiles().filter(|&tile| is_placed(tile)) {
        bare.cells[tile] = Cell::FLOOR;
    }
    for &spawn in spawns {
        let way_out = way_to_cover(&first_bomb(spawn, opening), &bare, u16::from(opening.reach) + 1);
        for tile in way_out.into_iter().flatten().chain([spawn]).chain(spawn.neighbours()) {
            clear(map, tile);
        }
    }
    // With a short fuse or slow feet the clearing may not do; then dig on from the spawn.
    for &spawn in spawns {
        let mut trial = map.clone();
        for _ in 0..EXTRA_REMOVALS {
            if can_open_up(&trial, spawn, opening) {
                // Clearing every crate away is no way to make the first one safe to bomb.
                if first_bombs(&trial, spawn, opening).next().is_some() {
                    *map = trial;
                }
                break;
            }
            let walkable = Distances::from(spawn, &trial, |tile| trial.is_floor(tile));
            let mut fringe = walkable.order.iter().flat_map(|tile| tile.neighbours());
            let Some(nearest) = fringe.find(|&tile| trial.is_crate(tile) && is_placed(tile)) else { break };
            clear(&mut trial, nearest);
        }
    }
}

/// Whether a player on `spawn` can bomb some crate and get clear, or has no crate to bomb.
pub fn can_open_up(map: &Map, spawn: Tile, opening: &Opening) -> bool {
    let (mut bombs, steps) = (first_bombs(map, spawn, opening).peekable(), steps_within_fuse(opening));
    bombs.peek().is_none() || bombs.any(|bomb| way_to_cover(&bomb, map, steps).is_some())
}

/// The bombs that would hit a crate, from the nearest tiles that a player on `spawn` can walk to.
fn first_bombs(map: &Map, spawn: Tile, opening: &Opening) -> impl Iterator<Item = Bomb> {
    let hits_crate = |bomb: &Bomb| {
        let mut hits = false;
        for_each_covered(bomb, map, |tile, _| hits |= map.is_crate(tile));
        hits
    };
    let walkable = Distances::from(spawn, map, |tile| map.is_floor(tile)).order;
    walkable.into_iter().map(|tile| first_bomb(tile, opening)).filter(hits_crate).take(SPOTS_TRIED)
}

/// Whether any bomb dropped near `spawn` can be outrun, whatever it is aimed at.
pub fn can_outrun(map: &Map, spawn: Tile, opening: &Opening) -> bool {
    let near = Distances::from(spawn, map, |tile| !map.is_wall(tile)).order;
    near.iter()
        .take(SPOTS_TRIED)
        .any(|&tile| way_to_cover(&first_bomb(tile, opening), map, steps_within_fuse(opening)).is_some())
}

fn first_bomb(tile: Tile, opening: &Opening) -> Bomb {
    Bomb::of(&Player::new(0, 0, tile, opening.kit), opening.fuse)
}

/// How many tiles from a bomb's centre a player can be when it goes off.
fn steps_within_fuse(opening: &Opening) -> u16 {
    let kit = opening.kit;
    let distance = kit.speed * opening.fuse as SubTiles;
    let steps = if kit.has(Item::Remote) { SubTiles::MAX } else { (distance + HALF_TILE - 1) / TILE };
    steps.min(SubTiles::from(kit.range) + 1) as u16
}

/// The shortest walk from a bomb to a tile outside its blast.
fn way_to_cover(bomb: &Bomb, map: &Map, max_steps: u16) -> Option<Vec<Tile>> {
    let near = Distances::within(max_steps, bomb.tile, map, |tile| map.is_floor(tile));
    near.route_to(*near.order.iter().find(|&&tile| !covers(bomb, map, tile))?)
}
