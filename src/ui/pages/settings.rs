//! The settings, and the keys and buttons of each device.

use super::Page;
use crate::ui::action::Action;
use crate::ui::controls::{Control, Listening, Scheme};
use crate::ui::element::{MUTED, column, key_cap, panel, row, spacer, text};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Entry, Menus, backdrop, footnote, heading};
use crate::ui::preferences::{Preferences, Setting};
use bevy::prelude::*;

pub fn show(preferences: Res<Preferences>, mut menus: ResMut<Menus>, mut layers: ResMut<Layers>) {
    let percent = |value: u8| format!("{value}%");
    let switch = |is_on: bool| if is_on { "On" } else { "Off" }.to_owned();
    let general = [
        ("Music", percent(preferences.music), Setting::Music),
        ("Effects", percent(preferences.effects), Setting::Effects),
        ("Fullscreen", switch(preferences.fullscreen), Setting::Fullscreen),
        ("Vsync", switch(preferences.vsync), Setting::Vsync),
    ];
    let aids = [
        ("Game speed", percent(preferences.speed), Setting::Speed),
        ("Show danger", switch(preferences.danger_overlay), Setting::DangerOverlay),
        ("Screen shake", switch(preferences.shake), Setting::Shake),
        ("Flashes", switch(preferences.flashes), Setting::Flashes),
    ];
    let mut menu = menus.builder();
    let group = |title: &str| column(4.0).with(text(title, 14.0).tint(MUTED));
    let groups =
        [("Sound and picture", general), ("Aids", aids)].map(|(title, settings)| {
            group(title).with_all(settings.map(|(label, value, setting)| {
                menu.choice(label, &value, |step| Action::Adjust(setting, step))
            }))
        });
    let devices = Scheme::ALL
        .map(|scheme| menu.sized_button(scheme.name(), Action::Open(Page::Bindings(scheme)), 40.0));
    let page = panel(5.0)
        .width(520.0)
        .pad(24.0, 10.0)
        .with(heading("Settings"))
        .with_all(groups)
        .with(group("Controls").with_all(devices));
    layers.show(Layer::Menu, backdrop(0.7).with(page.with(menu.sized_button("Back", Action::Back, 40.0))));
}

pub fn show_bindings(
    preferences: Res<Preferences>,
    listening: Res<Listening>,
    mut menus: ResMut<Menus>,
    mut layers: ResMut<Layers>,
) {
    let Some(Page::Bindings(scheme)) = menus.top() else { return };
    let mut menu = menus.builder();
    let controls = Control::ALL.map(|control| {
        let (frame, ink) =
            menu.entry(Entry { confirm: Some(Action::Rebind(scheme, control)), ..default() }, 46.0);
        let bound = if listening.0 == Some((scheme, control)) {
            row(0.0).with(
                text(if scheme == Scheme::Pad { "press a button…" } else { "press a key…" }, 18.0).tint(ink),
            )
        } else {
            key_cap(&preferences.bindings.name(scheme, control), 18.0)
        };
        frame.pad(16.0, 0.0).with(text(control.name(), 19.0).tint(ink)).with(spacer()).with(bound)
    });
    let advice = if scheme == Scheme::Pad {
        "The left stick always moves you."
    } else {
        "Playing alone, both sets of keys are yours."
    };
    let page = panel(8.0).width(520.0).with(heading(scheme.name())).with_all(controls).with(footnote(advice));
    let page = page
        .with(menu.button("Reset", Action::ResetBindings(scheme)))
        .with(menu.button("Back", Action::Back));
    layers.show(Layer::Menu, backdrop(0.7).with(page));
}
