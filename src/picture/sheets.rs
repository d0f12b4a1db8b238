//! Which sprite shows what. Where each one is comes from its sheet's `.cells` file, through build.rs.

use crate::level::{Character, Theme};
use crate::rules::monsters::Posture;
use crate::rules::{Dir, Ground, Item, Map, MonsterKind, Settings, Sign, Terrain, Tile};

include!(concat!(env!("OUT_DIR"), "/cells.rs"));

#[derive(Clone, Copy)]
pub struct Sheet {
    pub path: &'static str,
    /// In pixels. The width is one tile.
    pub cell: [u32; 2],
    pub columns: usize,
    pub rows: usize,
}

impl Sheet {
    pub fn corner(self, index: usize) -> [u32; 2] {
        [(index % self.columns) as u32 * self.cell[0], (index / self.columns) as u32 * self.cell[1]]
    }
}

/// The cells of one sprite. Where a single picture is wanted, it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frames {
    pub first: usize,
    pub count: usize,
}

impl Frames {
    /// One frame of a loop.
    pub const fn at(self, frame: usize) -> Self {
        Self { first: self.first + frame % self.count, count: 1 }
    }

    /// One frame of an animation that stops on its last.
    pub fn once(self, frame: usize) -> Self {
        self.at(frame.min(self.count - 1))
    }
}

/// How many columns of a theme's row fill a whole tile.
pub const SOLID_TILES: usize = terrain::CRUMBLING.first;

pub fn terrain_index(theme: Theme, column: usize) -> usize {
    let row = match theme {
        Theme::Garden => terrain::GARDEN,
        Theme::Frost => terrain::FROST,
        Theme::Desert => terrain::DESERT,
        Theme::Foundry => terrain::FOUNDRY,
        Theme::Harbour => terrain::HARBOUR,
    };
    row * terrain::SHEET.columns + column
}

#[cfg(feature = "gui")]
pub fn scenery_index(theme: Theme, frame: Frames) -> usize {
    let row = match theme {
        Theme::Garden => scenery::GARDEN,
        Theme::Frost => scenery::FROST,
        Theme::Desert => scenery::DESERT,
        Theme::Foundry => scenery::FOUNDRY,
        Theme::Harbour => scenery::HARBOUR,
    };
    row * scenery::SHEET.columns + frame.first
}

/// A number for a tile that shows no pattern, and is the same every time.
pub fn scatter(tile: Tile, salt: u64) -> usize {
    (crate::rules::mix(salt, u64::from(tile.x as u16) << 16 | u64::from(tile.y as u16)) >> 40) as usize
}

pub fn terrain_column(map: &Map, tile: Tile) -> usize {
    match map.terrain(tile) {
        // A barrel is a sprite, and stands on the floor.
        Terrain::Floor | Terrain::Barrel => floor_column(map, tile),
        Terrain::Wall if tile.neighbours().iter().all(|&next| map.cells.contains(next)) => {
            terrain::WALL.first
        }
        // Most of the border is its first, plain frame.
        Terrain::Wall => {
            terrain::BORDER
                .at((scatter(tile, 0) % (2 * terrain::BORDER.count)).saturating_sub(terrain::BORDER.count))
                .first
        }
        Terrain::Crate => terrain::CRATE.first,
    }
}

/// Floors are a checkerboard, shaded by what stands above them and to their left.
pub fn floor_column(map: &Map, tile: Tile) -> usize {
    let is_shaded_by = |dir| {
        usize::from(
            map.cells
                .get(tile.step(dir))
                .is_some_and(|cell| matches!(cell.terrain, Terrain::Wall | Terrain::Crate)),
        )
    };
    terrain::FLOOR
        .at((tile.x + tile.y) as usize % 2 * 4 + is_shaded_by(Dir::Up) + 2 * is_shaded_by(Dir::Left))
        .first
}

/// What the look of ground depends on, besides the ground.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Scenery {
    pub theme: Theme,
    /// Belts that carry only bombs are painted arrows.
    pub has_arrows: bool,
}

impl Scenery {
    pub fn new(theme: Theme, settings: &Settings) -> Self {
        Self { theme, has_arrows: !settings.belts_carry_players }
    }

    /// What is laid over a tile's floor.
    pub fn ground_at(self, map: &Map, tile: Tile) -> Option<Frames> {
        self.ground(map.ground(tile), !map.is_pit(tile.step(Dir::Up)))
    }

