//! What can take the focus on a page, and how it looks when it has it.

use super::palette::{GOLD, INK, MUTED, PAPER, RAISED};
use super::words::font;
use super::{Block, Layout, Words, fitting_label, row, text};
use crate::ui::base::Frame;
use bevy::ecs::event::GlobalTrigger;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle};
use bevy::ui_widgets::{Activate, Button, SelectAllOnFocus, observe};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (frame_fields, ink_labels).in_set(Frame::Finish).after(super::navigation::keep_focus),
    );
}

/// Up and down go through a page's entries in the order that they were spawned.
#[derive(Component, Default)]
#[require(Pickable)]
pub struct Entry;

#[derive(Component)]
struct Label;

/// The box of an `Entry`.
pub fn entry(height: f32) -> Block {
    row(8.0)
        .height(height)
        .pad(13.0, 0.0)
        .styled(|node| (node.padding.bottom, node.min_width) = (px(3), px(0)))
}

/// Text that stays readable on its entry, with or without the focus.
pub fn label(words: Words) -> impl Bundle {
    (words, Label)
}

/// Anything that the mouse can activate.
pub fn clickable() -> impl Bundle {
    (Button, Pickable::default())
}

pub fn button(words: &str) -> impl Bundle + use<> {
    sized_button(words, 46.0)
}

pub fn sized_button(words: &str, height: f32) -> impl Bundle + use<> {
    (Entry, Button, entry(height).centred(), children![fitting_label(text(words, (height * 0.5).round()))])
}

/// For a button whose whole job is one event.
pub fn triggers<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone>(event: E) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// One line of text input.
pub fn text_field(contents: &str, most: usize, allows: fn(char) -> bool) -> impl Bundle + use<> {
    (
        Entry,
        Label,
        Block::default().grow().pad(14.0, 6.0).edge(INK, 3.0),
        EditableText { max_characters: Some(most), ..EditableText::new(contents) },
        EditableTextFilter::new(allows),
        SelectAllOnFocus,
        TextCursorStyle {
            color: INK,
            selection_color: MUTED,
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
        TextLayout::no_wrap(),
        font(18.0),
    )
}

/// Focus shows in a field's shape as well as its colour. Other entries have a drawn frame.
fn frame_fields(
    focus: Res<InputFocus>,
    mut entries: Query<(Entity, &mut Node, &mut BackgroundColor, &mut BorderColor), With<EditableText>>,
) {
    for (entry, mut node, mut fill, mut edge) in &mut entries {
        let (colour, edge_colour, corners) = if focus.get() == Some(entry) {
            (GOLD, PAPER, BorderRadius::MAX)
        } else {
            (RAISED, INK, BorderRadius::all(px(9)))
        };
        if fill.set_if_neq(BackgroundColor(colour)) {
            (*edge, node.border_radius) = (BorderColor::all(edge_colour), corners);
        }
    }
}

fn ink_labels(
    focus: Res<InputFocus>,
    parents: Query<&ChildOf>,
    mut labels: Query<(Entity, &mut TextColor), With<Label>>,
) {
    for (label, mut colour) in &mut labels {
        let is_lit = parents.iter_ancestors(label).chain([label]).any(|node| focus.get() == Some(node));
        colour.set_if_neq(TextColor(if is_lit { INK } else { PAPER }));
    }
}
