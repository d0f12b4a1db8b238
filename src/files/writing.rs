//! Writing a file beside its place and renaming it there, so that a kill never leaves half of one.

use super::is_special;
use crate::language::tr;
use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

/// The dot keeps it from being listed.
const TEMPORARY: &str = ".blastmaze-unfinished-";
/// A younger temporary file may belong to another copy of the game.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// Held for reading during each write, so that an exit can wait for them all.
static WRITING: RwLock<()> = RwLock::new(());

static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Writes all of the file or none of it, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a device or a link, and not write to it.
    if is_special(path) {
        return fs::write(path, bytes);
    }
    // It would also replace a file that the user has protected.
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, tr!("file-read-only")));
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
    if super::archive::around(path).is_some() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, tr!("file-in-zip")));
    }
    let _writing = WRITING.read();
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // `make_in` leaves the permissions to the umask, as for any other file the user creates.
    let mut draft = temporary_in(folder).make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(replaced) = path.metadata() {
        draft.as_file().set_permissions(replaced.permissions())?;
    }
    draft.as_file().sync_all()?;
    persist(draft)?;
    Ok(())
}

/// For a file or folder that is to be renamed into place. The first time in a folder, it removes those that
/// a kill has left there.
pub fn temporary_in(folder: &Path) -> tempfile::Builder<'static, 'static> {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY);
    builder
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    entry.file_name().as_encoded_bytes().starts_with(TEMPORARY.as_bytes()) && age() > Some(LONGEST_WRITE)
}

/// A temporary folder that is removed on Ctrl-C too.
pub fn scratch_folder() -> io::Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    let mut all = SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
    all.retain(|earlier| earlier.exists());
    all.push(folder.path().to_owned());
    Ok(folder)
}

/// Before an exit that runs no destructors.
pub fn remove_scratch_folders() {
    for folder in SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        // It may have gone already.
        let _ = fs::remove_dir_all(folder);
    }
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

#[test]
fn a_write_clears_away_what_a_kill_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [(format!("{TEMPORARY}old"), 2), (format!("{TEMPORARY}new"), 0), (".tmpTheirs".to_owned(), 2)];
    for (name, age) in &files {
        let file = File::create(folder.path().join(name)).unwrap();
        file.set_modified(std::time::SystemTime::now() - *age * LONGEST_WRITE).unwrap();
    }
    write(&folder.path().join("file"), b"").unwrap();
    assert_eq!(files.map(|(name, _)| folder.path().join(name).exists()), [false, true, true]);
}
