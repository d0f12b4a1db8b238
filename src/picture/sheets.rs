//! Which sprite shows what. Where each one is comes from its sheet's `.cells` file, through build.rs.

use crate::level::{Character, Theme};
use crate::rules::monsters::Posture;
use crate::rules::{Dir, Goal, Ground, Item, Map, MonsterKind, MountKind, Settings, Sign, Terrain, Tile};

include!(concat!(env!("OUT_DIR"), "/cells.rs"));

/// How a sheet is divided.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cells {
    /// In pixels. The width is one tile.
    pub size: [u32; 2],
    pub columns: usize,
    pub rows: usize,
    /// How far down the sheet they begin.
    pub top: u32,
}

impl Cells {
    pub fn corner(self, index: usize) -> [u32; 2] {
        let [column, row] = [index % self.columns, index / self.columns].map(|cells| cells as u32);
        [column * self.size[0], self.top + row * self.size[1]]
    }

    /// The corner furthest from the sheet's top left.
    pub const fn end(self) -> [u32; 2] {
        [self.columns as u32 * self.size[0], self.top + self.rows as u32 * self.size[1]]
    }
}

/// Each theme, character and monster has its own, so that only those in use take up memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Objects,
    Ground,
    Quest,
    Events,
    /// Its terrain, and under that its scenery.
    Theme(Theme),
    Character(Character),
    Monster(MonsterKind),
    Mount(MountKind),
    Portraits,
    Goals,
    Lessons,
    Poster,
    Hats,
    /// A world of an adventure's map. A secret stage's island has no theme.
    Land(Option<Theme>),
    Story,
}

impl Sheet {
    /// Within the assets.
    pub fn path(self) -> String {
        let name = match self {
            Self::Objects => "objects".to_owned(),
            Self::Ground => "ground".to_owned(),
            Self::Quest => "quest".to_owned(),
            Self::Events => "events".to_owned(),
            Self::Theme(theme) => format!("themes/{}", Theme::NAMES[theme as usize]),
            Self::Character(character) => format!("characters/{}", character.name().to_lowercase()),
            Self::Monster(kind) if kind.is_boss() => format!("bosses/{}", kind.name()),
            Self::Monster(kind) => format!("monsters/{}", kind.name()),
            Self::Mount(kind) => format!("mounts/{}", kind.name()),
            Self::Portraits => "portraits".to_owned(),
            Self::Goals => "goals".to_owned(),
            Self::Lessons => "lessons".to_owned(),
            Self::Poster => "poster".to_owned(),
            Self::Hats => "hats".to_owned(),
            Self::Land(theme) => {
                format!("lands/{}", theme.map_or("secret", |theme| Theme::NAMES[theme as usize]))
            }
            Self::Story => "story".to_owned(),
        };
        format!("sprites/{name}.png")
    }

