//! Reading `pack.toml`, with the same messages as a level gets.

use super::diagnostic::{Diagnostics, excerpt, nearest};
use super::keys::{Key, Kind, MANIFEST_KEYS};
use super::syntax;
use super::values::Checker;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Manifest {
    pub name: String,
    pub description: String,
    pub author: String,
    pub stages: Vec<String>,
    /// Whether the last stage has to be earned.
    pub secret: bool,
    /// The names of its worlds, in order.
    pub worlds: Vec<String>,
    /// Shown before the first stage.
    pub opening: String,
    /// Shown when the last stage but a secret one is won.
    pub ending: String,
}

impl Manifest {
    /// As much of it as can be made out.
    pub(super) fn read(text: &str, found: &mut Diagnostics) -> Self {
        let (table, errors) = DeTable::parse_recoverable(text);
        let broken_lines = syntax::explain(&errors, text, &MANIFEST_KEYS, found);
        let mut manifest = Self::default();
        for (name, value) in table.get_ref() {
            let is_broken = broken_lines
                .iter()
                .any(|line| line.start <= value.span().end && name.span().start <= line.end);
            match MANIFEST_KEYS.iter().find(|key| key.name == name.get_ref()) {
                _ if is_broken || found.is_full() => {}
                Some(key) => manifest.take(value, Checker { key, text, found }),
                None => {
                    let (word, names) =
                        (excerpt(name.get_ref()), MANIFEST_KEYS.each_ref().map(|key| key.name));
                    let guess = nearest(word, names)
                        .map(|name| format!("did you mean `{name}`?\n"))
                        .unwrap_or_default();
                    let help = format!("{guess}a pack's settings are {}, with no heading", names.join(", "));
                    found.error(name.span(), format!("there is no setting called `{word}`"), help);
                }
            }
        }
        manifest
    }

    fn take(&mut self, value: &Spanned<DeValue>, mut checker: Checker) {
        let field = match checker.key.name {
            "name" => &mut self.name,
            "description" => &mut self.description,
            "author" => &mut self.author,
            "ending" => &mut self.ending,
            "opening" => &mut self.opening,
            "secret" => return self.secret = checked(value, checker),
            "worlds" => return self.worlds = checked(value, checker),
            _ => return self.stages = checked(value, checker),
        };
        // Any text is taken whole. The window shows what fits.
        match value.get_ref().as_str() {
            Some(text) => {
                *field = text.to_owned();
                if let Some((problem, help)) = misfit(checker.key, text) {
                    checker.found.warn(value.span(), problem, help);
                }
            }
            None => drop(checker.check(value)),
        }
    }

    /// The most characters that are shown of this text.
    pub fn room_for(name: &str) -> usize {
        match MANIFEST_KEYS.iter().find(|key| key.name == name).map(|key| key.kind) {
            Some(Kind::Text(_, most)) => most,
            _ => 0,
        }
    }
}

/// One that is refused is as if it were left out.
fn checked<T: DeserializeOwned + Default>(value: &Spanned<DeValue>, mut checker: Checker) -> T {
    checker.check(value).and_then(|json| serde_json::from_value(json).ok()).unwrap_or_default()
}

fn misfit(key: &Key, text: &str) -> Option<(String, &'static str)> {
    let (name, text, most) = (key.name, text.trim(), Manifest::room_for(key.name));
    if text.chars().count() > most {
        Some((
            format!("`{name}` has {} characters, and only {most} are shown", text.chars().count()),
            "make it shorter",
        ))
    } else {
        let breaks_line = matches!(name, "name" | "author") && text.contains(char::is_control);
        breaks_line.then(|| (format!("`{name}` is shown on one line"), "take out its line breaks and tabs"))
    }
}
