//! The eight characters, and sharing them out.

use crate::rules::MAX_SEATS;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// In the order of the seats that they take unless told otherwise.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
pub enum Character {
    #[default]
    Pip,
    Ember,
    Bolt,
    Sunny,
    Moss,
    Hex,
    Truffle,
    Tusk,
}

/// By seat.
pub type Wishes = [Option<Character>; MAX_SEATS];

impl Character {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// One for each seat, and none twice. Earlier wishes come first, and then each seat's usual character.
    pub fn share_out(wishes: &[Wishes]) -> [Self; MAX_SEATS] {
        let (usual, mut cast): (Wishes, Wishes) =
            (std::array::from_fn(|seat| Some(Self::ALL[seat])), [None; MAX_SEATS]);
        let leftovers = Self::ALL.iter().map(|&character| [Some(character); MAX_SEATS]);
        for wishes in wishes.iter().copied().chain([usual]).chain(leftovers) {
            for (seat, wish) in wishes.into_iter().enumerate() {
                if cast[seat].is_none() && !cast.contains(&wish) {
                    cast[seat] = wish;
                }
            }
        }
        cast.map(Option::unwrap_or_default)
    }
}

#[test]
fn a_wish_takes_a_character_from_whoever_had_it_and_moves_nobody_else() {
    use Character::*;
    let wish = |seat: usize, character| std::array::from_fn(|nth| (nth == seat).then_some(character));
    assert_eq!(Character::share_out(&[]), Character::ALL);
    assert_eq!(
        Character::share_out(&[wish(0, Bolt), wish(1, Bolt)]),
        [Bolt, Ember, Pip, Sunny, Moss, Hex, Truffle, Tusk]
    );
}
