//! Reading a user's Fluent file, and telling its mistakes as a level's are told.

use super::diagnostic::{Diagnostics, Place, Report, excerpt, nearest};
use crate::language;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser;
use std::collections::{BTreeMap, BTreeSet};

/// In one entry. The parser recurses at each.
const MOST_BRACKETS: usize = 200;

/// The messages that can be read. An entry with a mistake is left out, and the rest stand.
pub fn messages<'a>(text: &'a str, found: &mut Diagnostics) -> Vec<Message<&'a str>> {
    if let Some(place) = too_deep(text) {
        found.error(place, "this message has too many brackets", format!("{MOST_BRACKETS} is the most"));
        return Vec::new();
    }
    let resource = parser::parse_runtime(text).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let help = "a message is `name = words`; its later lines start with spaces, and not with tabs";
            found.error(error.pos.clone(), error.kind.to_string().to_lowercase(), help);
        }
        resource
    });
    resource
        .body
        .into_iter()
        .filter_map(|entry| if let Entry::Message(one) = entry { Some(one) } else { None })
        .collect()
}

/// Quotes can hide a closing bracket, so this counts every bracket that is opened in an entry, closed or not.
fn too_deep(text: &str) -> Option<Place> {
    let mut opened = 0;
    for line in text.lines() {
        // Within brackets, `name =` cannot go on with the entry before it.
        let name = line.split_once('=').map_or("", |(name, _)| name.trim_end());
        if !name.is_empty()
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        {
            opened = 0;
        }
        opened += line.matches(['{', '(']).count();
        if opened > MOST_BRACKETS {
            return Some(place(line, text));
        }
    }
    None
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

/// For a user's translation of the window's words: as much of it as is safe to load, and its mistakes.
pub fn check_language(file: &str, text: String) -> (String, Report) {
    let (english, mut found) =
        (language::bundled_file(&language::english()).unwrap_or_default(), Diagnostics::default());
    check(&text, &String::from_utf8_lossy(&english), &mut found);
    let report = found.report(file, &text);
    (if too_deep(&text).is_some() { String::new() } else { text }, report)
}

/// Holds a translation against the `english`. Returns the names of the messages that it has.
fn check<'a>(text: &'a str, english: &str, found: &mut Diagnostics) -> BTreeSet<&'a str> {
    let originals = messages(english, &mut Diagnostics::default());
    let known = BTreeMap::from_iter(originals.iter().map(|message| (message.id.name, variables(message))));
    let mut seen = BTreeSet::new();
    for message in messages(text, found) {
        let id = message.id.name;
        if found.0.len() > 100 {
            break;
        } else if !seen.insert(id) {
            found.warn(
                place(id, text),
                format!("`{}` is here twice", excerpt(id)),
                "the first is used, so take one out",
            );
        }
        let Some(allowed) = known.get(id) else {
            warn_unknown(id, known.keys().copied(), text, found);
            continue;
        };
        for &name in variables(&message).difference(allowed) {
            let help = match Vec::from_iter(allowed.iter().map(|name| format!("${name}"))).join(", ") {
                none if none.is_empty() => "it has none".to_owned(),
                names => format!("it has {names}"),
            };
            found.error(place(name, text), format!("`{id}` has no variable ${}", excerpt(name)), help);
        }
    }
    seen
}

fn variables<'a>(message: &Message<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    message.value.iter().for_each(|pattern| add_variables(pattern, &mut names));
    names
}

fn add_variables<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_variables(&variant.value, names));
        }
    }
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
        check(text, "back = Back\ncrates = { $count } crates\n", &mut found);
        found.report("pl.ftl", text).to_string()
    }

    #[test]
    fn each_kind_of_mistake_is_shown_with_its_line() {
        for (text, wanted) in [
            ("back = Wstecz\ncrates { $count }", "pl.ftl:2"),
            ("bakc = Wstecz", "did you mean `back`?"),
            ("crates = { $count ->\n  *[other] { $liczba }\n }", "no variable $liczba"),
            ("back = A\nback = B", "twice"),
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
        let all = check(&english, &english, &mut Diagnostics::default());
        for (tag, _) in language::BUNDLED {
            let (text, mut found) = (read(tag), Diagnostics::default());
            let missing =
                Vec::from_iter(all.difference(&check(&text, &english, &mut found)).map(|id| id.to_string()));
            assert_eq!((found.report(tag, &text).to_string(), missing), (String::new(), Vec::new()), "{tag}");
        }
    }
}
