//! How to play.

mod legend;

use super::title;
use crate::language::tr;
use crate::picture::sheets::{Frames, Sheet, lessons};
use crate::ui::base::Page;
use crate::ui::preferences::{Bindings, Control, Preferences, Scheme, button_name};
use crate::ui::widgets::palette::{GOLD, NIGHT};
use crate::ui::widgets::{
    Abreast, Layout, back_button, button, column, each, heading, illustration, opens, page, panel, paragraph,
    prompt, row, text, wide,
};
use bevy::prelude::*;

pub const PAGE: Page = Page("Help");

pub fn plugin(app: &mut App) {
    title::offer(app, 50, || tr!("help-heading"), PAGE);
    app.add_plugins(legend::plugin).add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, preferences: Res<Preferences>) {
    let lessons = [
        (lessons::DROP, tr!("help-lesson-drop")),
        (lessons::HIDE, tr!("help-lesson-hide")),
        (lessons::COLLECT, tr!("help-lesson-collect")),
        (lessons::TRAP, tr!("help-lesson-trap")),
    ];
    let hotkeys = [
        ("F1", tr!("help-key-danger")),
        ("F2", tr!("help-key-plans")),
        ("F3", tr!("help-key-frame-time")),
        ("F11", tr!("help-key-fullscreen")),
    ];
    let controls = Scheme::ALL.map(|scheme| controls(scheme, &preferences.bindings));
    let buttons = children![
        wide(220.0, (button(&tr!("help-items")), opens(legend::PAGE))),
        wide(220.0, (button(&tr!("help-goals")), opens(legend::GOALS))),
        wide(150.0, (button(&tr!("help-monsters")), opens(legend::MONSTERS))),
        wide(196.0, (button(&tr!("help-fixtures")), opens(legend::FIXTURES))),
        wide(130.0, back_button(46.0)),
    ];
    let contents = children![
        heading(&tr!("help-heading")),
        (row(10.0).aligned(AlignItems::Start), Children::spawn(each(lessons.map(lesson)))),
        (row(10.0), Children::spawn(each(controls))),
        (
            row(22.0).centred(),
            Children::spawn(each(hotkeys.map(|(key, meaning)| prompt(&[key], &meaning, 15.0))))
        ),
        (row(8.0).centred(), Abreast, buttons),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(18.0).width(1000.0), contents)]));
}

fn lesson((picture, words): (Frames, String)) -> impl Bundle + use<> {
    (
        column(6.0).width(228.0),
        children![
            illustration(Sheet::Lessons, picture, 228.0),
            paragraph(&words, 17.0, Vec2::new(228.0, 62.0)).centred().size(228.0, 62.0)
        ],
    )
}

fn controls(scheme: Scheme, bindings: &Bindings) -> impl Bundle + use<> {
    let pause =
        if scheme == Scheme::Pad { button_name(GamepadButton::Start).to_owned() } else { tr!("key-escape") };
    let lines = children![
        text(scheme.label(), 16.0).tint(GOLD),
        prompt(&[&bindings.directions(scheme)], &tr!("help-key-move"), 15.0),
        prompt(&[&bindings.name(scheme, Control::Bomb)], &tr!("help-key-bomb"), 15.0),
        prompt(&[&bindings.name(scheme, Control::Action)], &tr!("help-key-item"), 15.0),
        prompt(&[&pause], &tr!("help-key-pause"), 15.0),
    ];
    (column(5.0).grow().pad(12.0, 8.0).fill(NIGHT).round(10.0), lines)
}
