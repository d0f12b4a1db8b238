//! Every key of a level file, once: its heading and what it accepts. What it is for is among the messages.

use super::events::{CAUSES, THINGS};
use super::schema::{Difficulty, FORMAT, Theme};
use crate::language::{MESSAGES, english, lookup};
use crate::rules::monsters::{MAX_HITS, MAX_MONSTERS};
use crate::rules::triggers::{MAX_TILES, MAX_TRIGGERS};
use crate::rules::{CurseKind, Goal, Item, MAX_SEATS, MAX_SIDE, MonsterKind, MountKind};
use serde_json::Value;

/// The largest whole number that JSON readers keep exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;
pub const MAX_NAME: usize = 80;
pub const MAX_WEIGHT: u64 = 1000;
pub const MAX_STARTING_ITEMS: usize = 64;
pub const MAX_STAGES: usize = 200;
pub const MAX_POOL: usize = 32;
/// In seconds.
pub const MEDAL_TIMES: (f64, f64) = (0.1, 3600.0);
pub const GOALS: [&str; 8] =
    ["survive", "knockouts", "paint", "crown", "holdout", "crates", "monsters", "exit"];
/// The goals that can be listed together.
pub const TASKS: &[&str] = GOALS.split_at(Goal::BATTLES.len()).1;
pub const HEADINGS: [&str; 7] = ["map", "ground", "players", "bombs", "bots", "items", "round"];

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Whole(u64, u64),
    Number(f64, f64),
    /// Zero switches the thing off.
    ZeroOr(f64, f64),
    Word(&'static [&'static str]),
    /// Of so many characters.
    Text(usize, usize),
    Layout,
    GroundDrawing,
    Difficulties,
    Items,
    /// One or more of these words. One that is listed twice comes up twice as often.
    Pool(&'static [&'static str]),
    Weights,
    Teams,
    Goals,
    Medals,
    Monsters,
    Events,
    Tiles,
    Switch,
    Seats,
    Stages,
    /// A list of texts.
    Names,
}

/// What a number counts, so that `3 min` or `60%` is converted only where that makes sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Seconds,
    Tiles,
    Share,
    Other,
}

#[derive(Debug)]
pub struct Key {
    /// Empty for the keys above the first heading.
    pub heading: &'static str,
    pub name: &'static str,
    pub kind: Kind,
    pub unit: Unit,
    is_of_pack: bool,
}

pub const fn key(heading: &'static str, name: &'static str, kind: Kind) -> Key {
    Key { heading, name, kind, unit: Unit::Other, is_of_pack: false }
}

const fn pack_key(name: &'static str, kind: Kind) -> Key {
    Key { is_of_pack: true, ..key("", name, kind) }
}

