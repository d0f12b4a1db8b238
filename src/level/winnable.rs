//! Maps on which belts carry every bomb away from a crate that bars the goal, and dealing none of them.

use super::digging::{Bombing, Dug};
use super::{Level, MAX_SEED};
use crate::rules::{Goal, Kit, Map, Tile, mix};

/// How many seeds are tried before the fault is taken to be the level's.
const MOST_TRIES: u64 = 64;

impl Level {
    /// With nobody to outlast, a round is practice: clearing the crates.
    pub fn goal_in_play(&self) -> Goal {
        let seats = self.bots.count + 1;
        let is_one_side = seats == 1 || self.round.teams.iter().any(|team| team.len() == seats);
        if self.goal() == Goal::SURVIVE && is_one_side { Goal::CRATES } else { self.goal() }
    }

    /// The first seat's kit, with every item that is drawn on `map`. Those that come by chance are not counted on.
    pub(super) fn sure_kit(&self, map: &Map) -> Kit {
        let (settings, drawn) = (self.settings(), map.cells.values().iter().filter_map(|cell| cell.item));
        drawn.fold(self.outfit_of(0).kit(&settings), |kit, item| kit.with(item, &settings))
    }

    /// `seed` if its map can be won by the first of so many `seats`, or else another that follows from it.
    /// `None` if none of those tried can.
    pub fn winnable_seed(&self, seed: u64, goal: Goal, seats: usize) -> Option<u64> {
        if goal == Goal::SURVIVE || !self.has_belts() {
            return Some(seed);
        }
        let recipe = self.recipe();
        let tries = if self.is_one_map() { 1 } else { MOST_TRIES };
        let mut seeds = [seed].into_iter().chain((1..tries).map(|nth| mix(seed, nth) & MAX_SEED));
        seeds.find(|&seed| self.barring_crate(goal, seed, &recipe.terrain(seed, seats)).is_none())
    }

    /// As `winnable_seed`, for the level as it is written. At worst it is `seed`, and `check` has warned.
    pub fn seed_near(&self, seed: u64) -> u64 {
        self.winnable_seed(seed, self.goal_in_play(), self.bots.count + 1).unwrap_or(seed)
    }

    /// A crate or barrel that no bomb stays by, if the goal could be met but for that.
    pub(super) fn barring_crate(
        &self,
        goal: Goal,
        seed: u64,
        (map, spawns): &(Map, Vec<Tile>),
    ) -> Option<Tile> {
        let bombing =
            Bombing::with(self.sure_kit(map), &self.settings()).filter(|_| map.grounds.has_belts())?;
        let monsters = if goal.monsters { self.recipe().monsters(seed, map, spawns) } else { Vec::new() };
        let meets_goal = |dug: &Dug| {
            (!goal.exit || map.grounds.exits().iter().any(|&exit| dug.is_reached[exit]))
                && (!goal.crates || dug.map.crates().next().is_none())
                && monsters.iter().all(|&(_, tile)| dug.is_reached[tile] || dug.is_burnt[tile])
        };
        let dug = Some(bombing.dig(map, spawns[0])).filter(|dug| !meets_goal(dug))?;
        let mut unmoved = bombing;
        unmoved.carried_for = 0;
        let without_belts = Some(unmoved.dig(map, spawns[0])).filter(meets_goal)?;
        let left = map.cells.tiles().filter(|&tile| dug.map.terrain(tile) != without_belts.map.terrain(tile));
        left.min_by_key(|&tile| !dug.borders(tile))
    }
}
