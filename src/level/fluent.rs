//! Reading a user's Fluent file, and telling its mistakes as a level's are told.

use super::diagnostic::{Diagnostics, Place, Report, excerpt, nearest};
use crate::{files, language};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// In one entry. The parser recurses at each, and the formatter fails past 100.
const MOST_BRACKETS: usize = 64;
/// Guessing what a name was meant to be is slow, and only the first few are shown.
const MOST_GUESSES: usize = 50;

/// The messages that can be read, each with its source. An entry with a mistake is left out, and the rest stand.
pub fn messages<'a>(text: &'a str, found: &mut Diagnostics) -> Vec<(Message<&'a str>, &'a str)> {
    let mut messages = Vec::new();
    for source in entries(text) {
        let Place { start, .. } = place(source, text);
        if let Some((problem, help)) = hazard(source) {
            found.error(start..start + source.len(), problem, help);
            continue;
        }
        let resource = parser::parse_runtime(source).unwrap_or_else(|(resource, errors)| {
            for error in errors.iter().take(3) {
                let help =
                    "a message is `name = words`; its later lines start with spaces, and not with tabs";
                found.error(
                    start + error.pos.start..start + error.pos.end,
                    error.kind.to_string().to_lowercase(),
                    help,
                );
            }
            resource
        });
        if let Some(Entry::Message(message)) = resource.body.into_iter().next() {
            messages.push((message, source));
        }
    }
    messages
}

/// The text, cut before each line that starts with `name =`.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let firsts =
        text.lines().filter(|line| line.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end())));
    let mut cuts = Vec::from_iter([0].into_iter().chain(firsts.map(|line| place(line, text).start)));
    cuts.push(text.len());
    (1..cuts.len()).map(move |nth| &text[cuts[nth - 1]..cuts[nth]])
}

/// What would make Fluent's parser overflow its stack, or panic in the middle of a character.
fn hazard(entry: &str) -> Option<(&'static str, &'static str)> {
    let is_cut_short = |mark, digits: usize| {
        entry
            .split(mark)
            .skip(1)
            .any(|after: &str| !after.bytes().take(digits + 1).all(|byte| byte.is_ascii()))
    };
    if entry.matches(['{', '(']).count() > MOST_BRACKETS {
        Some(("this message has too many brackets", "make it simpler"))
    } else {
        (is_cut_short("\\u", 4) || is_cut_short("\\U", 6))
            .then_some(("this message has a broken \\u escape", "write the character itself"))
    }
}

/// Where a part of `text` is in it.
pub fn place(part: &str, text: &str) -> Place {
    let start = (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize);
    start..start + part.len()
}

/// Warns of a message that nothing will ever ask for.
pub fn warn_unknown<'a>(
    id: &str,
    known: impl IntoIterator<Item = &'a str>,
    text: &str,
    found: &mut Diagnostics,
) {
    let help = nearest(id, known).map_or("take it out".to_owned(), |near| format!("did you mean `{near}`?"));
    found.warn(place(id, text), format!("there is nothing called `{}` to translate", excerpt(id)), help);
}

/// For a user's translation of the window's words: those of its messages that are sound, and its mistakes.
pub fn read_window_words(path: &Path) -> (String, Report) {
    let file = files::shown(path);
    let bytes = files::read_file(path, files::MIB);
    let checked = bytes.and_then(|bytes| files::text(&bytes).map(|text| check_window_words(&file, text)));
    checked.unwrap_or_else(|error| (String::new(), Report::about(&file, error)))
}

fn check_window_words(file: &str, text: &str) -> (String, Report) {
    let english = language::bundled_file(&language::english()).unwrap_or_default();
    let mut found = Diagnostics::default();
    let sound = sound_messages(text, &String::from_utf8_lossy(&english), &mut found);
    (Vec::from_iter(sound.into_values()).join("\n"), found.report(file, text))
}