const SIDE: Kind = Kind::Whole(7, MAX_SIDE as u64);
const SHARE: Kind = Kind::Number(0.0, 1.0);
const SPEED: Kind = Kind::Number(0.5, 15.0);
const BOMBS: Kind = Kind::Whole(1, 20);
const RANGE: Kind = Kind::Whole(1, 50);
const FUSE: Kind = Kind::Number(0.1, 30.0);
const HITS: Kind = Kind::Whole(1, MAX_HITS as u64);
const FACING: Kind = Kind::Word(&["up", "right", "down", "left"]);
const REACTION: Kind = Kind::Number(0.0, 3.0);
const LIKING: Kind = Kind::Number(0.0, 3.0);

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    key("", "format", Kind::Whole(1, FORMAT as u64)),
    key("", "name", Kind::Text(1, MAX_NAME)),
    key("", "description", Kind::Text(0, 300)),
    key("", "author", Kind::Text(0, MAX_NAME)),
    key("", "theme", Kind::Word(&Theme::NAMES)),
    key("", "seed", Kind::Whole(0, MAX_SEED)),
    key("map", "width", SIDE).of_unit(Unit::Tiles),
    key("map", "height", SIDE).of_unit(Unit::Tiles),
    key("map", "loops", SHARE).of_unit(Unit::Share),
    key("map", "crates", SHARE).of_unit(Unit::Share),
    key("map", "symmetry", Kind::Word(&["mirror", "rotate", "none"])),
    key("map", "layout", Kind::Layout),
    key("map", "ground", Kind::GroundDrawing),
    key("ground", "ice", SHARE).of_unit(Unit::Share),
    key("ground", "belts", SHARE).of_unit(Unit::Share),
    key("ground", "pits", SHARE).of_unit(Unit::Share),
    key("ground", "warps", Kind::Whole(0, 3)),
    key("ground", "barrels", SHARE).of_unit(Unit::Share),
    key("ground", "belt_speed", SPEED),
    key("ground", "belt_carries", Kind::Word(&["all", "bombs"])),
    key("ground", "barrel_range", RANGE).of_unit(Unit::Tiles),
    key("players", "speed", SPEED),
    key("players", "bombs", BOMBS),
    key("players", "range", RANGE).of_unit(Unit::Tiles),
    key("players", "items", Kind::Items),
    key("players", "max_speed", SPEED),
    key("players", "max_bombs", BOMBS),
    key("players", "max_range", RANGE),
    key("players", "max_shields", Kind::Whole(1, 9)),
    key("players", "supply", Kind::Whole(0, 999)),
    key("bombs", "fuse", FUSE).of_unit(Unit::Seconds),
    key("bombs", "flame", Kind::Number(0.05, 10.0)).of_unit(Unit::Seconds),
    key("bombs", "kick_speed", Kind::Number(1.0, 30.0)),
    key("bombs", "punch_distance", Kind::Whole(1, 20)).of_unit(Unit::Tiles),
    key("bots", "count", Kind::Whole(0, MAX_SEATS as u64 - 1)),
    key("bots", "difficulty", Kind::Difficulties),
    key("bots", "reaction", REACTION).of_unit(Unit::Seconds),
    key("bots", "aggression", LIKING),
    key("bots", "greed", LIKING),
    key("bots", "caution", LIKING),
    key("items", "chance", SHARE).of_unit(Unit::Share),
    key("items", "weights", Kind::Weights),
    key("items", "speed_step", Kind::Number(0.0, 5.0)),
    key("items", "shield_time", Kind::Number(0.0, 30.0)).of_unit(Unit::Seconds),
    key("items", "curses", Kind::Pool(CurseKind::NAMES)),
    key("items", "curse_time", Kind::Number(0.1, 300.0)).of_unit(Unit::Seconds),
    key("items", "curse_speed", SPEED),
    key("items", "curse_fast_speed", SPEED),
    key("items", "curse_fuse", Kind::Number(0.1, 30.0)).of_unit(Unit::Seconds),
    key("items", "mounts", Kind::Pool(MountKind::NAMES)),
    key("round", "time", Kind::ZeroOr(1.0, 3600.0)).of_unit(Unit::Seconds),
    key("round", "sudden_death", Kind::ZeroOr(0.1, 3600.0)).of_unit(Unit::Seconds),
    key("round", "countdown", Kind::Whole(0, 10)).of_unit(Unit::Seconds),
    key("round", "wins", Kind::Whole(1, 99)),
    key("round", "on_hit", Kind::Word(&["die", "bubble"])),
    key("round", "bubble_time", Kind::Number(0.1, 60.0)).of_unit(Unit::Seconds),
    key("round", "teams", Kind::Teams),
    key("round", "goal", Kind::Goals),
    key("round", "target", Kind::Whole(0, 99_999)),
    key("round", "lives", Kind::Whole(0, 99)),
    key("round", "respawn", Kind::Number(0.0, 60.0)).of_unit(Unit::Seconds),
    key("round", "medals", Kind::Medals),
    key("round", "hint", Kind::Text(0, 200)),
    key("round", "friendly_fire", Kind::Switch),
    key("round", "revenge", Kind::Switch),
    key("round", "revenge_returns", Kind::Switch),
    key("round", "tie_break", Kind::Word(&["none", "score"])),
    key("round", "sight", Kind::Whole(0, 50)).of_unit(Unit::Tiles),
    key("", "seat", Kind::Seats),
    key("", "monsters", Kind::Monsters),
    key("", "events", Kind::Events),
];

