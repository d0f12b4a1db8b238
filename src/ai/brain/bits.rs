//! Sets of tiles in a window of 16 by 16, one bit a tile, so that a step of a flood is a few shifts.

use crate::rules::{Dir, Map, Tile};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

const SIDE: i16 = 16;
const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A tile of the window, row by row.
pub type Place = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits([u64; 4]);

/// Setting one word and then reading all four stalls the processor, so each set of one tile is made beforehand.
static SINGLES: [Bits; Bits::PLACES] = {
    let (mut singles, mut place) = ([Bits::NONE; Bits::PLACES], 0);
    while place < singles.len() {
        singles[place].0[place / 64] = 1 << (place % 64);
        place += 1;
    }
    singles
};

impl Bits {
    pub const NONE: Self = Self([0; 4]);
    pub const PLACES: usize = 256;

    pub fn one(place: Place) -> Self {
        SINGLES[usize::from(place)]
    }

    pub fn add(&mut self, place: Place) {
        *self |= Self::one(place);
    }

    /// These or none, without a branch to mispredict.
    #[inline(always)]
    pub fn only_if(self, is_so: bool) -> Self {
        self & Self([u64::from(is_so).wrapping_neg(); 4])
    }

    pub fn has(&self, place: Place) -> bool {
        self.0[usize::from(place / 64)] >> (place % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn len(self) -> u32 {
        if self.is_empty() { 0 } else { self.0.iter().map(|word| word.count_ones()).sum() }
    }

    pub fn places(mut self) -> impl Iterator<Item = Place> {
        // The words that are left are a mask too, since a loop over them is often mispredicted.
        let mut left = (0..4).fold(0_u8, |left, word| left | u8::from(self.0[word] != 0) << word);
        std::iter::from_fn(move || {
            let word = left.trailing_zeros();
            let rest = self.0.get_mut(word as usize)?;
            let bit = rest.trailing_zeros();
            *rest &= *rest - 1;
            left ^= u8::from(*rest == 0) << word;
            Some((word * 64 + bit) as Place)
        })
    }

    #[inline(always)]
    pub fn stepped(self, dir: Dir) -> Self {
        let [a, b, c, d] = self.0;
        Self(match dir {
            Dir::Up => [a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16],
            Dir::Down => [a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48],
            Dir::Left => self.0.map(|rows| (rows & !LEFT_COLUMN) >> 1),
            Dir::Right => self.0.map(|rows| rows << 1 & !LEFT_COLUMN),
        })
    }

    /// The tiles beside any of these.
    #[inline(always)]
    pub fn beside(self) -> Self {
        self.stepped(Dir::Up) | self.stepped(Dir::Down) | self.stepped(Dir::Left) | self.stepped(Dir::Right)
    }
}

macro_rules! wordwise {
    ($($trait:ident $method:ident |$ours:ident, $theirs:ident| $word:expr;)*) => {$(
        impl $trait for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let word = |$ours: u64, $theirs: u64| $word;
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([word(a, e), word(b, f), word(c, g), word(d, h)])
            }
        }
    )*};
}

wordwise! {
    BitOr bitor |ours, theirs| ours | theirs;
    BitAnd bitand |ours, theirs| ours & theirs;
    Sub sub |ours, theirs| ours & !theirs;
}

impl BitOrAssign for Bits {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The part of the map that a bot thinks about. A usual map fits whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window(Tile);

impl Window {
    /// Centred on `tile`, as far as the map's edges allow.
    pub fn around(tile: Tile, map: &Map) -> Self {
        let corner = |at: i16, length: i16| (at - SIDE / 2).clamp(0, (length - SIDE).max(0));
        Self(Tile::new(corner(tile.x, map.cells.width()), corner(tile.y, map.cells.height())))
    }

    #[inline]
    pub fn place(self, tile: Tile) -> Option<Place> {
        let (x, y) = (tile.x - self.0.x, tile.y - self.0.y);
        ((x | y) as u16 >> 4 == 0).then(|| (y * SIDE + x) as Place)
    }

    #[inline]
    pub fn tile(self, place: Place) -> Tile {
        Tile::new(self.0.x + i16::from(place) % SIDE, self.0.y + i16::from(place) / SIDE)
    }

    pub fn bits(self, tiles: impl IntoIterator<Item = Tile>) -> Bits {
        let mut bits = Bits::NONE;
        tiles.into_iter().filter_map(|tile| self.place(tile)).for_each(|place| bits.add(place));
        bits
    }
}
