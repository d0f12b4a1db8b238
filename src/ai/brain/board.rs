//! The map within a bot's window, as sets of tiles.

use super::bits::{Bits, Place, Window};
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::movement::belt_under;
use crate::rules::{Bomb, Item, Terrain, View};
use std::cell::OnceCell;

#[derive(Default)]
pub struct Board {
    pub window: Window,
    pub floor: Bits,
    pub pits: Bits,
    /// Crates and barrels that will leave floor.
    pub breakable: Bits,
    /// Those of them that one blast will not clear.
    pub strongboxes: Bits,
    barrels: Bits,
    /// By place, each barrel's own blast, once it has been asked for.
    barrel_crosses: OnceCell<Vec<OnceCell<Bits>>>,
    /// Other than skulls.
    pub items: Bits,
    /// By direction, the tiles that a belt makes slow to leave that way.
    pub uphill: Option<[Bits; 4]>,
    /// Each warp that works, and where it leads if that is in the window.
    pub warps: Vec<(Place, Option<Place>)>,
}

impl Board {
    pub fn survey(window: Window, view: View) -> Self {
        let mut board = Self { window, ..Self::default() };
        for place in 0..=Place::MAX {
            let tile = window.tile(place);
            let Some(cell) = view.map.cells.get(tile) else { continue };
            match cell.terrain {
                Terrain::Wall | Terrain::Gate => continue,
                Terrain::Floor if view.map.is_pit(tile) => board.pits.add(place),
                Terrain::Floor => board.floor.add(place),
                Terrain::Crate => board.breakable.add(place),
                Terrain::Strongbox => {
                    board.breakable.add(place);
                    board.strongboxes.add(place);
                }
                Terrain::Barrel => {
                    board.breakable.add(place);
                    board.barrels.add(place);
                }
            }
            if cell.item.is_some_and(|item| item != Item::Skull) {
                board.items.add(place);
            }
            if !view.map.grounds.is_plain() {
                board.survey_ground(place, view);
            }
        }
        board
    }

    fn survey_ground(&mut self, place: Place, View { map, settings, .. }: View) {
        let tile = self.window.tile(place);
        if let Some(dir) = belt_under(tile, settings, map) {
            self.uphill.get_or_insert_default()[dir.opposite() as usize].add(place);
        }
        let far = map.grounds.warp_from(tile).filter(|&far| map.is_floor(far));
        self.warps.extend(far.map(|far| (place, self.window.place(far))));
    }

    pub fn walkable(&self, is_ghost: bool) -> Bits {
        if is_ghost { self.floor | (self.breakable - self.barrels) } else { self.floor }
    }

    /// What a bomb would burn, with the barrels in the window that it sets off.
    pub fn blast(&self, bomb: &Bomb, view: View) -> Bits {
        let (mut blast, mut burst) = (self.cross(bomb, view), Bits::NONE);
        while let Some(place) = ((blast & self.barrels) - burst).places().next() {
            let barrel = Bomb::plain(0, self.window.tile(place), view.settings.barrel_range, 0);
            let crosses = self.barrel_crosses.get_or_init(|| vec![OnceCell::new(); Bits::PLACES]);
            blast |= *crosses[usize::from(place)].get_or_init(|| self.cross(&barrel, view));
            burst.add(place);
        }
        blast
    }

    fn cross(&self, bomb: &Bomb, view: View) -> Bits {
        let mut cross = Bits::NONE;
        for_each_covered(bomb, view.map, |tile, _| {
            self.window.place(tile).into_iter().for_each(|place| cross.add(place))
        });
        cross
    }
}
