//! The hats that a character can wear. They change nothing in play.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// Settings, progress and replays store these names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hat {
    Straw,
    Bobble,
    Explorer,
    Hard,
    Pirate,
    Tiara,
    Party,
    Propeller,
    Top,
    Laurel,
}

impl Hat {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[cfg(feature = "gui")]
impl Hat {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;
}
