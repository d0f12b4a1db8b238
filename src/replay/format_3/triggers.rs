//! How format 3 stores triggers and breeds of monster.

use super::{ReplayError, codes};
use crate::replay::body::{invalid, printable, require};
use crate::replay::checksum::dir_code;
use crate::rules::monsters::MAX_HITS;
use crate::rules::triggers::{Look, MAX_TILES, Placing, Thing, Trigger, When};
use crate::rules::{Breed, Cell, Dir, Item, LONGEST_ROUND, MonsterKind, Terrain, Tile};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredTrigger {
    when: StoredWhen,
    repeat: Option<u32>,
    look: String,
    put: Option<(StoredThing, StoredPlacing)>,
    say: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredWhen {
    Time(u32),
    Step(Vec<Tile>),
    Blast(Vec<Tile>),
    Wave(u32),
    CratesLeft(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredThing {
    Terrain(char),
    LitBomb { range: u8, fuse: u32 },
    Item(char),
    Monster(String, StoredBreed),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPlacing {
    At(Vec<Tile>),
    Count(usize),
}

/// All but its kind.
#[derive(Serialize, Deserialize)]
pub struct StoredBreed {
    speed: Option<i32>,
    hits: u8,
    #[serde(default)]
    has_second_phase: bool,
    facing: u8,
    drops: Option<char>,
}

const LOOKS: [Look; 4] = [Look::Switch, Look::Key, Look::Sign, Look::None];

fn look_code(look: Look) -> &'static str {
    match look {
        Look::Switch => "switch",
        Look::Key => "key",
        Look::Sign => "sign",
        Look::None => "none",
    }
}

fn terrain_code(terrain: Terrain) -> char {
    codes::cell(Cell { terrain, item: None }, None)
}

fn item(letter: char) -> Result<Item, ReplayError> {
    codes::find(Item::ALL, codes::item, letter).ok_or_else(|| invalid("an item is unknown"))
}

pub fn kind(name: &str) -> Result<MonsterKind, ReplayError> {
    codes::find(MonsterKind::ALL, codes::monster, name).ok_or_else(|| invalid("a monster is unknown"))
}

impl StoredBreed {
    pub fn of(Breed { kind: _, speed, hits, phases, facing, drops }: Breed) -> Self {
        Self {
            speed,
            hits,
            has_second_phase: phases > 1,
            facing: dir_code(facing),
            drops: drops.map(codes::item),
        }
    }

    pub fn read(&self, kind: MonsterKind) -> Result<Breed, ReplayError> {
        let &Self { speed, hits, has_second_phase, facing, drops } = self;
        let is_sound =
            speed.is_none_or(|speed| (50..=1500).contains(&speed)) && (1..=MAX_HITS).contains(&hits);
        let facing = codes::find(&Dir::ALL, dir_code, facing).filter(|_| is_sound);
        let facing = facing.ok_or_else(|| invalid("a monster's numbers are out of range"))?;
        Ok(Breed {
            kind,
            speed,
            hits,
            phases: 1 + u8::from(has_second_phase),
            facing,
            drops: drops.map(item).transpose()?,
        })
    }
}

impl StoredThing {
    fn of(thing: Thing) -> Self {
        match thing {
            Thing::Terrain(terrain) => Self::Terrain(terrain_code(terrain)),
            Thing::LitBomb { range, fuse } => Self::LitBomb { range, fuse },
            Thing::Item(item) => Self::Item(codes::item(item)),
            Thing::Monster(breed) => {
                Self::Monster(codes::monster(breed.kind).to_owned(), StoredBreed::of(breed))
            }
        }
    }

    fn read(self) -> Result<Thing, ReplayError> {
        Ok(match self {
            Self::Terrain(code) => Thing::Terrain(
                codes::find(Terrain::ALL, terrain_code, code).ok_or_else(|| invalid("a tile is unknown"))?,
            ),
            Self::LitBomb { range, fuse } => {
                require(
                    (1..=50).contains(&range) && (6..=1800).contains(&fuse),
                    "a lit bomb is out of range",
                )?;
                Thing::LitBomb { range, fuse }
            }
            Self::Item(letter) => Thing::Item(item(letter)?),
            Self::Monster(name, breed) => Thing::Monster(breed.read(kind(&name)?)?),
        })
    }
}

impl StoredTrigger {
    pub fn of(trigger: &Trigger) -> Self {
        let Trigger { when, repeat, look, put, say } = trigger.clone();
        let when = match when {
            When::Time(tick) => StoredWhen::Time(tick),
            When::Step(tiles) => StoredWhen::Step(tiles),
            When::Blast(tiles) => StoredWhen::Blast(tiles),
            When::Wave(wave) => StoredWhen::Wave(wave),
            When::CratesLeft(most) => StoredWhen::CratesLeft(most),
        };
        let put = put.map(|(thing, placing)| match placing {
            Placing::At(tiles) => (StoredThing::of(thing), StoredPlacing::At(tiles)),
            Placing::Anywhere(count) => (StoredThing::of(thing), StoredPlacing::Count(count)),
        });
        Self { when, repeat, look: look_code(look).to_owned(), put, say: say.to_string() }
    }

    pub fn read(self) -> Result<Trigger, ReplayError> {
        let Self { when, repeat, look, put, say } = self;
        let when = match when {
            StoredWhen::Time(tick) => When::Time(tick),
            StoredWhen::Step(tiles) => When::Step(tiles),
            StoredWhen::Blast(tiles) => When::Blast(tiles),
            StoredWhen::Wave(wave) => When::Wave(wave),
            StoredWhen::CratesLeft(most) => When::CratesLeft(most),
        };
        let put = match put {
            None => None,
            Some((thing, StoredPlacing::At(tiles))) => Some((thing.read()?, Placing::At(tiles))),
            Some((thing, StoredPlacing::Count(count))) => Some((thing.read()?, Placing::Anywhere(count))),
        };
        let look =
            codes::find(&LOOKS, look_code, look).ok_or_else(|| invalid("an event's look is unknown"))?;
        let trigger = Trigger {
            when,
            repeat,
            look,
            put,
            say: String::from_iter(printable(&say).chars().take(200)).into(),
        };
        let is_sound = repeat.is_none_or(|repeat| (6..=LONGEST_ROUND).contains(&repeat))
            && trigger.tiles().len().max(trigger.targets().len()) <= MAX_TILES;
        require(is_sound, "an event's numbers are out of range").map(|()| trigger)
    }
}
