//! Events for sound and effects. A tick is run again and again until it is sealed, and each is let out once.

use crate::rules::{BombId, Event, Ticks};

/// A correction can move an event by this much, and it is still the one that was heard.
const SHIFT: Ticks = 30;

#[derive(Default)]
pub struct Echoes {
    /// Predicted events that were let out, and that no sealed tick has had yet.
    heard: Vec<(Ticks, Event)>,
    /// Those of them that the prediction under way has met again.
    met: Vec<(Ticks, Event)>,
    fresh: Vec<Event>,
}

impl Echoes {
    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.fresh)
    }

    pub fn sealed(&mut self, tick: Ticks, events: &[Event]) {
        self.start_again();
        events.iter().for_each(|&event| self.let_out(tick, event));
        self.heard.retain(|&(heard_at, _)| heard_at + SHIFT > tick);
    }

    /// Call before each prediction.
    pub fn start_again(&mut self) {
        self.heard.append(&mut self.met);
    }

    /// What happens to a player's life is told only once it is certain.
    pub fn predicted(&mut self, tick: Ticks, events: &[Event]) {
        let is_fate = |event: &Event| {
            event.victim().is_some() || matches!(event, Event::Freed { .. } | Event::Uncrowned { .. })
        };
        for &event in events.iter().filter(|event| !is_fate(event)) {
            self.let_out(tick, event);
            self.met.push((tick, essence(event)));
        }
    }

    fn let_out(&mut self, tick: Ticks, event: Event) {
        let essence = essence(event);
        match self.heard.iter().position(|&(at, heard)| heard == essence && at.abs_diff(tick) <= SHIFT) {
            Some(index) => _ = self.heard.remove(index),
            None => self.fresh.push(event),
        }
    }
}

/// Without what a correction changes. Bombs are numbered in order, so one that was not foreseen renumbers the rest.
fn essence(event: Event) -> Event {
    let bomb = BombId::default();
    match event {
        Event::Placed { seat, .. } => Event::Placed { seat, bomb },
        Event::Plunged { tile, .. } => Event::Plunged { bomb, tile },
        Event::Exploded { tile, .. } => Event::Exploded { bomb, tile },
        Event::Eaten { tile, .. } => Event::Eaten { bomb, tile },
        // Any event that names only the seat will do.
        Event::Kicked { seat, .. } | Event::Punched { seat, .. } | Event::Thrown { seat, .. } => {
            Event::Lined { seat }
        }
        other => other,
    }
}
