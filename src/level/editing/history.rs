//! A level file's earlier versions, and drafts of it that were given up.

use crate::files;
use jiff::Timestamp;
use std::io;
use std::path::{Path, PathBuf};

/// For each level. The first of all is kept too.
const MOST_VERSIONS: usize = 100;
/// In UTC, so that names sort by age.
const TIME: &str = "%Y-%m-%d_%H-%M-%S%.6f";

pub struct History(PathBuf);

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub path: PathBuf,
    pub kept_at: Timestamp,
    pub kind: VersionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum VersionKind {
    Saved,
    Unsaved,
}

impl History {
    /// A level's path is the user's text, so only its checksum names the folder.
    pub fn of(level: &Path, data: &Path) -> Self {
        let real = files::real_path(level);
        Self(data.join(format!("history/{:08x}", crc32fast::hash(real.as_os_str().as_encoded_bytes()))))
    }

    /// Newest first.
    pub fn versions(&self) -> Vec<Version> {
        files::with_extension(&self.0, "toml").into_iter().rev().filter_map(Version::at).collect()
    }

    pub fn keep(&self, text: &str, kind: VersionKind) -> io::Result<()> {
        let earlier = self.versions();
        if earlier.first().is_some_and(|latest| latest.text().is_ok_and(|kept| kept == text)) {
            return Ok(());
        }
        let name = format!("{}_{}.toml", Timestamp::now().strftime(TIME), <&str>::from(kind));
        files::write_new(&self.0.join(name), text.as_bytes())?;
        let surplus = earlier.get(MOST_VERSIONS - 1..earlier.len().saturating_sub(1));
        surplus.into_iter().flatten().try_for_each(|old| std::fs::remove_file(&old.path))
    }

    /// Adds its versions to those of a level's new path.
    pub fn move_to(&self, other: &Self) -> io::Result<()> {
        for Version { path, .. } in self.versions() {
            std::fs::create_dir_all(&other.0)?;
            std::fs::rename(&path, other.0.join(path.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }
}

impl Version {
    fn at(path: PathBuf) -> Option<Self> {
        let (time, kind) = path.file_stem()?.to_str()?.rsplit_once('_')?;
        let kept_at =
            jiff::tz::Offset::UTC.to_timestamp(jiff::civil::DateTime::strptime(TIME, time).ok()?).ok()?;
        Some(Self { kind: kind.parse().ok()?, kept_at, path })
    }

    pub fn text(&self) -> io::Result<String> {
        std::fs::read_to_string(&self.path)
    }
}

#[test]
fn the_latest_versions_and_the_very_first_are_kept() {
    let data = tempfile::tempdir().unwrap();
    let history = History::of("mine.toml".as_ref(), data.path());
    (0..2 * 105).for_each(|twice| history.keep(&(twice / 2).to_string(), VersionKind::Saved).unwrap());
    let kept = Vec::from_iter(history.versions().iter().map(|version| version.text().unwrap()));
    assert_eq!(kept, Vec::from_iter((5..105).rev().chain([0]).map(|number| number.to_string())));
}
