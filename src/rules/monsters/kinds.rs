//! Every kind of monster, described once. Stored replays depend on these numbers.

use crate::rules::SubTiles;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MonsterKind {
    Blob,
    Beetle,
    Hound,
    Wisp,
    Chomper,
    Turret,
    King,
    Ram,
    Drake,
    Yeti,
    Crusher,
}

pub struct Description {
    /// In sub-tiles a tick, which is hundredths of a tile a second.
    pub speed: SubTiles,
    pub chasing_speed: SubTiles,
    /// The blasts that it usually takes. A kind that takes several is a boss, and covers three tiles by three.
    pub hits: u8,
}

impl MonsterKind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    #[rustfmt::skip]
    pub const fn description(self) -> Description {
        let (speed, chasing_speed, hits) = match self {
            Self::Blob    => (125, 125, 1),
            Self::Beetle  => (200, 200, 1),
            Self::Hound   => (150, 275, 1),
            Self::Wisp    => (110, 110, 1),
            Self::Chomper => (130, 190, 1),
            Self::Turret  => (0,   0,   1),
            Self::King    => (0,   0,   6),
            Self::Ram     => (150, 150, 7),
            Self::Drake   => (175, 175, 8),
            Self::Yeti    => (130, 130, 6),
            Self::Crusher => (100, 100, 7),
        };
        Description { speed, chasing_speed, hits }
    }

    pub fn walks(self) -> bool {
        self.description().speed > 0
    }

    pub fn is_boss(self) -> bool {
        self.description().hits > 1
    }
}
