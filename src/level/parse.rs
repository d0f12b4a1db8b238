//! From a file's bytes to a level, reporting every problem on the way.

use super::diagnostic::{Diagnostics, Place, Report, excerpt, nearest};
use super::keys::{HEADINGS, KEYS, Key};
use super::schema::{FORMAT, Level};
use super::values::{Checker, as_number};
use super::{coherence, ground, playability, syntax, unused};
use crate::files;
use serde_json::{Value, json};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Where the file gives each key's value.
#[derive(Default)]
pub struct Places {
    keys: Vec<(&'static Key, Place)>,
    /// Each event's heading, and its values by name.
    events: Vec<(Place, Vec<(String, Place)>)>,
}

impl Places {
    /// Names are unique across headings.
    pub fn of(&self, name: &str) -> Option<Place> {
        self.keys.iter().find(|(key, _)| key.name == name).map(|(_, place)| place.clone())
    }

    /// The first of these keys that the file gives.
    pub fn of_any(&self, names: &[&str]) -> Option<Place> {
        names.iter().find_map(|name| self.of(name))
    }

    /// That key of the event with this index, or else its heading.
    pub fn of_event(&self, index: usize, name: &str) -> Option<Place> {
        let (heading, values) = self.events.get(index)?;
        Some(values.iter().find(|(given, _)| given == name).map_or(heading, |(_, place)| place).clone())
    }

    fn note(&mut self, key: &'static Key, value: &Spanned<DeValue>) {
        self.keys.push((key, value.span()));
        for event in value.get_ref().as_array().filter(|_| key.name == "events").into_iter().flatten() {
            let values = event.get_ref().as_table().into_iter().flatten();
            self.events
                .push((event.span(), values.map(|(name, value)| (name.to_string(), value.span())).collect()));
        }
    }
}

/// Whose seats the spawns and teams must fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    OfFile,
    /// `--bot` fills them, and its line-up is checked instead.
    Replaced,
}

/// The level and any warnings about it, or the errors.
#[cfg(any(test, feature = "gui"))]
pub fn parse(file: &str, bytes: &[u8]) -> Result<(Level, Report), Report> {
    parse_for(Seats::OfFile, file, bytes)
}

pub fn parse_for(seats: Seats, file: &str, bytes: &[u8]) -> Result<(Level, Report), Report> {
    let text = files::text(bytes).map_err(|error| Report::about(file, error))?;
    let Inspection { level, found, .. } = inspect(seats, text);
    if found.errors() > 0 { Err(found.report(file, text)) } else { Ok((level, found.report(file, text))) }
}

/// As much of a level as can be made out, whatever is wrong with it.
pub struct Inspection {
    pub level: Level,
    /// Whether every value is sound by itself. They may still contradict one another.
    pub is_readable: bool,
    pub found: Diagnostics,
}

pub fn inspect(seats: Seats, text: &str) -> Inspection {
    let (table, syntax_errors) = DeTable::parse_recoverable(text);
    let mut reader = Reader {
        text,
        level: json!(Level::default()),
        places: Places::default(),
        broken_lines: Vec::new(),
        unrelated_errors: 0,
        found: Diagnostics::default(),
    };
    // A newer file's other "mistakes" may be nothing of the kind.
    if let Some(format) = table.get_ref().get("format").filter(|format| {
        as_number(format).is_some_and(|number| number.is_finite() && number.floor() > FORMAT.into())
    }) {
        reader.found.error(
            format.span(),
            "this level is for a newer Blastmaze, so the game needs updating",
            format!("this version reads format {FORMAT}"),
        );
        return Inspection { level: Level::default(), is_readable: false, found: reader.found };
    }
    reader.broken_lines = syntax::explain(&syntax_errors, text, KEYS, &mut reader.found);
    reader.read_table("", table.get_ref());
    let Reader { level, places, mut found, unrelated_errors, .. } = reader;
    let mut level: Level = serde_json::from_value(level).expect("checked values fit the schema");
    let is_readable = found.errors() == 0;
    // After a bad value these would mislead. They still settle the level, which the editor shows anyway.
    let mut unsaid = Diagnostics::default();
    let across_keys = if found.errors() == unrelated_errors { &mut found } else { &mut unsaid };
    ground::check(&level.map, &places, text, across_keys);
    coherence::check(&mut level, seats, &places, across_keys);
    if found.errors() == 0 {
        playability::check(&level, &places, &mut found);
        unused::check(&level, &places, &mut found);
    }
    Inspection { level, is_readable, found }
}

