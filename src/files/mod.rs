//! The user's folders, and reading and writing files safely.

pub mod archive;
pub mod desktop;
mod naming;
pub mod salvage;
pub mod stored;
mod terminal;
mod writing;

pub use naming::stem_from;
pub use terminal::{escaped, note, printable};
pub use writing::{finish_writing, remove_scratch_folders, scratch_folder, temporary_in, write, write_new};

use crate::language::tr;
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const MIB: u64 = 1 << 20;

/// What tells one save of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub size: u64,
    written: SystemTime,
}

/// Where levels and replays are kept.
pub fn data_folder() -> io::Result<PathBuf> {
    if cfg!(test) {
        return Err(io::Error::other("a test has no business with the user's own files"));
    }
    Ok(etcetera::base_strategy::choose_native_strategy()
        .map_err(io::Error::other)?
        .data_dir()
        .join("blastmaze"))
}

pub fn config_folder() -> io::Result<PathBuf> {
    Ok(etcetera::base_strategy::choose_native_strategy()
        .map_err(io::Error::other)?
        .config_dir()
        .join("blastmaze"))
}

/// The files in a folder or a zip that have this extension, sorted. A missing folder has none.
/// Hidden ones are left out: macOS puts a `._one.toml` beside each `one.toml` that it copies.
pub fn with_extension(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = if archive::is_zip(folder) {
        archive::files(folder).unwrap_or_default()
    } else {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    };
    let mut paths: Vec<PathBuf> = entries
        .into_iter()
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
        .filter(|path| !is_special(path) && !is_hidden(path))
        .collect();
    paths.sort();
    paths
}

/// On disk or in a zip.
pub fn is_file(path: &Path) -> bool {
    archive::around(path).map_or_else(|| path.is_file(), |zip| archive::size(zip, path).is_ok())
}

pub fn stamp(path: &Path) -> io::Result<Stamp> {
    match archive::around(path) {
        Some(zip) => Ok(Stamp { size: archive::size(zip, path)?, ..stamp(zip)? }),
        None => path.metadata().and_then(|file| Ok(Stamp { size: file.len(), written: file.modified()? })),
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether this is a pipe, a device or a folder, which cannot be read again and again as a file can.
pub fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|existing| !existing.is_file())
}

/// A file as messages name it: relative to the current folder, where it is inside that.
pub fn shown(path: &Path) -> String {
    let folder = std::env::current_dir().ok().filter(|folder| folder.parent().is_some()).unwrap_or_default();
    escaped(path.strip_prefix(folder).unwrap_or(path).display())
}

/// The same for every way of naming one file, whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_real_folder = || Some(real_path(path.parent()?).join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path)
}

/// The first of `stem.extension`, `stem-2.extension` and so on that is not in `folder` yet.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let dot = if extension.is_empty() { "" } else { "." };
    let names = (1..).map(|copy| {
        if copy == 1 { format!("{stem}{dot}{extension}") } else { format!("{stem}-{copy}{dot}{extension}") }
    });
    names.map(|name| folder.join(name)).find(|path| !path.exists()).expect("the names never run out")
}

pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    match archive::around(path) {
        Some(zip) => archive::read(zip, path, limit),
        None => read_limited(File::open(path)?, limit),
    }
}

pub fn read_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit).map(|()| bytes)
}

fn check_size(size: u64, limit: u64) -> io::Result<()> {
    if size > limit {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, tr!("file-too-large", most = (limit / MIB))));
    }
    Ok(())
}

/// UTF-8 text, less the byte-order mark that some editors add.
pub fn text(bytes: &[u8]) -> io::Result<&str> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(io::Error::other(tr!("file-is-zip")));
    }
    let text = str::from_utf8(bytes).map_err(|_| io::Error::other(tr!("file-not-utf8")))?;
    Ok(text.trim_start_matches('\u{feff}'))
}
