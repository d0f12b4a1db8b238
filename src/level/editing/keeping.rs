//! Copying a level or a pack from elsewhere into the user's folder, without overwriting anything.

use crate::files::{self, MIB};
use crate::level::library::{OWN_ART, Source};
use crate::level::pack::Pack;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_FILES: usize = 1000;
const MOST_BYTES: u64 = 256 * MIB;

/// A link may lead anywhere, and a pack is only what is in its folder.
fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file())
}

/// Returns where it is kept. Its picture goes with it.
pub fn keep_level(level: &Source, folder: &Path) -> io::Result<PathBuf> {
    let stem = level.path.file_stem().unwrap_or_default().to_string_lossy();
    let is_free = |path: &PathBuf| !path.exists() && !path.with_extension(OWN_ART).exists();
    let names = [stem.to_string()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}")));
    let kept = names.map(|name| folder.join(name + ".toml")).find(is_free).expect("the names never run out");
    if let Some(art) = level.own_art().filter(|art| is_plain_file(art)) {
        files::write_new(
            &kept.with_extension(OWN_ART),
            &files::read_file(&art, crate::level::library::MAX_ART_BYTES)?,
        )?;
    }
    files::write_new(&kept, &level.read().map_err(io::Error::other)?)?;
    Ok(kept)
}

/// All of it arrives or none does. Only levels and their pictures are taken.
pub fn keep_pack(pack: &Pack, folder: &Path) -> io::Result<PathBuf> {
    let pictures = pack.levels().into_iter().filter_map(|level| level.own_art());
    let mut paths = Vec::from_iter(files::with_extension(&pack.folder, "toml").into_iter().chain(pictures));
    paths.retain(|path| is_plain_file(path));
    paths.sort();
    paths.dedup();
    let bytes: u64 = paths.iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
    if paths.len() > MOST_FILES || bytes > MOST_BYTES {
        return Err(io::Error::other(format!(
            "a pack has at most {MOST_FILES} files, of {} MiB in all",
            MOST_BYTES / MIB
        )));
    }
    fs::create_dir_all(folder)?;
    let draft = files::temporary_in(folder).tempdir_in(folder)?;
    let inner = draft.path().join("pack");
    fs::create_dir(&inner)?;
    for path in paths {
        fs::write(inner.join(path.file_name().unwrap_or_default()), fs::read(&path)?)?;
    }
    let name = pack.folder.canonicalize()?.file_name().unwrap_or_default().display().to_string();
    let kept = files::unused_path(
        folder,
        Some(name.trim_start_matches('.')).filter(|name| !name.is_empty()).unwrap_or("pack"),
        "",
    );
    fs::rename(inner, &kept)?;
    Ok(kept)
}
