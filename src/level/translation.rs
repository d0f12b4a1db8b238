//! The words of levels and packs in other languages. A folder's `de.ftl` has the German for all that is in it.

use super::diagnostic::Diagnostics;
use super::keys::{EVENT_KEYS, KEYS, Kind};
use super::library::{MAX_BYTES, Origin, Source};
use super::pack::{Manifest, Pack};
use super::{Level, Report, fluent};
use crate::assets;
use crate::files;
use crate::language::{self, Tag};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

const PACK: &str = "pack";

/// By message and attribute. A message's own words have no attribute.
type Words = BTreeMap<(String, String), String>;

/// Each text that can be translated, with its attribute. A message's own words are the name.
type Texts<'a> = Vec<(String, &'a mut String)>;

fn texts_of_level(level: &mut Level) -> Texts<'_> {
    let own =
        [("", &mut level.name), ("description", &mut level.description), ("hint", &mut level.round.hint)];
    let says = level
        .events
        .iter_mut()
        .zip(1..)
        .filter_map(|(event, nth)| Some((format!("say-{nth}"), event.say.as_mut()?)));
    own.into_iter().map(|(name, text)| (name.to_owned(), text)).chain(says).collect()
}

fn texts_of_pack(manifest: &mut Manifest) -> Texts<'_> {
    let Manifest { name, description, opening, ending, worlds, .. } = manifest;
    let own = [("", name), ("description", description), ("opening", opening), ("ending", ending)];
    let worlds = worlds.iter_mut().zip(1..).map(|(world, nth)| (format!("world-{nth}"), world));
    own.into_iter().map(|(name, text)| (name.to_owned(), text)).chain(worlds).collect()
}

/// A translation is held to the limit of the key that it stands in for. A pack's texts are cut where they are shown.
fn most_characters(message: &str, attribute: &str) -> usize {
    let name = attribute.split('-').next().filter(|name| !name.is_empty()).unwrap_or("name");
    match KEYS.iter().chain(&EVENT_KEYS).find(|key| key.name == name && message != PACK).map(|key| key.kind) {
        Some(Kind::Text(_, most)) => most,
        _ => Manifest::room_for("opening"),
    }
}

/// A Fluent name has only ASCII letters, digits, `-` and `_`, so any other character is written as its number.
fn message_for(level: &Source) -> String {
    let spelt = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '-' | '_' => letter.to_string(),
        _ => format!("_{:x}", u32::from(letter)),
    };
    format!("level-{}", String::from_iter(level.stem().chars().map(spelt)))
}

fn words_in(text: &str, found: &mut Diagnostics) -> Words {
    let mut words = Words::new();
    for (message, _) in fluent::messages(text, found) {
        let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
        for (name, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
            words.entry((message.id.name.to_owned(), name.to_owned())).or_insert(fluent::plain(pattern));
        }
    }
    words
}

fn text_of(path: &Path, origin: Origin) -> io::Result<String> {
    let bytes = if origin == Origin::BuiltIn {
        assets::read(path)?.into()
    } else {
        files::read_file(path, MAX_BYTES)?
    };
    files::text(&bytes).map(str::to_owned)
}

/// From `pt-BR.ftl`, or else `pt.ftl`. What cannot be read stays as its author wrote it, and `blastmaze check` says why.
fn read(folder: &Path, origin: Origin, tag: &Tag) -> Words {
    let named = |name: String| text_of(&folder.join(name + ".ftl"), origin);
    let text = named(tag.to_string()).or_else(|_| named(tag.language.to_string()));
    words_in(&text.unwrap_or_default(), &mut Diagnostics::default())
}

fn replace(texts: Texts, message: &str, words: &Words) {
    for (name, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        let most = most_characters(message, &name);
        let has_paragraphs = ["opening", "ending"].contains(&name.as_str());
        if let Some(translated) = words.get(&(message.to_owned(), name)).filter(|words| !words.is_empty()) {
            let is_kept = |letter: char| !letter.is_control() || has_paragraphs && letter == '\n';
            *text = translated
                .chars()
                .take(most)
                .map(|letter| if is_kept(letter) { letter } else { ' ' })
                .collect();
        }
    }
}

impl Level {
    /// Takes the name, the hint and the signs of the same level in another language.
    pub fn take_words_of(&mut self, mut other: Self) {
        for ((_, own), (_, new)) in texts_of_level(self).into_iter().zip(texts_of_level(&mut other)) {
            std::mem::swap(own, new);
        }
    }
}

impl Source {
    /// As `load`, in the window's language.
    pub fn load_translated(&self) -> Result<(Level, Report), Report> {
        self.load().map(|(level, warnings)| (self.translated(level), warnings))
    }

    /// `level` is this one's, and gets its words in the window's language.
    pub fn translated(&self, level: Level) -> Level {
        self.translated_to(&language::current(), level)
    }

    fn translated_to(&self, tag: &Tag, mut level: Level) -> Level {
        replace(texts_of_level(&mut level), &message_for(self), &read(self.folder(), self.origin, tag));
        level
    }
}

impl Pack {
    pub fn translated(&self, mut manifest: Manifest) -> Manifest {
        replace(texts_of_pack(&mut manifest), PACK, &read(&self.folder, self.origin, &language::current()));
        manifest
    }

