//! Keeping the window in the chosen language, and in step with the user's own file for it.

use super::base::{Folders, KeepAwake, LanguageChanged, Notices, Page};
use super::preferences::Preferences;
use super::stage::FileWatch;
use crate::files;
use crate::language::{self, Tag};
use crate::level::{self, Report};
use bevy::prelude::*;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.init_resource::<GivenLanguage>().init_resource::<InUse>();
    app.add_systems(PreUpdate, follow);
}

/// From `--language`, for this run or until Settings changes it.
#[derive(Resource, Default)]
pub struct GivenLanguage(pub Option<language::Choice>);

#[derive(Resource, Default)]
struct InUse {
    choice: Option<language::Choice>,
    file: FileWatch,
}

/// Those that are bundled, and then those that the user has added.
pub fn available(folders: &Folders) -> Vec<Tag> {
    let mut tags = language::bundled_tags();
    for (tag, _) in own_files(folders) {
        tags.extend(Some(tag).filter(|tag| !tags.contains(tag)));
    }
    tags
}

fn own_files(folders: &Folders) -> impl Iterator<Item = (Tag, PathBuf)> + use<> {
    let paths = files::with_extension(&folders.languages(), "ftl").into_iter();
    paths.filter_map(|path| Some((path.file_stem()?.to_str()?.parse().ok()?, path)))
}

fn own_file(tag: &Tag, folders: &Folders) -> Option<PathBuf> {
    own_files(folders).find(|(own, _)| own == tag).map(|(_, path)| path)
}

/// Tests share one process, and so one language. They are in English unless they say otherwise.
fn system_languages() -> Vec<Tag> {
    sys_locale::get_locales().filter(|_| !cfg!(test)).flat_map(|locale| locale.parse()).collect()
}

/// Before the settings are read, so that any trouble with them is told in the system's language.
pub fn begin(given: Option<&language::Choice>, folders: &Folders) -> Result<(), String> {
    let available = available(folders);
    if let Some(language::Choice::Fixed(tag)) = given
        && language::nearest(tag, &available).is_none()
    {
        let tags = Vec::from_iter(available.iter().map(Tag::to_string)).join(", ");
        return Err(format!(
            "there is no language {tag}; there are {tags}, and `blastmaze new {tag}.ftl` starts another"
        ));
    }
    switch(given.unwrap_or(&default()), folders);
    Ok(())
}

/// Returns the mistakes in the user's own file for it.
fn switch(choice: &language::Choice, folders: &Folders) -> Report {
    let tag = choice.among(&available(folders), system_languages);
    let (own, report) =
        own_file(&tag, folders).map(|path| level::read_window_words(&path)).unwrap_or_default();
    if tag != language::current() || !own.is_empty() || language::has_own_words() {
        debug!("language {tag}");
        language::switch_to(&tag, Some(own.as_str()).filter(|own| !own.is_empty()));
    }
    report
}

fn follow(
    mut commands: Commands,
    (preferences, given, folders, time): (
        Res<Preferences>,
        Res<GivenLanguage>,
        Res<Folders>,
        Res<Time<Real>>,
    ),
    (mut in_use, mut notices, mut awake): (ResMut<InUse>, ResMut<Notices>, MessageWriter<KeepAwake>),
    (page, mut next): (Res<State<Page>>, ResMut<NextState<Page>>),
) {
    let (choice, generation) = (given.0.as_ref().unwrap_or(&preferences.language), language::generation());
    let find = || own_file(&language::current(), &folders);
    awake.write_batch(in_use.file.is_settling().then_some(KeepAwake));
    if in_use.file.poll(time.elapsed(), find).is_none() && in_use.choice.as_ref() == Some(choice) {
        return;
    }
    in_use.choice = Some(choice.clone());
    let report = switch(choice, &folders);
    report.messages.iter().for_each(files::note);
    // A warning is told once. It may be of a message that an update has renamed, which is no reason to cover the game.
    let has_errors = report.has_errors();
    let warnings = report.messages.iter().filter(|_| !has_errors).flat_map(|warning| warning.lines().next());
    warnings.for_each(|warning| notices.tell(warning));
    notices.language_problem = has_errors.then_some(report);
    if generation != language::generation() {
        commands.trigger(LanguageChanged);
        // A page's words are chosen as it is spawned.
        if matches!(*next, NextState::Unchanged) {
            next.set(**page);
        }
    }
}