struct Reader<'a> {
    text: &'a str,
    level: Value,
    places: Places,
    /// Lines that already have a syntax error, and need no second message.
    broken_lines: Vec<Place>,
    /// Errors in values that no check across keys depends on.
    unrelated_errors: usize,
    found: Diagnostics,
}

impl Reader<'_> {
    fn read_table(&mut self, heading: &str, table: &DeTable) {
        for (name, value) in table {
            if self.found.is_full() {
                return;
            }
            let word = name.get_ref().as_ref();
            match (Key::find(heading, word), value.get_ref()) {
                (None, DeValue::Table(inner)) if heading.is_empty() && HEADINGS.contains(&word) => {
                    self.read_table(word, inner)
                }
                _ if self.is_broken(name.span().start..value.span().end) => {}
                (Some(key), _) => self.read_value(key, value),
                // It is only out of place because the heading above it is mistyped.
                (None, _) if self.follows_broken_heading(name.span()) => {}
                (None, _) => {
                    let (problem, help) = explain_unknown(heading, word, value.get_ref().is_table());
                    self.found.error(name.span(), problem, help);
                }
            }
        }
    }

    fn is_broken(&self, place: Place) -> bool {
        self.broken_lines.iter().any(|line| line.start <= place.end && place.start <= line.end)
    }

    fn follows_broken_heading(&self, place: Place) -> bool {
        let is_heading = |line: &Place| syntax::is_heading(&self.text[line.clone()]);
        self.broken_lines.iter().any(|line| line.end < place.start && is_heading(line))
    }

    fn read_value(&mut self, key: &'static Key, value: &Spanned<DeValue>) {
        let errors_before = self.found.errors();
        if let Some(checked) = (Checker { key, text: self.text, found: &mut self.found }).check(value) {
            *key.of_mut(&mut self.level) = checked;
            self.places.note(key, value);
        } else if !coherence::KEYS.contains(&key.name) {
            self.unrelated_errors += self.found.errors() - errors_before;
        }
    }
}

fn explain_unknown(heading: &str, word: &str, is_table: bool) -> (String, String) {
    let word = excerpt(word);
    let at = |heading: &str| {
        if heading.is_empty() {
            "at the top, before any heading".to_owned()
        } else {
            format!("under [{heading}]")
        }
    };
    if is_table && heading.is_empty() && !KEYS.iter().any(|key| key.name == word) {
        let guess =
            nearest(word, HEADINGS).map(|heading| format!("did you mean [{heading}]? ")).unwrap_or_default();
        return (
            format!("there is no heading [{word}]"),
            format!("{guess}the headings are [{}]", HEADINGS.join("], [")),
        );
    }
    if let Some(key) = KEYS.iter().find(|key| key.name == word) {
        return (
            format!("`{word}` does not belong {}", at(heading)),
            format!("move it {}", at(key.heading).replace("at the", "to the")),
        );
    }
    if heading.is_empty() && HEADINGS.contains(&word) {
        return (
            format!("`{word}` is a heading, not a setting"),
            format!("write [{word}] on a line of its own, and its settings below it"),
        );
    }
    let here: Vec<&str> = KEYS.iter().filter(|key| key.heading == heading).map(|key| key.name).collect();
    let guess =
        nearest(word, here.iter().copied()).or_else(|| nearest(word, KEYS.iter().map(|key| key.name)));
    let guess = KEYS.iter().find(|key| Some(key.name) == guess).map(|key| {
        let elsewhere = if key.heading == heading { String::new() } else { format!(", {}", at(key.heading)) };
        format!("did you mean `{}`{elsewhere}?\n", key.name)
    });
    (
        format!("there is no setting called `{word}`"),
        format!(
            "{}the settings {} are {}",
            guess.unwrap_or_default(),
            at(heading).replace(", before any heading", ""),
            here.join(", ")
        ),
    )
}
