//! The checksum of a state. What goes into it depends on the version of the rules.

use super::{checksum_1, checksum_2, checksum_3};
use crate::rules::{Dir, Secrets, Tile, View};

pub fn checksum(view: View, secrets: &Secrets) -> u32 {
    match view.settings.rules_version {
        1 => checksum_1::checksum(view, secrets),
        2 => checksum_2::checksum(view, secrets),
        _ => checksum_3::checksum(view, secrets),
    }
}

/// CRC-32 over numbers of 32 bits, little-endian.
#[derive(Default)]
pub struct Encoder(crc32fast::Hasher);

impl Encoder {
    pub fn put<const N: usize>(&mut self, numbers: [i64; N]) {
        for number in numbers {
            self.0.update(&(number as u32).to_le_bytes());
        }
    }

    pub fn tile(&mut self, tile: Tile) {
        self.put([tile.x.into(), tile.y.into()]);
    }

    /// A byte for each character, all of which are ASCII.
    pub fn bytes(&mut self, characters: impl Iterator<Item = char>) {
        self.0.update(String::from_iter(characters).as_bytes());
    }

    pub fn finish(self) -> u32 {
        self.0.finalize()
    }
}

pub fn dir_code(dir: Dir) -> u8 {
    match dir {
        Dir::Up => 1,
        Dir::Right => 2,
        Dir::Down => 3,
        Dir::Left => 4,
    }
}
