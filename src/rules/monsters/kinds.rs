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
    pub help: &'static str,
}

impl MonsterKind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    #[rustfmt::skip]
    pub const fn description(self) -> Description {
        let (speed, chasing_speed, hits, help) = match self {
            Self::Blob    => (125, 125, 1, "Wanders, and turns back only when it must."),
            Self::Beetle  => (200, 200, 1, "Keeps a wall on its left."),
            Self::Hound   => (150, 275, 1, "Chases whoever comes near, by the shortest way."),
            Self::Wisp    => (110, 110, 1, "Drifts through crates."),
            Self::Chomper => (130, 190, 1, "Goes for bombs, and stops to eat them."),
            Self::Turret  => (0,   0,   1, "Winds up, then fires along its line."),
            Self::King    => (0,   0,   6, "Marks where you stand, and lands on it."),
            Self::Ram     => (150, 150, 7, "Lines up with you, and charges."),
            Self::Drake   => (175, 175, 8, "Flies, and breathes lines of fire."),
            Self::Yeti    => (130, 130, 6, "Pounds the ground, and icicles fall."),
            Self::Crusher => (100, 100, 7, "Raises its piston, and slams it down."),
        };
        Description { speed, chasing_speed, hits, help }
    }

    pub fn walks(self) -> bool {
        self.description().speed > 0
    }

    pub fn is_boss(self) -> bool {
        self.description().hits > 1
    }
}
