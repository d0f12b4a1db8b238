//! How far someone alone can bomb their way through a map, given time. It knows that a belt carries a bomb
//! off and that a crate on a warp blocks it, and takes every blast to be survived.

use crate::rules::bfs_chains::for_each_covered;
use crate::rules::bomb_motion::carried_to;
use crate::rules::{Bomb, Grid, Item, Kit, Map, Settings, Terrain, Tile};

pub struct Dug {
    /// With all that can be broken gone.
    pub map: Map,
    pub is_reached: Grid<bool>,
    pub is_burnt: Grid<bool>,
    /// Reached tiles that have yet to be walked on from, and bombed from.
    waiting: Vec<Tile>,
}

/// What a bomb does between being dropped and going off.
#[derive(Clone, Copy)]
pub struct Bombing {
    range: u8,
    pierce: bool,
    barrel_range: u8,
    /// The most tiles that belts take it before its fuse is out.
    pub carried_for: u32,
}

impl Bombing {
    /// `None` for a kit with other ways past a crate, of which this knows nothing.
    pub fn with(kit: Kit, settings: &Settings) -> Option<Self> {
        let has_tricks =
            [Item::Kick, Item::Punch, Item::Glove, Item::Ghost].into_iter().any(|item| kit.has(item));
        (!has_tricks).then(|| Self {
            range: kit.range,
            pierce: kit.has(Item::Pierce),
            barrel_range: settings.barrel_range,
            carried_for: settings.tiles_carried(settings.fuse),
        })
    }

    pub fn dig(self, map: &Map, spawn: Tile) -> Dug {
        let none = map.cells.same_size(false);
        let mut dug = Dug { map: map.clone(), is_reached: none.clone(), is_burnt: none, waiting: Vec::new() };
        dug.reach(spawn);
        loop {
            let mut has_broken = false;
            while let Some(tile) = dug.waiting.pop() {
                tile.neighbours()
                    .into_iter()
                    .chain(map.grounds.warp_from(tile))
                    .for_each(|next| dug.reach(next));
                has_broken |= self.bomb_from(tile, &mut dug);
            }
            if !has_broken {
                return dug;
            }
            // With less in the way, a bomb on a tile that was tried may now reach further.
            dug.waiting = map.cells.tiles().filter(|&tile| dug.is_reached[tile]).collect();
        }
    }

    /// Returns whether it broke anything.
    fn bomb_from(self, tile: Tile, dug: &mut Dug) -> bool {
        let bomb = |tile| Bomb { pierce: self.pierce, ..Bomb::plain(0, tile, self.range, 0) };
        let (mut lit, mut broken) =
            (Vec::from_iter(carried_to(tile, self.carried_for, &dug.map).map(bomb)), Vec::new());
        while let Some(bomb) = lit.pop() {
            for_each_covered(&bomb, &dug.map, |covered, _| {
                let (terrain, was_burnt) =
                    (dug.map.terrain(covered), std::mem::replace(&mut dug.is_burnt[covered], true));
                if terrain.is_breakable() && !was_burnt {
                    broken.push(covered);
                    lit.extend(
                        (terrain == Terrain::Barrel).then(|| Bomb::plain(0, covered, self.barrel_range, 0)),
                    );
                }
            });
        }
        broken.iter().for_each(|&tile| dug.clear(tile));
        !broken.is_empty()
    }
}

impl Dug {
    fn reach(&mut self, tile: Tile) {
        if self.map.is_floor(tile) && !std::mem::replace(&mut self.is_reached[tile], true) {
            self.waiting.push(tile);
        }
    }

    fn clear(&mut self, tile: Tile) {
        self.map.cells[tile].terrain = Terrain::Floor;
        if self.borders(tile) {
            self.reach(tile);
        }
    }

    /// Whether it is one step from a tile that is reached.
    pub fn borders(&self, tile: Tile) -> bool {
        let mut origins = tile.neighbours().into_iter().chain(self.map.grounds.warp_to(tile));
        origins.any(|origin| self.is_reached.get(origin) == Some(&true))
    }
}
