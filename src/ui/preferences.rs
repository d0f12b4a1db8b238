//! The user's settings, and their file.

use super::action::{Action, Step};
use super::controls::Bindings;
use super::notices::Notices;
use super::seating::LevelChoices;
use super::{Folders, Frame};
use crate::files::{self, MIB};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::Path;

pub const FILE: &str = "settings.json";
const VERSION: u32 = 1;
const VOLUMES: RangeInclusive<u8> = 0..=100;
const SPEEDS: RangeInclusive<u8> = 50..=100;

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<Folders>().config.clone();
    let (preferences, may_save) = load(&folder, &mut app.world_mut().resource_mut::<Notices>());
    app.insert_resource(Saved(may_save.then(|| preferences.clone()))).insert_resource(preferences);
    app.add_systems(Update, adjust.in_set(Frame::Act))
        .add_systems(Last, save.run_if(resource_changed::<Preferences>));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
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
            version: VERSION,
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

/// What the file holds; `None` if it must be left alone.
#[derive(Resource)]
struct Saved(Option<Preferences>);

/// Also returns whether the file may be written.
fn load(folder: &Path, notices: &mut Notices) -> (Preferences, bool) {
    let path = folder.join(FILE);
    let parsed = match files::read_file(&path, MIB) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return (Preferences::default(), true);
        }
        read => read.and_then(|bytes| Ok(serde_json::from_str::<serde_json::Value>(files::text(&bytes)?)?)),
    };
    if parsed.as_ref().is_ok_and(|json| json["version"].as_u64() > Some(VERSION.into())) {
        notices.warn("Your settings are from a newer Blastmaze. They are left as they are, and this run uses the defaults.".to_owned());
        return (Preferences::default(), false);
    }
    let stored =
        parsed.ok().filter(serde_json::Value::is_object).and_then(|json| serde_json::from_value(json).ok());
    if let Some(preferences) = stored.filter(Preferences::is_sound) {
        return (preferences, true);
    }
    let aside = files::unused_path(folder, "settings-damaged", "json");
    let is_moved = std::fs::rename(&path, &aside).is_ok();
    let kept_at = if is_moved { &aside } else { &path };
    notices.warn(format!(
        "Your settings file is damaged, so the defaults are in use. It is kept as {}",
        kept_at.display()
    ));
    (Preferences::default(), is_moved)
}

impl Preferences {
    fn is_sound(&self) -> bool {
        VOLUMES.contains(&self.music)
            && VOLUMES.contains(&self.effects)
            && SPEEDS.contains(&self.speed)
            && self.levels.values().all(LevelChoices::is_sound)
    }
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

fn save(
    preferences: Res<Preferences>,
    folders: Res<Folders>,
    mut saved: ResMut<Saved>,
    mut notices: ResMut<Notices>,
) {
    let Some(saved) = saved.0.as_mut().filter(|saved| **saved != *preferences) else { return };
    saved.clone_from(&preferences);
    let written = serde_json::to_vec_pretty(saved)
        .map_err(Into::into)
        .and_then(|json| files::write(&folders.config.join(FILE), &json));
    if let Err(error) = written {
        notices.warn(format!("Your settings could not be saved: {error}"));
    }
}
