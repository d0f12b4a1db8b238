//! What the set-up page changes: the level, the seats, and which gamepads have joined.

use super::{Page, editor};
use crate::level::library::{self, Source};
use crate::level::{Difficulty, Level, Report};
use crate::rules::{MAX_SEATS, Map, Tile};
use crate::ui::action::{Action, cycle};
use crate::ui::controls::{Device, Presses, ReadDevices};
use crate::ui::menu::{Menus, on_page};
use crate::ui::notices::Notices;
use crate::ui::preferences::Preferences;
use crate::ui::seating::{MOST_WINS, Seating, Setup, Slot, Sofa, TEAMS};
use crate::ui::session::{self, Request};
use crate::ui::sound::Cue;
use crate::ui::{Folders, Frame};
use bevy::prelude::*;

/// The page's entries before its first seat: Start, the level, and the rounds to win.
pub const FIRST_SEAT_ENTRY: usize = 3;
const SLOTS: [Slot; 6] = [
    Slot::Empty,
    Slot::Person,
    Slot::Bot(Difficulty::Easy),
    Slot::Bot(Difficulty::Normal),
    Slot::Bot(Difficulty::Hard),
    Slot::Bot(Difficulty::Expert),
];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, seat_pads.after(ReadDevices).run_if(on_page(Page::Setup)));
    app.add_systems(
        Update,
        (open_shelf, (choose, start).run_if(resource_exists::<Shelf>)).chain().in_set(Frame::Act),
    );
}

/// The levels on offer, and the one in hand.
#[derive(Resource)]
pub struct Shelf {
    pub sources: Vec<Source>,
    pub index: usize,
    pub level: Result<Level, Report>,
    /// As remembered for the level, without those on the sofa.
    pub setup: Setup,
    /// One of its maps, with every spawn it has.
    pub sample: (Map, Vec<Tile>),
}

impl Shelf {
    fn at(sources: Vec<Source>, index: usize, preferences: &mut Preferences) -> Self {
        let level = sources[index].load().map(|(level, _)| level);
        let (setup, sample) = match &level {
            Ok(level) => (
                Setup::recall(&sources[index], level, preferences),
                level.recipe().terrain(level.seed.unwrap_or(1), MAX_SEATS),
            ),
            Err(_) => (Setup::of_file(&Level::default()), default()),
        };
        Self { sources, index, level, setup, sample }
    }

    pub fn source(&self) -> &Source {
        &self.sources[self.index]
    }

    /// Why a match cannot start as things stand.
    pub fn obstacle(&self, sofa: &Sofa) -> Option<String> {
        match &self.level {
            Ok(level) => sofa.seated(self.setup).lineup(level, sofa).err(),
            Err(_) => Some("this level has a mistake; choose Edit to see it".to_owned()),
        }
    }

    fn change(&mut self, preferences: &mut Preferences, change: impl FnOnce(&mut Setup)) {
        if let Ok(level) = &self.level {
            change(&mut self.setup);
            self.setup.remember(&self.sources[self.index], level, preferences);
        }
    }
}

/// Whatever opened the page holds the first person's seat.
fn open_shelf(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    presses: Res<Presses>,
    mut preferences: ResMut<Preferences>,
    mut sofa: ResMut<Sofa>,
) {
    if actions.read().any(|action| *action == Action::Open(Page::Setup)) {
        let sources = library::all();
        let index = sources.iter().position(|source| source.name == preferences.last_level).unwrap_or(0);
        let shelf = Shelf::at(sources, index, &mut preferences);
        let opener = presses.last_pad.filter(|&pad| !sofa.pads.contains(&Some(pad)));
        if let Some(slot) = shelf.setup.slots.iter().position(|&slot| slot == Slot::Person)
            && opener.is_some()
        {
            sofa.pads[slot] = opener;
        }
        sofa.onlookers.clear();
        commands.insert_resource(shelf);
    }
}

