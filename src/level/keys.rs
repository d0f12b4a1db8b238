//! Every key of a level file, once: its heading, what it accepts and what it is for.

use super::events::{CAUSES, THINGS};
use super::schema::{Difficulty, FORMAT, Theme};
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
    pub purpose: &'static str,
}

pub const fn key(heading: &'static str, name: &'static str, kind: Kind, purpose: &'static str) -> Key {
    Key { heading, name, kind, unit: Unit::Other, purpose }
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
    key("", "format", Kind::Whole(1, FORMAT as u64), "Version of the level format"),
    key("", "name", Kind::Text(1, MAX_NAME), "Shown in the game"),
    key("", "description", Kind::Text(0, 300), "A sentence or two, shown when choosing a level"),
    key("", "author", Kind::Text(0, MAX_NAME), "Shown with the description"),
    key("", "theme", Kind::Word(&Theme::NAMES), "The look of floors, walls and crates"),
    key("", "seed", Kind::Whole(0, MAX_SEED), "Repeats one map; without it each round gets a new one"),
    key("map", "width", SIDE, "Tiles across, border included; an even size is rounded up").of_unit(Unit::Tiles),
    key("map", "height", SIDE, "Tiles down, border included; an even size is rounded up").of_unit(Unit::Tiles),
    key("map", "loops", SHARE, "Share of the maze's inner walls to open: 0 is a pure maze, 1 a grid of pillars").of_unit(Unit::Share),
    key("map", "crates", SHARE, "Share of the free floor, or of a layout's ? tiles, that gets a crate").of_unit(Unit::Share),
    key("map", "symmetry", Kind::Word(&["mirror", "rotate", "none"]), "Mirrored both ways, alike after a half turn, or neither"),
    key("map", "layout", Kind::Layout, "A drawn map, in place of width, height, loops and symmetry"),
    key("map", "ground", Kind::GroundDrawing, "A second drawing, to put ground under a layout's crates, items and spawns"),
    key("ground", "ice", SHARE, "At most this share of a maze's floor is ice").of_unit(Unit::Share),
    key("ground", "belts", SHARE, "At most this share of a maze's floor is belts").of_unit(Unit::Share),
    key("ground", "pits", SHARE, "At most this share of a maze's floor is pits").of_unit(Unit::Share),
    key("ground", "warps", Kind::Whole(0, 3), "Pairs of warps in a maze"),
    key("ground", "barrels", SHARE, "Share of a maze's crates that are barrels instead").of_unit(Unit::Share),
    key("ground", "belt_speed", SPEED, "Tiles a second that a belt carries"),
    key("ground", "belt_carries", Kind::Word(&["all", "bombs"]), "Whether belts carry players too, or are arrows for bombs alone"),
    key("ground", "barrel_range", RANGE, "Tiles that a barrel's blast reaches each way").of_unit(Unit::Tiles),
    key("players", "speed", SPEED, "Tiles a second at the start"),
    key("players", "bombs", BOMBS, "Bombs that a player can have out at once, at the start"),
    key("players", "range", RANGE, "Tiles that a blast reaches each way, at the start").of_unit(Unit::Tiles),
    key("players", "items", Kind::Items, "Items that everyone starts with"),
    key("players", "max_speed", SPEED, "Speed items add nothing beyond this"),
    key("players", "max_bombs", BOMBS, "Bomb items add nothing beyond this"),
    key("players", "max_range", RANGE, "Range items add nothing beyond this"),
    key("players", "max_shields", Kind::Whole(1, 9), "Shields that a player can have at once"),
    key("players", "supply", Kind::Whole(0, 999), "Bombs that a player has for the whole round; left out, no limit"),
    key("bombs", "fuse", FUSE, "Seconds until a bomb explodes").of_unit(Unit::Seconds),
    key("bombs", "flame", Kind::Number(0.05, 10.0), "Seconds that a blast burns").of_unit(Unit::Seconds),
    key("bombs", "kick_speed", Kind::Number(1.0, 30.0), "Tiles a second that a kicked bomb slides"),
    key("bombs", "punch_distance", Kind::Whole(1, 20), "Tiles that a punched bomb flies").of_unit(Unit::Tiles),
    key("bots", "count", Kind::Whole(0, MAX_SEATS as u64 - 1), "Bots to play against; 0 is practice, until the crates are gone"),
    key("bots", "difficulty", Kind::Difficulties, "How well the bots play"),
    key("bots", "reaction", REACTION, "Seconds until a bot notices what others do; left out, its difficulty's own").of_unit(Unit::Seconds),
    key("bots", "aggression", LIKING, "Times a bot's own liking for attack; at 0 it bombs only to dig"),
    key("bots", "greed", LIKING, "Times a bot's own liking for crates and items"),
    key("bots", "caution", LIKING, "Times a bot's own care to keep out of traps"),
    key("items", "chance", SHARE, "Share of crates that hide an item").of_unit(Unit::Share),
    key("items", "weights", Kind::Weights, "How often each item turns up; one left out never does"),
    key("items", "speed_step", Kind::Number(0.0, 5.0), "Tiles a second that a speed item adds"),
    key("items", "shield_time", Kind::Number(0.0, 30.0), "Seconds of safety after a spent shield or a rescue, on top of flame").of_unit(Unit::Seconds),
    key("items", "curses", Kind::Pool(CurseKind::NAMES), "The curses that a skull can give"),
    key("items", "curse_time", Kind::Number(0.1, 300.0), "Seconds that a skull's curse lasts").of_unit(Unit::Seconds),
    key("items", "curse_speed", SPEED, "Tiles a second under the slow curse"),
    key("items", "curse_fast_speed", SPEED, "Tiles a second under the fast curse"),
    key("items", "curse_fuse", Kind::Number(0.1, 30.0), "Seconds of fuse under the short_fuse curse").of_unit(Unit::Seconds),
    key("items", "mounts", Kind::Pool(MountKind::NAMES), "The mounts that an egg can give"),
    key("round", "time", Kind::ZeroOr(1.0, 3600.0), "Seconds in a round; 0 is no clock").of_unit(Unit::Seconds),
    key("round", "sudden_death", Kind::ZeroOr(0.1, 3600.0), "Walls close in during this many last seconds; left out, 30% of time and at most 45").of_unit(Unit::Seconds),
    key("round", "countdown", Kind::Whole(0, 10), "Seconds counted down before a round").of_unit(Unit::Seconds),
    key("round", "wins", Kind::Whole(1, 99), "Rounds that win the match"),
    key("round", "on_hit", Kind::Word(&["die", "bubble"]), "Whether a blast kills, or traps you in a bubble"),
    key("round", "bubble_time", Kind::Number(0.1, 60.0), "Seconds until a bubble ends whoever is in it").of_unit(Unit::Seconds),
    key("round", "teams", Kind::Teams, "Who plays together; a seat left out plays alone"),
    key("round", "goal", Kind::Goals, "What wins the round"),
    key("round", "target", Kind::Whole(0, 99_999), "A score that wins at once; 0 leaves it to the clock"),
    key("round", "lives", Kind::Whole(0, 99), "Lives each, and 0 is no limit; left out, 1, or no limit under knockouts, paint and crown"),
    key("round", "respawn", Kind::Number(0.0, 60.0), "Seconds until someone with a life left is back").of_unit(Unit::Seconds),
    key("round", "medals", Kind::Medals, "Seconds to finish in for bronze, silver and gold"),
    key("round", "hint", Kind::Text(0, 200), "Shown before the round starts"),
    key("round", "friendly_fire", Kind::Switch, "Whether teammates' blasts hurt; your own always do"),
    key("round", "revenge", Kind::Switch, "Whether whoever is out rides round the edge and lobs bombs"),
    key("round", "revenge_returns", Kind::Switch, "Whether a knock-out from the edge puts you back in"),
    key("round", "tie_break", Kind::Word(&["none", "score"]), "Whether a draw goes to most knock-outs, then most crates"),
    key("round", "sight", Kind::Whole(0, 50), "Tiles that a side sees round its members and round flames; 0 is everything").of_unit(Unit::Tiles),
    key("", "seat", Kind::Seats, "One seat's own settings, in place of those under [players] and [bots]"),
    key("", "monsters", Kind::Monsters, "Monsters, one kind under each heading"),
    key("", "events", Kind::Events, "Things that happen, one under each heading"),
];

