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
    /// The one that uses it, which `help` follows on from.
    pub button: Option<Button>,
    pub help: &'static str,
}

impl Description {
    /// `help`, with its button named.
    pub fn sentence(&self) -> String {
        let button = match self.button {
            None => "",
            Some(Button::Bomb) => "The bomb button ",
            Some(Button::Item) => "The item button ",
        };
        format!("{button}{}", self.help)
    }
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
        let (letter, weight, gain, button, help) = match self {
            Self::Bomb   => ('b', 10, Gain::OneBomb,   None, "One more bomb at a time."),
            Self::Range  => ('r', 10, Gain::OneRange,  None, "Blasts reach one tile further."),
            Self::Speed  => ('s', 6,  Gain::OneSpeed,  None, "You run faster."),
            Self::Kick   => ('k', 2,  Gain::Ability,   None, "Walk into a bomb to send it sliding."),
            Self::Punch  => ('p', 2,  Gain::Ability,   Some(Button::Item), "lobs the bomb ahead of you."),
            Self::Pierce => ('i', 1,  Gain::Ability,   None, "Blasts go on through crates."),
            Self::Remote => ('m', 1,  Gain::Ability,   Some(Button::Item), "sets off your bombs, which now wait."),
            Self::Shield => ('h', 1,  Gain::OneShield, None, "Takes one hit for you."),
            Self::Skull  => ('u', 2,  Gain::Curse,     None, "A curse! It wears off, and passes on by touch."),
            Self::Needle => ('n', 0,  Gain::Ability,   Some(Button::Item), "gets you out of a bubble, once."),
            Self::Glove  => ('g', 0,  Gain::Replacing(Self::Line),  Some(Button::Bomb), "throws the bomb that you stand on."),
            Self::Line   => ('l', 0,  Gain::Replacing(Self::Glove), Some(Button::Bomb), "lays a row, if you stand on your bomb."),
            Self::Jelly  => ('j', 0,  Gain::Ability,   None, "Bombs that you kick bounce back."),
            Self::Ghost  => ('o', 0,  Gain::Ability,   None, "You walk through crates."),
            Self::Blaze  => ('f', 0,  Gain::FullRange, None, "Your blasts reach as far as they can."),
            Self::Egg    => ('e', 0,  Gain::Mount,     None, "Hatches a mount, which takes one hit for you."),
            Self::Gem    => ('d', 0,  Gain::Ability,   None, "A treasure. It never burns, and a stage remembers it."),
        };
        Description { letter, weight, gain, button, help }
    }
}
