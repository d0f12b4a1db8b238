//! Every item, described once.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray, VariantNames};

/// A seed's hidden items, and how a dead player's scatter, follow this order: add at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    Bomb,
    Range,
    Speed,
    Kick,
    Punch,
    Pierce,
    Remote,
    Shield,
    Skull,
    Needle,
    Glove,
    Line,
    Jelly,
    Ghost,
    Blaze,
}

/// What picking an item up does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    OneBomb,
    OneRange,
    OneSpeed,
    OneShield,
    FullRange,
    /// It is held from then on, and its rule asks `Kit::has`.
    Ability,
    /// An ability that takes the place of another.
    Replacing(Item),
    Curse,
}

pub struct Description {
    /// Its character in a layout.
    pub letter: char,
    /// How often it turns up in a level that does not say. A new item's is 0, or stored maps would change.
    pub weight: u32,
    pub gain: Gain,
    pub help: &'static str,
}

impl Item {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    #[rustfmt::skip]
    pub const fn description(self) -> Description {
        let (letter, weight, gain, help) = match self {
            Self::Bomb   => ('b', 10, Gain::OneBomb,   "One more bomb at a time."),
            Self::Range  => ('r', 10, Gain::OneRange,  "Blasts reach one tile further."),
            Self::Speed  => ('s', 6,  Gain::OneSpeed,  "You run faster."),
            Self::Kick   => ('k', 2,  Gain::Ability,   "Walk into a bomb to send it sliding."),
            Self::Punch  => ('p', 2,  Gain::Ability,   "Second button: lob the bomb ahead of you."),
            Self::Pierce => ('i', 1,  Gain::Ability,   "Blasts go on through crates."),
            Self::Remote => ('m', 1,  Gain::Ability,   "Your bombs wait for the second button."),
            Self::Shield => ('h', 1,  Gain::OneShield, "Takes one hit for you."),
            Self::Skull  => ('u', 2,  Gain::Curse,     "A curse! It wears off, and passes on by touch."),
            Self::Needle => ('n', 0,  Gain::Ability,   "Second button: get out of a bubble, once."),
            Self::Glove  => ('g', 0,  Gain::Replacing(Self::Line),  "Bomb button, on a bomb: throw it."),
            Self::Line   => ('l', 0,  Gain::Replacing(Self::Glove), "Bomb button, on your bomb: lay a row."),
            Self::Jelly  => ('j', 0,  Gain::Ability,   "Bombs that you kick bounce back."),
            Self::Ghost  => ('o', 0,  Gain::Ability,   "You walk through crates."),
            Self::Blaze  => ('f', 0,  Gain::FullRange, "Your blasts reach as far as they can."),
        };
        Description { letter, weight, gain, help }
    }
}
