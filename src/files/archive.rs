//! A zip as a folder that can only be read: `gift.zip/one.toml` is a file in it. Nothing is unpacked to disk.

use super::{MIB, Stamp, escaped};
use crate::language::tr;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const MOST_FILES: usize = 1000;
const MOST_BYTES: u64 = 256 * MIB;
/// Counting folders and hidden files. macOS adds one for each file.
const MOST_ENTRIES: usize = 10 * MOST_FILES;

type Archive = ZipArchive<BufReader<File>>;
/// By file name.
type Listing = BTreeMap<String, Member>;

#[derive(Clone, Copy)]
struct Member {
    index: usize,
    /// As its header has it. Reading holds it to that.
    size: u64,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// The zip that this path leads into.
pub fn around(path: &Path) -> Option<&Path> {
    path.parent().filter(|parent| is_zip(parent))
}

/// The limits on a pack, zipped or not.
pub fn check_limits(files: usize, bytes: u64) -> io::Result<()> {
    if files > MOST_FILES || bytes > MOST_BYTES { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> io::Error {
    io::Error::other(tr!("zip-too-large", files = MOST_FILES, size = (MOST_BYTES / MIB)))
}

fn damaged(reason: impl std::fmt::Display) -> io::Error {
    io::Error::other(tr!("zip-damaged", reason = reason.to_string()))
}

/// The files that are beside its levels, whichever folders were zipped round them.
pub fn files(zip: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(listing(zip)?.keys().map(|name| zip.join(name)).collect())
}

pub(super) fn size(zip: &Path, path: &Path) -> io::Result<u64> {
    Ok(member(zip, path)?.size)
}

pub(super) fn read(zip: &Path, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (member, mut bytes) = (member(zip, path)?, Vec::new());
    super::check_size(member.size, limit)?;
    unpack(&mut open(zip)?, member, &mut bytes)?;
    Ok(bytes)
}

/// Reads all of it, to find any damage.
pub fn verify(zip: &Path) -> io::Result<()> {
    let mut archive = open(zip)?;
    listing(zip)?.values().try_for_each(|&member| unpack(&mut archive, member, &mut io::sink()))
}

/// A zip of these files, with no folder round them.
pub fn build(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

fn open(zip: &Path) -> io::Result<Archive> {
    let file = File::open(zip)?;
    if file.metadata()?.len() > MOST_BYTES + MIB {
        return Err(too_large());
    }
    ZipArchive::new(BufReader::new(file)).map_err(damaged)
}

fn unpack(archive: &mut Archive, member: Member, to: &mut impl Write) -> io::Result<()> {
    let file = archive.by_index(member.index).map_err(damaged)?;
    let size = io::copy(&mut file.take(member.size + 1), to).map_err(damaged)?;
    if size == member.size { Ok(()) } else { Err(damaged(tr!("zip-wrong-size"))) }
}

fn member(zip: &Path, path: &Path) -> io::Result<Member> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let missing = || io::Error::new(io::ErrorKind::NotFound, tr!("zip-no-such-file"));
    listing(zip)?.get(&*name).copied().ok_or_else(missing)
}

/// Remembered until the zip changes, as the level on show is looked at many times a second.
fn listing(zip: &Path) -> io::Result<Arc<Listing>> {
    static KNOWN: Mutex<BTreeMap<PathBuf, (Stamp, Arc<Listing>)>> = Mutex::new(BTreeMap::new());
    let (now, mut known) = (super::stamp(zip)?, KNOWN.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some((_, listing)) = known.get(zip).filter(|(then, _)| *then == now) {
        return Ok(listing.clone());
    }
    let listing = Arc::new(list(&mut open(zip)?)?);
    known.insert(zip.to_owned(), (now, listing.clone()));
    Ok(listing)
}

fn list(archive: &mut Archive) -> io::Result<Listing> {
    if archive.len() > MOST_ENTRIES {
        return Err(too_large());
    }
    let mut folders: BTreeMap<Vec<String>, Listing> = BTreeMap::new();
    for index in 0..archive.len() {
        if let Some((mut folder, member)) = entry(archive, index)?
            && let Some(name) = folder.pop()
            && folders.entry(folder).or_default().insert(name.clone(), member).is_some()
        {
            return Err(io::Error::other(tr!("zip-name-twice", name = escaped(name))));
        }
    }
    let listing = outermost_with_levels(folders)?;
    check_limits(listing.len(), listing.values().fold(0, |sum, member| member.size.saturating_add(sum)))?;
    Ok(listing)
}

/// With the parts of its path. `None` for a folder, a link or a hidden file.
fn entry(archive: &mut Archive, index: usize) -> io::Result<Option<(Vec<String>, Member)>> {
    let file = archive.by_index_raw(index).map_err(damaged)?;
    // macOS writes UTF-8 without saying so.
    let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
    let parts = Vec::from_iter(name.split(['/', '\\']).filter(|&part| part != ".").map(str::to_owned));
    let is_drive = |part: &str| part.as_bytes().get(1) == Some(&b':');
    if name.starts_with(['/', '\\']) || parts.iter().any(|part| part == ".." || is_drive(part)) {
        return Err(io::Error::other(tr!("zip-name-leads-out", name = escaped(name))));
    }
    if !file.is_file() || parts.iter().any(|part| part.starts_with('.') || part == "__MACOSX") {
        return Ok(None);
    }
    if file.encrypted() {
        return Err(io::Error::other(tr!("zip-has-password")));
    }
    if !matches!(file.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
        return Err(io::Error::other(tr!("zip-not-deflate")));
    }
    Ok(Some((parts, Member { index, size: file.size() })))
}

fn outermost_with_levels(folders: BTreeMap<Vec<String>, Listing>) -> io::Result<Listing> {
    let is_level = |name: &String| name.to_ascii_lowercase().ends_with(".toml");
    let mut packs = Vec::from_iter(folders.into_iter().filter(|(_, files)| files.keys().any(is_level)));
    let depth = packs.iter().map(|(folder, _)| folder.len()).min();
    packs.retain(|(folder, _)| Some(folder.len()) == depth);
    match packs.pop() {
        None => Err(io::Error::other(tr!("zip-no-levels"))),
        Some((_, listing)) if packs.is_empty() => Ok(listing),
        Some(_) => Err(io::Error::other(tr!("zip-several-packs"))),
    }
}
