//! The `[[monsters]]` and `[[events]]` headings of a file, each with keys of its own.

use super::Draft;
use super::document::Document;
use super::events::{Event, EventBrush};
use crate::language::tr;
use crate::level::events::CAUSES;
use crate::level::keys::{BROOD_KEYS, EVENT_KEYS, Key};
use crate::level::labels::keyword;
use crate::level::{Level, MonsterKeys};
use crate::rules::Tile;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    Monsters,
    Events,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub list: List,
    pub place: usize,
}

impl List {
    pub fn name(self) -> &'static str {
        match self {
            Self::Monsters => "monsters",
            Self::Events => "events",
        }
    }

    pub fn keys(self) -> &'static [Key] {
        match self {
            Self::Monsters => &BROOD_KEYS,
            Self::Events => &EVENT_KEYS,
        }
    }

    pub fn tables(self, level: &Level) -> impl Iterator<Item = Table> + use<> {
        let length = if self == Self::Monsters { level.monsters.len() } else { level.events.len() };
        (0..length).map(move |place| Table { list: self, place })
    }

    pub(super) fn append(self, values: &Value, document: &mut Document) {
        document.append(self.name(), self.keys(), values);
    }
}

impl Table {
    /// Null if there is no such heading.
    pub fn values(self, level: &Level) -> Value {
        match self.list {
            List::Monsters => json!(level.monsters.get(self.place)),
            List::Events => json!(level.events.get(self.place)),
        }
    }

    /// Writes only the keys that differ. Null takes the heading out.
    pub(super) fn write(self, old: &Value, new: &Value, document: &mut Document) {
        let (list, place) = (self.list.name(), self.place.to_string());
        if new.is_null() {
            return document.set(&[list, &place], new);
        }
        let mut changed =
            Vec::from_iter(self.list.keys().iter().filter(|key| old[key.name] != new[key.name]));
        // A key that goes is left as a comment, and should not come between the others.
        changed.sort_by_key(|key| new[key.name].is_null());
        changed.into_iter().for_each(|key| document.set(&[list, &place, key.name], &new[key.name]));
    }

    /// The keys that it rules out go: an event has one cause, and `count` is in place of `at`.
    pub(super) fn set(self, name: &str, value: Value, draft: &mut Draft) -> Result<(), String> {
        let old = self.values(draft.level());
        let mut new = old.clone();
        let rivals: &[&str] = match name {
            _ if value.is_null() => &[],
            "count" => &["at"],
            "step" | "blast" => &CAUSES,
            _ if CAUSES.contains(&name) => &["time", "step", "blast", "wave", "crates_left", "look"],
            _ => &[],
        };
        rivals.iter().for_each(|&rival| new[rival] = Value::Null);
        new[name] = value;
        draft.change(|_, document| self.write(&old, &new, document))
    }

    pub fn delete(self, draft: &mut Draft) -> Result<(), String> {
        draft.change(|_, document| self.write(&Value::Null, &Value::Null, document))
    }

    /// One line that tells it from the others.
    pub fn summary(self, level: &Level) -> String {
        match self.list {
            List::Monsters => {
                let keys = &level.monsters[self.place];
                things(keys.kind.name(), keys.at.as_deref(), keys.count)
            }
            List::Events => Event::new(level.events[self.place].clone()).summary(),
        }
    }
}

impl Draft {
    /// Returns its heading.
    pub fn add_timer(&mut self) -> Result<Table, String> {
        self.change(|_, document| List::Events.append(&json!(Event::timer().keys), document))?;
        Ok(Table { list: List::Events, place: self.level().events.len() - 1 })
    }

    /// Gives one of a heading's monsters a heading of its own, which it returns.
    pub fn set_apart(&mut self, table: Table, tile: Tile) -> Result<Table, String> {
        let old = self.level().monsters[table.place].clone();
        let with = |tiles| json!(MonsterKeys { at: Some(tiles), ..old.clone() });
        let others = old.at.iter().flatten().copied().filter(|&other| other != tile).collect();
        self.change(|_, document| {
            List::Monsters.append(&with(vec![tile]), document);
            table.write(&json!(old), &with(others), document);
        })?;
        Ok(Table { place: self.level().monsters.len() - 1, ..table })
    }
}

fn things(word: &str, at: Option<&[Tile]>, count: Option<usize>) -> String {
    let thing = keyword(word);
    match at {
        Some([tile]) => tr!("editor-thing-at", thing = thing, tile = tile.to_string()),
        Some(tiles) => tr!("editor-thing-on-tiles", thing = thing, count = tiles.len()),
        None => tr!("editor-thing-anywhere", thing = thing, count = count.unwrap_or(1)),
    }
}

impl Event {
    /// Its cause in a word or two.
    pub fn cause(&self) -> String {
        match (self.brush(), self.keys.time) {
            (EventBrush::Switch, _) => tr!("editor-cause-switch"),
            (EventBrush::Target, _) => tr!("editor-cause-target"),
            (EventBrush::Key, _) => tr!("editor-cause-key"),
            (EventBrush::Sign, _) => tr!("editor-cause-sign"),
            (EventBrush::Wave, _) => tr!("editor-cause-wave", number = self.keys.wave.unwrap_or(1)),
            (EventBrush::Timer, Some(seconds)) => tr!("editor-cause-time", seconds = seconds.to_string()),
            (EventBrush::Timer, None) => {
                tr!("editor-cause-crates", count = self.keys.crates_left.unwrap_or(0))
            }
        }
    }

    fn summary(&self) -> String {
        let effect = match (&self.keys.put, &self.keys.say) {
            (Some(thing), _) => things(thing, self.keys.at.as_deref(), self.keys.count),
            (None, Some(words)) => tr!("editor-effect-say", words = words.as_str()),
            (None, None) => tr!("editor-effect-none"),
        };
        match self.triggers().first() {
            Some(tile) => {
                tr!("editor-event-at", cause = self.cause(), tile = tile.to_string(), effect = effect)
            }
            None => tr!("editor-event", cause = self.cause(), effect = effect),
        }
    }
}
