//! What the game remembers of its user: settings and progress.

mod file;
mod progress;

#[cfg(test)]
pub use file::FILE;
pub use progress::Progress;

use super::Frame;
use super::action::{Action, Step};
use super::controls::Bindings;
use super::seating::LevelChoices;
use bevy::prelude::*;
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const VOLUMES: RangeInclusive<u8> = 0..=100;
const SPEEDS: RangeInclusive<u8> = 50..=100;

pub fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, file::plugin));
    app.add_systems(Update, adjust.in_set(Frame::Act));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize)]
pub struct Preferences {
    /// Volumes and speed are percentages.
    pub music: u8,
    pub effects: u8,
    pub speed: u8,
    pub fullscreen: bool,
    pub vsync: bool,
    pub shake: bool,
    pub flashes: bool,
    pub danger_overlay: bool,
    pub bindings: Bindings,
    pub last_level: String,
    /// By the level's name or path.
    pub levels: BTreeMap<String, LevelChoices>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            music: 60,
            effects: 90,
            speed: 100,
            fullscreen: false,
            vsync: true,
            shake: true,
            flashes: true,
            danger_overlay: false,
            bindings: Bindings::default(),
            last_level: String::new(),
            levels: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Speed,
    Fullscreen,
    Vsync,
    Shake,
    Flashes,
    DangerOverlay,
}

fn adjust(mut actions: MessageReader<Action>, mut preferences: ResMut<Preferences>) {
    let nudge = |value: &mut u8, step: Step, range: RangeInclusive<u8>| {
        *value = value.saturating_add_signed(10 * step as i8).clamp(*range.start(), *range.end())
    };
    for action in actions.read() {
        let &Action::Adjust(setting, step) = action else { continue };
        match setting {
            Setting::Music => nudge(&mut preferences.music, step, VOLUMES),
            Setting::Effects => nudge(&mut preferences.effects, step, VOLUMES),
            Setting::Speed => nudge(&mut preferences.speed, step, SPEEDS),
            Setting::Fullscreen => preferences.fullscreen ^= true,
            Setting::Vsync => preferences.vsync ^= true,
            Setting::Shake => preferences.shake ^= true,
            Setting::Flashes => preferences.flashes ^= true,
            Setting::DangerOverlay => preferences.danger_overlay ^= true,
        }
    }
}
