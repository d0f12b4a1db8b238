//! How to play.

mod legend;

use super::title;
use crate::ui::base::Page;
use crate::ui::preferences::{Bindings, Control, Preferences, Scheme};
use crate::ui::widgets::palette::{GOLD, NIGHT};
use crate::ui::widgets::{
    Layout, back_button, button, column, each, heading, opens, page, panel, prompt, row, text,
};
use bevy::prelude::*;

pub const PAGE: Page = Page("Help");

const AIM: &str = "Drop a bomb, get round a corner, and be the last one standing. Blasts break crates and set off other bombs. When time runs short, the walls close in.";
const HOTKEYS: [(&str, &str); 4] =
    [("F1", "show danger"), ("F2", "bots' plans"), ("F3", "frame time"), ("F11", "fullscreen")];

pub fn plugin(app: &mut App) {
    title::offer(app, 50, "How to play", PAGE);
    app.add_plugins(legend::plugin).add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, preferences: Res<Preferences>) {
    let controls = Scheme::ALL.map(|scheme| controls(scheme, &preferences.bindings));
    let contents = children![
        heading("How to play"),
        text(AIM, 17.0).centred(),
        (row(10.0), Children::spawn(each(controls))),
        (
            row(22.0).centred(),
            Children::spawn(each(HOTKEYS.map(|(key, meaning)| prompt(&[key], meaning, 15.0))))
        ),
        (
            row(0.0).centred(),
            children![(
                column(8.0).width(300.0),
                children![
                    (button("Items and ground"), opens(legend::PAGE)),
                    (button("Monsters"), opens(legend::MONSTERS)),
                    back_button(46.0)
                ]
            )]
        ),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(18.0).width(1000.0), contents)]));
}

fn controls(scheme: Scheme, bindings: &Bindings) -> impl Bundle + use<> {
    let lines = children![
        text(scheme.name(), 16.0).tint(GOLD),
        prompt(&[&bindings.directions(scheme)], "move", 15.0),
        prompt(&[&bindings.name(scheme, Control::Bomb)], "bomb", 15.0),
        prompt(&[&bindings.name(scheme, Control::Action)], "use item", 15.0),
        prompt(&[if scheme == Scheme::Pad { "Start" } else { "Esc" }], "pause", 15.0),
    ];
    (column(5.0).grow().pad(12.0, 8.0).fill(NIGHT).round(10.0), lines)
}
