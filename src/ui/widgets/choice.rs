//! An entry with a value that left and right step through.

use super::{Entry, Layout, Step, Steps, clickable, entry, fitting_label, label, row, spacer, text};
use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_values.in_set(Frame::Finish));
}

/// What the entry shows between its arrows.
#[derive(Component, Default, PartialEq)]
pub struct Value(pub String);

#[derive(Component)]
struct ValueText;

/// Observe `Step` on it, and keep its `Value` up to date.
pub fn choice(name: &str) -> impl Bundle + use<> {
    (dial(name, 42.0), steps(1))
}

/// A choice that leaves it to its maker what Enter does.
pub fn dial(name: &str, height: f32) -> impl Bundle + use<> {
    let size = (height * 0.48).round();
    let parts = children![
        fitting_label(text(name, size)),
        spacer(),
        stepper(170.0, (fitting_label(text("", size).centred()), ValueText))
    ];
    (Entry, entry(height), Steps, Button, Value::default(), parts)
}

/// `middle`, between arrows for the mouse.
pub fn stepper(width: f32, middle: impl Bundle) -> impl Bundle {
    let arrow = |glyph, by| {
        (row(0.0).size(32.0, 34.0).centred(), clickable(), steps(by), children![label(text(glyph, 18.0))])
    };
    (row(0.0), children![arrow("◀", -1), (row(0.0).width(width).centred(), children![middle]), arrow("▶", 1)])
}

/// Activating it steps the entry that it is in.
pub fn steps(by: i32) -> impl Bundle {
    observe(move |activated: On<Activate>, mut commands: Commands| {
        commands.trigger(Step { entity: activated.entity, by })
    })
}

fn show_values(
    values: Query<(Entity, &Value), Changed<Value>>,
    children: Query<&Children>,
    mut texts: Query<&mut Text, With<ValueText>>,
) {
    for (entry, Value(value)) in &values {
        let mut shown = texts.iter_many_mut(children.iter_descendants(entry));
        while let Some(mut text) = shown.fetch_next() {
            text.0.clone_from(value);
        }
    }
}
