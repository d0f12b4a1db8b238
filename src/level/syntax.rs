//! Explaining text that is not TOML to someone who has never heard of TOML.

use super::diagnostic::{Diagnostics, Place};
use super::keys::{BROOD_KEYS, EVENT_KEYS, HEADINGS, Key, Kind};
use super::{fullwidth, guess};

const ANY_PACK_LINE: &str = "a line is a setting like `name = \"My pack\"`, or a # comment";
const ANY_LINE: &str =
    "a line is a [heading], a setting like `fuse = 2.5` or `theme = \"frost\"`, or a # comment";

/// Reports the first error on each line. Returns those lines.
pub fn explain(
    errors: &[toml::de::Error],
    text: &str,
    keys: &'static [Key],
    found: &mut Diagnostics,
) -> Vec<Place> {
    let mut lines: Vec<Place> = Vec::new();
    for error in errors {
        let place = error.span().unwrap_or(0..0);
        if lines.iter().any(|line| (line.start..=line.end).contains(&place.start)) {
            continue;
        }
        let whole_line = line_at(text, place.start);
        let line = text[whole_line.clone()].trim_ascii();
        let keys = keys_after(&text[..whole_line.start]).unwrap_or(keys);
        lines.push(whole_line);
        let (problem, help) = advice(line, error.message(), keys);
        found.error(place, problem, help);
        if found.is_full() {
            break;
        }
    }
    lines
}

/// Those of the last heading in `text`, if it has its own.
fn keys_after(text: &str) -> Option<&'static [Key]> {
    let is_named = |line: &&str| {
        line.strip_prefix('[')
            .is_some_and(|rest| rest.trim_start_matches(['[', ' ']).starts_with(char::is_alphabetic))
    };
    let heading = text.lines().rev().map(str::trim_start).find(is_named)?.trim_start_matches(['[', ' ']);
    [&EVENT_KEYS[..], &BROOD_KEYS].into_iter().find(|keys| heading.starts_with(keys[0].heading))
}

fn line_at(text: &str, offset: usize) -> Place {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    before.rfind('\n').map_or(0, |newline| newline + 1)
        ..before.len() + after.find('\n').unwrap_or(after.len())
}

/// Whether a line is an attempt at a heading.
pub fn is_heading(line: &str) -> bool {
    fullwidth::made_plain(line).trim_start().starts_with('[')
}

/// The problem with a line, and the help for it.
fn advice(line: &str, message: &str, keys: &'static [Key]) -> (String, String) {
    let fixed = |problem: &str, help: &str| (problem.to_owned(), help.to_owned());
    if line.contains('\0') {
        return fixed("this is not UTF-8 text", "save it again with the encoding set to UTF-8");
    }
    if line.trim_end().contains('\r') {
        return fixed("its lines end in CR alone", "save it again with LF or CRLF line ends");
    }
    if line.starts_with("```") {
        return fixed("this line is from a chat or a web page", "delete the lines that start with ```");
    }
    if message.contains("duplicate") {
        return fixed("this is in the file twice", "keep one, and put all of a heading's settings under it");
    }
    let setting = Setting::on(line, keys);
    let syntax = match &setting {
        // What is typed in a name is the user's to choose.
        Some(setting) if matches!(setting.key.kind, Kind::Text(..)) => {
            let value = setting.value.trim_start();
            let quote = value.chars().next().filter(|&first| fullwidth::plain(first) == Some('"'));
            line[..line.len() - value.len()].chars().chain(quote).collect()
        }
        _ => outside_quotes(line),
    };
    let is_odd_space = |character: char| character.is_whitespace() && !character.is_ascii();
    let problem = match (fullwidth::complaint(&syntax), &setting) {
        (Some(complaint), _) => complaint,
        _ if syntax.contains(is_odd_space) => {
            return fixed(
                "this line has a special space, such as pasting from a web page leaves",
                "delete the spaces on this line and type them again",
            );
        }
        (None, Some(setting)) => setting.problem().unwrap_or(message).to_owned(),
        (None, None) => message.to_owned(),
    };
    let heading = || {
        let plain = fullwidth::made_plain(&syntax);
        let word = plain.trim_matches(['[', ']', ' ']);
        (is_heading(line) && HEADINGS.contains(&word)).then(|| format!("write `[{word}]`"))
    };
    let any_line = if keys.iter().all(|key| key.heading.is_empty()) { ANY_PACK_LINE } else { ANY_LINE };
    (problem, setting.map(|setting| setting.help()).or_else(heading).unwrap_or_else(|| any_line.to_owned()))
}

/// A line without its quoted text and its comment.
fn outside_quotes(line: &str) -> String {
    let mut open = None;
    let unquoted = line.chars().filter(|&character| {
        let was_open = open.is_some();
        match open {
            None if matches!(character, '"' | '\'') => open = Some(character),
            Some(quote) if quote == character => open = None,
            _ => {}
        }
        !was_open && open.is_none()
    });
    unquoted.take_while(|&character| character != '#').collect()
}

/// A line that starts with a key's name.
struct Setting<'a> {
    key: &'static Key,
    /// With its heading, if it was typed like `bombs.fuse`.
    name: String,
    has_equals: bool,
    value: &'a str,
}

impl<'a> Setting<'a> {
    fn on(line: &'a str, keys: &'static [Key]) -> Option<Self> {
        let plain = |character| fullwidth::plain(character).unwrap_or(character);
        let is_name = |character| matches!(plain(character), 'a'..='z' | '_' | '.');
        let line = line.trim_start();
        let (name, rest) = line.split_at(line.find(|character| !is_name(character))?);
        let (name, rest) = (fullwidth::made_plain(name), rest.trim_start());
        let key = keys.iter().find(|key| name.rsplit('.').next() == Some(key.name))?;
        let value = rest.trim_start_matches(|character| matches!(plain(character), '=' | ':'));
        // `bombs` and `items` are headings too, and may be written as a table on one line.
        let is_table = HEADINGS.contains(&name.as_str()) && value.trim_start().starts_with('{');
        (!is_table).then(|| Self { key, name, has_equals: rest.starts_with('='), value })
    }

    fn problem(&self) -> Option<&'static str> {
        let value = self.value.split('#').next().unwrap_or_default().trim();
        let is_number = matches!(self.key.kind, Kind::Whole(..) | Kind::Number(..) | Kind::ZeroOr(..));
        let has_words = matches!(
            self.key.kind,
            Kind::Word(_)
                | Kind::Text(..)
                | Kind::Difficulties
                | Kind::Items
                | Kind::Pool(_)
                | Kind::Stages
                | Kind::Names
        );
        let is_list = value.starts_with('[');
        Some(if !self.has_equals {
            "a setting needs = between its name and its value"
        } else if value.is_empty() {
            "the value is missing"
        } else if value.ends_with([',', ';']) && (!is_list || value.contains(']')) {
            "a setting ends with its line, and takes no comma or semicolon after it"
        } else if is_number && value.contains(|character: char| character.is_ascii_digit()) {
            "a number is written with digits and a point, with no comma or unit"
        } else if has_words && !(is_list && value.contains('"')) {
            "a word needs plain double quotes around it"
        } else {
            return None;
        })
    }

    fn help(&self) -> String {
        let meanings = guess::meanings(self.key, self.value);
        let lines: Vec<String> = meanings.iter().map(|value| format!("`{} = {value}`", self.name)).collect();
        match lines.as_slice() {
            [] => format!("`{}` must be {}", self.key.name, self.key.kind.allowed()),
            [line] => format!("write {line}"),
            lines => format!("write {}, whichever you meant", lines.join(" or ")),
        }
    }
}
