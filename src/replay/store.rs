//! The user's replays: the latest rounds, and those they chose to keep.

use super::{EXTENSION, Replay};
use crate::files;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const RECENT_LIMIT: usize = 50;
/// A file is named for when it was saved, in UTC, so that names sort by age.
const NAME: &str = "%Y-%m-%d_%H-%M-%S%.3f";

pub struct Store {
    recent: PathBuf,
    kept: PathBuf,
    best: PathBuf,
}

impl Store {
    pub fn in_folder(folder: &Path) -> Self {
        Self { recent: folder.join("recent"), kept: folder.join("kept"), best: folder.join("best") }
    }

    /// Saves a round, and prunes the oldest that the game saved here before it.
    pub fn save(&self, replay: &Replay, now: jiff::Timestamp) -> io::Result<PathBuf> {
        let path = self.recent.join(format!("{}.{EXTENSION}", now.strftime(NAME)));
        files::write_new(&path, &replay.to_bytes())?;
        let earlier = files::with_extension(&self.recent, EXTENSION)
            .into_iter()
            .filter(|other| *other != path && saved_at(other).is_some());
        for old in earlier.rev().skip(RECENT_LIMIT - 1) {
            // One that cannot be removed is no reason to call this round unsaved.
            let _ = fs::remove_file(old);
        }
        Ok(path)
    }

    /// Where the best run of a stage is kept. The names are users' text, so only their checksums are used.
    pub fn best(&self, pack: &str, stage: &str) -> PathBuf {
        let [pack, stage] = [pack, stage].map(|name| crc32fast::hash(name.as_bytes()));
        self.best.join(format!("best-{pack:08x}{stage:08x}.{EXTENSION}"))
    }

    /// Moves a recent replay to where nothing is pruned.
    pub fn keep(&self, path: &Path) -> io::Result<PathBuf> {
        let kept = self.kept.join(path.file_name().unwrap_or_default());
        fs::create_dir_all(&self.kept)?;
        fs::rename(path, &kept)?;
        Ok(kept)
    }

    /// Copies in a replay from elsewhere.
    pub fn adopt(&self, replay: &Path) -> io::Result<PathBuf> {
        let kept = files::unused_path(
            &self.kept,
            &replay.file_stem().unwrap_or_default().to_string_lossy(),
            EXTENSION,
        );
        files::write_new(&kept, &fs::read(replay)?)?;
        Ok(kept)
    }

    pub fn may_prune(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|path| self.recent.canonicalize().is_ok_and(|recent| path.starts_with(recent)))
    }

    /// Recent and kept together, newest first, and then the best runs.
    pub fn list(&self) -> Vec<PathBuf> {
        let mut paths = [&self.recent, &self.kept, &self.best]
            .map(|folder| files::with_extension(folder, EXTENSION))
            .concat();
        paths.sort_by_key(|path| std::cmp::Reverse(saved_at(path)));
        paths
    }
}

/// `None` for a file that the user named.
pub fn saved_at(path: &Path) -> Option<jiff::Timestamp> {
    let time = jiff::civil::DateTime::strptime(NAME, path.file_stem()?.to_str()?).ok()?;
    jiff::tz::Offset::UTC.to_timestamp(time).ok()
}
