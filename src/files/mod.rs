//! Built-in assets, the user's folders, and reading and writing files safely.

pub mod assets;
pub mod desktop;
pub mod salvage;
pub mod stored;
mod terminal;

pub use terminal::{escaped, note, printable};

use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

pub const MIB: u64 = 1 << 20;
pub const ZIP_ADVICE: &str = "it is a zip file; unpack it, and use the folder that comes out";

/// Held for reading during each write, so that an exit can wait for them all.
static WRITING: RwLock<()> = RwLock::new(());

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

/// The files in a folder that have this extension, sorted. A missing folder has none.
/// Hidden ones are left out: macOS puts a `._one.toml` beside each `one.toml` that it copies.
pub fn with_extension(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = entries
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
        .filter(|path| !is_special(path) && !is_hidden(path))
        .collect();
    paths.sort();
    paths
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

/// The first of `stem.extension`, `stem-2.extension` and so on that is not in `folder` yet.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let dot = if extension.is_empty() { "" } else { "." };
    let names = (1..).map(|copy| {
        if copy == 1 { format!("{stem}{dot}{extension}") } else { format!("{stem}-{copy}{dot}{extension}") }
    });
    names.map(|name| folder.join(name)).find(|path| !path.exists()).expect("the names never run out")
}

pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?, limit)
}

pub fn read_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than the limit of {} MiB", limit / MIB),
        ));
    }
    Ok(bytes)
}

/// UTF-8 text, less the byte-order mark that some editors add.
pub fn text(bytes: &[u8]) -> io::Result<&str> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(io::Error::other(ZIP_ADVICE));
    }
    let text = str::from_utf8(bytes).map_err(|_| {
        io::Error::other("it is not UTF-8 text; save it again with the encoding set to UTF-8")
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// Writes all of the file or none of it, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a device or a link, and not write to it.
    if is_special(path) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    write_beside(&path, bytes, |draft| draft.persist(&path))
}

/// As `write`, but fails if the file exists.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_beside(path, bytes, |draft| draft.persist_noclobber(path))
}

fn write_beside(
    path: &Path,
    bytes: &[u8],
    persist: impl FnOnce(tempfile::NamedTempFile) -> Result<File, tempfile::PersistError>,
) -> io::Result<()> {
    let _writing = WRITING.read();
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // `make_in` leaves the permissions to the umask, as for any other file the user creates.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(replaced) = path.metadata() {
        draft.as_file().set_permissions(replaced.permissions())?;
    }
    draft.as_file().sync_all()?;
    persist(draft)?;
    Ok(())
}

/// Waits for writes in progress. No other starts while the guard is held.
pub fn finish_writing() -> impl Sized {
    WRITING.write().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
#[test]
fn writing_to_a_link_changes_the_file_it_points_to() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    write(&file, b"old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    write(&link, b"new").unwrap();
    assert!(link.is_symlink() && fs::read(file).unwrap() == b"new");
}
