//! A level in the file's own shape and units, with its defaults.

use super::events::{EventKeys, MonsterKeys};
use crate::rules::generate::Symmetry;
use crate::rules::{CurseKind, Goal, Item, MountKind};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Garden,
    Frost,
    Desert,
    Foundry,
    Harbour,
}

impl Theme {
    pub const ALL: [Self; 5] = [Self::Garden, Self::Frost, Self::Desert, Self::Foundry, Self::Harbour];
    pub const NAMES: [&str; 5] = ["garden", "frost", "desert", "foundry", "harbour"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Beginner,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Normal, Self::Hard, Self::Expert];
    pub const NAMES: [&str; 5] = ["beginner", "easy", "normal", "hard", "expert"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// So many levels harder, or easier if negative, as far as they go.
    #[cfg(feature = "gui")]
    pub fn shifted(self, levels: i8) -> Self {
        Self::ALL[(self as usize).saturating_add_signed(levels.into()).min(Self::ALL.len() - 1)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Difficulties {
    All(Difficulty),
    Each(Vec<Difficulty>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HitWord {
    Die,
    Bubble,
}

/// Only `parse` and `default` make one, so its values are always within their ranges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub format: u32,
    pub name: String,
    pub description: String,
    pub author: String,
    pub theme: Theme,
    pub seed: Option<u64>,
    pub map: MapKeys,
    pub ground: GroundKeys,
    pub players: PlayerKeys,
    pub bombs: BombKeys,
    pub bots: BotKeys,
    pub items: ItemKeys,
    pub round: RoundKeys,
    /// By seat, from 1.
    pub seat: BTreeMap<usize, SeatKeys>,
    pub monsters: Vec<MonsterKeys>,
    pub events: Vec<EventKeys>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapKeys {
    pub width: i16,
    pub height: i16,
    pub loops: f64,
    pub crates: f64,
    pub symmetry: Symmetry,
    /// Bare rows, each ending in a newline.
    pub layout: Option<String>,
    pub ground: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CarryWord {
    All,
    Bombs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroundKeys {
    pub ice: f64,
    pub belts: f64,
    pub pits: f64,
    pub warps: usize,
    pub barrels: f64,
    pub belt_speed: f64,
    pub belt_carries: CarryWord,
    pub barrel_range: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerKeys {
    pub speed: f64,
    pub bombs: u8,
    pub range: u8,
    pub items: Vec<Item>,
    pub max_speed: f64,
    pub max_bombs: u8,
    pub max_range: u8,
    pub max_shields: u8,
    /// `None` is no limit.
    pub supply: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BombKeys {
    pub fuse: f64,
    pub flame: f64,
    pub kick_speed: f64,
    pub punch_distance: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotKeys {
    pub count: usize,
    pub difficulty: Difficulties,
    /// `None` leaves it to the difficulty.
    pub reaction: Option<f64>,
    pub aggression: f64,
    pub greed: f64,
    pub caution: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemKeys {
    pub chance: f64,
    pub weights: BTreeMap<Item, u32>,
    pub speed_step: f64,
    pub shield_time: f64,
    pub curses: Vec<CurseKind>,
    pub curse_time: f64,
    pub curse_speed: f64,
    pub curse_fast_speed: f64,
    pub curse_fuse: f64,
    pub mounts: Vec<MountKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundKeys {
    pub time: f64,
    /// `None` follows `time`.
    pub sudden_death: Option<f64>,
    pub countdown: u32,
    pub wins: u32,
    pub on_hit: HitWord,
    pub bubble_time: f64,
    /// Seats count from 1.
    pub teams: Vec<Vec<usize>>,
    pub goal: Goals,
    pub target: u32,
    /// `None` follows `goal`.
    pub lives: Option<u8>,
    pub respawn: f64,
    /// Seconds for bronze, silver and gold.
    pub medals: Option<[f64; 3]>,
    pub hint: String,
    pub friendly_fire: bool,
    pub revenge: bool,
    pub revenge_returns: bool,
    pub tie_break: TieWord,
    pub sight: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TieWord {
    None,
    Score,
}

/// What is given takes the place of the same key under `[players]` or `[bots]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bombs: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Vec<Item>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<super::Character>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aggression: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub greed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caution: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Goals {
    One(String),
    All(Vec<String>),
}

impl From<Goal> for Goals {
    fn from(goal: Goal) -> Self {
        match &goal.description().words[..] {
            &[word] => Self::One(word.to_owned()),
            words => Self::All(words.iter().map(|&word| word.to_owned()).collect()),
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: "Maze".to_owned(),
            description: String::new(),
            author: String::new(),
            theme: Theme::Garden,
            seed: None,
            map: MapKeys {
                width: 15,
                height: 13,
                loops: 0.6,
                crates: 0.6,
                symmetry: Symmetry::Mirror,
                layout: None,
                ground: None,
            },
            ground: GroundKeys {
                ice: 0.0,
                belts: 0.0,
                pits: 0.0,
                warps: 0,
                barrels: 0.0,
                belt_speed: 2.0,
                belt_carries: CarryWord::All,
                barrel_range: 3,
            },
            players: PlayerKeys {
                speed: 3.75,
                bombs: 1,
                range: 2,
                items: Vec::new(),
                max_speed: 6.5,
                max_bombs: 8,
                max_range: 8,
                max_shields: 1,
                supply: None,
            },
            bombs: BombKeys { fuse: 2.5, flame: 0.5, kick_speed: 7.5, punch_distance: 3 },
            bots: BotKeys {
                count: 3,
                difficulty: Difficulties::All(Difficulty::Normal),
                reaction: None,
                aggression: 1.0,
                greed: 1.0,
                caution: 1.0,
            },
            items: ItemKeys {
                chance: 0.3,
                weights: Item::ALL.iter().map(|&item| (item, item.description().weight)).collect(),
                speed_step: 0.5,
                shield_time: 1.0,
                curses: vec![
                    CurseKind::Slow,
                    CurseKind::Reversed,
                    CurseKind::ShortRange,
                    CurseKind::Dropping,
                ],
                curse_time: 10.0,
                curse_speed: 1.75,
                curse_fast_speed: 10.0,
                curse_fuse: 1.0,
                mounts: vec![MountKind::Hopper, MountKind::Dasher, MountKind::Muncher],
            },
            round: RoundKeys {
                time: 150.0,
                sudden_death: None,
                countdown: 3,
                wins: 3,
                on_hit: HitWord::Die,
                bubble_time: 5.0,
                teams: Vec::new(),
                goal: Goal::Survive.into(),
                target: 0,
                lives: None,
                respawn: 3.0,
                medals: None,
                hint: String::new(),
                friendly_fire: true,
                revenge: false,
                revenge_returns: false,
                tie_break: TieWord::None,
                sight: 0,
            },
            seat: BTreeMap::new(),
            monsters: Vec::new(),
            events: Vec::new(),
        }
    }
}

impl Level {
    /// The keys that a `layout` takes the place of.
    pub(super) const MAZE_KEYS: [&str; 4] = ["width", "height", "loops", "symmetry"];

    pub fn sudden_death(&self) -> f64 {
        let follows_time = (self.round.time * 3.0 / 10.0).min(45.0);
        self.round.sudden_death.unwrap_or(follows_time).min(self.round.time)
    }

    /// 0 is no limit.
    pub fn lives(&self) -> u8 {
        self.round.lives.unwrap_or(self.goal().usual_lives())
    }

    /// The teams of two or more, of which there can be four.
    pub fn teams(&self) -> Vec<Vec<usize>> {
        self.round.teams.iter().filter(|team| team.len() > 1).cloned().collect()
    }

    /// One entry a bot.
    pub fn difficulties(&self) -> Vec<Difficulty> {
        match &self.bots.difficulty {
            Difficulties::All(difficulty) => vec![*difficulty; self.bots.count],
            Difficulties::Each(list) => list.clone(),
        }
    }

    /// By seat, the characters that the file asks for.
    pub fn characters(&self) -> super::Wishes {
        std::array::from_fn(|seat| self.seat.get(&(seat + 1))?.character)
    }

    /// The level of the first bot, or the one it would have.
    pub fn first_difficulty(&self) -> Difficulty {
        match &self.bots.difficulty {
            Difficulties::All(difficulty) => *difficulty,
            Difficulties::Each(list) => list.first().copied().unwrap_or(Difficulty::Normal),
        }
    }

    /// Every key that is in effect, with its value.
    pub fn to_json(&self) -> Value {
        let mut json = json!(self);
        json["round"]["sudden_death"] = json!(self.sudden_death());
        json["round"]["lives"] = json!(self.lives());
        if let Some(map) = json["map"].as_object_mut() {
            map.retain(|key, value| {
                !value.is_null() && (self.map.layout.is_none() || !Self::MAZE_KEYS.contains(&key.as_str()))
            });
        }
        for heading in ["players", "bots", "round"] {
            json[heading]
                .as_object_mut()
                .into_iter()
                .for_each(|keys| keys.retain(|_, value| !value.is_null()));
        }
        if let Some(top) = json.as_object_mut() {
            top.retain(|_, value| !value.is_null());
        }
        json
    }
}
