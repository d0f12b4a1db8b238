//! Maps on which belts carry every bomb away from a crate that bars the goal, and dealing none of them.

use super::digging::{Bombing, Dug};
use super::{Level, MAX_SEED};
use crate::rules::{Goal, Map, Tile, mix};

/// How many seeds are tried before the fault is taken to be the level's.
const MOST_TRIES: u64 = 64;
/// In all of those tries, so that a vast map does not hold the editor up.
const MOST_TILES: u64 = 300_000;

impl Level {
    /// With nobody to outlast, a round is practice: clearing the crates.
    pub fn goal_in_play(&self) -> Goal {
        let seats = self.bots.count + 1;
        let is_one_side = seats == 1 || self.round.teams.iter().any(|team| team.len() == seats);
        if self.goal() == Goal::Survive && is_one_side { Goal::CRATES } else { self.goal() }
    }

    /// How far the first seat can dig, with the drawn items that it gets to. Those that come by chance are not
    /// counted on. `None` if it gets an item with other ways past a crate.
    pub(super) fn dig(&self, map: &Map, spawn: Tile) -> Option<Dug> {
        let settings = self.settings();
        let start = self.outfit_of(0).kit(&settings);
        let mut kit = start;
        loop {
            let dug = Bombing::with(kit, &settings)?.dig(map, spawn);
            let found = map
                .cells
                .tiles()
                .filter(|&tile| dug.is_reached[tile])
                .filter_map(|tile| map.cells[tile].item);
            let with_found = found.fold(start, |kit, item| kit.with(item, &settings));
            if std::mem::replace(&mut kit, with_found) == with_found {
                return Some(dug);
            }
        }
    }

    /// `seed` if its map can be won by the first of so many `seats`, or else another that follows from it.
    /// `None` if none of those tried can.
    pub fn winnable_seed(&self, seed: u64, goal: Goal, seats: usize) -> Option<u64> {
        if goal.is_battle() || !self.has_belts() {
            return Some(seed);
        }
        let recipe = self.recipe();
        let tiles = recipe.terrain(seed, seats).0.cells.values().len() as u64;
        let tries = if self.is_one_map() { 1 } else { MOST_TRIES.min(MOST_TILES / tiles) };
        let mut seeds = [seed].into_iter().chain((1..tries).map(|nth| mix(seed, nth) & MAX_SEED));
        seeds.find(|&seed| self.barring_crate(goal, seed, &recipe.terrain(seed, seats)).is_none())
    }

    /// As `winnable_seed`, for the level as it is written. At worst it is `seed`, and `check` has warned.
    pub fn seed_to_deal(&self, seed: u64) -> u64 {
        self.winnable_seed(seed, self.goal_in_play(), self.bots.count + 1).unwrap_or(seed)
    }

    /// The crate or barrel that bars the goal only because belts carry bombs away from it.
    pub(super) fn barring_crate(
        &self,
        goal: Goal,
        seed: u64,
        (map, spawns): &(Map, Vec<Tile>),
    ) -> Option<Tile> {
        if !map.grounds.has_belts() {
            return None;
        }
        let monsters =
            if goal.tasks().monsters { self.recipe().monsters(seed, map, spawns) } else { Vec::new() };
        let meets_goal = |dug: &Dug| {
            (!goal.tasks().exit || map.grounds.exits().iter().any(|&exit| dug.is_reached[exit]))
                && (!goal.tasks().crates || dug.map.crates().next().is_none())
                && monsters.iter().all(|&(_, tile)| dug.is_reached[tile] || dug.is_burnt[tile])
        };
        let dug = self.dig(map, spawns[0]).filter(|dug| !meets_goal(dug))?;
        let mut unmoved = Bombing::with(self.outfit_of(0).kit(&self.settings()), &self.settings())?;
        unmoved.carried_for = 0;
        let without_belts = Some(unmoved.dig(map, spawns[0])).filter(meets_goal)?;
        let left = map.cells.tiles().filter(|&tile| dug.map.terrain(tile) != without_belts.map.terrain(tile));
        left.min_by_key(|&tile| !dug.borders(tile))
    }
}