/// Those under each `[seat.N]`.
#[rustfmt::skip]
pub static SEAT_KEYS: [Key; 9] = [
    key("seat", "speed", SPEED),
    key("seat", "bombs", BOMBS),
    key("seat", "range", RANGE).of_unit(Unit::Tiles),
    key("seat", "items", Kind::Items),
    key("seat", "character", Kind::Word(super::Character::NAMES)),
    key("seat", "reaction", REACTION).of_unit(Unit::Seconds),
    key("seat", "aggression", LIKING),
    key("seat", "greed", LIKING),
    key("seat", "caution", LIKING),
];

/// Those under each `[[monsters]]`.
#[rustfmt::skip]
pub static BROOD_KEYS: [Key; 8] = [
    key("monsters", "kind", Kind::Word(MonsterKind::NAMES)),
    key("monsters", "count", Kind::Whole(0, MAX_MONSTERS as u64)),
    key("monsters", "at", Kind::Tiles),
    key("monsters", "speed", SPEED),
    key("monsters", "hits", HITS),
    key("monsters", "phases", Kind::Whole(1, 2)),
    key("monsters", "facing", FACING),
    key("monsters", "drops", Kind::Word(Item::NAMES)),
];

/// Those under each `[[events]]`.
#[rustfmt::skip]
pub static EVENT_KEYS: [Key; 18] = [
    key("events", "time", Kind::Number(0.0, 3600.0)).of_unit(Unit::Seconds),
    key("events", "step", Kind::Tiles),
    key("events", "blast", Kind::Tiles),
    key("events", "wave", Kind::Whole(1, 999)),
    key("events", "crates_left", Kind::Whole(0, 65_025)),
    key("events", "repeat", Kind::Number(0.1, 3600.0)).of_unit(Unit::Seconds),
    key("events", "look", Kind::Word(&["switch", "key", "sign", "none"])),
    key("events", "put", Kind::Word(&THINGS)),
    key("events", "at", Kind::Tiles),
    key("events", "count", Kind::Whole(1, MAX_TILES as u64)),
    key("events", "say", Kind::Text(0, 200)),
    key("events", "range", RANGE).of_unit(Unit::Tiles),
    key("events", "fuse", FUSE).of_unit(Unit::Seconds),
    key("events", "speed", SPEED),
    key("events", "hits", HITS),
    key("events", "phases", Kind::Whole(1, 2)),
    key("events", "facing", FACING),
    key("events", "drops", Kind::Word(Item::NAMES)),
];

/// Those of a `pack.toml`.
pub static MANIFEST_KEYS: [Key; 8] = [
    pack_key("name", Kind::Text(0, 34)),
    pack_key("description", Kind::Text(0, 400)),
    pack_key("author", Kind::Text(0, MAX_NAME)),
    pack_key("stages", Kind::Stages),
    pack_key("secret", Kind::Switch),
    pack_key("worlds", Kind::Names),
    pack_key("opening", Kind::Text(0, 800)),
    pack_key("ending", Kind::Text(0, 400)),
];

impl Key {
    pub const fn of_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// What the editor calls it.
    pub fn label(&self) -> String {
        lookup(&format!("level-key-{}", self.name))
    }

    /// What it is for, in the window's language.
    pub fn help(&self) -> String {
        lookup(&self.purpose_id())
    }

    /// What it is for, always in English, since the editor writes it into files too.
    pub fn purpose(&self) -> String {
        MESSAGES.select_languages(&[english()]).get(&self.purpose_id())
    }

    fn purpose_id(&self) -> String {
        let place = match self.heading {
            _ if self.is_of_pack => "pack",
            "" => "level",
            heading => heading,
        };
        format!("level-purpose-{place}-{}", self.name)
    }

    pub fn find(heading: &str, name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.heading == heading && key.name == name)
    }

    /// This key's value in a level's JSON; null if it has none.
    pub fn of<'a>(&self, level: &'a Value) -> &'a Value {
        if self.heading.is_empty() { &level[self.name] } else { &level[self.heading][self.name] }
    }

    pub fn of_mut<'a>(&self, level: &'a mut Value) -> &'a mut Value {
        if self.heading.is_empty() { &mut level[self.name] } else { &mut level[self.heading][self.name] }
    }
}

