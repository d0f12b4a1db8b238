//! Following a level's switches, keys and waves: which events can happen, and what map they leave.
//! It hopes for the best of bombs and timing, and knows nothing of mounts.

use super::goals::walled_off;
use super::schema::Level;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::bfs_solver::{Distances, dig_from};
use crate::rules::triggers::{Thing, Trigger, When};
use crate::rules::{Bomb, Cell, Grid, Item, Map, MonsterKind, Tile};

pub struct Unfolded {
    /// With the walls that are put at the start, and all the floor that can be put.
    pub map: Map,
    /// By event.
    pub can_happen: Vec<bool>,
    /// Where a player can dig to.
    is_reached: Grid<bool>,
    waves: Vec<Wave>,
}

/// Monsters that can be the last to die.
struct Wave {
    /// The number of the wave that brings it, if one does. Events that share that make one wave.
    after: Option<u32>,
    repeats: bool,
    /// Those that are given their tiles. The seed puts the others within reach.
    placed: Vec<(MonsterKind, Tile)>,
}

impl Level {
    /// `map`, with the terrain that events put on named tiles before the round starts.
    pub fn as_started(&self, map: &Map) -> Map {
        let mut map = map.clone();
        for trigger in self.triggers().iter().filter(|trigger| trigger.when == When::Time(0)) {
            if let Some(Thing::Terrain(terrain)) = trigger.thing() {
                trigger.targets().iter().for_each(|&tile| map.cells[tile] = Cell { terrain, item: None });
            }
        }
        map
    }

    /// `map`, once every gate that can open has.
    pub fn opened(&self, map: &Map, spawns: &[Tile]) -> Map {
        self.unfold(map, spawns).map
    }

    pub(super) fn unfold(&self, map: &Map, spawns: &[Tile]) -> Unfolded {
        let triggers = self.triggers();
        let mut unfolded = Unfolded {
            map: self.as_started(map),
            can_happen: vec![false; triggers.len()],
            is_reached: map.cells.same_size(false),
            waves: Vec::from_iter(self.first_wave()),
        };
        let mut has_changed = !triggers.is_empty();
        while std::mem::take(&mut has_changed) {
            unfolded.is_reached = dig_from(spawns.iter().copied(), &unfolded.map);
            let waves = unfolded.beatable_waves(spawns[0], self);
            let (range, can_lob) = (self.longest_range(), self.can_lob());
            for (index, trigger) in triggers.iter().enumerate() {
                if !unfolded.can_happen[index]
                    && (unfolded.allows(&trigger.when, range, waves, self)
                        || can_lob && trigger.needs_blast())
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
    fn allows(&self, when: &When, range: u8, waves: u32, level: &Level) -> bool {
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
            &When::Wave(wave) => wave <= waves,
            &When::CratesLeft(most) => self.map.crates().filter(|&tile| !can_burn(tile)).nth(most).is_none(),
        }
    }

    /// How many times the last monster can die, as the map is now.
    fn beatable_waves(&self, spawn: Tile, level: &Level) -> u32 {
        let reach = Distances::through_crates(spawn, &self.map);
        let beatable =
            self.waves.iter().filter(|wave| walled_off(&wave.placed, &reach, level, &self.map).is_none());
        beatable.fold(0, |waves: u32, wave| if wave.repeats { u32::MAX } else { waves.saturating_add(1) })
    }

    /// Returns whether that may let others happen.
    fn follow(&mut self, trigger: &Trigger) -> bool {
        trigger.opens().iter().for_each(|&tile| self.map.cells[tile] = Cell::FLOOR);
        if trigger.puts_monsters() {
            let after = if let When::Wave(wave) = trigger.when { Some(wave) } else { None };
            let shared = self.waves.iter().position(|wave| after.is_some() && wave.after == after);
            let index = shared.unwrap_or(self.waves.len());
            self.waves.extend(shared.is_none().then(|| Wave { after, repeats: false, placed: Vec::new() }));
            self.waves[index].repeats |= trigger.repeat.is_some();
            self.waves[index].placed.extend(placed_by(trigger));
        }
        trigger.puts_monsters() || !trigger.opens().is_empty()
    }
}

/// The monsters that it puts on tiles of its own choosing.
pub fn placed_by(trigger: &Trigger) -> Vec<(MonsterKind, Tile)> {
    let Some(Thing::Monster(breed)) = trigger.thing() else { return Vec::new() };
    trigger.targets().iter().map(|&tile| (breed.kind, tile)).collect()
}

impl Level {
    fn first_wave(&self) -> Option<Wave> {
        let placed =
            self.monsters.iter().flat_map(|keys| keys.at.iter().flatten().map(|&tile| (keys.kind, tile)));
        let has_any = self.monsters.iter().any(|keys| keys.count != Some(0));
        has_any.then(|| Wave { after: None, repeats: false, placed: placed.collect() })
    }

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