    pub fn translations(&self) -> Vec<PathBuf> {
        self.files_with("ftl")
    }

    /// All of its words as their author wrote them, as a file to translate.
    pub fn to_translate(&self) -> String {
        let manifest = self.manifest_path().and_then(|_| self.manifest().ok());
        let pack = manifest.map(|mut manifest| entry(PACK, texts_of_pack(&mut manifest)));
        let level =
            |source: &Source| Some(entry(&message_for(source), texts_of_level(&mut source.load().ok()?.0)));
        Vec::from_iter(pack.into_iter().chain(self.levels().iter().filter_map(level))).join("\n")
    }

    /// The mistakes in one of its translations.
    pub fn check_translation(&self, path: &Path) -> Report {
        let text = match text_of(path, self.origin) {
            Ok(text) => text,
            Err(error) => return Report::about(&files::shown(path), error),
        };
        let (known, mut found) =
            (words_in(&self.to_translate(), &mut Diagnostics::default()), Diagnostics::default());
        for (message, _) in fluent::messages(&text, &mut found).iter().take(1000) {
            let own = || known.keys().filter(|(id, _)| id == message.id.name).map(|(_, name)| name.as_str());
            if own().next().is_none() {
                fluent::warn_unknown(
                    message.id.name,
                    known.keys().map(|(id, _)| id.as_str()),
                    &text,
                    &mut found,
                );
                continue;
            }
            let unknown =
                message.attributes.iter().filter(|attribute| own().all(|name| name != attribute.id.name));
            unknown
                .take(10)
                .for_each(|attribute| fluent::warn_unknown(attribute.id.name, own(), &text, &mut found));
        }
        found.report(&files::shown(path), &text)
    }
}

fn entry(message: &str, texts: Texts) -> String {
    let mut entry = String::new();
    for (name, text) in texts.into_iter().filter(|(name, text)| name.is_empty() || !text.is_empty()) {
        let start = if name.is_empty() { message.to_owned() } else { format!("    .{name}") };
        entry += &format!("{start} = {}\n", escaped(text.trim()));
    }
    entry
}

/// Brackets are Fluent's, and so are a few characters at the start of a line.
fn escaped(text: &str) -> String {
    let line = |line: &str| {
        let is_syntax = |at, letter| matches!((at, letter), (_, '{' | '}') | (0, '[' | '*' | '.'));
        let letters = line.trim().char_indices();
        String::from_iter(letters.map(|(at, letter)| {
            if is_syntax(at, letter) { format!("{{\"{letter}\"}}") } else { letter.into() }
        }))
    };
    let lines = text.lines().map(line).enumerate();
    let indented =
        lines.map(|(nth, line)| if nth == 0 || line.is_empty() { line } else { format!("        {line}") });
    Some(Vec::from_iter(indented).join("\n")).filter(|text| !text.is_empty()).unwrap_or("{\"\"}".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "name = 'Cellar {1}'\nround.hint = 'Dig.'\nevents = [{ time = 1, put = 'crate', count = 1 }, { time = 2, say = 'Boo!' }]";

    fn pack_with(translation: &str) -> (tempfile::TempDir, Pack) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("1 кухня.toml"), LEVEL).unwrap();
        std::fs::write(folder.path().join("de.ftl"), translation).unwrap();
        let pack = Pack::at(folder.path());
        (folder, pack)
    }

    #[test]
    fn a_translated_template_changes_a_levels_words_and_nothing_else() {
        let template = pack_with("").1.to_translate();
        let german = template
            .replace("Cellar", "Keller")
            .replace("Boo!", &"Buh! ".repeat(100))
            .replace("    .hint = Dig.\n", "");
        let (_folder, pack) = pack_with(&format!("\u{feff}{}", german.replace('\n', "\r\n")));
        let (source, mut wanted) = (&pack.levels()[0], crate::level::tests::level(LEVEL));
        assert_eq!(source.translated_to(&"fr".parse().unwrap(), wanted.clone()), wanted);
        let translated = source.translated_to(&"de".parse().unwrap(), wanted.clone());
        (wanted.name, wanted.events[1].say) = ("Keller {1}".to_owned(), Some("Buh! ".repeat(40)));
        assert_eq!(
            (translated, pack.check_translation(&pack.translations()[0])),
            (wanted, Report::default())
        );
    }

    #[test]
    fn a_name_that_matches_nothing_is_pointed_out() {
        let (_folder, pack) = pack_with(&pack_with("").1.to_translate().replace(".hint", ".hnit"));
        assert!(pack.check_translation(&pack.translations()[0]).to_string().contains("did you mean `hint`?"));
    }

    #[test]
    fn every_bundled_level_and_pack_has_all_its_words_in_every_language() {
        for folder in ["levels", "levels/adventure", "levels/examples", "endless"] {
            let pack = Pack::named_after(folder.into(), Origin::BuiltIn);
            let english = words_in(&pack.to_translate(), &mut Diagnostics::default());
            for tag in language::BUNDLED[1..].iter().map(|(tag, _)| tag.parse().unwrap()) {
                assert!(
                    read(&pack.folder, pack.origin, &tag).keys().eq(english.keys()),
                    "{folder}/{tag}.ftl"
                );
            }
        }
    }
}
