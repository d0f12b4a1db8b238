//! Waiting for the key or button that a control is to be bound to.

use super::{Control, Presses, Scheme};
use crate::ui::Frame;
use crate::ui::action::Action;
use crate::ui::notices::Notices;
use crate::ui::preferences::Preferences;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(Update, (take_binding, begin_listening).chain().in_set(Frame::Act));
}

/// While this is set, presses go to it and not to the menu.
#[derive(Resource, Default)]
pub struct Listening(pub Option<(Scheme, Control)>);

fn begin_listening(
    mut actions: MessageReader<Action>,
    mut listening: ResMut<Listening>,
    mut preferences: ResMut<Preferences>,
) {
    for action in actions.read() {
        listening.0 =
            if let Action::Rebind(scheme, control) = *action { Some((scheme, control)) } else { None };
        if let Action::ResetBindings(scheme) = *action {
            preferences.bindings.reset(scheme);
        }
    }
}

/// Esc, or a press on the other kind of device, cancels.
fn take_binding(
    presses: Res<Presses>,
    mut listening: ResMut<Listening>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let Some((scheme, control)) =
        listening.0.take_if(|_| !presses.keys.is_empty() || !presses.buttons.is_empty())
    else {
        return;
    };
    let bindings = &mut preferences.bindings;
    let outcome = match (scheme, presses.keys.first(), presses.buttons.first()) {
        (Scheme::Keys(half), Some(&key), _) if key != KeyCode::Escape => {
            bindings.bind_key(half, control, key)
        }
        (Scheme::Pad, _, Some(&(_, button))) => bindings.bind_button(control, button),
        _ => return,
    };
    match outcome {
        None => notices.tell("The game uses that one itself. Choose another."),
        Some(Some((other, theirs))) => notices.tell(format!(
            "That was in use, so {} on {} is now {}",
            theirs.name(),
            other.name(),
            bindings.name(other, theirs)
        )),
        Some(None) => {}
    }
}
