//! `blastmaze check`.

use super::{Outcome, failure, load, own_art, print};
use crate::files::{self, note};
use crate::level::library;
use crate::level::pack::{self, Pack};
use serde_json::json;
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's name or a file's path; or a pack's name, folder or zip, to check all of it
    level: OsString,
    /// Print the level with its defaults filled in
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    if let Some(pack) = pack::find(&arguments.level) {
        pack.verify()?;
        return check_pack(&pack, arguments.json);
    }
    let level = load(&arguments.level)?;
    own_art(&library::find(&arguments.level)?);
    if arguments.json {
        print(format_args!("{:#}", level.to_json()))
    } else {
        print(format_args!("ok: {}", level.name))
    }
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
    let mut dressed = Vec::from_iter(sources.iter().map(|source| (source.own_art(), source)));
    dressed.sort_by(|one, other| one.0.cmp(&other.0));
    dressed.dedup_by(|one, other| one.0 == other.0);
    dressed.into_iter().for_each(|(_, source)| drop(own_art(source)));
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
