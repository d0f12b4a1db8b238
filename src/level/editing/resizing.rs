//! Moving the map's edges, and saying what that cuts off.

use super::shapes::{Area, shifted};
use super::sketch::{FLOOR, Sketch, WALL};
use crate::language::{list, tr};
use crate::rules::{Dir, Grid, Ground, MAX_SIDE, Terrain, Tile};

/// How many tiles each edge moves out by, in the order of `Dir::ALL`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Growth(pub [i16; 4]);

impl Growth {
    /// With one edge moved further, as far as a map of `size` allows.
    pub fn and(mut self, edge: Dir, tiles: i16, size: [i16; 2]) -> Self {
        let side = size[axis(edge)] + self.0[edge as usize] + self.0[edge.opposite() as usize];
        self.0[edge as usize] += side.saturating_add(tiles).clamp(1, MAX_SIDE as i16) - side;
        self
    }
}

/// Says how many there are of something.
type Counted = fn(usize) -> String;

fn axis(edge: Dir) -> usize {
    usize::from(matches!(edge, Dir::Up | Dir::Down))
}

impl Sketch {
    /// A wall along an edge moves with it, and a spawn that would be cut off moves in.
    pub fn resize(&mut self, Growth(growth): Growth) {
        let mut edges = Dir::ALL;
        // Growing first, so that there is always something left to cut.
        edges.sort_by_key(|&edge| growth[edge as usize] < 0);
        for edge in edges.into_iter().filter(|&edge| growth[edge as usize] != 0) {
            self.move_edge(edge, growth[edge as usize]);
        }
        self.rows_added_above += growth[Dir::Up as usize];
    }

    /// A gate in it goes along with it.
    fn is_walled(&self, edge: Dir) -> bool {
        let bounds = self.bounds();
        bounds
            .tiles()
            .filter(|tile| !bounds.contains(tile.step(edge)))
            .all(|tile| self.cell(tile).terrain.is_wall())
    }

    fn move_edge(&mut self, edge: Dir, tiles: i16) {
        let (old, mut size) = (self.clone(), self.size());
        size[axis(edge)] += tiles;
        let (bounds, is_walled) = (Area::of_size(size), size[axis(edge)] > 2 && old.is_walled(edge));
        let is_outermost = |area: Area, tile: Tile, edge| !area.contains(tile.step(edge));
        let mut shift = [0, 0];
        shift[axis(edge)] = if matches!(edge, Dir::Up | Dir::Left) { tiles } else { 0 };
        // Where each old tile ends up.
        let moved = |tile: Tile| match shifted(tile, shift) {
            new if is_walled && is_outermost(old.bounds(), tile, edge) => {
                Some(bounds.nearest(new.stride(edge, tiles)))
            }
            new => Some(new)
                .filter(|&new| bounds.contains(new) && !(is_walled && is_outermost(bounds, new, edge))),
        };
        let sides =
            Vec::from_iter(Dir::ALL.into_iter().filter(|&side| side.crosses(edge) && old.is_walled(side)));
        self.under = Grid::new(size[0], size[1], FLOOR);
        self.top = self.under.clone();
        for tile in bounds.tiles().filter(|&tile| sides.iter().any(|&side| is_outermost(bounds, tile, side)))
        {
            self.top[tile] = WALL;
        }
        for (tile, new) in old.bounds().tiles().filter_map(|tile| Some((tile, moved(tile)?))) {
            (self.top[new], self.under[new]) = (old.top[tile], old.under[tile]);
        }
        self.move_pieces(moved);
        let spawns = old.spawns().into_iter().filter_map(|spawn| {
            let inside = bounds.nearest(shifted(spawn, shift)).stride(edge.opposite(), is_walled.into());
            moved(spawn).or_else(|| self.rehouse_spawn(inside))
        });
        let spawns = spawns.collect();
        self.number_spawns(spawns);
    }

    /// It takes the nearest tile that has no spawn, and is left out only if there is none.
    fn rehouse_spawn(&mut self, near: Tile) -> Option<Tile> {
        let free = self.bounds().tiles().filter(|&tile| !self.is_spawn(tile));
        let tile = free.min_by_key(|&tile| (tile != near && self.top[tile] == WALL, tile.manhattan(near)))?;
        self.monsters.retain(|monster| monster.tile != tile);
        self.put_spawn(tile, 0);
        Some(tile)
    }

    /// What this has that `resized` has lost, like "2 crates and 1 monster".
    pub fn cut_off(&self, resized: &Self) -> Option<String> {
        let counts = self.census().into_iter().zip(resized.census());
        let lost = counts.filter(|((_, before), (_, after))| before > after);
        let lost = Vec::from_iter(lost.map(|((counted, before), (_, after))| counted(before - after)));
        (!lost.is_empty()).then(|| list(&lost))
    }

    fn census(&self) -> Vec<(Counted, usize)> {
        let bounds = self.bounds();
        let count = |is_one: &dyn Fn(Tile) -> bool| bounds.tiles().filter(|&tile| is_one(tile)).count();
        let terrain = |terrain| count(&|tile| self.cell(tile).terrain == terrain);
        vec![
            (|count| tr!("editor-lost-spawns", count = count), self.spawns().len()),
            (
                |count| tr!("editor-lost-exits", count = count),
                count(&|tile| self.ground(tile) == Ground::Exit),
            ),
            (|count| tr!("editor-lost-monsters", count = count), self.monsters.len()),
            (
                |count| tr!("editor-lost-event-tiles", count = count),
                self.events.iter().map(|event| event.triggers().len() + event.targets().len()).sum(),
            ),
            (|count| tr!("editor-lost-gates", count = count), terrain(Terrain::Gate)),
            (|count| tr!("editor-lost-items", count = count), count(&|tile| self.cell(tile).item.is_some())),
            (
                |count| tr!("editor-lost-crates", count = count),
                count(&|tile| self.cell(tile).terrain.is_crate() || self.is_maybe_crate(tile)),
            ),
            (|count| tr!("editor-lost-barrels", count = count), terrain(Terrain::Barrel)),
            (
                |count| tr!("editor-lost-inner-walls", count = count),
                count(&|tile| self.top[tile] == WALL && !bounds.is_on_edge(tile)),
            ),
            (
                |count| tr!("editor-lost-ground-tiles", count = count),
                count(&|tile| !matches!(self.ground(tile), Ground::Plain | Ground::Exit)),
            ),
        ]
    }
}
