//! Choosing the tiles of an event's or a monster's key by clicking them, one at a time.

use super::monsters::Monster;
use super::sketch::{Brush, Sketch};
use super::tables::{List, Table};
use crate::level::Level;
use crate::level::events::{EventKeys, thing_name};
use crate::rules::triggers::Thing;
use crate::rules::{Terrain, Tile};

/// A key that holds tiles: `step`, `blast` or `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub table: Table,
    pub key: &'static str,
}

impl Link {
    pub fn targets_of(event: usize) -> Self {
        Self { table: Table { list: List::Events, place: event }, key: "at" }
    }
}

impl Sketch {
    /// Adds a tile to the key's list, or takes it out. The last one stays.
    pub fn toggle(&mut self, Link { table, key }: Link, tile: Tile, level: &Level) {
        match (table.list, key) {
            (List::Monsters, _) => self.toggle_monster(table.place, tile, level),
            (List::Events, "at") => self.toggle_target(table.place, tile),
            (List::Events, _) => self.toggle_trigger(table.place, key == "blast", tile),
        }
    }

    fn toggle_monster(&mut self, heading: usize, tile: Tile, level: &Level) {
        let is_own = |monster: &Monster| monster.heading == Some(heading);
        if !self.monster_at(tile).is_some_and(is_own) {
            self.make_room(tile);
            self.monsters.retain(|monster| monster.tile != tile);
            self.monsters.push(Monster::under(heading, level, tile));
        } else if self.monsters.iter().filter(|monster| is_own(monster)).count() > 1 {
            self.monsters.retain(|monster| monster.tile != tile);
        }
    }

    /// An event that puts nothing yet comes to open gates.
    fn toggle_target(&mut self, place: usize, tile: Tile) {
        let event = &mut self.events[place];
        event.keys.put.get_or_insert_with(|| thing_name(Thing::FLOOR).to_owned());
        event.keys.count = None;
        if !toggle(event.keys.at.get_or_insert_default(), tile) {
            let is_opened = self.events.iter().any(|event| event.opens() && event.targets().contains(&tile));
            if self.events[place].opens() && !is_opened && self.cell(tile).terrain == Terrain::Gate {
                self.touch(Brush::ERASER, tile);
            }
            return;
        }
        if event.puts_monsters() {
            self.make_room(tile);
        } else if event.opens() && self.events.iter().all(|event| !event.triggers().contains(&tile)) {
            self.touch(Brush::Terrain(Terrain::Gate), tile);
        }
    }

    /// The tiles take the place of whatever cause it had.
    fn toggle_trigger(&mut self, place: usize, is_blast: bool, tile: Tile) {
        let event = &mut self.events[place];
        let mut tiles = event.triggers().to_vec();
        toggle(&mut tiles, tile);
        let (step, blast) = if is_blast { (None, Some(tiles)) } else { (Some(tiles), None) };
        event.keys =
            EventKeys { step, blast, time: None, wave: None, crates_left: None, ..event.keys.clone() };
    }
}

/// Returns whether it was added.
fn toggle(tiles: &mut Vec<Tile>, tile: Tile) -> bool {
    let is_new = !tiles.contains(&tile);
    if is_new {
        tiles.push(tile);
    } else if tiles.len() > 1 {
        tiles.retain(|&other| other != tile);
    }
    is_new
}
