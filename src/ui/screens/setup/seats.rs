//! The eight seats: who is in each, their team, and gamepads joining.

use super::{PAGE, Selection, marked};
use crate::ai::Style;
use crate::level::Difficulty;
use crate::picture::sheets::{Frames, objects};
use crate::rules::{MAX_SEATS, Seat};
use crate::ui::base::Frame;
use crate::ui::cast::NAMES;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Control, Preferences, Scheme, Slot, TEAMS};
use crate::ui::screens::battle::Party;
use crate::ui::sound::Cue;
use crate::ui::widgets::{
    Entry, Layout, Show, Step, Steps, clickable, each, entry, icon, label, portrait, row, shortened, spacer,
    stepper, text,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const CHOICES: [Slot; 7] = [
    Slot::Empty,
    Slot::Person,
    Slot::Bot(Difficulty::Beginner),
    Slot::Bot(Difficulty::Easy),
    Slot::Bot(Difficulty::Normal),
    Slot::Bot(Difficulty::Hard),
    Slot::Bot(Difficulty::Expert),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        seat_pads.after(Frame::ReadDevices).before(Frame::Listen).run_if(in_state(PAGE)),
    );
    app.add_systems(Update, show_lines.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

/// Its slot.
#[derive(Component)]
struct Line(usize);

/// It is not a button, because a click anywhere on it should not change the team by surprise.
pub fn line(slot: usize) -> impl Bundle {
    (Entry, Steps, Line(slot), entry(44.0), observe(change_occupant), changes_team(slot))
}

fn change_occupant(
    step: On<Step>,
    lines: Query<&Line>,
    mut selection: ResMut<Selection>,
    mut party: ResMut<Party>,
    mut preferences: ResMut<Preferences>,
) -> Result {
    let &Line(slot) = lines.get(step.entity)?;
    selection.change(&mut preferences, |setup| {
        let current =
            CHOICES.iter().position(|&choice| choice == party.seated(*setup).slots[slot]).unwrap_or(0);
        party.vacate(slot);
        setup.slots[slot] = CHOICES[step.cycle(current, CHOICES.len())];
    });
    Ok(())
}

fn changes_team(slot: usize) -> impl Bundle {
    observe(move |_: On<Activate>, mut selection: ResMut<Selection>, mut preferences: ResMut<Preferences>| {
        selection.change(&mut preferences, |setup| setup.teams[slot] = (setup.teams[slot] + 1) % (TEAMS + 1));
    })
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
        let unclaimed = || (0..MAX_SEATS).filter(|&slot| party.pads[slot].is_none());
        let is_further_person =
            |&slot: &usize| slots[slot] == Slot::Person && slots[..slot].contains(&Slot::Person);
        let seat = unclaimed()
            .find(|&slot| Some(slot) == focused)
            .or_else(|| unclaimed().rev().find(is_further_person))
            .or_else(|| unclaimed().find(|&slot| slots[slot] != Slot::Person));
        if let Some(slot) = seat.filter(|_| !party.pads.contains(&Some(pad)) && !is_onlooker) {
            party.pads[slot] = Some(pad);
            presses.navigation.retain(|&(from, _)| from != Device::Pad(pad));
            cues.write(Cue::Pickup);
        }
    }
}

#[derive(PartialEq)]
struct Facts {
    slot: usize,
    /// `None` if the slot is empty.
    seat: Option<Seat>,
    who: String,
    badge: Option<Frames>,
    team: Option<u8>,
    is_team_changed: bool,
}

fn show_lines(
    mut commands: Commands,
    lines: Query<(Entity, &Line)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
) {
    let (setup, file, bindings) =
        (party.seated(selection.setup), selection.own_setup(), &preferences.bindings);
    let devices = setup.devices(&party);
    for (entity, &Line(slot)) in &lines {
        let (who, badge) = match (setup.slots[slot], devices[slot]) {
            (Slot::Empty, _) => ("empty".to_owned(), None),
            (Slot::Bot(difficulty), _) => {
                let seat = setup.filled().take_while(|&filled| filled < slot).count();
                (format!("{} {}", difficulty.name(), Style::of(seat).name), Some(objects::ROBOT))
            }
            (Slot::Person, Some(keys @ Device::Keys(_))) => (
                format!("person: {}", shortened(&bindings.directions(keys.scheme()), 6)),
                Some(objects::KEYBOARD),
            ),
            (Slot::Person, Some(Device::Pad(_))) => ("person: pad".to_owned(), Some(objects::GAMEPAD)),
            (Slot::Person, None) => (
                format!("person: press {}", bindings.name(Scheme::Pad, Control::Bomb)),
                Some(objects::GAMEPAD),
            ),
        };
        let facts = Facts {
            slot,
            seat: setup.filled().position(|filled| filled == slot),
            who: marked(who, setup.slots[slot] != file.slots[slot]),
            badge,
            team: setup.teams[slot].checked_sub(1),
            is_team_changed: setup.teams[slot] != file.teams[slot],
        };
        commands.entity(entity).show(facts, build_line);
    }
}

fn build_line(facts: &Facts, parent: &mut ChildSpawner) {
    let mut character = parent.spawn(row(4.0).width(112.0));
    if let Some(seat) = facts.seat {
        character.insert(children![portrait(seat, 36.0), label(text(NAMES[seat], 17.0))]);
    }
    parent.spawn((row(0.0).width(26.0), Children::spawn(each(facts.badge.map(|badge| icon(badge, 26.0))))));
    parent.spawn(stepper(186.0, label(text(&facts.who, 18.0).centred())));
    parent.spawn(spacer());
    if facts.seat.is_some() {
        let badge = facts.team.map(|team| icon(objects::TEAM_BADGE.at(team.into()), 24.0));
        let words = marked(if facts.team.is_some() { "team" } else { "no team" }, facts.is_team_changed);
        let contents = Children::spawn((each(badge), Spawn(label(text(words, 14.0)))));
        parent.spawn((row(3.0).size(88.0, 36.0).centred(), clickable(), changes_team(facts.slot), contents));
    }
}
