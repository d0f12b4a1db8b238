//! What someone meant by a value that is not TOML.

use super::diagnostic::Diagnostics;
use super::fullwidth::made_plain;
use super::keys::{Key, Kind, Unit};
use super::values::Checker;
use toml::de::DeValue;

const QUOTES: [char; 13] = ['"', '\'', '“', '”', '„', '‘', '’', '＂', '＇', '「', '」', '『', '』'];

/// Each way to read `typed`, the rest of a line after its `=`, as a value that `key` accepts.
pub fn meanings(key: &Key, typed: &str) -> Vec<String> {
    let value = bare_value(typed);
    let mut guesses = match key.kind {
        Kind::Whole(..) | Kind::Number(..) | Kind::ZeroOr(..) => numbers(&value, key.unit),
        Kind::Text(..) => names(typed),
        Kind::Items | Kind::Pool(_) | Kind::Stages | Kind::Names => Vec::from_iter(words(&value)),
        Kind::Difficulties | Kind::Goals if value.contains([',', '[', ' ']) => Vec::from_iter(words(&value)),
        Kind::Word(_) | Kind::Difficulties | Kind::Goals => vec![quoted(value.trim_matches(QUOTES))],
        Kind::Weights | Kind::Teams => vec![value.replace(':', " =")],
        Kind::Medals => vec![format!("[{value}]"), value],
        Kind::Tiles => {
            let value = value.replace('(', "[").replace(')', "]");
            vec![format!("[[{value}]]"), format!("[{value}]"), value]
        }
        Kind::Switch => match value.trim_matches(QUOTES).to_lowercase().as_str() {
            "true" | "yes" | "on" => vec!["true".to_owned()],
            "false" | "no" | "off" => vec!["false".to_owned()],
            _ => Vec::new(),
        },
        Kind::Monsters | Kind::Events | Kind::Seats => vec![value],
        Kind::Layout | Kind::GroundDrawing => Vec::new(),
    };
    guesses.dedup();
    guesses.retain(|text| {
        let mut checker = Checker { key, text, found: &mut Diagnostics::default() };
        DeValue::parse(text).is_ok_and(|value| checker.check(&value).is_some())
    });
    guesses
}

/// Without its comment, or the comma that another language would end it with.
fn bare_value(typed: &str) -> String {
    let plain = made_plain(typed);
    let value = plain.split('#').next().unwrap_or_default().trim();
    value.trim_end_matches([',', ';', ' ']).to_owned()
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A name keeps its own punctuation. Without quotes round it, a # may or may not start a comment.
fn names(typed: &str) -> Vec<String> {
    let name = |text: &str| {
        let text = text.trim();
        let closed = text.trim_end_matches([',', ';', '，', '；', ' ']).strip_suffix(QUOTES);
        let inner = text.strip_prefix(QUOTES).map(|open| {
            let inner = closed.and_then(|closed| closed.strip_prefix(QUOTES));
            (quoted(inner.unwrap_or(open)), inner.is_some())
        });
        inner.unwrap_or_else(|| (quoted(text), false))
    };
    let ends = typed.match_indices('#').map(|(at, _)| at).chain([typed.len()]);
    let readings: Vec<(String, bool)> = ends.take(4).map(|end| name(&typed[..end])).collect();
    match readings.iter().find(|(_, is_closed)| *is_closed) {
        Some((name, _)) => vec![name.clone()],
        None => readings.into_iter().map(|(name, _)| name).collect(),
    }
}

/// `None` if the list goes on below, where this line does not tell what is in it.
fn words(value: &str) -> Option<String> {
    let is_word_gap = |character: char| ",;[] \t".contains(character) || QUOTES.contains(&character);
    let words: Vec<String> = value.split(is_word_gap).filter(|word| !word.is_empty()).map(quoted).collect();
    let is_whole = !value.is_empty() && (!value.starts_with('[') || value.ends_with(']'));
    is_whole.then(|| format!("[{}]", words.join(", ")))
}

fn numbers(value: &str, unit: Unit) -> Vec<String> {
    let value = value.trim_matches(QUOTES);
    let digits = value.trim_end_matches(|character: char| !character.is_ascii_digit());
    let Some((times, shift)) = scale(value[digits.len()..].trim(), unit) else { return Vec::new() };
    // Shifting the point in the text keeps 33.3% from becoming 0.33299999999999996.
    let number = |plain: String| format!("{plain}e-{shift}").parse::<f64>().ok();
    let readings = [ungrouped(digits), Some(digits.replace(',', "."))].into_iter().flatten();
    let scaled = |number: f64| if times == 1.0 { number } else { (number * times * 1e6).round() / 1e6 };
    readings.filter_map(number).map(|number| scaled(number).to_string()).collect()
}

/// What a written unit multiplies by, and the power of ten that it divides by, if it suits the key.
fn scale(written: &str, unit: Unit) -> Option<(f64, u8)> {
    match (unit, written.to_lowercase().as_str()) {
        (_, "" | ".")
        | (Unit::Seconds, "s" | "sec" | "secs" | "second" | "seconds" | "秒")
        | (Unit::Tiles, "tile" | "tiles") => Some((1.0, 0)),
        (Unit::Seconds, "ms") => Some((1.0, 3)),
        (Unit::Seconds, "m" | "min" | "mins" | "minute" | "minutes" | "分") => Some((60.0, 0)),
        (Unit::Share, "%") => Some((1.0, 2)),
        _ => None,
    }
}

/// Reads commas or spaces as marking thousands, if they stand where such marks do.
fn ungrouped(digits: &str) -> Option<String> {
    let whole = digits.split('.').next()?;
    let mut groups = whole.split([',', ' ']);
    let first = groups.next()?;
    let is_grouped = (1..=3).contains(&first.len()) && !first.starts_with('0');
    (is_grouped && groups.all(|group| group.len() == 3)).then(|| digits.replace([',', ' '], ""))
}
