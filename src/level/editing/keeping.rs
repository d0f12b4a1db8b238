//! Copying a level or a pack from elsewhere into the user's folder, without overwriting anything.

use crate::files;
use crate::level::bundle;
use crate::level::library::{EXTRAS, Extra, Source};
use crate::level::pack::Pack;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Returns where it is kept.
pub fn keep_level(level: &Source, folder: &Path) -> io::Result<PathBuf> {
    let kept = Source::unused(folder, &level.stem());
    copy_extras(EXTRAS, level, &kept)?;
    files::write_new(&kept.path, &level.read().map_err(io::Error::other)?)?;
    Ok(kept.path)
}

/// Gives `to` the picture or music that `from` has, unless they share them. Links are left out.
pub(super) fn copy_extras(
    extras: impl IntoIterator<Item = &'static Extra>,
    from: &Source,
    to: &Source,
) -> io::Result<()> {
    for extra in extras {
        let is_wanted = |path: &PathBuf| !path.is_symlink() && to.extra(extra).as_ref() != Some(path);
        if let Some(path) = from.extra(extra).filter(is_wanted) {
            let bytes = files::read_file(&path, extra.max_bytes)
                .map_err(|error| io::Error::other(format!("{}: {error}", files::shown(&path))))?;
            files::write_new(&to.path.with_extension(extra.name()), &bytes)?;
        }
    }
    Ok(())
}

/// All of it arrives or none does. A zip arrives as a folder, so that it can be edited.
pub fn keep_pack(pack: &Pack, folder: &Path) -> io::Result<PathBuf> {
    let mut contents = bundle::contents(pack)?;
    // A copy of a bundled pack is made to be changed, and its translations would hide the changes.
    contents.retain(|(name, _)| !(pack.is_bundled() && name.ends_with(".ftl")));
    fs::create_dir_all(folder)?;
    let draft = files::temporary_in(folder).tempdir_in(folder)?;
    let inner = draft.path().join("pack");
    fs::create_dir(&inner)?;
    for (name, bytes) in contents {
        // Names that differ only in case are one file on macOS and Windows.
        fs::File::create_new(inner.join(name))?.write_all(&bytes)?;
    }
    let name = if pack.is_bundled() { format!("my-{}", pack.stem()) } else { pack.stem() };
    let name = Some(name.trim_start_matches('.')).filter(|name| !name.is_empty()).unwrap_or("pack");
    let kept = files::unused_path(folder, name, "");
    fs::rename(inner, &kept)?;
    Ok(kept)
}
