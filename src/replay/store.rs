//! The user's replays: the latest rounds, and those they chose to keep.

use super::{EXTENSION, Replay, ReplayError};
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

    /// How the names of a stage's best runs begin. A pack's and a stage's are users' text, so only their
    /// checksums are used.
    fn best_stem(pack: &str, stage: &str) -> String {
        let [pack, stage] = [pack, stage].map(|name| crc32fast::hash(name.as_bytes()));
        format!("best-{pack:08x}{stage:08x}")
    }

    /// On every version of a stage.
    pub fn best_runs(&self, pack: &str, stage: &str) -> Vec<PathBuf> {
        let (mut runs, stem) = (files::with_extension(&self.best, EXTENSION), Self::best_stem(pack, stage));
        runs.retain(|run| run.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&stem)));
        runs
    }

    /// Where the best run on one version of a stage is kept.
    pub fn best(&self, pack: &str, stage: &str, version: &str) -> PathBuf {
        self.best.join(format!("{}-{version}.{EXTENSION}", Self::best_stem(pack, stage)))
    }

    /// Progress may be lost or unreadable, so the run that is there speaks for itself: only a slower or a
    /// damaged one is replaced.
    pub fn save_best(path: &Path, run: &Replay) -> io::Result<()> {
        match super::read(path) {
            Ok(kept) if kept.ticks() <= run.ticks() => Ok(()),
            Err(error @ ReplayError::Newer(..)) => {
                Err(io::Error::other(format!("the one that is there stays, as {error}")))
            }
            Err(ReplayError::Unreadable(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => files::write(path, &run.to_bytes()),
        }
    }

    /// Gives a stage that was copied or renamed its best runs.
    pub fn copy_best(&self, [pack, stage]: [&str; 2], [new_pack, new_stage]: [&str; 2]) -> io::Result<()> {
        let (from, to) = (Self::best_stem(pack, stage), Self::best_stem(new_pack, new_stage));
        self.best_runs(pack, stage).iter().try_for_each(|run| {
            let copy = run.with_file_name(
                run.file_name().unwrap_or_default().to_string_lossy().replacen(&from, &to, 1),
            );
            if copy.exists() { Ok(()) } else { files::write_new(&copy, &fs::read(run)?) }
        })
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

    pub fn is_best(&self, path: &Path) -> bool {
        path.starts_with(&self.best)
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