    pub fn cells(self) -> Cells {
        match self {
            Self::Objects => objects::CELLS,
            Self::Ground => ground::CELLS,
            Self::Quest => quest::CELLS,
            Self::Events => events::CELLS,
            Self::Theme(_) => terrain::CELLS,
            Self::Character(_) => characters::CELLS,
            Self::Monster(kind) if kind.is_boss() => bosses::CELLS,
            Self::Monster(_) => monsters::CELLS,
            Self::Mount(_) => mounts::CELLS,
            Self::Portraits => portraits::CELLS,
            Self::Goals => goals::CELLS,
            Self::Lessons => lessons::CELLS,
            Self::Poster => poster::CELLS,
            Self::Hats => hats::CELLS,
            Self::Land(_) => lands::CELLS,
            Self::Story => story::CELLS,
        }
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

/// How many of a theme's first cells fill a whole tile.
pub const SOLID_TILES: usize = terrain::CRUMBLING.first;

/// A number for a tile that shows no pattern, and is the same every time.
pub fn scatter(tile: Tile, salt: u64) -> usize {
    (crate::rules::mix(salt, u64::from(tile.x as u16) << 16 | u64::from(tile.y as u16)) >> 40) as usize
}

pub fn terrain_cell(map: &Map, tile: Tile) -> usize {
    match map.terrain(tile) {
        // A theme's sheet has no cell for these, so they are sprites that stand on the floor.
        Terrain::Floor | Terrain::Barrel | Terrain::Gate | Terrain::Strongbox => floor_cell(map, tile),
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

/// For terrain that is drawn over its floor.
pub fn standing_on_floor(terrain: Terrain) -> Option<(Sheet, Frames)> {
    match terrain {
        Terrain::Barrel => Some((Sheet::Objects, objects::BARREL)),
        Terrain::Gate => Some((Sheet::Events, events::GATE)),
        Terrain::Strongbox => Some((Sheet::Events, events::STRONGBOX)),
        Terrain::Floor | Terrain::Wall | Terrain::Crate => None,
    }
}

/// Floors are a checkerboard, shaded by what stands above them and to their left.
pub fn floor_cell(map: &Map, tile: Tile) -> usize {
    let is_shaded_by = |dir| {
        usize::from(
            map.cells
                .get(tile.step(dir))
                .is_some_and(|cell| cell.terrain.is_wall() || cell.terrain.is_crate()),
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
    pub fn ground_at(self, map: &Map, tile: Tile) -> Option<(Sheet, Frames)> {
        let corner =
            belt_corner(map, tile).filter(|_| !self.has_arrows).map(|frames| (Sheet::Ground, frames));
        corner.or_else(|| self.ground(map.ground(tile), !map.is_pit(tile.step(Dir::Up))))
    }

    /// A pit shows its bank where the tile above is not one.
    pub fn ground(self, ground: Ground, has_bank: bool) -> Option<(Sheet, Frames)> {
        use self::ground::*;
        let frames = match ground {
            // An exit opens and a crown moves, so they are sprites.
            Ground::Plain | Ground::Exit | Ground::Throne => return None,
            Ground::Ice => ICE,
            Ground::Belt(dir) if self.has_arrows => {
                [ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT][dir as usize]
            }
            Ground::Belt(dir) => [BELT_UP, BELT_RIGHT, BELT_DOWN, BELT_LEFT][dir as usize],
            Ground::Warp(Sign::At) => WARP_AT,
            Ground::Warp(Sign::And) => WARP_AND,
            Ground::Warp(Sign::Percent) => WARP_PERCENT,
            Ground::Pit => {
                return Some((
                    Sheet::Theme(self.theme),
                    if has_bank { terrain::PIT_EDGE } else { terrain::PIT },
                ));
            }
        };
        Some((Sheet::Ground, frames))
    }
}

/// For a belt that is fed by one other, from the side.
fn belt_corner(map: &Map, tile: Tile) -> Option<Frames> {
    let Ground::Belt(out) = map.ground(tile) else { return None };
    let feeds =
        |&dir: &Dir| dir != out.opposite() && map.ground(tile.step(dir.opposite())) == Ground::Belt(dir);
    let mut feeders = Dir::ALL.into_iter().filter(feeds);
    let way_in = feeders.next().filter(|&dir| dir != out && feeders.next().is_none())?;
    // For each way in, the turn to the right and then the one to the left.
    let (corner, count) =
        (2 * way_in as usize + usize::from(out != way_in.clockwise()), ground::BELT_UP.count);
    Some(Frames { first: ground::BELT_CORNERS.first + corner * count, count })
}

/// A quest has none.
pub fn goal(goal: Goal) -> Option<Frames> {
    Some(match goal {
        Goal::Survive => goals::SURVIVE,
        Goal::Knockouts => goals::KNOCKOUTS,
        Goal::Paint => goals::PAINT,
        Goal::Crown => goals::CROWN,
        Goal::Holdout => goals::HOLDOUT,
        Goal::Quest(_) => return None,
    })
}

/// Facing left is facing right, mirrored.
pub fn mount(facing: Dir, is_doing_trick: bool) -> Frames {
    use mounts::*;
    let by_facing = if is_doing_trick {
        [TRICK_UP, TRICK_RIGHT, TRICK_DOWN, TRICK_RIGHT]
    } else {
        [WALK_UP, WALK_RIGHT, WALK_DOWN, WALK_RIGHT]
    };
    by_facing[facing as usize]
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
        Item::Egg => objects::ITEM_EGG,
        Item::Gem => objects::ITEM_GEM,
    }
}

/// With no posture it is dying. Facing left is facing right, mirrored.
pub fn monster(kind: MonsterKind, posture: Option<Posture>, facing: Dir) -> Frames {
    if kind.is_boss() {
        return match posture {
            Some(Posture::Roaming | Posture::Chasing | Posture::Eating) => bosses::IDLE,
            Some(Posture::Winding) => bosses::WINDING,
            Some(Posture::Striking) if kind == MonsterKind::King => bosses::DAZED,
            Some(Posture::Leaping | Posture::Striking) => bosses::ATTACKING,
            Some(Posture::Dazed) => bosses::DAZED,
            None => bosses::DYING,
        };
    }
    use monsters::*;
    match posture {
        Some(Posture::Roaming | Posture::Dazed) => {
            [WALK_UP, WALK_RIGHT, WALK_DOWN, WALK_RIGHT][facing as usize]
        }
        Some(_) => [ALERT_UP, ALERT_RIGHT, ALERT_DOWN, ALERT_RIGHT][facing as usize],
        None => DYING,
    }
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

#[test]
fn every_sheet_is_drawn_and_is_the_size_that_its_cells_say() {
    let sheets = [
        Sheet::Objects,
        Sheet::Ground,
        Sheet::Quest,
        Sheet::Events,
        Sheet::Portraits,
        Sheet::Goals,
        Sheet::Lessons,
        Sheet::Poster,
        Sheet::Hats,
        Sheet::Land(None),
        Sheet::Story,
    ]
    .into_iter()
    .chain(MountKind::ALL.iter().copied().map(Sheet::Mount))
    .chain(Theme::ALL.map(Sheet::Theme))
    .chain(Theme::ALL.map(Some).map(Sheet::Land))
    .chain(Character::ALL.iter().copied().map(Sheet::Character))
    .chain(MonsterKind::ALL.iter().copied().map(Sheet::Monster));
    for sheet in sheets {
        let cells = if let Sheet::Theme(_) = sheet { scenery::CELLS } else { sheet.cells() };
        assert_eq!(<[u32; 2]>::from(super::decode(sheet).unwrap().dimensions()), cells.end(), "{sheet:?}");
    }
}

#[test]
fn a_belt_is_a_corner_only_where_one_other_turns_into_it() {
    let map = crate::rules::tests::board(">>v.v ^<<>> 1....").map;
    let corner = |x, y| {
        belt_corner(&map, Tile::new(x, y)).map(|frames| (frames.first - ground::BELT_CORNERS.first) / 8)
    };
    assert_eq!([corner(0, 0), corner(2, 0), corner(2, 1), corner(0, 1)], [0, 2, 4, 6].map(Some));
    assert_eq!([corner(1, 0), corner(4, 0), corner(4, 1)], [None; 3]);
}
