//! `blastmaze check`.

use super::{Outcome, failure, load, print};
use crate::files::{self, note};
use crate::level::library::{self, ART, MUSIC, Source};
use crate::level::pack::{self, Pack};
use crate::level::{self, music};
use crate::picture::own_art;
use serde_json::json;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's name or a file's path; or a pack's name, folder or zip, to check all of it; or a .ftl file of the window's words
    level: OsString,
    /// Print the level with its defaults filled in
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let path = Path::new(&arguments.level);
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl")) {
        return check_window_words(path);
    }
    if let Some(pack) = pack::find(&arguments.level) {
        pack.verify()?;
        return check_pack(&pack, arguments.json);
    }
    let level = load(&arguments.level)?;
    check_extras(&[library::find(&arguments.level)?]);
    if arguments.json {
        print(format_args!("{:#}", level.to_json()))
    } else {
        print(format_args!("ok: {}", level.name))
    }
}

fn check_window_words(path: &Path) -> Outcome {
    let (_, report) = level::read_window_words(path);
    if report.has_errors() {
        return Err(report.into());
    }
    report.messages.iter().for_each(note);
    print(format_args!("ok: {}", files::shown(path)))
}

/// Warns of each picture or piece of music that cannot be used, once.
fn check_extras(levels: &[Source]) {
    let used = |extra| BTreeSet::from_iter(levels.iter().filter_map(|level| level.extra(extra)));
    let warn = |problem| note(format_args!("warning: {problem}"));
    used(&ART).iter().for_each(|path| drop(own_art::read_with(path, warn)));
    used(&MUSIC).iter().filter_map(|path| music::read(path).err()).for_each(warn);
}

fn check_pack(pack: &Pack, as_json: bool) -> Outcome {
    let (manifest, sources, mut levels) = (pack.checked_manifest(), pack.levels(), serde_json::Map::new());
    let manifest = manifest.map(|(manifest, warnings)| {
        warnings.messages.iter().for_each(note);
        manifest
    });
    let mut errors = match &manifest {
        Ok(manifest) => pack.stages(manifest).into_iter().filter_map(|(_, source)| source.err()).collect(),
        Err(report) => vec![report.clone()],
    };
    for source in &sources {
        match source.load() {
            Ok((level, warnings)) => {
                warnings.messages.iter().for_each(note);
                levels.insert(source.name.clone(), level.to_json());
            }
            Err(report) => errors.push(report),
        }
    }
    check_extras(&sources);
    // A level whose translation has a mistake still plays, so that is no failure.
    pack.translations().iter().flat_map(|path| pack.check_translation(path).messages).for_each(note);
    errors.iter().for_each(note);
    match manifest {
        Ok(_) if sources.is_empty() => Err(failure(format_args!(
            "{} is a folder with no .toml levels in it",
            files::escaped(&pack.name)
        ))),
        Ok(manifest) if errors.is_empty() && as_json => {
            print(format_args!("{:#}", json!({"pack": manifest, "levels": levels})))
        }
        Ok(manifest) if errors.is_empty() => print(format_args!(
            "ok: {} (levels: {}, stages: {})",
            files::escaped(&manifest.name),
            sources.len(),
            manifest.stages.len()
        )),
        _ => Err(failure(format_args!("the pack {} has mistakes, shown above", files::escaped(&pack.name)))),
    }
}
