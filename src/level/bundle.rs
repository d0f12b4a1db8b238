//! The files that make up a pack, for a copy of it or a zip.

use super::library::{EXTRAS, Origin};
use super::pack::Pack;
use crate::assets;
use crate::files::{self, archive};
use crate::language::tr;
use std::io;

/// Its manifest, its levels, what they use and their translations, each with its file's name.
pub fn contents(pack: &Pack) -> io::Result<Vec<(String, Vec<u8>)>> {
    let levels = pack.levels();
    let extras = levels.iter().flat_map(|level| EXTRAS.iter().filter_map(|extra| level.extra(extra)));
    let mut paths = Vec::from_iter(pack.files().into_iter().chain(pack.translations()).chain(extras));
    // A link may lead anywhere, and a pack is only what is in its folder.
    paths.retain(|path| !path.is_symlink());
    paths.sort();
    paths.dedup();
    let bytes = paths.iter().flat_map(|path| files::stamp(path)).map(|stamp| stamp.size).sum();
    archive::check_limits(paths.len(), bytes)?;
    let read = |path: &std::path::PathBuf| {
        let contents = match pack.origin {
            Origin::BuiltIn => assets::read(path)?.into(),
            _ => files::read_file(path, bytes)?,
        };
        Ok((path.file_name().unwrap_or_default().display().to_string(), contents))
    };
    paths.iter().map(read).collect()
}

pub fn zipped(pack: &Pack) -> io::Result<Vec<u8>> {
    if pack.levels().is_empty() {
        return Err(io::Error::other(tr!("zip-empty-pack")));
    }
    let stages = pack.manifest().map(|manifest| pack.stages(&manifest)).unwrap_or_default();
    if let Some((name, _)) =
        stages.iter().find(|(_, stage)| stage.as_ref().is_ok_and(|stage| stage.path.is_symlink()))
    {
        return Err(io::Error::other(tr!("zip-linked-stage", name = files::escaped(name))));
    }
    let contents = contents(pack)?;
    if let Some((name, _)) = contents.iter().find(|(name, _)| name.contains([':', '\\'])) {
        return Err(io::Error::other(tr!("zip-bad-name", name = files::escaped(name))));
    }
    archive::build(&contents)
}
