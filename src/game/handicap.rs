//! Evening out a match between people who are not equally good.

use crate::rules::{Item, Outfit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handicap {
    Slowed,
    #[default]
    Even,
    Boosted,
    Shielded,
}

impl Handicap {
    pub const ALL: [Self; 4] = [Self::Slowed, Self::Even, Self::Boosted, Self::Shielded];

    /// The items that it adds.
    pub fn gifts(self) -> &'static [Item] {
        match self {
            Self::Slowed | Self::Even => &[],
            Self::Boosted => &[Item::Bomb, Item::Range],
            Self::Shielded => &[Item::Bomb, Item::Range, Item::Shield],
        }
    }

    pub fn applied_to(self, mut outfit: Outfit) -> Outfit {
        outfit.items.extend(self.gifts());
        if self == Self::Slowed {
            outfit.speed = (outfit.speed * 4 / 5).max(50);
        }
        outfit
    }
}
