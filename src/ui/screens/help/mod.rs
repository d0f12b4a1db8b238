//! How to play.

mod legend;

use super::title;
use crate::picture::sheets::{Frames, Sheet, lessons};
use crate::ui::base::Page;
use crate::ui::preferences::{Bindings, Control, Preferences, Scheme};
use crate::ui::widgets::palette::{GOLD, NIGHT};
use crate::ui::widgets::{
    Abreast, Layout, back_button, button, column, each, heading, illustration, opens, page, panel, prompt,
    row, text, wide,
};
use bevy::prelude::*;

pub const PAGE: Page = Page("Help");

const LESSONS: [(Frames, &str); 4] = [
    (lessons::DROP, "Drop a bomb. Its blast breaks crates and sets off other bombs."),
    (lessons::HIDE, "Get round a corner before it goes off."),
    (lessons::COLLECT, "Crates hide items, which make you stronger."),
    (lessons::TRAP, "Shut an opponent in, and be the last one standing."),
];
const HOTKEYS: [(&str, &str); 4] =
    [("F1", "show danger"), ("F2", "bots' plans"), ("F3", "frame time"), ("F11", "fullscreen")];

pub fn plugin(app: &mut App) {
    title::offer(app, 50, "How to play", PAGE);
    app.add_plugins(legend::plugin).add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, preferences: Res<Preferences>) {
    let controls = Scheme::ALL.map(|scheme| controls(scheme, &preferences.bindings));
    let buttons = children![
        wide(220.0, (button("Items and ground"), opens(legend::PAGE))),
        wide(220.0, (button("Goals and mounts"), opens(legend::GOALS))),
        wide(150.0, (button("Monsters"), opens(legend::MONSTERS))),
        wide(196.0, (button("Gates and keys"), opens(legend::FIXTURES))),
        wide(130.0, back_button(46.0)),
    ];
    let contents = children![
        heading("How to play"),
        (row(10.0).aligned(AlignItems::Start), Children::spawn(each(LESSONS.map(lesson)))),
        (row(10.0), Children::spawn(each(controls))),
        (
            row(22.0).centred(),
            Children::spawn(each(HOTKEYS.map(|(key, meaning)| prompt(&[key], meaning, 15.0))))
        ),
        (row(8.0).centred(), Abreast, buttons),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(18.0).width(1000.0), contents)]));
}

fn lesson((picture, words): (Frames, &str)) -> impl Bundle + use<> {
    (
        column(6.0).width(228.0),
        children![
            illustration(Sheet::Lessons, picture, 228.0),
            text(words, 17.0).centred().size(228.0, 62.0)
        ],
    )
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
