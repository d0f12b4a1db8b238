//! The events on a sketch: the brushes that make them, and how their tiles follow the map.

use super::document::Document;
use super::shapes::{Area, shifted};
use super::sketch::{Brush, Sketch};
use super::tables::{List, Table};
use crate::language::tr;
use crate::level::Level;
use crate::level::events::{BreedKeys, EventKeys, thing_name};
use crate::rules::triggers::{Look, Thing};
use crate::rules::{MonsterKind, Terrain, Tile};
use serde_json::{Value, json};

/// In seconds.
const FIRST_TIME: f64 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub keys: EventKeys,
    /// Which heading it came from.
    heading: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventBrush {
    Switch,
    Target,
    Key,
    Sign,
    Wave,
    Timer,
}

impl EventBrush {
    pub const ALL: [Self; 6] = [Self::Switch, Self::Target, Self::Key, Self::Sign, Self::Wave, Self::Timer];
}

impl Event {
    pub fn new(keys: EventKeys) -> Self {
        Self { keys, heading: None }
    }

    pub(super) fn all_of(level: &Level) -> Vec<Self> {
        let events = level.events.iter().cloned().enumerate();
        events.map(|(place, keys)| Self { keys, heading: Some(place) }).collect()
    }

    /// One that drops a crate anywhere, to be changed into what is wanted.
    pub fn timer() -> Self {
        let put = Some(thing_name(Thing::Terrain(Terrain::Crate)).to_owned());
        Self::new(EventKeys { time: Some(FIRST_TIME), put, ..EventKeys::default() })
    }

    pub fn sign(tile: Tile, words: &str) -> Self {
        let (step, say) = (Some(vec![tile]), Some(words.to_owned()));
        Self::new(EventKeys { step, look: Some(Look::Sign), say, ..EventKeys::default() })
    }

    /// The tiles that set it off.
    pub fn triggers(&self) -> &[Tile] {
        self.keys.step.as_deref().or(self.keys.blast.as_deref()).unwrap_or_default()
    }

    /// The tiles that it changes.
    pub fn targets(&self) -> &[Tile] {
        self.keys.at.as_deref().unwrap_or_default()
    }

    pub fn opens(&self) -> bool {
        self.keys.put.as_deref() == Some(thing_name(Thing::FLOOR))
    }

    pub fn puts_monsters(&self) -> bool {
        self.keys.put.as_deref().is_some_and(|word| MonsterKind::NAMES.contains(&word))
    }

    /// The brush that makes one like it.
    pub fn brush(&self) -> EventBrush {
        match self.keys {
            EventKeys { wave: Some(_), .. } => EventBrush::Wave,
            _ if self.triggers().is_empty() => EventBrush::Timer,
            EventKeys { look: Some(Look::Key), .. } => EventBrush::Key,
            EventKeys { look: Some(Look::Sign), .. } => EventBrush::Sign,
            EventKeys { blast: Some(_), .. } => EventBrush::Target,
            _ => EventBrush::Switch,
        }
    }

    /// `None` takes a tile away. Returns whether anything is left of the event.
    pub(super) fn move_triggers(&mut self, moved: impl Fn(Tile) -> Option<Tile>) -> bool {
        let Some(tiles) = self.keys.step.as_mut().or(self.keys.blast.as_mut()) else { return true };
        *tiles = tiles.iter().copied().filter_map(moved).collect();
        !tiles.is_empty()
    }

    /// As `move_triggers`. An event that loses its last target is kept if it has a trigger, or something to say.
    pub(super) fn move_targets(&mut self, moved: impl Fn(Tile) -> Option<Tile>) -> bool {
        let Some(tiles) = self.keys.at.take() else { return true };
        let tiles = Vec::from_iter(tiles.into_iter().filter_map(moved));
        if !tiles.is_empty() {
            self.keys.at = Some(tiles);
            return true;
        }
        let keys = &mut self.keys;
        (keys.put, keys.range, keys.fuse, keys.breed) = (None, None, None, BreedKeys::default());
        !self.triggers().is_empty() || self.keys.say.is_some()
    }

    /// As it is when `area` is copied `by` so far. A switch that is copied alone opens the same gates, and a
    /// gate that is copied alone has the same switch.
    pub(super) fn copied(&self, area: Area, by: [i16; 2], bounds: Area) -> Option<Self> {
        let has_trigger = self.triggers().iter().any(|&tile| area.contains(tile));
        let moved = |tile, stays: bool| match area.contains(tile) {
            true => Some(shifted(tile, by)).filter(|&tile| bounds.contains(tile)),
            false => Some(tile).filter(|&tile| stays && bounds.contains(tile)),
        };
        let mut copy = Self::new(self.keys.clone());
        let is_left = copy.move_triggers(|tile| moved(tile, !has_trigger))
            && copy.move_targets(|tile| moved(tile, has_trigger));
        Some(copy).filter(|copy| is_left && (has_trigger || !copy.targets().is_empty()))
    }

