//! The eight seats: who is in each, their team, and gamepads joining.

use super::{PAGE, Selection, marked, seat_page};
use crate::ai::style_name;
use crate::game::Handicap;
use crate::level::Difficulty;
use crate::picture::sheets::{self, Frames, objects};
use crate::replay::Actor;
use crate::rules::{Item, MAX_SEATS};
use crate::ui::base::Frame;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::screens::battle::{Party, difficulty};
use crate::ui::sound::Cue;
use crate::ui::widgets::{
    Entry, Layout, Show, Step, Steps, each, entry, icon, label, portrait, row, shortened, spacer, stepper,
    text,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Button, observe};

const CHOICES: [Slot; 8] = [
    Slot::Empty,
    Slot::Person,
    Slot::Rival,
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

pub fn line(slot: usize) -> impl Bundle {
    (Entry, Button, Steps, Line(slot), entry(44.0), observe(change_occupant), seat_page::opener(slot))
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
    /// `None` if the slot is empty.
    actor: Option<Actor>,
    who: String,
    badge: Option<Frames>,
    team: Option<u8>,
    handicap: Handicap,
}

fn show_lines(
    mut commands: Commands,
    lines: Query<(Entity, &Line)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
) {
    let (setup, usual, level) =
        (party.seated(selection.setup), selection.own_setup(), selection.sound_level());
    let (devices, cast, bindings) =
        (setup.devices(&party), selection.cast(&party, &preferences), &preferences.bindings);
    let rivals =
        difficulty::rivals(difficulty::challenge(selection.source(), &level, &preferences), &preferences);
    for (entity, &Line(slot)) in &lines {
        let (who, badge) = match (setup.slots[slot], setup.difficulty(slot, &level, rivals), devices[slot]) {
            (Slot::Empty, ..) => ("empty".to_owned(), None),
            (Slot::Bot(difficulty), ..) => (format!("always {}", difficulty.name()), Some(objects::ROBOT)),
            (_, Some(difficulty), _) => {
                (format!("{} {}", difficulty.name(), style_name(cast[slot].character)), Some(objects::ROBOT))
            }
            (.., Some(keys @ Device::Keys(_))) => (
                format!("{} keys", shortened(&bindings.directions(keys.scheme()), 6)),
                Some(objects::KEYBOARD),
            ),
            (.., Some(Device::Pad(_))) => ("gamepad".to_owned(), Some(objects::GAMEPAD)),
            (.., None) => ("press to join".to_owned(), Some(objects::GAMEPAD)),
        };
        let facts = Facts {
            actor: (setup.slots[slot] != Slot::Empty).then(|| cast[slot].clone()),
            who: marked(
                who,
                setup.slots[slot] != usual.slots[slot] || setup.teams[slot] != usual.teams[slot],
            ),
            badge,
            team: setup.teams[slot].checked_sub(1),
            handicap: party.handicaps[slot],
        };
        commands.entity(entity).show(facts, build_line);
    }
}

fn build_line(facts: &Facts, parent: &mut ChildSpawner) {
    let mut character = parent.spawn(row(4.0).width(136.0));
    if let Some(Actor { character: face, name }) = &facts.actor {
        character.insert(children![portrait(*face, 36.0), label(text(name, 19.0).cell(96.0))]);
    }
    parent.spawn((row(0.0).width(26.0), Children::spawn(each(facts.badge.map(|badge| icon(badge, 26.0))))));
    parent.spawn(stepper(160.0, label(text(&facts.who, 19.0).centred())));
    parent.spawn(spacer());
    let burden = (facts.handicap == Handicap::Slowed)
        .then(|| icon(sheets::item(Item::Speed), 20.0).tint(Color::srgb(0.45, 0.4, 0.5)));
    let gifts = facts.handicap.gifts().iter().map(|&item| icon(sheets::item(item), 20.0));
    let team = facts.team.map(|team| icon(objects::TEAM_BADGE.at(team.into()), 26.0));
    parent.spawn((
        row(0.0),
        Children::spawn(each(burden.into_iter().chain(gifts).chain(team).filter(|_| facts.actor.is_some()))),
    ));
}
