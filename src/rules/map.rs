//! The map: what stands on each tile, and its layout character.

use super::{Grid, Ground, Grounds, Item, Tile};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Terrain {
    #[default]
    Floor,
    Crate,
    Wall,
    /// It stands like a crate, and explodes when it is hit.
    Barrel,
    /// A wall that shows that it can open.
    Gate,
    /// A crate that takes two blasts.
    Strongbox,
}

impl Terrain {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Whether it stops a blast that does not pierce, and gives way when the flame does.
    pub fn is_breakable(self) -> bool {
        match self {
            Self::Crate | Self::Strongbox | Self::Barrel => true,
            Self::Floor | Self::Wall | Self::Gate => false,
        }
    }

    /// What one blast leaves of it.
    pub fn damaged(self) -> Self {
        match self {
            Self::Strongbox => Self::Crate,
            Self::Crate | Self::Barrel => Self::Floor,
            Self::Floor | Self::Wall | Self::Gate => self,
        }
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Gate)
    }

    pub fn is_crate(self) -> bool {
        matches!(self, Self::Crate | Self::Strongbox)
    }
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
    pub const BARREL: Self = Self { terrain: Terrain::Barrel, item: None };

    /// A small letter is a loose item, and a capital is that item in a crate.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '.' => Some(Self::FLOOR),
            '+' => Some(Self::CRATE),
            '#' => Some(Self::WALL),
            '!' => Some(Self::BARREL),
            '|' => Some(Self { terrain: Terrain::Gate, item: None }),
            '$' => Some(Self { terrain: Terrain::Strongbox, item: None }),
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
            (Terrain::Barrel, _) => '!',
            (Terrain::Gate, _) => '|',
            (Terrain::Strongbox, _) => '$',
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
    /// As the round began. Shared, because forecasts clone the map often.
    pub grounds: Arc<Grounds>,
}

/// What one character of a layout stands for.
pub fn read_tile(character: char) -> Option<(Cell, Ground)> {
    let on_plain = Cell::from_char(character).map(|cell| (cell, Ground::Plain));
    on_plain.or_else(|| Some((Cell::FLOOR, Ground::from_char(character)?)))
}

impl Map {
    pub fn filled(width: i16, height: i16, cell: Cell) -> Self {
        Self { cells: Grid::new(width, height, cell), grounds: Arc::default() }
    }

    /// Ground under a wall is left out.
    pub fn new(cells: Grid<Cell>, mut ground: Grid<Ground>) -> Self {
        for tile in cells.tiles().filter(|&tile| cells[tile].terrain == Terrain::Wall) {
            ground[tile] = Ground::Plain;
        }
        Self { cells, grounds: Arc::new(Grounds::new(ground)) }
    }

    /// A gate, or a wall that has fallen, buries it.
    #[inline]
    pub fn ground(&self, tile: Tile) -> Ground {
        match self.grounds.at(tile) {
            ground if ground == Ground::Plain || !self.is_wall(tile) => ground,
            _ => Ground::Plain,
        }
    }

    /// The tile's layout character, which shows its ground if nothing is on it.
    pub fn character(&self, tile: Tile) -> char {
        if self.cells[tile] == Cell::FLOOR { self.ground(tile).to_char() } else { self.cells[tile].to_char() }
    }

    pub fn ground_rows(&self) -> Vec<String> {
        self.cells.rows(|tile, _| self.ground(tile).to_char())
    }

    /// Outside the grid is wall.
    pub fn terrain(&self, tile: Tile) -> Terrain {
        self.cells.get(tile).map_or(Terrain::Wall, |cell| cell.terrain)
    }

    /// Whether it can hold a bomb, an item or any player.
    #[inline]
    pub fn is_floor(&self, tile: Tile) -> bool {
        self.admits(tile, false)
    }

    /// Whether a walker can be on it, bombs aside.
    #[inline]
    pub fn admits(&self, tile: Tile, is_ghost: bool) -> bool {
        let is_clear = match self.terrain(tile) {
            Terrain::Floor => true,
            Terrain::Crate | Terrain::Strongbox => is_ghost,
            Terrain::Wall | Terrain::Gate | Terrain::Barrel => false,
        };
        is_clear && !self.is_pit(tile)
    }

    /// Whether it is floor, or a bomb can make it so.
    #[inline]
    pub fn may_open(&self, tile: Tile) -> bool {
        !self.is_wall(tile) && !self.is_pit(tile)
    }

    #[inline]
    pub fn is_pit(&self, tile: Tile) -> bool {
        self.ground(tile) == Ground::Pit
    }

    pub fn is_crate(&self, tile: Tile) -> bool {
        self.terrain(tile).is_crate()
    }

    pub fn is_wall(&self, tile: Tile) -> bool {
        self.terrain(tile).is_wall()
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
