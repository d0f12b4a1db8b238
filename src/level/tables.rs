//! Checking the headings that have keys of their own: `[seat.N]`, `[[monsters]]` and `[[events]]`.

use super::diagnostic::{excerpt, nearest};
use super::events::CAUSES;
use super::keys::{BROOD_KEYS, EVENT_KEYS, KEYS, Key, SEAT_KEYS};
use super::values::{Checker, Written};
use crate::rules::MAX_SEATS;
use serde_json::{Map, Value, json};

impl Checker<'_> {
    /// The sound values under a heading that has its own `keys`.
    fn table(&mut self, value: &Written, heading: &str, keys: &[Key]) -> Option<Map<String, Value>> {
        let Some(table) = value.get_ref().as_table() else { return self.refuse(value).and(None) };
        let mut checked = Map::new();
        for (name, value) in table.iter().take(2 * keys.len()) {
            let Some(key) = keys.iter().find(|key| key.name == name.get_ref()) else {
                let problem =
                    format!("there is no setting called `{}` under {heading}", excerpt(name.get_ref()));
                self.found.error(name.span(), problem, help_for_unknown(name.get_ref(), keys));
                continue;
            };
            let value = Checker { key, text: self.text, found: self.found }.check(value);
            checked.extend(value.map(|value| (key.name.to_owned(), value)));
        }
        Some(checked)
    }

    pub(super) fn seats(&mut self, value: &Written) -> Option<Value> {
        let Some(table) = value.get_ref().as_table() else { return self.refuse(value) };
        let (errors, mut seats) = (self.found.errors(), Map::new());
        for (number, keys) in table.iter().take(2 * MAX_SEATS) {
            match (1..=MAX_SEATS).map(|seat| seat.to_string()).find(|seat| seat == number.get_ref()) {
                Some(seat) => {
                    let keys = self.table(keys, &format!("[seat.{seat}]"), &SEAT_KEYS);
                    seats.extend(keys.map(|keys| (seat, keys.into())));
                }
                None => self.found.error(
                    number.span(),
                    format!("there is no seat `{}`", excerpt(number.get_ref())),
                    format!("write a heading from [seat.1] to [seat.{MAX_SEATS}], and its settings below it"),
                ),
            }
        }
        (self.found.errors() == errors).then_some(seats.into())
    }

    pub(super) fn brood(&mut self, value: &Written) -> Option<Value> {
        let errors = self.found.errors();
        let mut brood = self.table(value, "[[monsters]]", &BROOD_KEYS)?;
        if !brood.contains_key("kind") && self.found.errors() == errors {
            self.found.error(
                value.span(),
                "these monsters have no `kind`",
                format!("`kind` must be {}", BROOD_KEYS[0].kind.allowed()),
            );
        } else if brood.contains_key("count") && brood.contains_key("at") {
            self.found.error(
                value.span(),
                "these monsters have both `count` and `at`",
                "keep one, or give each a [[monsters]] of its own",
            );
        } else if !brood.contains_key("at") {
            brood.entry("count").or_insert(json!(1));
        }
        (self.found.errors() == errors).then_some(brood.into())
    }

    pub(super) fn event(&mut self, value: &Written) -> Option<Value> {
        let errors = self.found.errors();
        let mut event =
            self.table(value, "[[events]]", &EVENT_KEYS).filter(|_| self.found.errors() == errors)?;
        if let Some((problem, help)) = event_fault(&event) {
            self.found.error(value.span(), problem, help);
            return None;
        } else if event.contains_key("put") && !event.contains_key("at") {
            event.entry("count").or_insert(json!(1));
        }
        Some(event.into())
    }
}

fn event_fault(event: &Map<String, Value>) -> Option<(String, &'static str)> {
    let has = |name: &str| event.contains_key(name);
    let empty = ["step", "blast", "at"].into_iter().find(|&name| event.get(name) == Some(&json!([])));
    Some(match Vec::from_iter(CAUSES.into_iter().filter(|&cause| has(cause)))[..] {
        [] => (
            "this event has no cause".to_owned(),
            "give it one of `time = 10`, `step = [[5, 3]]`, `blast = [[5, 3]]`, `wave = 1` or `crates_left = 0`",
        ),
        [first, second, ..] => (
            format!("this event has two causes, `{first}` and `{second}`"),
            "keep one, or give each an [[events]] of its own",
        ),
        _ if let Some(name) = empty => {
            (format!("this event's `{name}` has no tiles"), "list some, like [[5, 3], [9, 7]]")
        }
        _ if has("count") && has("at") => (
            "this event has both `count` and `at`".to_owned(),
            "keep one, or give each an [[events]] of its own",
        ),
        _ if event.get("put") == Some(&json!("floor")) && !has("at") => (
            "this event does not say where to put floor".to_owned(),
            "free tiles are floor already, so name the walls or gates to open, like `at = [[7, 3]]`",
        ),
        _ => return None,
    })
}

/// A heading takes every line below it, so a key that was meant for an earlier one often ends up here.
fn help_for_unknown(word: &str, keys: &[Key]) -> String {
    let names = || keys.iter().map(|key| key.name);
    let hint = match KEYS.iter().find(|key| key.name == word) {
        Some(Key { heading: "", .. }) => "move it to the top, before any heading\n".to_owned(),
        Some(Key { heading, .. }) => format!("move it under [{heading}]\n"),
        None => nearest(word, names()).map(|guess| format!("did you mean `{guess}`?\n")).unwrap_or_default(),
    };
    format!("{hint}the settings there are {}", Vec::from_iter(names()).join(", "))
}
