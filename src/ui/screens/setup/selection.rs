//! The levels on offer, and the one in hand.

use super::PAGE;
use crate::level::library::{self, Source};
use crate::level::{Level, MAX_SEED, Report};
use crate::replay::Actor;
use crate::rules::{Goal, MAX_SEATS};
use crate::ui::input::Presses;
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::screens::battle::Cup;
use crate::ui::screens::battle::{self, Party, Setup};
use crate::ui::screens::title;
use bevy::prelude::*;
use rand::seq::SliceRandom;
use std::borrow::Cow;

pub fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Selection>();
    app.add_systems(OnEnter(title::PAGE), forget).add_systems(OnEnter(battle::SCREEN), forget);
    app.add_systems(OnEnter(PAGE), select_last_level.run_if(not(resource_exists::<Selection>)));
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
}

impl Selection {
    fn at(sources: Vec<Source>, index: usize, seed: Option<u64>, preferences: &mut Preferences) -> Self {
        let level = sources[index].load().map(|(level, _)| level);
        let setup = match &level {
            Ok(level) => Setup::recall(&sources[index], level, preferences),
            Err(_) => Setup::usual(&Level::default()),
        };
        Self { sources, index, level, setup, seed }
    }

    pub fn select(&mut self, index: usize, party: &mut Party, preferences: &mut Preferences) {
        party.keep_company(self.setup);
        *self = Self::at(std::mem::take(&mut self.sources), index, self.seed, preferences);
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
        party.seated(self.setup).cast(&self.sound_level(), preferences)
    }

    /// This level, and after it others at random that the same seats fit.
    pub fn cup(&self, party: &Party, preferences: &Preferences) -> Option<Cup> {
        let setup = party.seated(self.setup);
        let mut others = Vec::from_iter(self.sources.iter().filter(|&source| source != self.source()));
        others.shuffle(&mut rand::rng());
        let fits = |source: &&Source| {
            source.load().is_ok_and(|(level, _)| {
                level.goal() == Goal::Survive && setup.lineup(&level, party, None, preferences).is_ok()
            })
        };
        let levels =
            [self.source()].into_iter().chain(others.into_iter().filter(fits)).take(party.cup_levels);
        (party.cup_levels > 0).then(|| Cup {
            levels: levels.cloned().collect(),
            leg: 0,
            setup,
            points: default(),
        })
    }

    pub fn own_setup(&self) -> Setup {
        self.level.as_ref().map_or(self.setup, Setup::usual)
    }

    /// Why a match cannot start as things stand.
    pub fn obstacle(&self, party: &Party, preferences: &Preferences) -> Option<String> {
        let obstacle = match &self.level {
            Ok(_) if self.seed > Some(MAX_SEED) => format!("the largest seed is {MAX_SEED}"),
            Ok(level) => party.seated(self.setup).lineup(level, party, None, preferences).err()?,
            Err(_) => "this level has a mistake; choose Edit to see it".to_owned(),
        };
        Some(format!("Cannot start: {obstacle}"))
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
        format!("{} By {}.", level.description, level.author)
    }
}

/// Whatever opened the page holds the first person's seat.
pub fn select_last_level(
    mut commands: Commands,
    presses: Res<Presses>,
    mut preferences: ResMut<Preferences>,
    mut party: ResMut<Party>,
) {
    let sources = library::for_battles();
    let index = sources.iter().position(|source| source.name == preferences.last_level).unwrap_or(0);
    let selection = Selection::at(sources, index, None, &mut preferences);
    let opener = presses.last_pad.filter(|&pad| !party.pads.contains(&Some(pad)));
    if let Some(slot) = selection.setup.slots.iter().position(|&slot| slot == Slot::Person)
        && opener.is_some()
    {
        party.pads[slot] = opener;
    }
    party.onlookers.clear();
    commands.insert_resource(selection);
}
