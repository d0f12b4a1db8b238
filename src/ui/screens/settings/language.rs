//! The row that chooses the language.

use crate::language::{BUNDLED, Choice, tr};
use crate::ui::base::{Folders, Frame};
use crate::ui::preferences::Preferences;
use crate::ui::translating::{self, GivenLanguage};
use crate::ui::widgets::{Step, Value, choice};
use bevy::prelude::*;
use bevy::ui_widgets::observe;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_choice.in_set(Frame::Draw));
}

#[derive(Component)]
struct Chooser;

pub fn chooser() -> impl Bundle {
    (choice(&tr!("settings-language")), Chooser, observe(step_language))
}

fn step_language(
    step: On<Step>,
    folders: Res<Folders>,
    mut given: ResMut<GivenLanguage>,
    mut preferences: ResMut<Preferences>,
) {
    let choices = Vec::from_iter(
        [Choice::Auto].into_iter().chain(translating::available(&folders).into_iter().map(Choice::Fixed)),
    );
    let current = given.0.take().unwrap_or(preferences.language.clone());
    let place = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    preferences.language = choices[step.cycle(place, choices.len())].clone();
}

/// Each goes by its own name, so that someone who cannot read this one can find theirs.
fn show_choice(
    mut value: Single<&mut Value, With<Chooser>>,
    given: Res<GivenLanguage>,
    preferences: Res<Preferences>,
) {
    value.set_if_neq(Value(match given.0.as_ref().unwrap_or(&preferences.language) {
        Choice::Auto => tr!("settings-language-auto"),
        Choice::Fixed(tag) => {
            let bundled = BUNDLED.iter().find(|(bundled, _)| tag == bundled);
            bundled.map_or_else(|| tag.to_string(), |&(_, name)| name.to_owned())
        }
    }));
}
