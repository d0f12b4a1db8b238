//! The settings file: reading what is sound in it, and saving only what this run has changed.

use super::progress::Progress;
use super::{Bindings, HouseRules, LevelChoices, Preferences, SPEEDS, SeatChoices, VOLUMES};
use crate::files::salvage::{Field, Salvage};
use crate::files::stored::{Stored, apply_changes};
use crate::language::tr;
use crate::rules::MAX_SEATS;
use crate::ui::base::{Folders, Notices, UserFile};
use bevy::prelude::*;
use serde_json::{Value, json};
use std::ops::RangeInclusive;

pub const FILE: &str = "settings.json";
const VERSION: u32 = 1;

pub fn plugin(app: &mut App) {
    app.world_mut().run_system_cached(load).expect("folders, notices and progress come first");
    app.add_systems(Last, save.run_if(resource_changed::<Preferences>));
}

/// The preferences as this run last read or saved them.
#[derive(Resource)]
struct Saved(Preferences);

fn stored(folders: &Folders) -> Stored {
    Stored { path: folders.config.join(FILE), version: VERSION }
}

fn load(
    mut commands: Commands,
    folders: Res<Folders>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let json = stored(&folders).read().unwrap_or_else(|trouble| {
        notices.report_unread(UserFile::Settings, trouble);
        json!({})
    });
    let (mut salvage, mut records) = (Salvage::default(), Progress::default());
    let preferences = read(&json, &mut records, &mut salvage);
    notices.report_salvage(FILE, &salvage);
    // Records were once kept here. They leave only when their own file has them.
    if records != Progress::default() && progress.add(&records, &folders, &mut notices) {
        let without_records = |json: &mut Value| apply_changes(json, &json!(records), &json!({"levels": {}}));
        notices.report_save(UserFile::Settings, stored(&folders).update(without_records));
    }
    commands.insert_resource(Saved(preferences.clone()));
    commands.insert_resource(preferences);
}

pub fn read(json: &Value, records: &mut Progress, salvage: &mut Salvage) -> Preferences {
    let mut read = Preferences::default();
    let Preferences {
        language,
        music,
        effects,
        speed,
        fullscreen,
        vsync,
        shake,
        flashes,
        danger_overlay,
        relaxed,
        rumble,
        difficulty,
        auto_difficulty,
        house_rules,
        items,
        seats,
        bindings,
        last_level,
        levels,
    } = &mut read;
    for field in salvage.fields(&Field::root(json)) {
        match field.name.as_str() {
            "version" => drop(salvage.value::<u32>(&field, &tr!("allowed-whole"))),
            "language" => *language = salvage.value(&field, &tr!("allowed-language")).unwrap_or_default(),
            "music" => percentage(music, VOLUMES, &field, salvage),
            "effects" => percentage(effects, VOLUMES, &field, salvage),
            "speed" => percentage(speed, SPEEDS, &field, salvage),
            "fullscreen" => switch(fullscreen, &field, salvage),
            "vsync" => switch(vsync, &field, salvage),
            "shake" => switch(shake, &field, salvage),
            "flashes" => switch(flashes, &field, salvage),
            "danger_overlay" => switch(danger_overlay, &field, salvage),
            "relaxed" => switch(relaxed, &field, salvage),
            "rumble" => switch(rumble, &field, salvage),
            "difficulty" => {
                *difficulty = salvage.value(&field, &tr!("allowed-challenge")).unwrap_or_default()
            }
            "auto_difficulty" => {
                *auto_difficulty =
                    salvage.value(&field, &tr!("allowed-difficulty")).unwrap_or(*auto_difficulty)
            }
            "house_rules" => *house_rules = HouseRules::read(&field, salvage),
            "items" => *items = salvage.value(&field, &tr!("allowed-items")).unwrap_or_default(),
            "seats" => {
                for seat in salvage.fields(&field) {
                    match seat.name.parse().ok().filter(|number| (1..=MAX_SEATS).contains(number)) {
                        Some(number) => drop(seats.insert(number, SeatChoices::read(&seat, salvage))),
                        None => salvage.unknown(&seat),
                    }
                }
            }
            "bindings" => *bindings = Bindings::read(&field, salvage),
            "last_level" => *last_level = salvage.value(&field, &tr!("allowed-level")).unwrap_or_default(),
            "levels" => {
                for level in salvage.fields(&field) {
                    let mut choices = LevelChoices::default();
                    for field in salvage.fields(&level) {
                        if !choices.read(&field, salvage) {
                            records.read_record(&level.name, &field, salvage);
                        }
                    }
                    levels.extend((choices != LevelChoices::default()).then_some((level.name, choices)));
                }
            }
            _ => salvage.unknown(&field),
        }
    }
    read
}

fn percentage(value: &mut u8, range: RangeInclusive<u8>, field: &Field, salvage: &mut Salvage) {
    let allowed = tr!("allowed-range", least = range.start(), most = range.end());
    *value = salvage.checked(field, &allowed, |read| range.contains(read)).unwrap_or(*value);
}

fn switch(value: &mut bool, field: &Field, salvage: &mut Salvage) {
    *value = salvage.value(field, &tr!("allowed-switch")).unwrap_or(*value);
}

fn save(
    preferences: Res<Preferences>,
    folders: Res<Folders>,
    mut saved: ResMut<Saved>,
    mut notices: ResMut<Notices>,
    mut tried: Local<Option<Preferences>>,
) {
    // A save that failed is tried again with the next change, and not on every frame.
    if saved.0 == *preferences || tried.as_ref() == Some(&preferences) {
        return;
    }
    *tried = Some(preferences.clone());
    let outcome = stored(&folders).update(|json| apply_changes(json, &json!(saved.0), &json!(*preferences)));
    if notices.report_save(UserFile::Settings, outcome) {
        saved.0.clone_from(&preferences);
    }
}
