//! Checking one value against what its key accepts.

use super::diagnostic::{Diagnostics, excerpt, nearest};
use super::keys::{
    GOALS, Key, Kind, MAX_POOL, MAX_STAGES, MAX_STARTING_ITEMS, MAX_WEIGHT, MEDAL_TIMES, TASKS,
};
use super::schema::Difficulty;
use super::{fullwidth, layout};
use crate::rules::MAX_SIDE;
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::triggers::{MAX_TILES, MAX_TRIGGERS};
use crate::rules::{Item, MAX_SEATS};
use serde_json::{Map, Value, json};
use toml::Spanned;
use toml::de::DeValue;

pub type Written<'a> = Spanned<DeValue<'a>>;

pub struct Checker<'a> {
    pub key: &'a Key,
    pub text: &'a str,
    pub found: &'a mut Diagnostics,
}

impl Checker<'_> {
    /// The value in the schema's terms, or `None` with the reasons recorded.
    pub fn check(&mut self, value: &Written) -> Option<Value> {
        match self.key.kind {
            Kind::Whole(least, most) => self.whole(value, least, most),
            Kind::Number(least, most) => self.number(value, |number| (least..=most).contains(&number)),
            Kind::ZeroOr(least, most) => {
                self.number(value, |number| number == 0.0 || (least..=most).contains(&number))
            }
            Kind::Word(words) => self.word(value, words),
            Kind::Text(least, most) => {
                let fits = |name: &&str| {
                    (least..=most).contains(&name.chars().count()) && !name.contains(char::is_control)
                };
                value
                    .get_ref()
                    .as_str()
                    .map(str::trim)
                    .filter(fits)
                    .map(Value::from)
                    .or_else(|| self.refuse(value))
            }
            Kind::Layout => {
                let Some(drawing) = drawing(value) else { return self.refuse(value) };
                layout::check(&drawing, value.span(), self.text, self.found).map(Value::from)
            }
            Kind::GroundDrawing => {
                drawing(value).map(|drawing| layout::bare(&drawing).into()).or_else(|| self.refuse(value))
            }
            Kind::Pool(_) if value.get_ref().as_array().is_some_and(|list| list.is_empty()) => {
                self.refuse(value)
            }
            Kind::Pool(words) => self.list(value, MAX_POOL, |this, entry| this.word(entry, words)),
            Kind::Difficulties if value.get_ref().is_array() => {
                self.list(value, MAX_SEATS - 1, |this, entry| this.word(entry, &Difficulty::NAMES))
            }
            Kind::Difficulties => self.word(value, &Difficulty::NAMES),
            Kind::Tiles
                if value
                    .get_ref()
                    .as_array()
                    .is_some_and(|list| list.iter().any(|tile| !tile.get_ref().is_array())) =>
            {
                self.refuse(value)
            }
            Kind::Tiles => self.list(value, MAX_TILES, |this, tile| {
                match tile.get_ref().as_array().map(|pair| pair.len()) {
                    Some(2) => this.list(tile, 2, |this, number| this.whole(number, 0, MAX_SIDE as u64 - 1)),
                    _ => this.refuse(tile),
                }
            }),
            Kind::Items => self.list(value, MAX_STARTING_ITEMS, |this, entry| this.word(entry, Item::NAMES)),
            Kind::Weights => self.weights(value),
            Kind::Goals => match value.get_ref().as_array() {
                None => self.word(value, &GOALS),
                Some(list) if list.is_empty() => self.refuse(value),
                Some(list) if list.len() == 1 => self.list(value, 1, |this, entry| this.word(entry, &GOALS)),
                Some(_) => self.list(value, TASKS.len(), Self::task),
            },
            Kind::Medals => {
                let times = self.list(value, 3, |this, time| {
                    this.number(time, |seconds| (MEDAL_TIMES.0..=MEDAL_TIMES.1).contains(&seconds))
                })?;
                let is_in_order = |times: &&Vec<Value>| {
                    times.len() == 3
                        && times.is_sorted_by(|slower, quicker| slower.as_f64() >= quicker.as_f64())
                };
                times.as_array().filter(is_in_order).is_some().then_some(times).or_else(|| self.refuse(value))
            }
            Kind::Switch => value.get_ref().as_bool().map(Value::from).or_else(|| self.refuse(value)),
            Kind::Seats => self.seats(value),
            Kind::Stages | Kind::Names => self.list(value, MAX_STAGES, |this, name| {
                name.get_ref().as_str().map(Value::from).or_else(|| this.refuse(name))
            }),
            Kind::Monsters => self.list(value, MAX_MONSTERS, Self::brood),
            Kind::Events => self.list(value, MAX_TRIGGERS, Self::event),
            Kind::Teams => self.list(value, MAX_SEATS, |this, team| {
                this.list(team, MAX_SEATS, |this, seat| this.whole(seat, 1, MAX_SEATS as u64))
            }),
        }
    }

    pub(super) fn refuse(&mut self, value: &Written) -> Option<Value> {
        let (name, written) = (self.key.name, excerpt(&self.text[value.span()]));
        let text = value.get_ref().as_str().filter(|_| !matches!(self.key.kind, Kind::Text(..)));
        let is_quoted_number = text.is_some_and(|text| text.parse::<f64>().is_ok())
            && matches!(self.key.kind, Kind::Whole(..) | Kind::Number(..) | Kind::ZeroOr(..));
        let hint = if is_quoted_number { ", without quotes" } else { "" };
        let wide = text.and_then(fullwidth::complaint).map(|complaint| complaint + "\n").unwrap_or_default();
        self.found.error(
            value.span(),
            format!("`{name}` cannot be {written}"),
            format!("{wide}`{name}` must be {}{hint}", self.key.kind.allowed()),
        );
        None
    }

    fn number(&mut self, value: &Written, is_allowed: impl Fn(f64) -> bool) -> Option<Value> {
        // Adding zero turns -0 into 0.
        as_number(value)
            .filter(|&number| is_allowed(number))
            .map(|number| json!(number + 0.0))
            .or_else(|| self.refuse(value))
    }

    fn whole(&mut self, value: &Written, least: u64, most: u64) -> Option<Value> {
        let fits = |number: &f64| number.fract() == 0.0 && (least as f64..=most as f64).contains(number);
        as_number(value).filter(fits).map(|number| json!(number as u64)).or_else(|| self.refuse(value))
    }

    fn word(&mut self, value: &Written, words: &[&'static str]) -> Option<Value> {
        let Some(written) = value.get_ref().as_str() else { return self.refuse(value) };
        self.known_word(written, value.span(), words).map(Value::from)
    }

    /// One of several goals.
    fn task(&mut self, value: &Written) -> Option<Value> {
        let word = self.word(value, &GOALS)?;
        if TASKS.iter().any(|&task| word == task) {
            return Some(word);
        }
        let help = format!("`goal` must be {}", self.key.kind.allowed());
        self.found.error(value.span(), format!("{word} cannot be listed with other goals"), help);
        None
    }

    fn known_word(
        &mut self,
        written: &str,
        place: std::ops::Range<usize>,
        words: &[&'static str],
    ) -> Option<&'static str> {
        let known = words.iter().copied().find(|word| word.eq_ignore_ascii_case(written.trim()));
        if known.is_none() {
            let guess = fullwidth::complaint(written)
                .map(|complaint| complaint + "\n")
                .or_else(|| Some(format!("did you mean \"{}\"? ", nearest(written, words.iter().copied())?)))
                .unwrap_or_default();
            let name = self.key.name;
            self.found.error(
                place,
                format!("`{name}` has no choice called \"{}\"", excerpt(written)),
                format!("{guess}`{name}` must be {}", self.key.kind.allowed()),
            );
        }
        known
    }

    fn list(
        &mut self,
        value: &Written,
        most: usize,
        mut check: impl FnMut(&mut Self, &Written) -> Option<Value>,
    ) -> Option<Value> {
        let Some(entries) = value.get_ref().as_array() else { return self.refuse(value) };
        if entries.len() > most {
            let problem =
                format!("`{}` lists {} entries, and {most} is the most", self.key.name, entries.len());
            self.found.error(value.span(), problem, format!("take {} out", entries.len() - most));
            return None;
        }
        // Collected in two steps so that every bad entry is reported, not just the first.
        let checked: Vec<Option<Value>> = entries.iter().map(|entry| check(self, entry)).collect();
        checked.into_iter().collect()
    }

    fn weights(&mut self, value: &Written) -> Option<Value> {
        let Some(table) = value.get_ref().as_table() else { return self.refuse(value) };
        let errors = self.found.errors();
        let mut weights = Map::new();
        for (name, weight) in table.iter().take(4 * Item::ALL.len()) {
            if let (Some(item), Some(weight)) =
                (self.known_word(name.get_ref(), name.span(), Item::NAMES), self.whole(weight, 0, MAX_WEIGHT))
                && weights.insert(item.to_owned(), weight).is_some()
            {
                self.found.error(name.span(), format!("`{item}` has two weights"), "keep one of them");
            }
        }
        for &item in Item::NAMES {
            weights.entry(item).or_insert(json!(0));
        }
        (self.found.errors() == errors).then_some(weights.into())
    }
}

/// Text, or a list of rows as `map --json` prints them.
fn drawing(value: &Written) -> Option<String> {
    let rows = |list: &toml::de::DeArray| {
        list.iter().map(|row| row.get_ref().as_str()).collect::<Option<Vec<_>>>().map(|rows| rows.join("\n"))
    };
    value.get_ref().as_str().map(str::to_owned).or_else(|| rows(value.get_ref().as_array()?))
}

pub fn as_number(value: &Written) -> Option<f64> {
    match value.get_ref() {
        DeValue::Integer(integer) => {
            i128::from_str_radix(integer.as_str(), integer.radix()).ok().map(|whole| whole as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}
