//! Events for sound and effects. A tick is run again and again until it is sealed, and each event is emitted once.

use crate::rules::{Event, Seat, Ticks, Tile};
use std::mem::{Discriminant, discriminant};

/// A correction can move an event by this much, and it is still the same one.
const SHIFT: Ticks = 30;

/// An event, less what a correction changes. Bombs are numbered in order, so one that was not foreseen renumbers the rest.
#[derive(Clone, Copy, PartialEq)]
enum Identity {
    BySeat(Discriminant<Event>, Seat),
    ByTile(Discriminant<Event>, Tile),
    Whole(Event),
}

impl Identity {
    fn of(event: Event) -> Self {
        match event {
            Event::Placed { seat, .. }
            | Event::Kicked { seat, .. }
            | Event::Punched { seat, .. }
            | Event::Thrown { seat, .. } => Self::BySeat(discriminant(&event), seat),
            Event::Plunged { tile, .. } | Event::Exploded { tile, .. } | Event::Eaten { tile, .. } => {
                Self::ByTile(discriminant(&event), tile)
            }
            _ => Self::Whole(event),
        }
    }
}

#[derive(Default)]
pub struct EventFilter {
    /// Predicted events that were emitted, and that neither a sealed tick nor this prediction has had yet.
    unmatched: Vec<(Ticks, Identity)>,
    /// Those that this prediction has had.
    predicted: Vec<(Ticks, Identity)>,
    new: Vec<Event>,
}

impl EventFilter {
    pub fn take_new(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.new)
    }

    pub fn add_sealed(&mut self, tick: Ticks, events: &[Event]) {
        self.rewind();
        events.iter().for_each(|&event| self.emit_unless_matched(tick, event));
        self.unmatched.retain(|&(at, _)| at + SHIFT > tick);
    }

    /// Call before each prediction.
    pub fn rewind(&mut self) {
        self.unmatched.append(&mut self.predicted);
    }

    /// What happens to a player's life is told only once it is certain.
    pub fn add_predicted(&mut self, tick: Ticks, events: &[Event]) {
        let is_about_a_life = |event: &Event| {
            event.victim().is_some() || matches!(event, Event::Freed { .. } | Event::Uncrowned { .. })
        };
        for &event in events.iter().filter(|event| !is_about_a_life(event)) {
            self.emit_unless_matched(tick, event);
            self.predicted.push((tick, Identity::of(event)));
        }
    }

    fn emit_unless_matched(&mut self, tick: Ticks, event: Event) {
        let identity = Identity::of(event);
        match self.unmatched.iter().position(|&(at, other)| other == identity && at.abs_diff(tick) <= SHIFT) {
            Some(index) => _ = self.unmatched.remove(index),
            None => self.new.push(event),
        }
    }
}
