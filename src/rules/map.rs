//! The map: what stands on each tile, and its layout character.

use super::{Grid, Item, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Terrain {
    #[default]
    Floor,
    Crate,
    Wall,
}

impl Terrain {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub terrain: Terrain,
    /// Loose on floor. Before a round starts it may be in a crate; `Secrets` then takes it.
    pub item: Option<Item>,
}

impl Cell {
    pub const FLOOR: Self = Self { terrain: Terrain::Floor, item: None };
    pub const CRATE: Self = Self { terrain: Terrain::Crate, item: None };
    pub const WALL: Self = Self { terrain: Terrain::Wall, item: None };

    /// A small letter is a loose item, and a capital is that item in a crate.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '.' => Some(Self::FLOOR),
            '+' => Some(Self::CRATE),
            '#' => Some(Self::WALL),
            letter => {
                let small = letter.to_ascii_lowercase();
                let item = Item::ALL.iter().copied().find(|item| item.description().letter == small)?;
                let terrain = if small == letter { Terrain::Floor } else { Terrain::Crate };
                Some(Self { terrain, item: Some(item) })
            }
        }
    }

    pub fn to_char(self) -> char {
        match (self.terrain, self.item) {
            (Terrain::Wall, _) => '#',
            (Terrain::Floor, None) => '.',
            (Terrain::Crate, None) => '+',
            (Terrain::Floor, Some(item)) => item.description().letter,
            (Terrain::Crate, Some(item)) => item.description().letter.to_ascii_uppercase(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Map {
    pub cells: Grid<Cell>,
}

impl Map {
    pub fn filled(width: i16, height: i16, cell: Cell) -> Self {
        Self { cells: Grid::new(width, height, cell) }
    }

    /// Outside the grid is wall.
    pub fn terrain(&self, tile: Tile) -> Terrain {
        self.cells.get(tile).map_or(Terrain::Wall, |cell| cell.terrain)
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.terrain(tile) == Terrain::Floor
    }

    pub fn is_crate(&self, tile: Tile) -> bool {
        self.terrain(tile) == Terrain::Crate
    }

    pub fn is_wall(&self, tile: Tile) -> bool {
        self.terrain(tile) == Terrain::Wall
    }

    /// The item that anyone can see on this tile.
    pub fn loose_item(&self, tile: Tile) -> Option<Item> {
        self.cells.get(tile).filter(|cell| cell.terrain == Terrain::Floor)?.item
    }

    pub fn crates(&self) -> impl Iterator<Item = Tile> {
        self.cells.tiles().filter(|&tile| self.is_crate(tile))
    }

    pub fn loose_items(&self) -> impl Iterator<Item = (Tile, Item)> {
        self.cells.tiles().filter_map(|tile| Some((tile, self.loose_item(tile)?)))
    }
}
