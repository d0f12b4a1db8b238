//! Making a pack, and changing its manifest. Each change is saved at once.

use super::document::Document;
use crate::files;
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
name = \"My pack\"
stages = []
";

pub fn create(parent: &Path) -> Outcome<Pack> {
    let folder = files::unused_path(parent, "my-pack", "");
    files::write_new(&folder.join(MANIFEST), FIRST_MANIFEST.as_bytes())?;
    Ok(Pack::named_after(folder, Origin::User))
}

/// A manifest with errors is left as it is.
pub fn set(pack: &Pack, name: &str, value: &Value) -> Outcome {
    pack.manifest()?;
    let existing = pack.manifest_path();
    let bytes = existing.clone().map_or(Ok(Vec::new()), |path| pack.source(path).read())?;
    let mut document = Document(String::from_utf8(bytes)?);
    document.set(&[name], value);
    Ok(files::write(&existing.unwrap_or(pack.folder.join(MANIFEST)), document.0.as_bytes())?)
}

/// Writes a small maze with an exit, and lists it last.
pub fn add_stage(pack: &Pack) -> Outcome<Source> {
    let mut stages = pack.manifest()?.stages;
    if stages.len() >= MAX_STAGES {
        return Err(format!("a pack has at most {MAX_STAGES} stages").into());
    }
    let mut level = Level {
        name: format!("Stage {}", stages.len() + 1),
        seed: Some(rand::random_range(0..1000)),
        ..Level::default()
    };
    (level.round.goal, level.bots.count, level.map.crates) = (Goals::One("exit".to_owned()), 0, 0.3);
    let source =
        pack.source(files::unused_path(&pack.folder, &format!("stage-{}", stages.len() + 1), "toml"));
    files::write_new(&source.path, template(&level).as_bytes())?;
    stages.push(source.path.file_stem().unwrap_or_default().display().to_string());
    set(pack, "stages", &json!(stages))?;
    Ok(source)
}

/// Moves a level `by` places among the stages. Off the end it is no stage, and from there it comes back as the last.
pub fn move_stage(pack: &Pack, level: &Source, by: i32) -> Outcome {
    let manifest = pack.manifest()?;
    let place = pack.stages(&manifest).iter().position(|(_, source)| source.as_ref() == Ok(level));
    let mut stages = manifest.stages;
    match place.map(|place| (place, place.saturating_add_signed(by as isize))) {
        Some((place, to)) if to < stages.len() => stages.swap(place, to),
        Some((place, _)) => drop(stages.remove(place)),
        None if by < 0 && stages.len() < MAX_STAGES => {
            stages.push(level.path.file_stem().unwrap_or_default().display().to_string())
        }
        None => return Ok(()),
    }
    set(pack, "stages", &json!(stages))
}
