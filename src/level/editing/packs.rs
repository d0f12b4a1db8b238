//! Making a pack, and changing its manifest. Each change is saved at once.

use super::document::Document;
use crate::files;
use crate::language::tr;
use crate::level::keys::MAX_STAGES;
use crate::level::library::{Origin, Source};
use crate::level::pack::{MANIFEST, Pack};
use crate::level::schema::Goals;
use crate::level::{Level, template};
use serde_json::{Value, json};
use std::error::Error;
use std::path::Path;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const FIRST_MANIFEST: &str = "\
# A pack of Blastmaze levels. With `stages`, it is an adventure that plays them in order.
name = \"\"
stages = []
";

pub fn create(parent: &Path) -> Outcome<Pack> {
    let folder = files::unused_path(parent, "my-pack", "");
    let mut manifest = Document(FIRST_MANIFEST.to_owned());
    manifest.set(&["name"], &tr!("editor-new-pack-name").into());
    files::write_new(&folder.join(MANIFEST), manifest.0.as_bytes())?;
    Ok(Pack::named_after(folder, Origin::User))
}

fn check_editable(pack: &Pack) -> Outcome {
    if pack.is_editable() { Ok(()) } else { Err(tr!("editor-pack-not-editable").into()) }
}

/// A manifest with errors is left as it is.
pub fn set(pack: &Pack, name: &str, value: &Value) -> Outcome {
    check_editable(pack)?;
    pack.manifest()?;
    let existing = pack.manifest_path();
    let bytes = existing.clone().map_or(Ok(Vec::new()), |path| pack.source(path).read())?;
    let mut document = Document(String::from_utf8(bytes)?);
    document.set(&[name], value);
    Ok(files::write(&existing.unwrap_or(pack.folder.join(MANIFEST)), document.0.as_bytes())?)
}

/// Writes a small maze with an exit, and lists it last.
pub fn add_stage(pack: &Pack) -> Outcome<Source> {
    check_editable(pack)?;
    let stages = stages_with_room(pack)?;
    let number = stages.len() + 1;
    let mut level = Level {
        name: tr!("editor-new-stage-name", number = number),
        seed: Some(rand::random_range(0..1000)),
        ..Level::default()
    };
    (level.round.goal, level.bots.count, level.map.crates) = (Goals::One("exit".to_owned()), 0, 0.3);
    let source = pack.source(Source::unused(&pack.folder, &format!("stage-{number}")).path);
    files::write_new(&source.path, template(&level).as_bytes())?;
    insert_stage(pack, stages.len(), &source)?;
    Ok(source)
}

fn stages_with_room(pack: &Pack) -> Outcome<Vec<String>> {
    let stages = pack.manifest()?.stages;
    if stages.len() >= MAX_STAGES {
        return Err(tr!("editor-too-many-stages", most = MAX_STAGES).into());
    }
    Ok(stages)
}

/// Where it is in the manifest's stages.
pub fn place_of(pack: &Pack, level: &Source) -> Outcome<Option<usize>> {
    let stages = pack.stages(&pack.manifest()?);
    Ok(stages.iter().position(|(_, source)| source.as_ref().is_ok_and(|source| source.path == level.path)))
}

/// A place past the last is the last, though a secret stage stays behind it.
pub(super) fn insert_stage(pack: &Pack, place: usize, level: &Source) -> Outcome {
    let mut stages = stages_with_room(pack)?;
    let last = stages.len().saturating_sub((pack.manifest()?.secret && stages.len() > 1).into());
    stages.insert(place.min(last), level.stem());
    set(pack, "stages", &json!(stages))
}

pub(super) fn replace_stage(pack: &Pack, place: usize, level: Option<&Source>) -> Outcome {
    let mut stages = pack.manifest()?.stages;
    stages.splice(place.min(stages.len())..stages.len().min(place + 1), level.map(Source::stem));
    set(pack, "stages", &json!(stages))
}

/// Moves a level `by` places among the stages. Off the end it is no stage, and from there it comes back as the last.
pub fn move_stage(pack: &Pack, level: &Source, by: i32) -> Outcome {
    let (place, mut stages) = (place_of(pack, level)?, pack.manifest()?.stages);
    match place.map(|place| (place, place.saturating_add_signed(by as isize))) {
        Some((place, to)) if to < stages.len() => stages.swap(place, to),
        Some((place, _)) => drop(stages.remove(place)),
        None if by < 0 && stages.len() < MAX_STAGES => stages.push(level.stem()),
        None => return Ok(()),
    }
    set(pack, "stages", &json!(stages))
}
