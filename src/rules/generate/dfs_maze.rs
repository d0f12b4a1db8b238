//! The maze, carved by randomised depth-first search.
//!
//! Cells lie at odd x and y, pillars at even x and y, and the tiles between two cells are doors.

use super::symmetry::{Twins, first_share};
use super::{Share, Symmetry};
use crate::rules::{Cell, Dir, Grid, Map, Tile};
use rand::{Rng, RngExt, seq::IndexedRandom};
use smallvec::SmallVec;

pub fn carve(width: i16, height: i16, loops: Share, symmetry: Symmetry, rng: &mut impl Rng) -> Map {
    let mut map = Map::filled(width, height, Cell::WALL);
    depth_first(&mut map, symmetry, rng, |_| ());
    let mut shut = symmetry.shuffled_twins(doors(&map).filter(|&door| map.is_wall(door)), &map, rng);
    join_parts(&mut map, &mut shut);
    for door in first_share(&shut, loops) {
        map.cells[door] = Cell::FLOOR;
    }
    map
}

/// Where the search stands after each move, its way back included.
#[cfg(any(test, feature = "gui"))]
pub fn trace(width: i16, height: i16, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<Tile> {
    let mut cells = Vec::new();
    depth_first(&mut Map::filled(width, height, Cell::WALL), symmetry, rng, |cell| cells.push(cell));
    cells
}

/// The stack is explicit, because the largest map would overflow the call stack.
fn depth_first(map: &mut Map, symmetry: Symmetry, rng: &mut impl Rng, mut visit: impl FnMut(Tile)) {
    let open = |map: &mut Map, tile| {
        for twin in symmetry.twins(tile, map) {
            map.cells[twin] = Cell::FLOOR;
        }
    };
    let [x, y] = [map.cells.width(), map.cells.height()].map(|side| rng.random_range(0..side / 2) * 2 + 1);
    let mut stack = vec![Tile::new(x, y)];
    open(map, stack[0]);
    while let Some(&cell) = stack.last() {
        visit(cell);
        let leads_on = |dir: &Dir| map.cells.get(cell.stride(*dir, 2)) == Some(&Cell::WALL);
        let ways: SmallVec<[Dir; 4]> = Dir::ALL.into_iter().filter(leads_on).collect();
        if let Some(&dir) = ways.choose(rng) {
            open(map, cell.step(dir));
            open(map, cell.stride(dir, 2));
            stack.push(cell.stride(dir, 2));
        } else {
            stack.pop();
        }
    }
}

/// A symmetric search leaves mirror-image parts that do not meet. Opens the doors that join them.
fn join_parts(map: &mut Map, shut: &mut Vec<Twins>) {
    let mut parts = Parts::new(map);
    for door in doors(map).filter(|&door| map.is_floor(door)) {
        parts.join_across(door);
    }
    shut.retain(|twins| {
        if !parts.join_across(twins[0]) {
            return true;
        }
        for &door in twins {
            parts.join_across(door);
            map.cells[door] = Cell::FLOOR;
        }
        false
    });
}

fn doors(map: &Map) -> impl Iterator<Item = Tile> + use<> {
    let (inner_x, inner_y) = (1..map.cells.width() - 1, 1..map.cells.height() - 1);
    map.cells.tiles().filter(move |tile| {
        (tile.x + tile.y) % 2 == 1 && inner_x.contains(&tile.x) && inner_y.contains(&tile.y)
    })
}

/// Union-find over cells.
struct Parts(Grid<Option<Tile>>);

impl Parts {
    fn new(map: &Map) -> Self {
        Self(map.cells.same_size(None))
    }

    fn root(&mut self, mut cell: Tile) -> Tile {
        while let Some(parent) = self.0[cell] {
            self.0[cell] = self.0[parent].or(Some(parent));
            cell = parent;
        }
        cell
    }

    /// Returns whether the door's two cells were apart.
    fn join_across(&mut self, door: Tile) -> bool {
        let dir = if door.x % 2 == 0 { Dir::Right } else { Dir::Down };
        let (near, far) = (self.root(door.step(dir.opposite())), self.root(door.step(dir)));
        if near != far {
            self.0[far] = Some(near);
        }
        near != far
    }
}
