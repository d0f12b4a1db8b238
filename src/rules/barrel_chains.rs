//! Which barrels set one another off. It is worked out once for a map, so that asking what many bombs would
//! burn does not follow the same long chain for each.

use super::bfs_chains::{covers, for_each_covered};
use super::{Bomb, Grid, Map, Terrain, Tile};
use std::cell::OnceCell;

pub struct BarrelChains<'a> {
    pub map: &'a Map,
    range: u8,
    /// For each barrel, the first barrel of its chain.
    leaders: OnceCell<Grid<Option<Tile>>>,
}

impl<'a> BarrelChains<'a> {
    pub fn new(map: &'a Map, range: u8) -> Self {
        Self { map, range, leaders: OnceCell::new() }
    }

    /// A test of whether a floor tile burns, by `bomb` or by a barrel that it sets off.
    pub fn burnt_by(&self, bomb: Bomb) -> impl Fn(Tile) -> bool {
        let chain_of = |barrel: Tile| self.leaders.get_or_init(|| self.find_leaders())[barrel];
        let lit = Vec::from_iter(self.hit_by(&bomb).into_iter().map(chain_of));
        move |tile| {
            covers(&bomb, self.map, tile)
                || !lit.is_empty()
                    && self.in_reach_of(tile).into_iter().any(|barrel| lit.contains(&chain_of(barrel)))
        }
    }

    fn hit_by(&self, bomb: &Bomb) -> Vec<Tile> {
        let mut barrels = Vec::new();
        for_each_covered(bomb, self.map, |tile, _| {
            barrels.extend((self.map.terrain(tile) == Terrain::Barrel).then_some(tile));
        });
        barrels
    }

    /// A barrel's blast reaches a tile just when one from that tile would reach the barrel.
    fn in_reach_of(&self, tile: Tile) -> Vec<Tile> {
        self.hit_by(&Bomb::plain(0, tile, self.range, 0))
    }

    fn find_leaders(&self) -> Grid<Option<Tile>> {
        let mut leaders = self.map.cells.same_size(None);
        for leader in self.map.cells.tiles().filter(|&tile| self.map.terrain(tile) == Terrain::Barrel) {
            let mut waiting = vec![leader];
            while let Some(barrel) = waiting.pop() {
                if leaders[barrel].is_none() {
                    leaders[barrel] = Some(leader);
                    waiting.extend(self.in_reach_of(barrel));
                }
            }
        }
        leaders
    }
}

#[test]
fn it_agrees_with_following_the_chain() {
    use super::{Cell, bfs_chains::covered_with_barrels, mix};
    for seed in 0..60 {
        let mut map = Map::filled(9, 9, Cell::FLOOR);
        for (tile, nth) in map.cells.tiles().zip(0..) {
            let cells = [Cell::BARREL, Cell::BARREL, Cell::CRATE, Cell::WALL];
            map.cells[tile] = cells.get(mix(seed, nth) as usize % 9).copied().unwrap_or_default();
        }
        let (chains, floor) = (
            BarrelChains::new(&map, 2),
            Vec::from_iter(map.cells.tiles().filter(|&tile| map.is_floor(tile))),
        );
        for bomb in floor.iter().map(|&tile| Bomb { pierce: seed % 2 == 0, ..Bomb::plain(0, tile, 3, 0) }) {
            let (burns, followed) = (chains.burnt_by(bomb), covered_with_barrels(&bomb, &map, 2));
            assert!(floor.iter().all(|tile| burns(*tile) == followed.contains(tile)), "seed {seed}");
        }
    }
}
