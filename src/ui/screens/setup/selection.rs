//! The levels on offer, and the one in hand.

use super::PAGE;
use crate::language::tr;
use crate::level::library::{self, Source};
use crate::level::{Character, Level, MAX_SEED, Report};
use crate::replay::Actor;
use crate::rules::MAX_SEATS;
use crate::ui::input::Presses;
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::screens::battle::Cup;
use crate::ui::screens::battle::{Party, Setup};
use crate::ui::screens::title;
use bevy::prelude::*;
use std::borrow::Cow;

pub fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Selection>();
    // Another screen may change the level's file, or make a copy that takes its place.
    app.add_systems(OnEnter(title::PAGE), forget).add_systems(OnExit(title::SCREEN), forget);
    app.add_systems(OnEnter(PAGE), select_last_level.run_if(not(resource_exists::<Selection>)));
}

/// From the command line. It is on offer even if it is in none of the folders.
#[derive(Resource, Clone)]
pub struct GivenLevel {
    pub source: Source,
    pub seed: Option<u64>,
}

#[derive(Resource)]
pub struct Selection {
    pub sources: Vec<Source>,
    pub index: usize,
    pub level: Result<Level, Report>,
    /// As remembered for the level, without today's party.
    pub setup: Setup,
    /// As typed.
    pub seed: Option<u64>,
    /// The level that was in hand until the goal of holding out took another.
    pub left_for_holdout: Option<usize>,
}

impl Selection {
    fn at(sources: Vec<Source>, index: usize, seed: Option<u64>, preferences: &mut Preferences) -> Self {
        let level = sources[index].load_translated().map(|(level, _)| level);
        let setup = match &level {
            Ok(level) => Setup::recall(&sources[index], level, preferences),
            Err(_) => Setup::usual(&Level::default()),
        };
        Self { sources, index, level, setup, seed, left_for_holdout: None }
    }

    pub fn select(&mut self, index: usize, party: &mut Party, preferences: &mut Preferences) {
        party.keep_company(self.setup);
        let other = Self::at(std::mem::take(&mut self.sources), index, self.seed, preferences);
        *self = Self { left_for_holdout: self.left_for_holdout, ..other };
    }

    pub fn source(&self) -> &Source {
        &self.sources[self.index]
    }

    /// A level with a mistake has the defaults.
    pub fn sound_level(&self) -> Cow<'_, Level> {
        self.level.as_ref().map_or_else(|_| Cow::Owned(Level::default()), Cow::Borrowed)
    }

    /// Who is in each slot, with today's party seated.
    pub fn cast(&self, party: &Party, preferences: &Preferences) -> [Actor; MAX_SEATS] {
        party.seated(self.setup).cast(&self.sound_level(), party, preferences)
    }

    /// A bot's character can be taken, and another person's cannot.
    pub fn is_free_for(
        &self,
        slot: usize,
        character: Character,
        party: &Party,
        preferences: &Preferences,
    ) -> bool {
        let (slots, cast) = (party.seated(self.setup).slots, self.cast(party, preferences));
        (0..MAX_SEATS)
            .all(|other| other == slot || slots[other] != Slot::Person || cast[other].character != character)
    }

    /// The other people keep theirs, even those who had not picked one.
    pub fn pick_character(
        &self,
        slot: usize,
        character: Character,
        party: &Party,
        preferences: &mut Preferences,
    ) {
        let (seated, cast) = (party.seated(self.setup), self.cast(party, preferences));
        for other in (0..MAX_SEATS).filter(|&other| party.is_here(other, &seated)) {
            preferences.give_character(other, cast[other].character);
        }
        preferences.give_character(slot, character);
    }

    /// `by` is 1 or -1.
    pub fn step_character(&self, slot: usize, by: i32, party: &Party, preferences: &mut Preferences) {
        let (current, count) =
            (self.cast(party, preferences)[slot].character as i32, Character::ALL.len() as i32);
        let mut onward =
            (1..count).map(|steps| Character::ALL[(current + by * steps).rem_euclid(count) as usize]);
        if let Some(next) = onward.find(|&character| self.is_free_for(slot, character, party, preferences)) {
            self.pick_character(slot, next, party, preferences);
        }
    }

    pub fn cup(&self, party: &Party, preferences: &Preferences) -> Option<Cup> {
        let draw = || Cup::draw(self.source(), &self.sources, party.seated(self.setup), party, preferences);
        (party.cup_levels > 0).then(draw)
    }

    pub fn own_setup(&self) -> Setup {
        self.level.as_ref().map_or(self.setup, Setup::usual)
    }

    /// Why a match cannot start as things stand.
    pub fn obstacle(&self, party: &Party, preferences: &Preferences) -> Option<String> {
        let obstacle = match &self.level {
            Ok(_) if self.seed > Some(MAX_SEED) => tr!("setup-seed-too-large", most = MAX_SEED.to_string()),
            Ok(level) => party.seated(self.setup).lineup(level, party, None, preferences).err()?,
            Err(_) => tr!("setup-level-mistake"),
        };
        Some(tr!("setup-cannot-start", reason = obstacle))
    }

    pub fn change(&mut self, preferences: &mut Preferences, change: impl FnOnce(&mut Setup)) {
        if let Ok(level) = &self.level {
            change(&mut self.setup);
            self.setup.remember(&self.sources[self.index], level, preferences);
        }
    }
}

pub fn blurb(level: &Level) -> String {
    if level.author.is_empty() {
        level.description.clone()
    } else {
        tr!("setup-description-by", description = level.description.as_str(), author = level.author.as_str())
    }
}

/// Whatever opened the page holds the first person's seat.
pub fn select_last_level(
    mut commands: Commands,
    (presses, given): (Res<Presses>, Option<Res<GivenLevel>>),
    mut preferences: ResMut<Preferences>,
    mut party: ResMut<Party>,
) {
    let mut sources = library::for_battles();
    sources
        .extend(given.as_ref().map(|given| given.source.clone()).filter(|source| !sources.contains(source)));
    let index = sources.iter().position(|source| source.name == preferences.last_level).unwrap_or(0);
    let selection = Selection::at(sources, index, given.and_then(|given| given.seed), &mut preferences);
    let opener = presses.last_pad.filter(|&pad| !party.pads.contains(&Some(pad)));
    if let Some(slot) = selection.setup.slots.iter().position(|&slot| slot == Slot::Person)
        && opener.is_some()
    {
        party.pads[slot] = opener;
    }
    party.onlookers.clear();
    commands.insert_resource(selection);
}
