//! Where each sprite is on its sheet. The scripts in scripts/art draw them in this order.

use crate::level::Theme;
use crate::rules::{Dir, Item, Map, Terrain, Tile};

/// The side of a tile on the sheets, in pixels.
pub const CELL: u32 = 128;

#[derive(Clone, Copy)]
pub struct Sheet {
    pub path: &'static str,
    pub cell_height: u32,
    pub columns: usize,
}

pub const TERRAIN: Sheet = Sheet { path: "sprites/terrain.png", cell_height: CELL, columns: 16 };
pub const OBJECTS: Sheet = Sheet { path: "sprites/objects.png", cell_height: CELL, columns: 8 };
pub const CHARACTERS: Sheet = Sheet { path: "sprites/characters.png", cell_height: 192, columns: 24 };

impl Sheet {
    pub fn corner(self, index: usize) -> [u32; 2] {
        [(index % self.columns) as u32 * CELL, (index / self.columns) as u32 * self.cell_height]
    }
}

/// The columns of a theme's row that fill a whole tile. Four frames of a crumbling crate follow.
pub const SOLID_TILES: usize = 12;
pub const CLOSING_WALL: usize = 11;

pub fn terrain_index(theme: Theme, column: usize) -> usize {
    theme as usize * TERRAIN.columns + column
}

pub fn terrain_column(map: &Map, tile: Tile) -> usize {
    match map.terrain(tile) {
        Terrain::Floor => floor_column(map, tile),
        Terrain::Wall if tile.neighbours().iter().all(|&next| map.cells.contains(next)) => 8,
        Terrain::Wall => 9,
        Terrain::Crate => 10,
    }
}

/// Floors are a checkerboard, shaded by what stands above them and to their left.
pub fn floor_column(map: &Map, tile: Tile) -> usize {
    let is_shaded_by = |dir| usize::from(map.cells.contains(tile.step(dir)) && !map.is_floor(tile.step(dir)));
    (tile.x + tile.y) as usize % 2 * 4 + is_shaded_by(Dir::Up) + 2 * is_shaded_by(Dir::Left)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BombLook {
    /// Frames 0 to 2.
    Plain(usize),
    Hot,
    /// Frames 0 and 1.
    Remote(usize),
    Spiked(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlamePart {
    /// Points right.
    Tip,
    Arm,
    Centre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    Bomb {
        look: BombLook,
        is_water: bool,
    },
    /// Frames 0 to 3.
    Flame {
        part: FlamePart,
        frame: usize,
        is_water: bool,
    },
    Item(Item),
    /// Teams 0 to 3.
    TeamBadge(usize),
    Shadow,
    WallWarning,
    Bubble,
    Aura,
    Arrow,
    Ring,
    Spark,
    Puff,
    Trophy,
    Clock,
    Chip,
    Droplet,
    Star,
    Disc,
    Keyboard,
    Gamepad,
    Robot,
    KnockedOut,
}

impl Object {
    pub fn index(self) -> usize {
        match self {
            Self::Bomb { look, is_water } => {
                8 * usize::from(is_water)
                    + match look {
                        BombLook::Plain(frame) => frame % 3,
                        BombLook::Hot => 3,
                        BombLook::Remote(frame) => 4 + frame % 2,
                        BombLook::Spiked(frame) => 6 + frame % 2,
                    }
            }
            Self::Flame { part, frame, is_water } => {
                24 - 4 * part as usize + frame % 4 + 16 * usize::from(is_water)
            }
            Self::Shadow => 28,
            Self::WallWarning => 29,
            Self::Bubble => 30,
            Self::Aura => 31,
            Self::Arrow => 44,
            Self::Ring => 45,
            Self::Spark => 46,
            Self::Puff => 47,
            Self::Item(item) => 48 + item as usize,
            Self::Trophy => 58,
            Self::Clock => 59,
            Self::Chip => 60,
            Self::Droplet => 61,
            Self::Star => 62,
            Self::Disc => 63,
            Self::TeamBadge(team) => 64 + team % 4,
            Self::Keyboard => 68,
            Self::Gamepad => 69,
            Self::Robot => 70,
            Self::KnockedOut => 71,
        }
    }
}

/// Facing left is facing right, mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Walk(Dir, usize),
    Idle {
        facing: Dir,
        is_blinking: bool,
    },
    /// Frames 0 to 3.
    Dying(usize),
    Trapped(usize),
    Cheering(usize),
}

impl Pose {
    pub const PORTRAIT: Self = Self::Idle { facing: Dir::Down, is_blinking: false };

    /// Each seat has its own character, and each character its own row.
    pub fn index(self, seat: usize) -> usize {
        let column = match self {
            Self::Walk(Dir::Down, frame) => frame % 4,
            Self::Walk(Dir::Up, frame) => 4 + frame % 4,
            Self::Walk(_, frame) => 8 + frame % 4,
            Self::Idle { facing: Dir::Down, is_blinking } => 12 + usize::from(is_blinking),
            Self::Idle { facing: Dir::Up, .. } => 14,
            Self::Idle { .. } => 15,
            Self::Dying(frame) => 16 + frame.min(3),
            Self::Trapped(frame) => 20 + frame % 2,
            Self::Cheering(frame) => 22 + frame % 2,
        };
        seat * CHARACTERS.columns + column
    }
}