    /// Whether the two differ only in where they put things.
    fn is_like(&self, other: &Self) -> bool {
        let cause = |event: &Self| EventKeys { put: None, at: None, ..event.keys.clone() };
        let puts_the_same = self.keys.put.is_none() || self.keys.put == other.keys.put;
        cause(self) == cause(other) && puts_the_same && !other.targets().is_empty()
    }
}

impl Sketch {
    /// The place of the event that a click on the tile means.
    pub fn event_at(&self, tile: Tile) -> Option<usize> {
        let trigger = self.events.iter().position(|event| event.triggers().contains(&tile));
        trigger.or_else(|| self.events.iter().position(|event| event.targets().contains(&tile)))
    }

    /// The one that stands on the tile as a piece does: by its trigger, or as a monster to come.
    pub(super) fn event_shown_at(&self, tile: Tile) -> Option<&Event> {
        let is_here = |event: &&Event| {
            event.triggers().contains(&tile) || event.puts_monsters() && event.targets().contains(&tile)
        };
        self.events.iter().find(is_here)
    }

    /// The monsters' heading or the event that a click on the tile means.
    pub fn table_at(&self, tile: Tile) -> Option<Table> {
        let monster = self.monster_at(tile).and_then(|monster| monster.heading);
        let event = || self.event_at(tile).map(|place| Table { list: List::Events, place });
        monster.map(|place| Table { list: List::Monsters, place }).or_else(event)
    }

    /// It comes last in the list. A switch, a target or a key has no gate yet.
    pub(super) fn add_event(&mut self, brush: EventBrush, tile: Tile) {
        let (here, mut keys) = (Some(vec![tile]), EventKeys::default());
        match brush {
            EventBrush::Switch => keys.step = here,
            EventBrush::Target => keys.blast = here,
            EventBrush::Key => (keys.step, keys.look) = (here, Some(Look::Key)),
            EventBrush::Sign => keys = Event::sign(tile, &tr!("editor-new-sign-words")).keys,
            EventBrush::Timer => keys = EventKeys { at: here, ..Event::timer().keys },
            EventBrush::Wave => {
                let last = self.events.iter().filter_map(|event| event.keys.wave).max().unwrap_or(0);
                let kind = self.monsters.last().map_or(MonsterKind::Blob, |monster| monster.keys.kind);
                (keys.wave, keys.put, keys.at) = (Some(last + 1), Some(kind.name().to_owned()), here);
            }
        }
        self.place_event(Event::new(keys), tile);
    }

    pub fn place_event(&mut self, event: Event, tile: Tile) {
        self.make_room(tile);
        self.events.push(event);
    }

    /// Gates that are pasted join the event that they were copied from.
    pub(super) fn paste_event(&mut self, event: Event) {
        let Some(same) = self.events.iter_mut().find(|own| own.is_like(&event)) else {
            return self.events.push(event);
        };
        let new = Vec::from_iter(event.targets().iter().filter(|tile| !same.targets().contains(tile)));
        same.keys.at.get_or_insert_default().extend(new);
        same.keys.put = event.keys.put;
    }

    /// The eraser takes an event off a tile, and a wall takes its trigger.
    pub(super) fn paint_over_events(&mut self, brush: Brush, tile: Tile) {
        let others = |other| (other != tile).then_some(other);
        match brush {
            Brush::ERASER => {
                self.events.retain_mut(|event| event.move_triggers(others) && event.move_targets(others))
            }
            Brush::Terrain(terrain) if terrain.is_wall() => {
                self.events.retain_mut(|event| event.move_triggers(others))
            }
            _ => {}
        }
    }
}

pub(super) fn write(events: &[Event], level: &Level, document: &mut Document) {
    for event in events.iter().filter(|event| event.heading.is_none()) {
        List::Events.append(&json!(event.keys), document);
    }
    // Backwards, as taking one out moves up those after it.
    for (place, old) in level.events.iter().enumerate().rev() {
        let new = events.iter().find(|event| event.heading == Some(place));
        let new = new.map_or(Value::Null, |event| json!(event.keys));
        Table { list: List::Events, place }.write(&json!(old), &new, document);
    }
}
