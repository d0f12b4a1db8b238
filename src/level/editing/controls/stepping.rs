//! What left and right do to a control's value.

use super::{Control, Draft, Part, USUAL_MEDALS};
use crate::level::keys::{Kind, Unit};
use serde_json::Value;

impl Control {
    /// `by` is 1 or -1.
    pub fn step(&self, draft: &mut Draft, by: i32) -> Result<(), String> {
        let (dial, value) = (self.dial(draft), self.value(draft));
        let new = match (dial.kind, value.as_f64()) {
            (Kind::Switch, _) => (value != true).into(),
            (Kind::Word(words), _) => return self.step_word(words, draft, by),
            (Kind::Tiles, _) if self.link(draft).is_none() => self.rival_tiles(draft),
            (Kind::Text(..) | Kind::Tiles, _) => return Ok(()),
            (_, None) => self.first_number(draft),
            (Kind::Whole(least, most), Some(number)) => {
                let is_odd_only = dial.unit == Unit::Tiles && self.key.heading == "map" && !draft.is_drawn();
                let stride = if is_odd_only { 2 } else { 1 };
                (number as u64).saturating_add_signed(i64::from(by) * stride).clamp(least, most).into()
            }
            (Kind::ZeroOr(_, most), Some(number)) => moved(number, 5.0, by).clamp(0.0, most).into(),
            (Kind::Number(least, most), Some(number)) => {
                moved(number, stride(dial.unit, most), by).clamp(least, most).into()
            }
            _ => return Ok(()),
        };
        self.set(draft, new)
    }

    /// A word that is refused is stepped over, like `put = "floor"` for an event with no tiles.
    fn step_word(&self, words: &[&str], draft: &mut Draft, by: i32) -> Result<(), String> {
        let value = self.value(draft);
        let next = words.iter().position(|&word| value == word).map_or(by.min(0), |place| place as i32 + by);
        let word = |place: i32| words[place.rem_euclid(words.len() as i32) as usize].into();
        self.set(draft, word(next)).or_else(|_| self.set(draft, word(next + by)))
    }

    /// For a key that has been left out.
    fn first_number(&self, draft: &Draft) -> Value {
        match (self.part, self.key.name) {
            (Part::Medal(medal), _) => USUAL_MEDALS[medal].into(),
            (_, "seed") => draft.seed().into(),
            (_, "reaction") => 0.5.into(),
            (_, "time" | "repeat") => 10.into(),
            (_, "hits") => 2.into(),
            (_, "speed" | "range" | "fuse" | "supply") => 3.into(),
            _ => 1.into(),
        }
    }
}

fn stride(unit: Unit, most: f64) -> f64 {
    match most {
        _ if unit == Unit::Share => 0.05,
        ..=3.0 => 0.1,
        ..=30.0 => 0.25,
        ..=300.0 => 1.0,
        _ => 5.0,
    }
}

/// It lands on a multiple of the stride, whatever it starts from.
fn moved(from: f64, stride: f64, by: i32) -> f64 {
    let strides =
        if by > 0 { (from / stride + 1e-6).floor() + 1.0 } else { (from / stride - 1e-6).ceil() - 1.0 };
    (strides * stride * 1000.0).round() / 1000.0
}
