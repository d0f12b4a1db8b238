//! Who plays: a level's own seats, what the user changed in set-up, and which device each person holds.

use super::controls::Device;
use super::preferences::Preferences;
use crate::ai::BotKind;
use crate::files::salvage::{Field, Salvage};
use crate::game::{Lineup, Occupant, seats_given};
use crate::level::library::Source;
use crate::level::{Difficulty, Level, Seats};
use crate::rules::MAX_SEATS;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub const TEAMS: u8 = 4;
pub const MOST_WINS: u32 = 99;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sofa>();
}

#[derive(Clone, Debug)]
pub enum Seating {
    /// From the command line.
    Given {
        bots: Vec<BotKind>,
        has_person: bool,
        /// How many times "Harder bots" has been chosen.
        harder: u8,
    },
    /// From the set-up page.
    Chosen,
}

impl Seating {
    pub fn seats(&self) -> Seats {
        if let Self::Given { bots, .. } = self { seats_given(bots) } else { Seats::OfFile }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Empty,
    Person,
    Bot(Difficulty),
}

/// The set-up page's rows. Empty slots are closed up to make the match's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub slots: [Slot; MAX_SEATS],
    /// From 1; 0 plays alone.
    pub teams: [u8; MAX_SEATS],
    pub wins: u32,
}

/// A choice that holds for as long as the file says what it said then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Override<T> {
    file: T,
    chosen: T,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LevelChoices {
    #[serde(skip_serializing_if = "Option::is_none")]
    slots: Option<Override<[Slot; MAX_SEATS]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teams: Option<Override<[u8; MAX_SEATS]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<Override<u32>>,
}

impl LevelChoices {
    /// Returns whether the field is one of these.
    pub fn read(&mut self, field: &Field, salvage: &mut Salvage) -> bool {
        let allowed = |what: &str| format!("`file` and `chosen`, each {what}");
        match field.name.as_str() {
            "slots" => self.slots = salvage.value(field, &allowed("eight seats")),
            "teams" => {
                let fits = |teams: &Override<[u8; MAX_SEATS]>| teams.chosen.iter().all(|&team| team <= TEAMS);
                self.teams =
                    salvage.checked(field, &allowed(&format!("eight teams from 0 to {TEAMS}")), fits);
            }
            "wins" => {
                let fits = |wins: &Override<u32>| (1..=MOST_WINS).contains(&wins.chosen);
                self.wins = salvage.checked(field, &allowed(&format!("from 1 to {MOST_WINS}")), fits);
            }
            _ => return false,
        }
        true
    }
}

/// Who is here today. They keep their slots from level to level, and are never saved.
#[derive(Resource, Clone, Default)]
pub struct Sofa {
    /// The gamepad that has taken each slot.
    pub pads: [Option<Entity>; MAX_SEATS],
    /// The slots of people who are playing together.
    pub company: [bool; MAX_SEATS],
    /// Pads that gave up their slot, and may work the menus without joining again.
    pub onlookers: Vec<Entity>,
}

impl Sofa {
    /// `setup` with everyone here seated in it.
    pub fn seated(&self, mut setup: Setup) -> Setup {
        for slot in (0..MAX_SEATS).filter(|&slot| self.company[slot] || self.pads[slot].is_some()) {
            setup.slots[slot] = Slot::Person;
        }
        setup
    }

    /// Notes who plays together in `setup`, before it is left behind.
    pub fn keep_company(&mut self, setup: Setup) {
        let people = self.seated(setup).slots.map(|slot| slot == Slot::Person);
        if people.into_iter().filter(|&is_person| is_person).count() > 1 {
            self.company = people;
        }
    }

    pub fn vacate(&mut self, slot: usize) {
        self.company[slot] = false;
        self.onlookers.extend(self.pads[slot].take());
    }
}

impl Setup {
    pub fn of_file(level: &Level) -> Self {
        let mut setup =
            Self { slots: [Slot::Empty; MAX_SEATS], teams: [0; MAX_SEATS], wins: level.round.wins };
        setup.slots[0] = Slot::Person;
        for (slot, difficulty) in setup.slots[1..].iter_mut().zip(level.difficulties()) {
            *slot = Slot::Bot(difficulty);
        }
        for (seats, team) in level.teams().iter().zip(1..) {
            for seat in seats {
                setup.teams[seat - 1] = team;
            }
        }
        setup
    }

    /// The file's set-up with the user's choices on top. Those that the file has overtaken are dropped.
    pub fn recall(source: &Source, level: &Level, preferences: &mut Preferences) -> Self {
        fn standing<T: Copy + PartialEq>(choice: Option<Override<T>>, file: T) -> T {
            choice.filter(|choice| choice.file == file).map_or(file, |choice| choice.chosen)
        }
        let (file, choices) =
            (Self::of_file(level), preferences.levels.get(&source.name).cloned().unwrap_or_default());
        let setup = Self {
            slots: standing(choices.slots, file.slots),
            teams: standing(choices.teams, file.teams),
            wins: standing(choices.wins, file.wins),
        };
        setup.remember(source, level, preferences);
        setup
    }

    pub fn remember(self, source: &Source, level: &Level, preferences: &mut Preferences) {
        fn over<T: PartialEq>(file: T, chosen: T) -> Option<Override<T>> {
            (file != chosen).then_some(Override { file, chosen })
        }
        let (file, choices) =
            (Self::of_file(level), preferences.levels.entry(source.name.clone()).or_default());
        (choices.slots, choices.teams, choices.wins) =
            (over(file.slots, self.slots), over(file.teams, self.teams), over(file.wins, self.wins));
        preferences.levels.retain(|_, choices| *choices != LevelChoices::default());
    }

    /// The slots in use; the first is seat 0, and so on.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..MAX_SEATS).filter(|&slot| self.slots[slot] != Slot::Empty)
    }

    /// By slot. People whom no pad has claimed get the keyboard's two halves, in order.
    pub fn devices(&self, sofa: &Sofa) -> [Option<Device>; MAX_SEATS] {
        let mut halves = Device::KEYBOARDS.into_iter();
        std::array::from_fn(|slot| {
            if self.slots[slot] == Slot::Person {
                sofa.pads[slot].map(Device::Pad).or_else(|| halves.next())
            } else {
                None
            }
        })
    }

    /// The line-up, or what is wrong with it.
    pub fn lineup(&self, level: &Level, sofa: &Sofa) -> Result<Lineup, String> {
        let occupant = |slot: usize| {
            if let Slot::Bot(difficulty) = self.slots[slot] {
                Occupant::Bot(BotKind::Brain(difficulty))
            } else {
                Occupant::Person
            }
        };
        let members = |team| {
            self.filled()
                .zip(1..)
                .filter(|&(slot, _)| self.teams[slot] == team)
                .map(|(_, seat)| seat)
                .collect()
        };
        let lineup = Lineup {
            occupants: self.filled().map(occupant).collect(),
            teams: (1..=TEAMS).map(members).collect(),
        };
        let devices = self.devices(sofa);
        if lineup.occupants.is_empty() {
            return Err("every seat is empty".to_owned());
        }
        if let Some(slot) =
            self.filled().find(|&slot| self.slots[slot] == Slot::Person && devices[slot].is_none())
        {
            return Err(format!("seat {} needs a gamepad: press a button on one", slot + 1));
        }
        lineup.fits(level).map(|()| lineup).map_err(|error| error.to_string())
    }
}
