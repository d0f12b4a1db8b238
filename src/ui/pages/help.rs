//! How to play.

use crate::picture::sheets;
use crate::rules::Item;
use crate::ui::action::Action;
use crate::ui::controls::{Control, Scheme};
use crate::ui::element::{GOLD, MUTED, NIGHT, column, icon, panel, prompt, row, text};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Menus, backdrop, heading};
use crate::ui::preferences::Preferences;
use bevy::prelude::*;

const AIM: &str = "Drop a bomb, get round a corner, and be the last one standing. Blasts break crates and set off other bombs. When time runs short, the walls close in.";

pub fn show(preferences: Res<Preferences>, mut menus: ResMut<Menus>, mut layers: ResMut<Layers>) {
    let bindings = &preferences.bindings;
    let controls = Scheme::ALL.map(|scheme| {
        let card = column(5.0)
            .grow()
            .pad(12.0, 8.0)
            .fill(NIGHT)
            .round(10.0)
            .with(text(scheme.name(), 16.0).tint(GOLD));
        card.with(prompt(&[&bindings.directions(scheme)], "move", 15.0))
            .with(prompt(&[&bindings.name(scheme, Control::Bomb)], "bomb", 15.0))
            .with(prompt(&[&bindings.name(scheme, Control::Action)], "second button", 15.0))
            .with(prompt(&[if scheme == Scheme::Pad { "Start" } else { "Esc" }], "pause", 15.0))
    });
    let items = |half: &[Item]| {
        let line = |&item: &Item| {
            let name = item.name()[..1].to_uppercase() + &item.name()[1..];
            row(8.0).with(icon(sheets::item(item), 44.0)).with(
                column(0.0).with(text(name, 16.0)).with(text(item.description().help, 15.0).tint(MUTED)),
            )
        };
        column(3.0).grow().with_all(half.iter().map(line))
    };
    let keys = [("F1", "show danger"), ("F2", "bots' plans"), ("F3", "frame time"), ("F11", "fullscreen")];
    let page = panel(10.0)
        .width(1000.0)
        .with(heading("How to play"))
        .with(text(AIM, 17.0).centred())
        .with(row(10.0).with_all(controls))
        .with(row(22.0).centred().with_all(keys.map(|(key, meaning)| prompt(&[key], meaning, 15.0))))
        .with(row(10.0).with_all(Item::ALL.chunks(Item::ALL.len().div_ceil(2)).map(items)))
        .with(row(0.0).centred().with(menus.builder().button("Back", Action::Back).width(260.0)));
    layers.show(Layer::Menu, backdrop(0.7).with(page));
}
