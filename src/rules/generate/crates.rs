//! Scattering crates, and clearing enough of them for each spawn to get started.

use super::symmetry::first_share;
use super::{Share, Symmetry};
use crate::rules::barrel_chains::BarrelChains;
use crate::rules::bfs_chains::for_each_covered;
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
    barrel_range: u8,
}

impl Opening {
    pub fn new(outfit: &Outfit, settings: &Settings) -> Self {
        Self {
            kit: outfit.kit(settings),
            fuse: settings.fuse,
            reach: settings.max_range.max(outfit.range),
            barrel_range: settings.barrel_range,
        }
    }

    pub fn chains<'a>(&self, map: &'a Map) -> BarrelChains<'a> {
        BarrelChains::new(map, self.barrel_range)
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
    if !placed.values().contains(&true) {
        return;
    }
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
    for tile in clearings(&bare, spawns, opening) {
        clear(map, tile);
    }
    // With a short fuse or slow feet the clearing may not do; then dig on from the spawn.
    for &spawn in spawns {
        let mut trial = map.clone();
        for _ in 0..EXTRA_REMOVALS {
            if can_open_up(&opening.chains(&trial), spawn, opening) {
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

/// Each spawn, the tiles beside it, and its way to cover, on a map without crates.
pub fn clearings(bare: &Map, spawns: &[Tile], opening: &Opening) -> Vec<Tile> {
    let chains = opening.chains(bare);
    let clearing = |&spawn: &Tile| {
        let way_out = way_to_cover(&first_bomb(spawn, opening), &chains, u16::from(opening.reach) + 1);
        way_out.into_iter().flatten().chain([spawn]).chain(spawn.neighbours())
    };
    spawns.iter().flat_map(clearing).collect()
}

/// No barrel stands where a spawn's first bomb could set it off.
pub fn turn_to_barrels(
    map: &mut Map,
    spawns: &[Tile],
    share: Share,
    symmetry: Symmetry,
    opening: &Opening,
    rng: &mut impl Rng,
) {
    let mut is_spared = map.cells.same_size(false);
    let chains = opening.chains(map);
    for bomb in spawns.iter().filter_map(|&spawn| safe_first_bomb(&chains, spawn, opening)) {
        for_each_covered(&bomb, map, |tile, _| is_spared[tile] = true);
    }
    let mut left = share.at_most(map.crates().count());
    for twins in symmetry.shuffled_twins(map.crates(), map, rng) {
        if twins.len() <= left && !twins.iter().any(|&twin| is_spared[twin]) {
            left -= twins.len();
            twins.into_iter().for_each(|twin| map.cells[twin] = Cell::BARREL);
        }
    }
}

/// Whether a player on `spawn` can bomb some crate and get clear, or has no crate to bomb.
pub fn can_open_up(chains: &BarrelChains, spawn: Tile, opening: &Opening) -> bool {
    first_bombs(chains.map, spawn, opening).next().is_none()
        || safe_first_bomb(chains, spawn, opening).is_some()
}

fn safe_first_bomb(chains: &BarrelChains, spawn: Tile, opening: &Opening) -> Option<Bomb> {
    first_bombs(chains.map, spawn, opening)
        .find(|bomb| way_to_cover(bomb, chains, steps_within_fuse(opening)).is_some())
}

/// The bombs that would hit a crate, from the nearest tiles that a player on `spawn` can walk to.
fn first_bombs(map: &Map, spawn: Tile, opening: &Opening) -> impl Iterator<Item = Bomb> {
    let hits_crate = |bomb: &Bomb| {
        let mut hits = false;
        for_each_covered(bomb, map, |tile, _| hits |= map.terrain(tile).is_breakable());
        hits
    };
    let walkable = Distances::from(spawn, map, |tile| map.is_floor(tile)).order;
    walkable.into_iter().map(|tile| first_bomb(tile, opening)).filter(hits_crate).take(SPOTS_TRIED)
}

/// Whether any bomb dropped near `spawn` can be outrun, whatever it is aimed at.
pub fn can_outrun(chains: &BarrelChains, spawn: Tile, opening: &Opening) -> bool {
    let near =
        Distances::within(SPOTS_TRIED as u16, spawn, chains.map, |tile| chains.map.may_open(tile)).order;
    near.iter()
        .take(SPOTS_TRIED)
        .any(|&tile| way_to_cover(&first_bomb(tile, opening), chains, steps_within_fuse(opening)).is_some())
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
fn way_to_cover(bomb: &Bomb, chains: &BarrelChains, max_steps: u16) -> Option<Vec<Tile>> {
    let near = Distances::within(max_steps, bomb.tile, chains.map, |tile| chains.map.is_floor(tile));
    let burns = chains.burnt_by(*bomb);
    near.route_to(*near.order.iter().find(|&&tile| !burns(tile))?)
}