    /// A pit shows its bank where the tile above is not one.
    pub fn ground(self, ground: Ground, has_bank: bool) -> Option<Frames> {
        use self::ground::*;
        Some(match ground {
            // An exit opens, so it is a sprite.
            Ground::Plain | Ground::Exit => return None,
            Ground::Ice => ICE,
            Ground::Belt(dir) if self.has_arrows => {
                [ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT][dir as usize]
            }
            Ground::Belt(dir) => [BELT_UP, BELT_RIGHT, BELT_DOWN, BELT_LEFT][dir as usize],
            Ground::Warp(Sign::At) => WARP_AT,
            Ground::Warp(Sign::And) => WARP_AND,
            Ground::Warp(Sign::Percent) => WARP_PERCENT,
            Ground::Pit => {
                (match self.theme {
                    Theme::Garden => [PIT_GARDEN, PIT_GARDEN_EDGE],
                    Theme::Frost => [PIT_FROST, PIT_FROST_EDGE],
                    Theme::Desert => [PIT_DESERT, PIT_DESERT_EDGE],
                    Theme::Foundry => [PIT_FOUNDRY, PIT_FOUNDRY_EDGE],
                    Theme::Harbour => [PIT_HARBOUR, PIT_HARBOUR_EDGE],
                })[usize::from(has_bank)]
            }
        })
    }
}

pub fn item(item: Item) -> Frames {
    match item {
        Item::Bomb => objects::ITEM_BOMB,
        Item::Range => objects::ITEM_RANGE,
        Item::Speed => objects::ITEM_SPEED,
        Item::Kick => objects::ITEM_KICK,
        Item::Punch => objects::ITEM_PUNCH,
        Item::Pierce => objects::ITEM_PIERCE,
        Item::Remote => objects::ITEM_REMOTE,
        Item::Shield => objects::ITEM_SHIELD,
        Item::Skull => objects::ITEM_SKULL,
        Item::Needle => objects::ITEM_NEEDLE,
        Item::Glove => objects::ITEM_GLOVE,
        Item::Line => objects::ITEM_LINE,
        Item::Jelly => objects::ITEM_JELLY,
        Item::Ghost => objects::ITEM_GHOST,
        Item::Blaze => objects::ITEM_BLAZE,
    }
}

/// With no posture it is dying. Facing left is facing right, mirrored.
pub fn monster(kind: MonsterKind, posture: Option<Posture>, facing: Dir) -> (Sheet, Frames) {
    let row = match kind {
        MonsterKind::Blob => monsters::BLOB,
        MonsterKind::Beetle => monsters::BEETLE,
        MonsterKind::Hound => monsters::HOUND,
        MonsterKind::Wisp => monsters::WISP,
        MonsterKind::Chomper => monsters::CHOMPER,
        MonsterKind::Turret => monsters::TURRET,
        MonsterKind::King => bosses::KING,
        MonsterKind::Ram => bosses::RAM,
        MonsterKind::Drake => bosses::DRAKE,
    };
    let (sheet, frames) = if kind.is_boss() {
        (
            bosses::SHEET,
            match posture {
                Some(Posture::Roaming | Posture::Chasing | Posture::Eating) => bosses::IDLE,
                Some(Posture::Winding) => bosses::WINDING,
                Some(Posture::Striking) if kind == MonsterKind::King => bosses::DAZED,
                Some(Posture::Leaping | Posture::Striking) => bosses::ATTACKING,
                Some(Posture::Dazed) => bosses::DAZED,
                None => bosses::DYING,
            },
        )
    } else {
        use monsters::*;
        (
            SHEET,
            match posture {
                Some(Posture::Roaming | Posture::Dazed) => {
                    [WALK_UP, WALK_RIGHT, WALK_DOWN, WALK_RIGHT][facing as usize]
                }
                Some(_) => [ALERT_UP, ALERT_RIGHT, ALERT_DOWN, ALERT_RIGHT][facing as usize],
                None => DYING,
            },
        )
    };
    (sheet, Frames { first: row * sheet.columns + frames.first, ..frames })
}

/// Facing left is facing right, mirrored.
pub fn walking(dir: Dir) -> Frames {
    match dir {
        Dir::Down => characters::WALK_DOWN,
        Dir::Up => characters::WALK_UP,
        Dir::Left | Dir::Right => characters::WALK_RIGHT,
    }
}

/// Facing down, the second frame is a blink.
pub fn standing(facing: Dir) -> Frames {
    match facing {
        Dir::Down => characters::IDLE_DOWN,
        Dir::Up => characters::IDLE_UP,
        Dir::Left | Dir::Right => characters::IDLE_RIGHT,
    }
}

pub fn character_index(character: Character, pose: Frames) -> usize {
    let row = match character {
        Character::Pip => characters::PIP,
        Character::Ember => characters::EMBER,
        Character::Bolt => characters::BOLT,
        Character::Sunny => characters::SUNNY,
        Character::Moss => characters::MOSS,
        Character::Hex => characters::HEX,
        Character::Truffle => characters::TRUFFLE,
        Character::Tusk => characters::TUSK,
    };
    row * characters::SHEET.columns + pose.first
}
