//! The levels on offer, and the one in hand.

use super::PAGE;
use crate::level::library::{self, Source};
use crate::level::{Level, MAX_SEED, Report};
use crate::ui::input::Presses;
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::screens::battle::{Party, Setup};
use crate::ui::screens::title;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(title::PAGE), |mut commands: Commands| commands.remove_resource::<Selection>());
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
            Err(_) => Setup::of_file(&Level::default()),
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

    pub fn blurb(&self) -> String {
        match &self.level {
            Ok(level) if !level.author.is_empty() => format!("{} By {}.", level.description, level.author),
            Ok(level) => level.description.clone(),
            Err(_) => String::new(),
        }
    }

    pub fn own_setup(&self) -> Setup {
        self.level.as_ref().map_or(self.setup, Setup::of_file)
    }

    /// Why a match cannot start as things stand.
    pub fn obstacle(&self, party: &Party) -> Option<String> {
        let obstacle = match &self.level {
            Ok(_) if self.seed > Some(MAX_SEED) => format!("the largest seed is {MAX_SEED}"),
            Ok(level) => party.seated(self.setup).lineup(level, party).err()?,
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
