//! Explaining text that is not TOML to someone who has never heard of TOML.

use super::diagnostic::{Diagnostics, Place, excerpt};
use super::keys::{KEYS, Key, Kind};

/// Reports the first error on each line. Returns those lines.
pub fn explain(errors: &[toml::de::Error], text: &str, found: &mut Diagnostics) -> Vec<Place> {
    let mut lines: Vec<Place> = Vec::new();
    for error in errors {
        let place = error.span().unwrap_or(0..0);
        if lines.iter().any(|line| (line.start..=line.end).contains(&place.start)) {
            continue;
        }
        let whole_line = line_at(text, place.start);
        let line = text[whole_line.clone()].trim_ascii();
        lines.push(whole_line);
        let (problem, help) = advice(line, error.message()).unwrap_or_else(|| {
            (
                error.message().to_owned(),
                "a line is a [heading], a setting like `fuse = 2.5` or `theme = \"frost\"`, or a # comment"
                    .to_owned(),
            )
        });
        found.error(place, problem, help);
        if found.is_full() {
            break;
        }
    }
    lines
}

fn line_at(text: &str, offset: usize) -> Place {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    before.rfind('\n').map_or(0, |newline| newline + 1)
        ..before.len() + after.find('\n').unwrap_or(after.len())
}

fn advice(line: &str, message: &str) -> Option<(String, String)> {
    if line.contains('\0') {
        return Some((
            "this is not UTF-8 text".to_owned(),
            "save it again with the encoding set to UTF-8".to_owned(),
        ));
    }
    let is_odd_space = |character: char| character.is_whitespace() && !character.is_ascii();
    if line.split(['"', '#']).next()?.contains(is_odd_space) {
        return Some((
            "this line has a special space, such as pasting from a web page leaves".to_owned(),
            "delete the spaces on this line and type them again".to_owned(),
        ));
    }
    if message.contains("duplicate") {
        return Some((
            "this is in the file twice".to_owned(),
            "keep one, and put all of a heading's settings under it".to_owned(),
        ));
    }
    let (name, rest) =
        line.split_at(line.find(|character: char| !character.is_alphanumeric() && character != '_')?);
    let key = KEYS.iter().find(|key| key.name == name)?;
    let value = excerpt(rest.trim_start_matches([' ', '\t', '=', ':']).split('#').next()?.trim());
    let has_stray_ending = value.ends_with([',', ';']);
    let mended = mend(key, value.trim_end_matches([',', ';', ' ']));
    let problem = if !rest.trim_start().starts_with('=') {
        "a setting needs = between its name and its value"
    } else if value.is_empty() {
        "the value is missing"
    } else if has_stray_ending {
        "a setting ends with its line, and takes no comma or semicolon after it"
    } else if value.contains(|character: char| character.is_ascii_digit())
        && matches!(key.kind, Kind::Whole(..) | Kind::Number(..) | Kind::ZeroOr(..))
    {
        "a number is written with digits and a point, with no comma or unit"
    } else if mended.is_some() {
        "a word needs plain double quotes around it"
    } else {
        message
    };
    let help = mended.map_or_else(
        || format!("`{name}` must be {}", key.kind.allowed()),
        |value| format!("write `{name} = {value}`"),
    );
    Some((problem.to_owned(), help))
}

/// What the user most likely meant by `value`.
fn mend(key: &Key, value: &str) -> Option<String> {
    let quote =
        |word: &str| format!("\"{}\"", word.trim().trim_matches(['"', '\'', '“', '”', '„', '‘', '’']));
    let quote_each = || {
        let words: Vec<String> = value
            .trim_matches(['[', ']'])
            .split(',')
            .filter(|word| !word.trim().is_empty())
            .map(quote)
            .collect();
        format!("[{}]", words.join(", "))
    };
    match key.kind {
        _ if value.is_empty() => None,
        Kind::Whole(..) | Kind::Number(..) | Kind::ZeroOr(..) => {
            let digits = value.trim_end_matches(|character: char| !character.is_ascii_digit());
            let (times, per) = match value[digits.len()..].trim().to_lowercase().as_str() {
                "%" => (1.0, 100.0),
                "ms" => (1.0, 1000.0),
                "m" | "min" | "mins" | "minute" | "minutes" => (60.0, 1.0),
                "" | "." | "s" | "sec" | "secs" | "second" | "seconds" | "tiles" => (1.0, 1.0),
                _ => return None,
            };
            digits.replace(',', ".").parse::<f64>().ok().map(|number| (number * times / per).to_string())
        }
        Kind::Items => Some(quote_each()),
        Kind::Difficulties if value.contains([',', '[']) => Some(quote_each()),
        Kind::Word(_) | Kind::Name | Kind::Difficulties => Some(quote(value)),
        Kind::Layout | Kind::Weights | Kind::Teams => None,
    }
}
