//! The map within a bot's window, as sets of tiles.

use super::bits::{Bits, Place, Window};
use crate::rules::bfs_chains::{covered_with_barrels, for_each_covered};
use crate::rules::ways::{Footing, Gait};
use crate::rules::{Bomb, Dir, Item, Terrain, View};

#[derive(Default)]
pub struct Board {
    pub window: Window,
    pub floor: Bits,
    pub pits: Bits,
    /// Crates and barrels that will leave floor.
    pub breakable: Bits,
    pub barrels: Bits,
    pub items: Bits,
    pub skulls: Bits,
    /// By direction, the tiles that are slow to leave that way. Floods do not count on those ways.
    pub uphill: Option<[Bits; 4]>,
    /// Each warp that works, and where it leads if that is in the window.
    pub warps: Vec<(Place, Option<Place>)>,
}

impl Board {
    pub fn survey(&mut self, window: Window, View { map, settings, .. }: View) {
        let (gait, mut uphill) = (Gait::exactly(16, settings), [Bits::NONE; 4]);
        let mut warps = std::mem::take(&mut self.warps);
        warps.clear();
        *self = Self { window, warps, ..Self::default() };
        for place in 0..=Place::MAX {
            let tile = window.tile(place);
            let Some(cell) = map.cells.get(tile).filter(|cell| cell.terrain != Terrain::Wall) else {
                continue;
            };
            if cell.terrain == Terrain::Barrel {
                self.barrels.add(place);
            }
            if !map.grounds.is_plain() {
                if map.is_pit(tile) {
                    self.pits.add(place);
                    continue;
                }
                for dir in Dir::ALL
                    .into_iter()
                    .filter(|&dir| gait.pace(map.ground(tile), Some(dir)).per_tile > gait.own.per_tile)
                {
                    uphill[dir as usize].add(place);
                }
                let far = Footing { tile, side: Some(Dir::Up) }.warp(map).filter(|&far| map.is_floor(far));
                self.warps.extend(far.map(|far| (place, window.place(far))));
            }
            if cell.terrain.is_breakable() {
                self.breakable.add(place)
            } else {
                self.floor.add(place)
            }
            match cell.item {
                Some(Item::Skull) => self.skulls.add(place),
                Some(_) => self.items.add(place),
                None => {}
            }
        }
        self.uphill = uphill.iter().any(|tiles| !tiles.is_empty()).then_some(uphill);
    }

    pub fn walkable(&self, is_ghost: bool) -> Bits {
        if is_ghost { self.floor | (self.breakable - self.barrels) } else { self.floor }
    }

    /// What a bomb would burn, with the barrels that it sets off.
    pub fn cover(&self, bomb: &Bomb, view: View) -> Bits {
        let mut cover = Bits::NONE;
        for_each_covered(bomb, view.map, |tile, _| {
            self.window.place(tile).into_iter().for_each(|place| cover.add(place))
        });
        if (cover & self.barrels).is_empty() {
            cover
        } else {
            self.window.bits(covered_with_barrels(bomb, view.map, view.settings.barrel_range))
        }
    }
}
