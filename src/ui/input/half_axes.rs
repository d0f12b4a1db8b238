//! The D-pads of many retro gamepads, which are two axes with a direction on each half. gilrs drops the signs
//! from their mappings, and reports each whole axis as one button that rests at a half.

use bevy::input::InputSystems;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent, gamepad_event_processing_system};
use bevy::prelude::*;
use gilrs::{Button, Gilrs, GilrsBuilder};

/// The low end of each axis, then its high end.
const AXES: [[GamepadButton; 2]; 2] =
    [[GamepadButton::DPadLeft, GamepadButton::DPadRight], [GamepadButton::DPadUp, GamepadButton::DPadDown]];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, split_axes.in_set(InputSystems).before(gamepad_event_processing_system));
}

/// The part that needs real devices.
pub fn detection_plugin(app: &mut App) {
    app.add_systems(Update, mark_pads.run_if(any_with_component::<Gamepad>));
}

#[derive(Component)]
pub struct HalfAxes;

/// Bevy keeps its `Gilrs` to itself, so a second one is asked how each pad is mapped.
fn mark_pads(
    mut commands: Commands,
    unmarked: Query<(Entity, &Gamepad, &Name), Without<HalfAxes>>,
    // `None` until it has been tried, and `Some(None)` if it would not open.
    mut gilrs: Local<Option<Option<Gilrs>>>,
) {
    let open = || GilrsBuilder::new().with_force_feedback(false).build().ok();
    let Some(gilrs) = gilrs.get_or_insert_with(open) else { return };
    // This is how it learns of new pads.
    while gilrs.next_event().is_some() {}
    for (_, known) in gilrs.gamepads() {
        let has = |button| known.button_code(button).is_some();
        let is_same_model = |pad: &Gamepad, name: &Name| {
            (pad.vendor_id(), pad.product_id(), name.as_str())
                == (known.vendor_id(), known.product_id(), known.name())
        };
        // Both directions name one axis, so gilrs keeps only one of the two buttons.
        if has(Button::DPadLeft) != has(Button::DPadRight) {
            for (entity, ..) in unmarked.iter().filter(|(_, pad, name)| is_same_model(pad, name)) {
                commands.entity(entity).insert(HalfAxes);
            }
        }
    }
}

fn split_axes(mut events: MessageMutator<RawGamepadEvent>, pads: Query<(), With<HalfAxes>>) {
    let mut high_ends = Vec::new();
    for event in events.read() {
        if let RawGamepadEvent::Button(change) = event
            && pads.contains(change.gamepad)
            && let Some(&[low, high]) = AXES.iter().find(|ends| ends.contains(&change.button))
        {
            high_ends.push(RawGamepadButtonChangedEvent::new(
                change.gamepad,
                high,
                f32::from(change.value > 0.75),
            ));
            (change.button, change.value) = (low, f32::from(change.value < 0.25));
        }
    }
    events.write_batch(high_ends.into_iter().map(RawGamepadEvent::Button));
    // Skips the events just written, which would otherwise be split again in the next frame.
    events.clear();
}