/// Holds a translation against the `english`. Returns each sound message's source, by its name.
fn sound_messages<'a>(text: &'a str, english: &str, found: &mut Diagnostics) -> BTreeMap<&'a str, &'a str> {
    let originals = messages(english, &mut Diagnostics::default());
    let known = BTreeMap::from_iter(
        originals.iter().map(|(message, _)| (message.id.name, variables(message).unwrap_or_default())),
    );
    let mut sound = BTreeMap::new();
    for (message, source) in messages(text, found) {
        let (id, here) = (message.id.name, place(message.id.name, text));
        match (known.get(id), variables(&message)) {
            (None, _) if found.0.len() > MOST_GUESSES => {}
            (None, _) => warn_unknown(id, known.keys().copied(), text, found),
            _ if sound.contains_key(id) => {
                found.warn(here, format!("`{id}` is here twice"), "the first is used, so take one out")
            }
            (_, None) => found.error(
                here,
                format!("`{id}` uses more of Fluent than the game does"),
                "keep to variables, and choices by a variable",
            ),
            (Some(allowed), Some(used)) => match used.difference(allowed).next() {
                Some(name) => found.error(
                    place(name, text),
                    format!("`{id}` has no variable ${}", excerpt(name)),
                    listed(allowed),
                ),
                None => _ = sound.insert(id, source),
            },
        }
    }
    sound
}

fn listed(variables: &BTreeSet<&str>) -> String {
    let names = Vec::from_iter(variables.iter().map(|name| format!("${name}")));
    format!("it has {}", if names.is_empty() { "none".to_owned() } else { names.join(", ") })
}

/// `None` if it has anything but words, variables and choices. Some of the rest can make the formatter panic.
fn variables<'a>(message: &Message<&'a str>) -> Option<BTreeSet<&'a str>> {
    let mut names = BTreeSet::new();
    add_variables(message.value.as_ref()?, &mut names).map(|()| names)
}

fn add_variables<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) -> Option<()> {
    use InlineExpression::{StringLiteral, VariableReference};
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(StringLiteral { .. }) => {}
            Expression::Inline(VariableReference { id }) => _ = names.insert(id.name),
            Expression::Select { selector: VariableReference { id }, variants } => {
                names.insert(id.name);
                variants.iter().try_for_each(|variant| add_variables(&variant.value, names))?;
            }
            _ => return None,
        }
    }
    Some(())
}

/// Its words, for a message that has no variables.
pub fn plain(pattern: &Pattern<&str>) -> String {
    let words = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value }
        | PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => *value,
        PatternElement::Placeable { .. } => "",
    });
    words.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(text: &str) -> String {
        let mut found = Diagnostics::default();
        sound_messages(text, "back = Back\ncrates = { $count } crates\n", &mut found);
        found.report("pl.ftl", text).to_string()
    }

    #[test]
    fn each_kind_of_mistake_is_shown_with_its_line() {
        for (text, wanted) in [
            ("back = Wstecz\ncrates { $count }", "pl.ftl:2"),
            ("bakc = Wstecz", "did you mean `back`?"),
            ("crates = { $count ->\n  *[other] { $liczba }\n }", "no variable $liczba"),
            ("back = A\nback = B", "twice"),
            ("back = { \"\\u00é\" }", "broken \\u escape"),
            ("back = { 99999999999999999999.5 ->\n [one] a\n *[other] b\n }", "more of Fluent"),
            ("back = { back }", "more of Fluent"),
            (&format!("back = {}", "{".repeat(100_000)), "too many brackets"),
            (&format!("back = {}", "{ F(\")}\", ".repeat(100_000)), "too many brackets"),
        ] {
            assert!(report(text).contains(wanted), "{}", report(text));
        }
        assert_eq!(report("back = Wstecz (1) \"x\"\r\ncrates = { $count } skrzyń\r\n"), "");
    }

    #[test]
    fn each_bundled_language_has_every_message_and_no_mistake() {
        let read = |tag: &str| {
            String::from_utf8(language::bundled_file(&tag.parse().unwrap()).unwrap().into()).unwrap()
        };
        let english = read("en");
        let all = sound_messages(&english, &english, &mut Diagnostics::default());
        for (tag, _) in language::BUNDLED {
            let (text, mut found) = (read(tag), Diagnostics::default());
            let sound = sound_messages(&text, &english, &mut found);
            let missing = Vec::from_iter(all.keys().filter(|&id| !sound.contains_key(id)));
            assert_eq!((found.report(tag, &text).to_string(), missing), (String::new(), Vec::new()), "{tag}");
        }
    }

    #[test]
    fn a_message_with_a_mistake_is_left_out_and_the_rest_are_kept() {
        let text = format!("on = {}\noff = {{ $what }}\nback = Wstecz", "{".repeat(99));
        assert_eq!(check_window_words("pl.ftl", &text).0, "back = Wstecz");
    }
}
