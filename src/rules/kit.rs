//! What a player starts with, and what items add to it.

use super::items::Gain;
use super::{Item, Settings, SubTiles};
use strum::EnumCount;

/// What one seat starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub speed: SubTiles,
    pub bombs: u8,
    pub range: u8,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    pub bombs: u8,
    pub range: u8,
    pub speed: SubTiles,
    /// By item: how many shields, and 1 for each ability.
    held: [u8; Item::COUNT],
}

impl Outfit {
    /// Without its items.
    pub fn bare_kit(&self) -> Kit {
        Kit { bombs: self.bombs, range: self.range, speed: self.speed, ..Kit::default() }
    }

    pub fn kit(&self, settings: &Settings) -> Kit {
        self.items.iter().fold(self.bare_kit(), |kit, &item| kit.with(item, settings))
    }
}

impl Kit {
    /// The kit after picking up `item`. A cap stops gains, and never takes away.
    pub fn with(mut self, item: Item, settings: &Settings) -> Self {
        let held = &mut self.held[item as usize];
        match item.description().gain {
            Gain::OneBomb => self.bombs += u8::from(self.bombs < settings.max_bombs),
            Gain::OneRange => self.range += u8::from(self.range < settings.max_range),
            Gain::OneSpeed => {
                self.speed = (self.speed + settings.speed_step).min(settings.max_speed).max(self.speed)
            }
            Gain::OneShield => *held += u8::from(*held < settings.max_shields),
            Gain::FullRange => self.range = self.range.max(settings.max_range),
            Gain::Ability | Gain::Mount => *held = 1,
            Gain::Replacing(other) => {
                *held = 1;
                self.held[other as usize] = 0;
            }
            Gain::Curse => {}
        }
        self
    }

    pub fn count(&self, item: Item) -> u8 {
        self.held[item as usize]
    }

    pub fn has(&self, item: Item) -> bool {
        self.count(item) > 0
    }

    /// Each ability, and a shield if there are any.
    pub fn abilities(self) -> impl Iterator<Item = Item> {
        Item::ALL.iter().copied().filter(move |&item| self.has(item))
    }

    /// Every field, for a checksum.
    pub fn parts(self) -> (u8, u8, SubTiles, [u8; Item::COUNT]) {
        let Self { bombs, range, speed, held } = self;
        (bombs, range, speed, held)
    }

    pub(super) fn spend(&mut self, item: Item) {
        self.held[item as usize] -= 1;
    }
}
