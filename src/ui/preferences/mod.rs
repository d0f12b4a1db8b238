//! What the game remembers of its user: settings and progress.

mod bindings;
mod file;
mod key_names;
mod level_choices;
mod party;
mod progress;
mod stage_record;

pub use bindings::{Bindings, Control, Hotkey, Scheme};
#[cfg(test)]
pub use file::FILE;
#[cfg(any(test, fuzzing))]
pub use file::read;
pub use key_names::{button_name, command_key, face_position, key_name};
pub use level_choices::{LevelChoices, MOST_WINS, Override, Slot, TEAMS};
pub use party::{Challenge, HouseRules, SeatChoices};
pub use progress::Progress;
pub use stage_record::StageRecord;

use crate::language;
use crate::level::Difficulty;
use crate::rules::Item;
use bevy::prelude::*;
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub const VOLUMES: RangeInclusive<u8> = 0..=100;
pub const SPEEDS: RangeInclusive<u8> = 50..=100;

pub fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, file::plugin));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize)]
pub struct Preferences {
    pub language: language::Choice,
    /// Volumes and speed are percentages.
    pub music: u8,
    pub effects: u8,
    pub speed: u8,
    pub fullscreen: bool,
    pub vsync: bool,
    pub shake: bool,
    pub flashes: bool,
    pub danger_overlay: bool,
    /// For adventures.
    pub relaxed: bool,
    pub rumble: bool,
    pub difficulty: Challenge,
    /// Where `Challenge::Auto` has got to.
    pub auto_difficulty: Difficulty,
    pub house_rules: HouseRules,
    /// Those that are in play or out of it, whatever the level says.
    pub items: BTreeMap<Item, bool>,
    /// By seat, from 1.
    pub seats: BTreeMap<usize, SeatChoices>,
    pub bindings: Bindings,
    pub last_level: String,
    /// By the level's name or path.
    pub levels: BTreeMap<String, LevelChoices>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: default(),
            music: 60,
            effects: 90,
            speed: 100,
            fullscreen: false,
            vsync: true,
            shake: true,
            flashes: true,
            danger_overlay: false,
            relaxed: false,
            rumble: true,
            difficulty: Challenge::Auto,
            auto_difficulty: Difficulty::Beginner,
            house_rules: HouseRules::default(),
            items: BTreeMap::new(),
            seats: BTreeMap::new(),
            bindings: Bindings::default(),
            last_level: String::new(),
            levels: BTreeMap::new(),
        }
    }
}
