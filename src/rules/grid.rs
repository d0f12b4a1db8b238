//! Tiles, directions, and a rectangle of values.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A position on the map, from the top left. Written as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Tile {
    pub x: i16,
    pub y: i16,
}

impl Tile {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub fn step(self, dir: Dir) -> Self {
        self.stride(dir, 1)
    }

    pub fn stride(self, dir: Dir, tiles: i16) -> Self {
        let (dx, dy) = dir.delta();
        Self::new(self.x + dx * tiles, self.y + dy * tiles)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The direction of `other`, if it is a neighbour.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    pub fn manhattan(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x) + self.y.abs_diff(other.y))
    }

    pub fn in_line_with(self, other: Self) -> bool {
        self.x == other.x || self.y == other.y
    }
}

impl From<[i16; 2]> for Tile {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Tile> for [i16; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

impl std::fmt::Display for Tile {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "[{}, {}]", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn delta(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn crosses(self, other: Self) -> bool {
        (self as usize + other as usize) % 2 == 1
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    width: i16,
    height: i16,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(width: i16, height: i16, value: T) -> Self {
        let values = vec![value; width as usize * height as usize];
        Self { width, height, values }
    }
}

impl<T> Grid<T> {
    /// A grid of the same size, filled with `value`.
    pub fn same_size<U: Clone>(&self, value: U) -> Grid<U> {
        Grid::new(self.width, self.height, value)
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn contains(&self, tile: Tile) -> bool {
        (tile.x as u16) < self.width as u16 && (tile.y as u16) < self.height as u16
    }

    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The grid as text, with `draw` choosing each tile's character.
    pub fn rows(&self, draw: impl Fn(Tile, &T) -> char) -> Vec<String> {
        let row = |y| (0..self.width).map(move |x| Tile::new(x, y));
        (0..self.height).map(|y| row(y).map(|tile| draw(tile, &self[tile])).collect()).collect()
    }

    fn offset(&self, tile: Tile) -> usize {
        tile.y as usize * self.width as usize + tile.x as usize
    }
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.values[self.offset(tile)]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        let offset = self.offset(tile);
        &mut self.values[offset]
    }
}