/// Those under each `[seat.N]`.
#[rustfmt::skip]
pub static SEAT_KEYS: [Key; 9] = [
    key("seat", "speed", SPEED, "Tiles a second at the start"),
    key("seat", "bombs", BOMBS, "Bombs at the start"),
    key("seat", "range", RANGE, "Tiles that a blast reaches, at the start").of_unit(Unit::Tiles),
    key("seat", "items", Kind::Items, "Items at the start"),
    key("seat", "character", Kind::Word(super::Character::NAMES), "Who sits there"),
    key("seat", "reaction", REACTION, "Seconds until its bot notices what others do; left out, its difficulty's own").of_unit(Unit::Seconds),
    key("seat", "aggression", LIKING, "Times its bot's own liking for attack; at 0 it bombs only to dig"),
    key("seat", "greed", LIKING, "Times its bot's own liking for crates and items"),
    key("seat", "caution", LIKING, "Times its bot's own care to keep out of traps"),
];

/// Those under each `[[monsters]]`.
#[rustfmt::skip]
pub static BROOD_KEYS: [Key; 8] = [
    key("monsters", "kind", Kind::Word(MonsterKind::NAMES), "Which monster"),
    key("monsters", "count", Kind::Whole(0, MAX_MONSTERS as u64), "How many the seed places, never near a spawn"),
    key("monsters", "at", Kind::Tiles, "Where each one starts, in place of count"),
    key("monsters", "speed", SPEED, "Tiles a second, chasing or not; left out, its kind's own"),
    key("monsters", "hits", HITS, "Blasts that it takes; left out, its kind's own"),
    key("monsters", "phases", Kind::Whole(1, 2), "With 2, a boss turns fiercer when half of its hits are gone; left out, 1"),
    key("monsters", "facing", FACING, "The way that it sets off; left out, down"),
    key("monsters", "drops", Kind::Word(Item::NAMES), "An item that it leaves"),
];

