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
    Egg,
    Gem,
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
    /// It is held for as long as the mount is ridden.
    Mount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Bomb,
    Item,
}

pub struct Description {
    /// Its character in a layout.
    pub letter: char,
    /// How often it turns up in a level that does not say. A new item's is 0, or stored maps would change.
    pub weight: u32,
    pub gain: Gain,
    /// The one that uses it.
    pub button: Option<Button>,
}

impl Item {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// All but the gem, which changes nothing in play.
    #[cfg(feature = "gui")]
    pub const POWERS: &[Self] = Self::ALL.split_at(Self::Gem as usize).0;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    #[rustfmt::skip]
    pub const fn description(self) -> Description {
        let (letter, weight, gain, button) = match self {
            Self::Bomb   => ('b', 10, Gain::OneBomb,   None),
            Self::Range  => ('r', 10, Gain::OneRange,  None),
            Self::Speed  => ('s', 6,  Gain::OneSpeed,  None),
            Self::Kick   => ('k', 2,  Gain::Ability,   None),
            Self::Punch  => ('p', 2,  Gain::Ability,   Some(Button::Item)),
            Self::Pierce => ('i', 1,  Gain::Ability,   None),
            Self::Remote => ('m', 1,  Gain::Ability,   Some(Button::Item)),
            Self::Shield => ('h', 1,  Gain::OneShield, None),
            Self::Skull  => ('u', 2,  Gain::Curse,     None),
            Self::Needle => ('n', 0,  Gain::Ability,   Some(Button::Item)),
            Self::Glove  => ('g', 0,  Gain::Replacing(Self::Line),  Some(Button::Bomb)),
            Self::Line   => ('l', 0,  Gain::Replacing(Self::Glove), Some(Button::Bomb)),
            Self::Jelly  => ('j', 0,  Gain::Ability,   None),
            Self::Ghost  => ('o', 0,  Gain::Ability,   None),
            Self::Blaze  => ('f', 0,  Gain::FullRange, None),
            Self::Egg    => ('e', 0,  Gain::Mount,     None),
            Self::Gem    => ('d', 0,  Gain::Ability,   None),
        };
        Description { letter, weight, gain, button }
    }
}
