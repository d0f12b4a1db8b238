//! `[[events]]` and `[[monsters]]`, in the file's own shape, and as the rules take them.

use super::convert::{per_tick, ticks};
use super::schema::Level;
use crate::rules::triggers::{Look, Placing, Thing, Trigger, When};
use crate::rules::{Breed, Dir, Item, MonsterKind, Terrain, Tile};
use serde::{Deserialize, Serialize};

/// The keys of which an event has exactly one.
pub const CAUSES: [&str; 5] = ["time", "step", "blast", "wave", "crates_left"];
const LIT_BOMB: &str = "lit_bomb";
const TERRAINS: [(&str, Terrain); 6] = [
    ("floor", Terrain::Floor),
    ("wall", Terrain::Wall),
    ("gate", Terrain::Gate),
    ("crate", Terrain::Crate),
    ("strongbox", Terrain::Strongbox),
    ("barrel", Terrain::Barrel),
];

/// Every word that `put` takes.
pub const THINGS: [&str; TERRAINS.len() + 1 + Item::NAMES.len() + MonsterKind::NAMES.len()] = {
    let (mut words, mut next) = ([LIT_BOMB; _], 0);
    let first_item = TERRAINS.len() + 1;
    let first_monster = first_item + Item::NAMES.len();
    while next < words.len() {
        if next < TERRAINS.len() {
            words[next] = TERRAINS[next].0;
        } else if next >= first_monster {
            words[next] = MonsterKind::NAMES[next - first_monster];
        } else if next >= first_item {
            words[next] = Item::NAMES[next - first_item];
        }
        next += 1;
    }
    words
};

/// Its word for `put`.
pub fn thing_name(thing: Thing) -> &'static str {
    match thing {
        Thing::Terrain(terrain) => {
            TERRAINS.iter().find(|&&(_, known)| known == terrain).map_or("", |&(name, _)| name)
        }
        Thing::LitBomb { .. } => LIT_BOMB,
        Thing::Item(item) => item.name(),
        Thing::Monster(breed) => breed.kind.name(),
    }
}

/// One of `count` and `at` is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MonsterKeys {
    pub kind: MonsterKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec<Tile>>,
    #[serde(flatten)]
    pub breed: BreedKeys,
}

/// What is left out is as usual for the kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BreedKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hits: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phases: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Dir>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drops: Option<Item>,
}

/// Exactly one of `CAUSES` is given. With `put`, so is one of `at` and `count`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EventKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blast: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wave: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crates_left: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    /// One of `THINGS`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub put: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub say: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuse: Option<f64>,
    #[serde(flatten)]
    pub breed: BreedKeys,
}

impl MonsterKeys {
    /// One, where the seed puts it.
    pub fn one(kind: MonsterKind) -> Self {
        Self { kind, count: Some(1), at: None, breed: BreedKeys::default() }
    }
}

impl BreedKeys {
    pub fn of_kind(&self, kind: MonsterKind) -> Breed {
        let usual = Breed::from(kind);
        Breed {
            kind,
            speed: self.speed.map(per_tick),
            hits: self.hits.unwrap_or(usual.hits),
            phases: self.phases.unwrap_or(usual.phases),
            facing: self.facing.unwrap_or(usual.facing),
            drops: self.drops,
        }
    }
}

impl EventKeys {
    fn when(&self) -> When {
        let on_tiles = self.step.clone().map(When::Step).or_else(|| self.blast.clone().map(When::Blast));
        let counted = self.wave.map(When::Wave).or(self.crates_left.map(When::CratesLeft));
        on_tiles.or(counted).unwrap_or(When::Time(self.time.map_or(0, ticks)))
    }

    /// A lit bomb is like a player's first, unless the event says.
    pub fn thing(&self, level: &Level) -> Option<Thing> {
        let word = self.put.as_deref()?;
        let bomb = Thing::LitBomb {
            range: self.range.unwrap_or(level.players.range),
            fuse: ticks(self.fuse.unwrap_or(level.bombs.fuse)),
        };
        let terrains = Terrain::ALL.iter().copied().map(Thing::Terrain);
        let items = Item::ALL.iter().copied().map(Thing::Item);
        let monsters = MonsterKind::ALL.iter().map(|&kind| Thing::Monster(self.breed.of_kind(kind)));
        terrains.chain([bomb]).chain(items).chain(monsters).find(|&thing| thing_name(thing) == word)
    }

    fn trigger(&self, level: &Level) -> Trigger {
        let placing = self.at.clone().map_or(Placing::Anywhere(self.count.unwrap_or(1)), Placing::At);
        let has_tiles = self.step.is_some() || self.blast.is_some();
        Trigger {
            when: self.when(),
            repeat: self.repeat.map(ticks),
            look: if has_tiles { self.look.unwrap_or(Look::Switch) } else { Look::None },
            put: self.thing(level).map(|thing| (thing, placing)),
            say: self.say.as_deref().unwrap_or_default().into(),
        }
    }
}

impl Level {
    pub fn triggers(&self) -> Vec<Trigger> {
        self.events.iter().map(|event| event.trigger(self)).collect()
    }

    /// Whether any event puts a thing that `is_it`.
    pub(super) fn puts(&self, is_it: impl Fn(Thing) -> bool) -> bool {
        self.events.iter().filter_map(|event| event.thing(self)).any(is_it)
    }
}
