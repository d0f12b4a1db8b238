//! The copy of unsaved work that is kept as the user goes, and that outlives a crash or a log-out.

use crate::files::{self, MIB};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
/// Two texts of the largest size, in which any character may need an escape.
const MAX_BYTES: u64 = 16 * MIB;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    version: u32,
    /// The level's file.
    pub level: PathBuf,
    /// What that held when it was last read or written. `None` if it never was.
    pub(super) base: Option<String>,
    pub text: String,
    /// Where this is kept.
    #[serde(skip)]
    pub(super) file: PathBuf,
}

impl Recovery {
    /// Each sitting has its own, as two copies of the game may have one level open.
    pub(super) fn new_file(data: &Path) -> PathBuf {
        data.join(format!("recovery/{:016x}.json", rand::random::<u64>()))
    }

    pub(super) fn write(file: &Path, level: &Path, base: Option<&str>, text: &str) -> io::Result<()> {
        // JSON cannot hold a path that is not Unicode.
        let level = std::path::absolute(level)?.to_string_lossy().into_owned().into();
        let (base, text) = (base.map(str::to_owned), text.to_owned());
        files::write(
            file,
            &serde_json::to_vec(&Self { version: VERSION, level, base, text, file: file.to_owned() })?,
        )
    }

    /// One that cannot be read, or is from a newer release, is left where it is.
    pub fn all(data: &Path) -> Vec<Self> {
        let read = |file: PathBuf| {
            let recovery: Self = serde_json::from_slice(&files::read_file(&file, MAX_BYTES).ok()?).ok()?;
            (recovery.version <= VERSION).then_some(Self { file, ..recovery })
        };
        files::with_extension(&data.join("recovery"), "json").into_iter().filter_map(read).collect()
    }

    pub fn is_of(&self, level: &Path) -> bool {
        files::real_path(&self.level) == files::real_path(level)
    }
}