/// A press on a pad without a seat joins, and does nothing else. It takes the focused seat, or else
/// a person's that still needs a device, or else the first that is not a person's.
fn seat_pads(
    pads: Query<(), With<Gamepad>>,
    menus: Res<Menus>,
    mut presses: ResMut<Presses>,
    shelf: Res<Shelf>,
    mut sofa: ResMut<Sofa>,
    mut cues: MessageWriter<Cue>,
) {
    for slot in 0..MAX_SEATS {
        if sofa.pads[slot].take_if(|pad| !pads.contains(*pad)).is_some() {
            sofa.company[slot] = false;
        }
    }
    for (pad, button) in presses.buttons.clone() {
        let slots = sofa.seated(shelf.setup).slots;
        let is_onlooker = sofa.onlookers.contains(&pad) && button != GamepadButton::Start;
        let unclaimed = || (0..MAX_SEATS).filter(|&slot| sofa.pads[slot].is_none());
        let focused = unclaimed().find(|slot| slot + FIRST_SEAT_ENTRY == menus.focus());
        let is_further_person =
            |&slot: &usize| slots[slot] == Slot::Person && slots[..slot].contains(&Slot::Person);
        let seat = focused
            .or_else(|| unclaimed().rev().find(is_further_person))
            .or_else(|| unclaimed().find(|&slot| slots[slot] != Slot::Person));
        if let Some(slot) = seat.filter(|_| !sofa.pads.contains(&Some(pad)) && !is_onlooker) {
            sofa.pads[slot] = Some(pad);
            presses.navigation.retain(|&(from, _)| from != Device::Pad(pad));
            cues.write(Cue::Pickup);
        }
    }
}

fn choose(
    mut actions: MessageReader<Action>,
    mut sofa: ResMut<Sofa>,
    mut shelf: ResMut<Shelf>,
    mut preferences: ResMut<Preferences>,
) {
    for action in actions.read() {
        let preferences = &mut *preferences;
        match *action {
            Action::ChangeLevel(step) => {
                sofa.keep_company(shelf.setup);
                *shelf = Shelf::at(
                    shelf.sources.clone(),
                    cycle(shelf.index, step, shelf.sources.len()),
                    preferences,
                );
            }
            Action::ChangeSeat(slot, step) => shelf.change(preferences, |setup| {
                let current =
                    SLOTS.iter().position(|&choice| choice == sofa.seated(*setup).slots[slot]).unwrap_or(0);
                sofa.vacate(slot);
                setup.slots[slot] = SLOTS[cycle(current, step, SLOTS.len())];
            }),
            Action::ChangeTeam(slot) => {
                shelf.change(preferences, |setup| setup.teams[slot] = (setup.teams[slot] + 1) % (TEAMS + 1))
            }
            Action::ChangeWins(step) => shelf.change(preferences, |setup| {
                setup.wins = setup.wins.saturating_add_signed(step).clamp(1, MOST_WINS)
            }),
            Action::ResetSetup => {
                (1..MAX_SEATS).for_each(|slot| sofa.vacate(slot));
                let file = shelf.level.as_ref().map_or(shelf.setup, Setup::of_file);
                shelf.change(preferences, |setup| *setup = file);
            }
            _ => {}
        }
    }
}

fn start(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (shelf, folders): (Res<Shelf>, Res<Folders>),
    mut sofa: ResMut<Sofa>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for action in actions.read() {
        let source = match (*action, shelf.obstacle(&sofa), &shelf.level) {
            (Action::Start, Some(obstacle), _) | (Action::EditLevel, Some(obstacle), Ok(_)) => {
                Err(format!("Cannot start: {obstacle}"))
            }
            (Action::Start, ..) => Ok(shelf.source().clone()),
            (Action::EditLevel, ..) => editor::open(shelf.source(), &folders, &mut commands, &mut notices),
            _ => continue,
        };
        match source {
            Ok(source) => {
                if let Ok(level) = &shelf.level {
                    shelf.setup.remember(&source, level, &mut preferences);
                }
                sofa.keep_company(shelf.setup);
                preferences.last_level.clone_from(&source.name);
                commands.queue(|world: &mut World| {
                    session::open(world, Request { source, seed: None, seating: Seating::Chosen })
                });
            }
            Err(reason) => {
                notices.tell(reason);
                cues.write(Cue::Error);
            }
        }
    }
}
