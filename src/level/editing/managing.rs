//! Renaming, copying and moving a level, with all that belongs to it. Nothing is overwritten.

use super::document::Document;
use super::keeping::copy_extras;
use super::packs::{self, Outcome};
use super::{Draft, History, VersionKind};
use crate::files;
use crate::language::tr;
use crate::level::keys::MAX_NAME;
use crate::level::library::{EXTRAS, Source};
use crate::level::pack::Pack;
use serde_json::{Value, json};
use std::path::Path;
use std::{fs, io};

fn draft_of(level: &Source) -> Outcome<Draft> {
    let bytes = level.read()?;
    files::text(&bytes)?;
    Ok(Draft::new(String::from_utf8(bytes)?, 0))
}

/// The name and the text for the user's copy of a bundled level. It will have no translations beside it, so its words
/// are put into the window's language.
pub(super) fn own_version(source: &Source, text: String) -> (String, String) {
    let own = |name: &str| name_from(name, |name| tr!("editor-own-version-name", name = name));
    let Ok((written, _)) = source.load() else { return (own(&source.stem()), text) };
    let (level, mut copy) = (source.translated(written.clone()), Document(text));
    let mut reword = |path: &[&str], old: Value, new: Value| {
        if old != new {
            copy.set(path, &new);
        }
    };
    reword(&["name"], json!(written.name), json!(own(&level.name)));
    reword(&["description"], json!(written.description), json!(level.description));
    reword(&["round", "hint"], json!(written.round.hint), json!(level.round.hint));
    for (nth, (old, new)) in written.events.iter().zip(&level.events).enumerate() {
        reword(&["events", &nth.to_string(), "say"], json!(old.say), json!(new.say));
    }
    (own(&level.name), copy.0)
}

/// A name that `wording` makes of another, which is cut short if need be.
fn name_from(old: &str, wording: impl Fn(&str) -> String) -> String {
    let room = MAX_NAME.saturating_sub(wording("").chars().count());
    String::from_iter(wording(&String::from_iter(old.chars().take(room))).chars().take(MAX_NAME))
}

/// Changes its name, and its file's to match. `pack` is the one that it is in.
pub fn rename(level: &Source, pack: Option<&Pack>, name: &str, data: &Path) -> Outcome<Source> {
    let stem = files::stem_from(name).ok_or_else(|| tr!("editor-name-needs-letter"))?.to_lowercase();
    let place = pack.map(|pack| packs::place_of(pack, level)).transpose()?.flatten();
    let mut draft = draft_of(level)?;
    History::of(&level.path, data).keep(draft.text(), VersionKind::Saved)?;
    draft.set(&["name"], &name.trim().into())?;
    files::write(&level.path, draft.text().as_bytes())?;
    if stem == level.stem().to_lowercase() {
        return Ok(level.clone());
    }
    let renamed = Source::unused(level.folder(), &stem);
    let list =
        || pack.zip(place).map_or(Ok(()), |(pack, place)| packs::replace_stage(pack, place, Some(&renamed)));
    move_and_list(level, &renamed, data, list)?;
    Ok(renamed)
}

/// Makes a copy in `folder`. If that is its pack's, and it is a stage, the copy is the next one.
pub fn duplicate(level: &Source, folder: &Path, pack: Option<&Pack>) -> Outcome<Source> {
    let place = pack.map(|pack| packs::place_of(pack, level)).transpose()?.flatten();
    let name = name_from(&level.written_title(), |name| tr!("editor-copy-name", name = name));
    let mut draft = draft_of(level)?;
    if draft.is_readable() {
        draft.set(&["name"], &name.as_str().into())?;
    }
    let copy = Source::for_name(folder, &name);
    write_copy(level, &copy, draft.text().as_bytes())?;
    if let Some((pack, place)) = pack.zip(place) {
        packs::insert_stage(pack, place + 1, &copy)?;
    }
    Ok(copy)
}

/// Moves it there from the pack `from`, or from none. One that cannot be changed is copied.
/// It becomes the last stage, unless it is a battle and the pack has no stages.
pub fn add_to_pack(level: &Source, from: Option<&Pack>, to: &Pack, data: &Path) -> Outcome<Source> {
    let stages = to.manifest()?.stages.len();
    let is_stage = stages > 0 || !draft_of(level)?.level().goal().is_battle();
    let added = Source::unused(&to.folder, &level.stem());
    let list = || if is_stage { packs::insert_stage(to, stages, &added) } else { Ok(()) };
    if !level.is_editable() {
        write_copy(level, &added, &level.read()?)?;
        return list().map(|()| added);
    }
    let place = from.map(|pack| packs::place_of(pack, level)).transpose()?.flatten();
    let relist = || {
        list()?;
        let unlisted =
            from.zip(place).map_or(Ok(()), |(pack, place)| packs::replace_stage(pack, place, None));
        if unlisted.is_err() && is_stage {
            packs::replace_stage(to, stages, None)?;
        }
        unlisted
    };
    move_and_list(level, &added, data, relist)?;
    // The level has gone from there, so this finds only what its old folder shares.
    let own = EXTRAS.into_iter().filter(|extra| added.own_extras(extra).next().is_none());
    copy_extras(own, level, &added)?;
    Ok(added)
}

fn write_copy(level: &Source, copy: &Source, text: &[u8]) -> io::Result<()> {
    copy_extras(EXTRAS, level, copy)?;
    files::write_new(&copy.path, text)
}

/// If the manifest cannot be changed the level goes back, so that no stage is left without its file.
pub(super) fn move_and_list(
    from: &Source,
    to: &Source,
    data: &Path,
    list: impl FnOnce() -> Outcome,
) -> Outcome {
    move_files(from, to, data)?;
    list().or_else(|error| {
        move_files(to, from, data)?;
        Err(error)
    })
}

/// With its own picture and music, and its history. No file has the name of `to` yet.
fn move_files(from: &Source, to: &Source, data: &Path) -> io::Result<()> {
    let history = History::of(&from.path, data);
    fs::create_dir_all(to.folder())?;
    fs::rename(&from.path, &to.path)?;
    for extra in EXTRAS {
        if let Some(path) = from.own_extras(extra).next() {
            fs::rename(path, to.path.with_extension(extra.name()))?;
        }
    }
    history.move_to(&History::of(&to.path, data))
}

#[test]
fn a_long_name_gives_way_to_the_words_round_it() {
    let name = name_from(&"語".repeat(MAX_NAME), |name| format!("{name} copy"));
    assert_eq!(name, "語".repeat(MAX_NAME - 5) + " copy");
}

#[test]
fn a_users_own_version_has_the_words_that_they_saw() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (
        folder.path().join("a.toml"),
        "name = 'A'\nround.hint = 'Grab.'\n[[events]]\ntime = 1\nsay = 'Buh!'\n",
    );
    fs::write(&path, text).unwrap();
    fs::write(folder.path().join("en.ftl"), "level-a = Cellar\n    .hint = Dig.\n    .say-1 = Boo!").unwrap();
    let wanted = "name = \"My Cellar\"\nround.hint = \"Dig.\"\n[[events]]\ntime = 1\nsay = \"Boo!\"\n";
    assert_eq!(own_version(&Source::at(&path), text.to_owned()), ("My Cellar".to_owned(), wanted.to_owned()));
}
