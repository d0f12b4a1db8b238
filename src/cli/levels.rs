//! `blastmaze levels`.

use super::{Outcome, find_pack, print};
use crate::files::{self, note};
use crate::level::library::{self, Origin, Source};
use serde_json::{Value, json};
use std::ffi::{OsStr, OsString};

#[derive(clap::Args)]
pub struct Arguments {
    /// List only this pack's levels; an adventure's in the order of its stages
    pack: Option<OsString>,
    /// Print each level's name, title and source as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let sources = match &arguments.pack {
        Some(name) => in_pack(name)?,
        None => library::all(),
    };
    if arguments.json {
        let entry = |source: &Source| {
            let file = if source.origin == Origin::BuiltIn {
                "built in".to_owned()
            } else {
                source.path.display().to_string()
            };
            json!({"name": source.name, "title": source.load().ok().map(|(level, _)| level.name), "source": file})
        };
        return print(Value::from_iter(sources.iter().map(entry)));
    }
    for source in sources {
        let summary = match source.load() {
            Ok((level, _)) if level.bots.count == 0 => format!("{}, 1 player", level.name),
            Ok((level, _)) => format!("{}, {} players", level.name, level.bots.count + 1),
            Err(_) => "broken: `blastmaze check` says why".to_owned(),
        };
        let origin = match source.origin {
            Origin::BuiltIn => "built in".to_owned(),
            Origin::Checkout => format!("checkout: {}", source.file()),
            Origin::User | Origin::Elsewhere => format!("yours: {}", source.file()),
        };
        let width = if source.name.contains('/') { 28 } else { 12 };
        print(format_args!("{:<width$} {summary:<28} {origin}", files::escaped(&source.name)))?;
    }
    for file in library::misnamed() {
        note(format_args!("warning: {} is not listed; take .txt off its name", files::shown(&file)));
    }
    if let Ok(folder) = library::user_folder() {
        for zip in files::with_extension(&folder, "zip") {
            if let Err(error) = files::archive::files(&zip) {
                note(format_args!("warning: {} is not listed: {error}", files::shown(&zip)));
            }
        }
        note(format_args!("Levels that you put in {} are listed too.", folder.display()));
    }
    Ok(())
}

/// Its stages, then its other levels.
fn in_pack(name: &OsStr) -> Result<Vec<Source>, super::Failure> {
    let pack = find_pack(name)?;
    pack.manifest()?;
    let stages = pack.stage_levels();
    Ok(stages
        .iter()
        .cloned()
        .chain(pack.levels().into_iter().filter(|level| !stages.contains(level)))
        .collect())
}
