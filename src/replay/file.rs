//! A replay's container: signature, format version, compressed body, and a CRC of all three.

use super::{Replay, format_1, format_3};
use crate::files::{self, MIB};
use crate::language::tr;
use crate::rules::Ticks;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const EXTENSION: &str = "replay";
const SIGNATURE: &[u8] = b"BLASTMAZE";
const FORMAT: u16 = 3;
/// Eight seats for the longest round take under 7 MiB, before or after compression.
const MAX_BYTES: u64 = 8 * MIB;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    Unreadable(#[from] io::Error),
    NotAReplay,
    Newer(&'static str, u32),
    Needs(String),
    Damaged,
    Invalid(String),
    Diverged(Ticks),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Unreadable(ref error) => error.to_string(),
            Self::NotAReplay => tr!("bad-replay-not-one"),
            Self::Newer(part, version) => tr!("bad-replay-newer", part = part, version = version),
            Self::Needs(ref addition) => tr!("bad-replay-needs", addition = addition.as_str()),
            Self::Damaged => tr!("bad-replay-altered"),
            Self::Invalid(ref details) => tr!("bad-replay-damaged", details = details.as_str()),
            Self::Diverged(tick) => tr!("bad-replay-diverged", tick = tick),
        })
    }
}

pub fn read(path: &Path) -> Result<Replay, ReplayError> {
    Replay::from_bytes(&files::read_file(path, MAX_BYTES)?)
}

/// Goes by how the file starts. A pipe is left unread, as it could not be read again.
pub fn is_replay(path: &Path) -> bool {
    let mut start = [0; SIGNATURE.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == SIGNATURE
}

pub(super) fn wrap(body: &[u8]) -> Vec<u8> {
    let mut bytes = [SIGNATURE, &FORMAT.to_le_bytes()].concat();
    DeflateEncoder::new(body, Compression::default())
        .read_to_end(&mut bytes)
        .expect("compressing in memory cannot fail");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The format's version, and the body.
pub fn unwrap(bytes: &[u8]) -> Result<(u16, Vec<u8>), ReplayError> {
    let rest = bytes.strip_prefix(SIGNATURE).ok_or(ReplayError::NotAReplay)?;
    let (&format, rest) = rest.split_first_chunk().ok_or(ReplayError::Damaged)?;
    let format = u16::from_le_bytes(format);
    if format > FORMAT {
        return Err(ReplayError::Newer("format", format.into()));
    }
    let (compressed, &crc) = rest.split_last_chunk().ok_or(ReplayError::Damaged)?;
    if crc32fast::hash(&bytes[..bytes.len() - crc.len()]) != u32::from_le_bytes(crc) {
        return Err(ReplayError::Damaged);
    }
    Ok((format, files::read_limited(DeflateDecoder::new(compressed), MAX_BYTES)?))
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        wrap(&format_3::encode(self))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        unwrap(bytes).and_then(|(format, body)| Self::from_body(format, &body))
    }

    pub fn from_body(format: u16, body: &[u8]) -> Result<Self, ReplayError> {
        match format {
            1 => format_1::decode(body),
            2 | 3 => format_3::decode(body),
            _ => Err(ReplayError::Damaged),
        }
    }
}
