//! The eight seats: who is in each, and their team.

use super::{Selection, marked, seat_page};
use crate::game::Handicap;
use crate::language::tr;
use crate::level::Difficulty;
use crate::picture::sheets::{self, Frames, objects};
use crate::replay::Actor;
use crate::rules::{Item, MAX_SEATS};
use crate::ui::base::{Frame, Page};
use crate::ui::input::Device;
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::room::{self, Room};
use crate::ui::screens::battle::{Party, difficulty};
use crate::ui::widgets::{
    Entry, Layout, Show, Step, Steps, back_button, each, entry, fitted, footnote, heading, icon, label, page,
    panel, portrait, row, shortened, spacer, stepper,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Button, observe};

pub const PAGE: Page = Page("Seats");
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
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, show_lines.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

/// Its slot.
#[derive(Component)]
pub struct Line(pub usize);

fn spawn_page(mut commands: Commands) {
    let line = |slot| {
        (Entry, Button, Steps, Line(slot), entry(46.0), observe(change_occupant), seat_page::opener(slot))
    };
    let contents = Children::spawn((
        Spawn(heading(&tr!("setup-seats"))),
        each((0..MAX_SEATS).map(line)),
        Spawn(footnote(&tr!("setup-seats-advice")).pad(0.0, 6.0)),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(5.0).width(640.0), contents)]));
}

fn change_occupant(
    step: On<Step>,
    lines: Query<&Line>,
    mut selection: ResMut<Selection>,
    mut party: ResMut<Party>,
    mut preferences: ResMut<Preferences>,
) -> Result {
    let &Line(slot) = lines.get(step.entity)?;
    // A guest gives up a seat by choosing to watch, or is put out of the room.
    if party.guests[slot].is_some() {
        return Ok(());
    }
    selection.change(&mut preferences, |setup| {
        let current =
            CHOICES.iter().position(|&choice| choice == party.seated(*setup).slots[slot]).unwrap_or(0);
        party.vacate(slot);
        setup.slots[slot] = CHOICES[step.cycle(current, CHOICES.len())];
    });
    Ok(())
}

/// Who is in a slot, as set-up shows it.
#[derive(Clone, Default, PartialEq)]
pub struct Occupant {
    /// `None` if the slot is empty.
    pub actor: Option<Actor>,
    pub is_person: bool,
    /// Their device, a guest's link, or a bot's level.
    pub who: String,
    pub is_changed: bool,
    pub badge: Option<Frames>,
    pub team: Option<u8>,
    pub handicap: Handicap,
}

/// By slot.
pub fn occupants(
    selection: &Selection,
    party: &Party,
    preferences: &Preferences,
    room: Option<&Room>,
) -> [Occupant; MAX_SEATS] {
    let (setup, usual, level) =
        (party.seated(selection.setup), selection.own_setup(), selection.sound_level());
    let (devices, cast) = (setup.devices(party), selection.cast(party, preferences));
    let rivals =
        difficulty::rivals(difficulty::challenge(selection.source(), &level, preferences), preferences);
    std::array::from_fn(|slot| {
        let (who, badge) = match (setup.slots[slot], setup.difficulty(slot, &level, rivals), devices[slot]) {
            _ if let Some((guest, _)) = &party.guests[slot] => {
                (room.and_then(|room| room.member(guest.member)).map(room::quality).unwrap_or_default(), None)
            }
            (Slot::Empty, ..) => (tr!("setup-seat-empty"), None),
            (Slot::Bot(difficulty), ..) => {
                (tr!("setup-seat-fixed-bot", difficulty = difficulty.label()), Some(objects::ROBOT))
            }
            (_, Some(difficulty), _) => {
                let style = cast[slot].character.style_label();
                (tr!("setup-seat-bot", difficulty = difficulty.label(), style = style), Some(objects::ROBOT))
            }
            (.., Some(keys @ Device::Keys(_))) => (
                tr!("setup-seat-keys", keys = shortened(&preferences.bindings.directions(keys.scheme()), 6)),
                Some(objects::KEYBOARD),
            ),
            (.., Some(Device::Pad(_))) => (tr!("setup-seat-gamepad"), Some(objects::GAMEPAD)),
            (.., None) => (tr!("setup-seat-join"), Some(objects::GAMEPAD)),
        };
        Occupant {
            actor: (setup.slots[slot] != Slot::Empty).then(|| cast[slot].clone()),
            is_person: setup.slots[slot] == Slot::Person,
            who,
            is_changed: setup.slots[slot] != usual.slots[slot] || setup.teams[slot] != usual.teams[slot],
            badge,
            team: setup.teams[slot].checked_sub(1),
            handicap: party.handicaps[slot],
        }
    })
}

fn show_lines(
    mut commands: Commands,
    lines: Query<(Entity, &Line)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
    room: Option<Res<Room>>,
) {
    let occupants = occupants(&selection, &party, &preferences, room.as_deref());
    for (entity, &Line(slot)) in &lines {
        commands.entity(entity).show(occupants[slot].clone(), build_line);
    }
}

fn build_line(facts: &Occupant, parent: &mut ChildSpawner) {
    let mut character = parent.spawn(row(4.0).width(136.0));
    if let Some(actor) = &facts.actor {
        character.insert(children![portrait(actor, 36.0), label(fitted(&actor.name, 19.0, 94.0).cell(96.0))]);
    }
    parent.spawn((row(0.0).width(26.0), Children::spawn(each(facts.badge.map(|badge| icon(badge, 26.0))))));
    parent.spawn(stepper(190.0, label(fitted(&marked(&facts.who, facts.is_changed), 19.0, 190.0))));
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