impl Kind {
    /// What is allowed, to follow "must be".
    pub fn allowed(self) -> String {
        let items = || Item::NAMES.join(", ");
        match self {
            Self::Stages => {
                format!("a list of up to {MAX_STAGES} of the folder's levels, like [\"one\", \"two\"]")
            }
            Self::Names => format!("a list of up to {MAX_STAGES} names, like [\"The Hills\", \"The Caves\"]"),
            Self::Whole(least, most) if least == most => least.to_string(),
            Self::Whole(least, most) => format!("a whole number from {least} to {most}"),
            Self::Number(least, most) => format!("a number from {least} to {most}"),
            Self::ZeroOr(least, most) => format!("0, or a number from {least} to {most}"),
            Self::Word(words) => one_of(words),
            Self::Text(least, most) => {
                format!("text in quotes, on one line, of {least} to {most} characters")
            }
            Self::GroundDrawing => {
                "rows between triple quotes, as many and as long as the layout's".to_owned()
            }
            Self::Pool(words) => {
                format!("a list like {:?} of 1 to {MAX_POOL} of {}", &words[..2], words.join(", "))
            }
            Self::Layout => format!("rows of tiles between triple quotes, at most {MAX_SIDE} by {MAX_SIDE}"),
            Self::Difficulties => format!("{}, or a list with one for each bot", one_of(&Difficulty::NAMES)),
            Self::Items => {
                format!("a list like [\"kick\", \"shield\"] of up to {MAX_STARTING_ITEMS} of {}", items())
            }
            Self::Weights => format!(
                "like {{ bomb = 10, kick = 2 }}, with whole numbers from 0 to {MAX_WEIGHT} for any of {}",
                items()
            ),
            Self::Goals => format!("{}, or a list of the last three, all to be met", one_of(&GOALS)),
            Self::Tiles => {
                "a list of tiles like [[5, 3], [9, 7]], each across and then down from 0".to_owned()
            }
            Self::Switch => "true or false, without quotes".to_owned(),
            Self::Seats => format!(
                "headings from [seat.1] to [seat.{MAX_SEATS}], each with any of `speed`, `bombs`, `range`, `items`, `reaction`, `aggression`, `greed`, `caution` and a `character` of {}",
                super::Character::NAMES.join(", ")
            ),
            Self::Medals => "three times that do not rise, like [90, 60, 40]".to_owned(),
            Self::Monsters => format!(
                "[[monsters]] headings, each with a `kind` of {}, and a `count` or `at = [[5, 3], [9, 7]]`; at most {MAX_MONSTERS} in all",
                MonsterKind::NAMES.join(", ")
            ),
            Self::Events => format!(
                "[[events]] headings, each with one cause (`{}`), and a `put` or a `say`; at most {MAX_TRIGGERS}",
                CAUSES.join("`, `")
            ),
            Self::Teams => format!("lists of seats from 1 to {MAX_SEATS}, like [[1, 2], [3, 4]]"),
        }
    }
}

pub fn one_of(words: &[&str]) -> String {
    let quoted: Vec<String> = words.iter().map(|word| format!("\"{word}\"")).collect();
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}

/// A value as one would type it in the file.
pub fn written(value: &Value) -> String {
    match value {
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(list) => format!("[{}]", list.iter().map(written).collect::<Vec<_>>().join(", ")),
        Value::Object(table) if table.is_empty() => "{}".to_owned(),
        Value::Object(table) => {
            let mut pairs = Vec::from_iter(table);
            pairs.sort_by_key(|(name, _)| Item::NAMES.iter().position(|item| item == name));
            let pairs =
                Vec::from_iter(pairs.into_iter().map(|(name, value)| format!("{name} = {}", written(value))));
            format!("{{ {} }}", pairs.join(", "))
        }
        other => other.to_string(),
    }
}

#[test]
fn every_key_has_a_label_and_a_purpose() {
    for key in [KEYS, &SEAT_KEYS, &BROOD_KEYS, &EVENT_KEYS, &MANIFEST_KEYS].into_iter().flatten() {
        assert_eq!((key.label().as_str(), key.help()), (key.name, key.purpose()));
    }
}
