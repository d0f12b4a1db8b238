//! Deleted levels. Each is kept in a folder of its own, with a note of where it was, until it is brought back.

use super::managing::move_and_list;
use super::packs::{self, Outcome};
use crate::files::{self, MIB};
use crate::level::library::{Origin, Source};
use crate::level::pack::Pack;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = "deleted";
const NOTE: &str = "from.json";

#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub level: Source,
    from: Note,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    folder: PathBuf,
    /// Its place among that pack's stages, from 0.
    stage: Option<usize>,
}

/// `pack` is the one that it is in.
pub fn delete(level: &Source, pack: Option<&Pack>, data: &Path) -> Outcome<Deleted> {
    let stage = pack.map(|pack| packs::place_of(pack, level)).transpose()?.flatten();
    let from = Note { folder: std::path::absolute(level.folder())?, stage };
    // In UTC, so that names sort by age.
    let time = Timestamp::now().strftime("%Y-%m-%d_%H-%M-%S%.6f").to_string();
    let folder = files::unused_path(&data.join(FOLDER), &time, "");
    files::write_new(&folder.join(NOTE), &serde_json::to_vec(&from)?)?;
    let deleted = Source::unused(&folder, &level.stem());
    let unlist = || pack.zip(stage).map_or(Ok(()), |(pack, place)| packs::replace_stage(pack, place, None));
    move_and_list(level, &deleted, data, unlist)?;
    Ok(Deleted { level: deleted, from })
}

impl Deleted {
    /// Newest first.
    pub fn all(data: &Path) -> Vec<Self> {
        let entries = fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten();
        let mut all = Vec::from_iter(entries.filter_map(|entry| Self::in_folder(&entry.path())));
        all.sort_by(|one, other| other.level.path.cmp(&one.level.path));
        all
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        let from = serde_json::from_slice(&files::read_file(&folder.join(NOTE), MIB).ok()?).ok()?;
        Some(Self { level: Source::at(files::with_extension(folder, "toml").first()?), from })
    }

    /// Back where it was, and under another name if a level has taken its own.
    pub fn restore(&self, data: &Path) -> Outcome<Source> {
        let restored = Source::unused(&self.from.folder, &self.level.stem());
        let pack = Pack::named_after(self.from.folder.clone(), Origin::User);
        let list = || self.from.stage.map_or(Ok(()), |place| packs::insert_stage(&pack, place, &restored));
        move_and_list(&self.level, &restored, data, list)?;
        // With no level in it the folder is not listed, so one that stays does no harm.
        let _ = fs::remove_file(self.level.folder().join(NOTE))
            .and_then(|()| fs::remove_dir(self.level.folder()));
        Ok(restored)
    }
}
