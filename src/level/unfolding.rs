//! Following a level's switches, keys and waves: which events can happen, and what map they leave.
//! It hopes for the best, so whatever it finds to be out of reach really is.

use super::schema::Level;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::bfs_solver::Distances;
use crate::rules::triggers::{Thing, Trigger, When};
use crate::rules::{Bomb, Cell, Grid, Item, Map, Tile};

pub struct Unfolded {
    /// With the walls that are put at the start, and all the floor that can be put.
    pub map: Map,
    /// By event.
    pub can_happen: Vec<bool>,
    /// Where a player can dig to.
    is_reached: Grid<bool>,
    /// How many times the last monster can die.
    waves: u32,
}

impl Level {
    /// `map`, once every gate that can open has.
    pub fn opened(&self, map: &Map, spawns: &[Tile]) -> Map {
        self.unfold(map, spawns).map
    }

    pub(super) fn unfold(&self, map: &Map, spawns: &[Tile]) -> Unfolded {
        let triggers = self.triggers();
        let mut unfolded = Unfolded {
            map: map.clone(),
            can_happen: vec![false; triggers.len()],
            is_reached: map.cells.same_size(false),
            waves: u32::from(self.monsters.iter().any(|keys| keys.count != Some(0))),
        };
        triggers
            .iter()
            .filter(|trigger| trigger.when == When::Time(0))
            .for_each(|trigger| unfolded.build(trigger));
        let mut has_changed = !triggers.is_empty();
        while std::mem::take(&mut has_changed) {
            unfolded.spread_from(spawns);
            let (range, can_lob) = (self.longest_range(), self.can_lob());
            for (index, trigger) in triggers.iter().enumerate() {
                if !unfolded.can_happen[index]
                    && (unfolded.allows(&trigger.when, range, self) || can_lob && trigger.needs_blast())
                {
                    unfolded.can_happen[index] = true;
                    has_changed |= unfolded.follow(trigger);
                }
            }
        }
        unfolded
    }
}

impl Unfolded {
    fn build(&mut self, trigger: &Trigger) {
        if let Some(Thing::Terrain(terrain)) = trigger.thing() {
            trigger.targets().iter().for_each(|&tile| self.map.cells[tile] = Cell { terrain, item: None });
        }
    }

    fn spread_from(&mut self, spawns: &[Tile]) {
        self.is_reached = self.map.cells.same_size(false);
        for &spawn in spawns {
            if !self.is_reached[spawn] {
                let reach = Distances::through_crates(spawn, &self.map);
                reach.order.into_iter().for_each(|tile| self.is_reached[tile] = true);
            }
        }
    }

    fn allows(&self, when: &When, range: u8, level: &Level) -> bool {
        // A blast reaches a tile just when one from that tile would reach the bomb.
        let can_burn = |tile: Tile| {
            let (bomb, mut is_in_line) =
                (Bomb { pierce: true, ..Bomb::plain(0, tile, range, 0) }, self.is_reached[tile]);
            if !is_in_line && !self.map.is_wall(tile) {
                for_each_covered(&bomb, &self.map, |from, _| is_in_line |= self.is_reached[from]);
            }
            is_in_line
        };
        match when {
            &When::Time(tick) => tick <= level.settings().time,
            When::Step(tiles) => tiles.iter().any(|&tile| self.is_reached[tile]),
            When::Blast(tiles) => tiles.iter().copied().any(can_burn),
            &When::Wave(wave) => wave <= self.waves,
            &When::CratesLeft(most) => self.map.crates().filter(|&tile| !can_burn(tile)).nth(most).is_none(),
        }
    }

    /// Returns whether that may let others happen.
    fn follow(&mut self, trigger: &Trigger) -> bool {
        trigger.opens().iter().for_each(|&tile| self.map.cells[tile] = Cell::FLOOR);
        if trigger.puts_monsters() {
            self.waves = if trigger.repeat.is_some() { u32::MAX } else { self.waves.saturating_add(1) };
        }
        trigger.puts_monsters() || !trigger.opens().is_empty()
    }
}

impl Level {
    /// Whether a blast can start where no player can get to.
    pub(super) fn can_lob(&self) -> bool {
        let is_bomb = |thing| matches!(thing, Thing::LitBomb { .. });
        self.has_item(Item::Punch) || self.has_item(Item::Glove) || self.puts(is_bomb)
    }

    pub(super) fn longest_range(&self) -> u8 {
        let can_grow = self.has_item(Item::Range) || self.has_item(Item::Blaze);
        let own = self.seat.values().filter_map(|seat| seat.range);
        own.chain(can_grow.then_some(self.players.max_range)).fold(self.players.range, u8::max)
    }
}
