//! The settings, and the hotkeys that change two of them from anywhere.

mod controls;
mod language;

use super::title;
use crate::language::tr;
use crate::ui::base::{Frame, Page};
use crate::ui::input::Presses;
use crate::ui::preferences::{Hotkey, Preferences, SPEEDS, Scheme, VOLUMES};
use crate::ui::sound::SoundCheck;
use crate::ui::widgets::palette::MUTED;
use crate::ui::widgets::{
    Layout, Step, Value, back_button, choice, column, each, heading, page, panel, row, spacer, text, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::observe;
use std::ops::RangeInclusive;

pub const PAGE: Page = Page("Settings");

pub fn plugin(app: &mut App) {
    title::offer(app, 70, || tr!("settings-heading"), PAGE);
    app.add_plugins((controls::plugin, language::plugin)).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, (obey_hotkeys.in_set(Frame::Act), show_values.in_set(Frame::Draw)));
}

/// Where a row's value is kept.
#[derive(Component)]
enum Setting {
    Percentage(fn(&mut Preferences) -> &mut u8, RangeInclusive<u8>),
    Switch(fn(&mut Preferences) -> &mut bool),
}

fn spawn_page(mut commands: Commands) {
    use Setting::{Percentage, Switch};
    let general = [
        (tr!("settings-music"), Percentage(|all| &mut all.music, VOLUMES)),
        (tr!("settings-effects"), Percentage(|all| &mut all.effects, VOLUMES)),
        (tr!("settings-fullscreen"), Switch(|all| &mut all.fullscreen)),
        (tr!("settings-vsync"), Switch(|all| &mut all.vsync)),
    ];
    let aids = [
        (tr!("settings-speed"), Percentage(|all| &mut all.speed, SPEEDS)),
        (tr!("settings-danger"), Switch(|all| &mut all.danger_overlay)),
        (tr!("settings-shake"), Switch(|all| &mut all.shake)),
        (tr!("settings-flashes"), Switch(|all| &mut all.flashes)),
        (tr!("settings-rumble"), Switch(|all| &mut all.rumble)),
    ];
    let line = |(name, setting): (String, Setting)| (choice(&name), setting, observe(adjust));
    let first = children![
        group(tr!("settings-sound-and-picture"), general.map(line)),
        group(tr!("settings-controls"), Scheme::ALL.map(controls::opener))
    ];
    let both = children![
        (column(10.0).grow(), first),
        (
            column(10.0).grow(),
            children![group(tr!("settings-aids"), aids.map(line)), spacer(), language::chooser()]
        )
    ];
    let contents = children![
        heading(&tr!("settings-heading")),
        (row(20.0).aligned(AlignItems::Stretch), both),
        (row(0.0).centred(), children![wide(300.0, back_button(46.0))]),
    ];
    commands.spawn((page(PAGE, 0.7), SoundCheck, children![(panel(14.0).width(960.0), contents)]));
}

fn group<const N: usize>(title: String, lines: [impl Bundle; N]) -> impl Bundle {
    (column(4.0), Children::spawn((Spawn(text(title, 17.0).tint(MUTED)), each(lines))))
}

fn adjust(step: On<Step>, settings: Query<&Setting>, mut preferences: ResMut<Preferences>) -> Result {
    match settings.get(step.entity)? {
        Setting::Switch(field) => *field(&mut preferences) ^= true,
        Setting::Percentage(field, range) => {
            let value = field(&mut preferences);
            *value = value.saturating_add_signed(10 * step.by as i8).clamp(*range.start(), *range.end());
        }
    }
    Ok(())
}

fn show_values(mut lines: Query<(&Setting, &mut Value)>, mut preferences: ResMut<Preferences>) {
    let preferences = preferences.bypass_change_detection();
    for (setting, mut value) in &mut lines {
        value.set_if_neq(Value(match setting {
            Setting::Switch(field) => {
                if *field(preferences) {
                    tr!("on")
                } else {
                    tr!("off")
                }
            }
            Setting::Percentage(field, _) => {
                let number = *field(preferences);
                tr!("percent", number = number)
            }
        }));
    }
}

fn obey_hotkeys(presses: Res<Presses>, mut preferences: ResMut<Preferences>) {
    for hotkey in &presses.hotkeys {
        match hotkey {
            Hotkey::Danger => preferences.danger_overlay ^= true,
            Hotkey::Fullscreen => preferences.fullscreen ^= true,
            _ => {}
        }
    }
}
