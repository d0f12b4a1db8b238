//! The drawn frames of panels and entries.

use super::Entry;
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::VisualBox;

/// The corners of the pictures, in their pixels. They are shown at half size.
const PANEL_CORNER: f32 = 48.0;
const BUTTON_CORNER: f32 = 28.0;

pub fn plugin(app: &mut App) {
    app.add_observer(frame_panel).add_observer(frame_entry);
    app.add_systems(
        Update,
        light_focus.in_set(Frame::Finish).after(super::navigation::keep_focus).run_if(resource_exists::<Art>),
    );
}

#[derive(Component, Default)]
pub struct Framed;

fn sliced(image: &Handle<Image>, corner: f32) -> ImageNode {
    let slicer = TextureSlicer { border: BorderRect::all(corner), max_corner_scale: 0.5, ..default() };
    ImageNode { visual_box: VisualBox::BorderBox, ..ImageNode::new(image.clone()) }
        .with_mode(NodeImageMode::Sliced(slicer))
}

fn frame_panel(added: On<Add, Framed>, art: Res<Art>, mut commands: Commands) {
    commands.entity(added.entity).try_insert(sliced(&art.panel, PANEL_CORNER));
}

fn frame_entry(
    added: On<Add, Entry>,
    fields: Query<(), With<EditableText>>,
    art: Res<Art>,
    mut commands: Commands,
) {
    if !fields.contains(added.entity) {
        commands.entity(added.entity).try_insert(sliced(&art.button, BUTTON_CORNER));
    }
}

fn light_focus(
    focus: Res<InputFocus>,
    art: Res<Art>,
    mut entries: Query<(Entity, &mut ImageNode), With<Entry>>,
) {
    for (entry, node) in &mut entries {
        let image = if focus.get() == Some(entry) { &art.button_lit } else { &art.button };
        node.map_unchanged(|node| &mut node.image).set_if_neq(image.clone());
    }
}