/// Those under each `[[events]]`.
#[rustfmt::skip]
pub static EVENT_KEYS: [Key; 18] = [
    key("events", "time", Kind::Number(0.0, 3600.0), "A cause: this many seconds into the round").of_unit(Unit::Seconds),
    key("events", "step", Kind::Tiles, "A cause: a player is on one of these tiles"),
    key("events", "blast", Kind::Tiles, "A cause: a flame covers one of these tiles"),
    key("events", "wave", Kind::Whole(1, 999), "A cause: the last monster has died this many times"),
    key("events", "crates_left", Kind::Whole(0, 65_025), "A cause: no more than this many crates are left"),
    key("events", "repeat", Kind::Number(0.1, 3600.0), "Seconds until it can happen again; left out, it happens once").of_unit(Unit::Seconds),
    key("events", "look", Kind::Word(&["switch", "key", "sign", "none"]), "What shows on the tiles of step or blast; left out, a switch"),
    key("events", "put", Kind::Word(&THINGS), "What it puts on the map"),
    key("events", "at", Kind::Tiles, "Where it puts that"),
    key("events", "count", Kind::Whole(1, MAX_TILES as u64), "On how many free tiles the seed puts it, in place of at; left out, 1"),
    key("events", "say", Kind::Text(0, 200), "A line for the players"),
    key("events", "range", RANGE, "Tiles that a lit bomb's blast reaches; left out, as under [players]").of_unit(Unit::Tiles),
    key("events", "fuse", FUSE, "Seconds until a lit bomb explodes; left out, as under [bombs]").of_unit(Unit::Seconds),
    key("events", "speed", SPEED, "A monster's tiles a second, chasing or not; left out, its kind's own"),
    key("events", "hits", HITS, "Blasts that a monster takes; left out, its kind's own"),
    key("events", "phases", Kind::Whole(1, 2), "With 2, a boss turns fiercer when half of its hits are gone; left out, 1"),
    key("events", "facing", FACING, "The way that a monster sets off; left out, down"),
    key("events", "drops", Kind::Word(Item::NAMES), "An item that a monster leaves"),
];

/// Those of a `pack.toml`.
pub static MANIFEST_KEYS: [Key; 8] = [
    key("", "name", Kind::Text(0, 34), "Shown over the adventure's map"),
    key("", "description", Kind::Text(0, 400), "Shown beside the map"),
    key("", "author", Kind::Text(0, MAX_NAME), "Shown with the description"),
    key("", "stages", Kind::Stages, "The levels of the adventure, in order"),
    key("", "secret", Kind::Switch, "Whether the last stage has to be earned with gems and medals"),
    key("", "worlds", Kind::Names, "The names of its worlds, in order"),
    key("", "opening", Kind::Text(0, 800), "Shown before the first stage"),
    key("", "ending", Kind::Text(0, 400), "Shown when the story is over"),
];

impl Key {
    pub const fn of_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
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
