//! Joining with one press, on a gamepad or on a free half of the keyboard.

use super::seats::{self, Line};
use super::{PAGE, Selection};
use crate::language::tr;
use crate::rules::MAX_SEATS;
use crate::ui::base::Frame;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Control, Preferences, Slot, button_name};
use crate::ui::screens::battle::Party;
use crate::ui::sound::Cue;
use crate::ui::widgets::{Layout, Show, prompt, row};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let joining = (seat_pads, seat_keys).chain().after(Frame::ReadDevices).before(Frame::Listen);
    app.add_systems(PreUpdate, joining.in_set(Joining).run_if(in_state(PAGE).or_else(in_state(seats::PAGE))));
    app.add_systems(Update, show_invitation.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Joining;

#[derive(Component)]
struct Invitation;

pub fn invitation() -> impl Bundle {
    (Invitation, row(26.0).height(28.0).centred())
}

/// A press on a pad without a seat joins, and does nothing else. It takes the focused seat, or else
/// a person's that still needs a device, or else the first that is not a person's.
fn seat_pads(
    pads: Query<(), With<Gamepad>>,
    (focus, lines): (Res<InputFocus>, Query<&Line>),
    selection: Res<Selection>,
    mut presses: ResMut<Presses>,
    mut party: ResMut<Party>,
    mut cues: MessageWriter<Cue>,
) {
    for slot in 0..MAX_SEATS {
        if party.pads[slot].is_some_and(|pad| !pads.contains(pad)) {
            (party.pads[slot], party.company[slot]) = (None, false);
        }
    }
    let focused = focus.get().and_then(|entry| lines.get(entry).ok()).map(|line| line.0);
    for (pad, button) in presses.buttons.clone() {
        let slots = party.seated(selection.setup).slots;
        let is_onlooker = party.onlookers.contains(&pad) && button != GamepadButton::Start;
        let unclaimed =
            || (0..MAX_SEATS).filter(|&slot| party.pads[slot].is_none() && party.guests[slot].is_none());
        let devices = party.seated(selection.setup).devices(&party);
        let needs_device = |&slot: &usize| slots[slot] == Slot::Person && devices[slot].is_none();
        let seat = unclaimed()
            .find(|&slot| Some(slot) == focused)
            .or_else(|| unclaimed().find(needs_device))
            .or_else(|| unclaimed().find(|&slot| slots[slot] != Slot::Person));
        if let Some(slot) = seat.filter(|_| !party.pads.contains(&Some(pad)) && !is_onlooker) {
            party.pads[slot] = Some(pad);
            presses.navigation.retain(|&(from, _)| from != Device::Pad(pad));
            presses.controls.retain(|&(from, _)| from != Device::Pad(pad));
            cues.write(Cue::Pickup);
        }
    }
}

/// The half of the keyboard that the next person would get, and their slot. Halves go out in the order of slots.
fn next_keys(selection: &Selection, party: &Party) -> Option<(Device, usize)> {
    let setup = party.seated(selection.setup);
    let devices = setup.devices(party);
    let half = Device::KEYBOARDS.into_iter().find(|&half| !devices.contains(&Some(half)))?;
    let first = devices.iter().position(|&device| device == Some(Device::Keys(0))).unwrap_or(0);
    (first..MAX_SEATS).find(|&slot| setup.slots[slot] != Slot::Person).map(|slot| (half, slot))
}

/// By the item key, since the bomb keys work the menu.
fn seat_keys(
    (selection, presses): (Res<Selection>, Res<Presses>),
    mut party: ResMut<Party>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some((half, slot)) = next_keys(&selection, &party)
        && presses.controls.contains(&(half, Control::Action))
    {
        party.company[slot] = true;
        cues.write(Cue::Pickup);
    }
}

fn show_invitation(
    mut commands: Commands,
    line: Single<Entity, With<Invitation>>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
) {
    let key = next_keys(&selection, &party)
        .map(|(half, _)| preferences.bindings.name(half.scheme(), Control::Action));
    commands.entity(*line).show(key, |key, parent| {
        parent.spawn(prompt(&[button_name(GamepadButton::South)], &tr!("setup-join-gamepad"), 17.0));
        key.iter().for_each(|key| _ = parent.spawn(prompt(&[key], &tr!("setup-join-keyboard"), 17.0)));
        parent.spawn(prompt(&["←→"], &tr!("setup-pick-character"), 17.0));
    });
}
