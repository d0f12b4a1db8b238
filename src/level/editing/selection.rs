//! Moving, copying, clearing and pasting a part of the map.

use super::events::Event;
use super::monsters::Monster;
use super::shapes::{Area, offset, shifted};
use super::sketch::{Brush, FLOOR, Sketch, footing};
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::{Ground, Terrain, Tile};

/// A copy of a part of a map. It has no spawns, as each of those is one of a kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// Where it was copied from.
    pub area: Area,
    /// Row by row, what stands on each tile and its ground.
    tiles: Vec<(char, Ground)>,
    monsters: Vec<Monster>,
    /// Those that have a tile in it.
    events: Vec<Event>,
}

impl Sketch {
    pub fn copy(&self, area: Area) -> Clip {
        let object = |tile| if self.is_spawn(tile) { FLOOR } else { self.object(tile) };
        let is_within =
            |event: &&Event| event.triggers().iter().chain(event.targets()).any(|&tile| area.contains(tile));
        Clip {
            area,
            tiles: area.tiles().map(|tile| (object(tile), self.ground(tile))).collect(),
            monsters: self.monsters.iter().filter(|monster| area.contains(monster.tile)).cloned().collect(),
            events: self.events.iter().filter(is_within).cloned().collect(),
        }
    }

    /// Leaves bare floor, and the spawns.
    pub fn clear(&mut self, area: Area) {
        area.tiles().for_each(|tile| self.lay(tile, FLOOR, Ground::Plain));
        self.move_pieces(|tile| (!area.contains(tile)).then_some(tile));
    }

    /// Takes the place of all that is there but spawns. Returns where it went.
    pub fn paste(&mut self, clip: &Clip, corner: Tile) -> Area {
        let (bounds, area) = (self.bounds(), clip.area.placed(corner, self.bounds()));
        let by = offset(clip.area.top_left, area.top_left);
        self.move_pieces(|tile| (!area.contains(tile)).then_some(tile));
        self.lay_all(clip, area);
        for monster in &clip.monsters {
            let tile = shifted(monster.tile, by);
            if bounds.contains(tile) && !self.is_spawn(tile) && self.monsters.len() < MAX_MONSTERS {
                self.monsters.push(Monster { tile, ..monster.clone() });
            }
        }
        for event in clip.events.iter().filter_map(|event| event.copied(clip.area, by, bounds)) {
            self.paste_event(event);
        }
        Area::between(area.top_left, bounds.nearest(area.bottom_right))
    }

    /// Everything in the area goes along, and keeps its place in the file. Returns where it went.
    pub fn move_area(&mut self, from: Area, corner: Tile) -> Area {
        let (clip, to) = (self.copy(from), from.placed(corner, self.bounds()));
        let by = offset(from.top_left, to.top_left);
        let spawns = self.spawns();
        let staying = Vec::from_iter(spawns.iter().copied().filter(|&spawn| !from.contains(spawn)));
        let lands_on_spawn = |&spawn: &Tile| from.contains(spawn) && staying.contains(&shifted(spawn, by));
        if by == [0, 0] || spawns.iter().any(lands_on_spawn) {
            return from;
        }
        from.tiles().for_each(|tile| self.put(tile, FLOOR, Ground::Plain));
        self.lay_all(&clip, to);
        let moved = |tile| if from.contains(tile) { shifted(tile, by) } else { tile };
        self.move_pieces(|tile| (from.contains(tile) || !to.contains(tile)).then(|| moved(tile)));
        self.monsters.retain(|monster| !to.contains(monster.tile) || !staying.contains(&monster.tile));
        self.number_spawns(spawns.into_iter().map(moved).collect());
        to
    }

    /// Whether `carry` has anything to take from the tile.
    pub fn has_piece(&self, tile: Tile) -> bool {
        let stands = self.is_spawn(tile) || self.monster_at(tile).is_some();
        stands || self.is_gate(tile) || self.event_shown_at(tile).is_some()
    }

    fn is_gate(&self, tile: Tile) -> bool {
        self.cell(tile).terrain == Terrain::Gate
    }

    /// Moves a spawn, a monster or an event's tile, and leaves the ground. Two of them change places, and a gate
    /// does so with anything, so that it slides along its wall.
    pub fn carry(&mut self, from: Tile, to: Tile) {
        let swapped = |tile| {
            [(from, to), (to, from)].into_iter().find(|pair| pair.0 == tile).map_or(tile, |pair| pair.1)
        };
        if self.is_gate(from) || self.is_gate(to) {
            let contents = [from, to].map(|tile| (swapped(tile), self.object(tile), self.ground(tile)));
            contents.into_iter().for_each(|(tile, object, ground)| self.put(tile, object, ground));
            return self.move_pieces(|tile| Some(swapped(tile)));
        }
        let spawns = self.spawns();
        if from != to && !self.has_piece(to) {
            self.make_room(to);
        }
        for tile in [from, to].into_iter().filter(|tile| spawns.contains(tile)) {
            self.put(tile, FLOOR, self.ground(tile));
        }
        self.number_spawns(spawns.into_iter().map(swapped).collect());
        self.monsters.iter_mut().for_each(|monster| monster.tile = swapped(monster.tile));
        for event in &mut self.events {
            event.move_triggers(|tile| Some(swapped(tile)));
            if event.puts_monsters() {
                event.move_targets(|tile| Some(swapped(tile)));
            }
        }
    }

    /// Floor inside a wall, with the spawns where they were.
    pub fn blank(&mut self) {
        let bounds = self.bounds();
        self.clear(bounds);
        if bounds.size().iter().all(|&side| side > 2) {
            bounds
                .tiles()
                .filter(|&tile| bounds.is_on_edge(tile))
                .for_each(|tile| self.touch(Brush::WALL, tile));
        }
    }

    fn lay_all(&mut self, clip: &Clip, area: Area) {
        for (tile, &(object, ground)) in area.tiles().zip(&clip.tiles) {
            if self.contains(tile) {
                self.lay(tile, object, ground);
            }
        }
    }

    /// A spawn stays, on the new ground if it can stand there.
    fn lay(&mut self, tile: Tile, object: char, ground: Ground) {
        match self.is_spawn(tile) {
            true => self.put(tile, self.object(tile), footing(ground)),
            false => self.put(tile, object, ground),
        }
    }
}
