//! What a level has in it, whichever of its maps is dealt.

use super::schema::Level;
use crate::rules::Item;

impl Level {
    /// Whether anyone starts with it, or could find it.
    pub(super) fn has_item(&self, item: Item) -> bool {
        let letter = item.description().letter;
        let own_items = self.seat.values().flat_map(|seat| seat.items.iter().flatten());
        self.items.chance > 0.0 && self.items.weights[&item] > 0 && self.has_crates()
            || self.players.items.iter().chain(own_items).any(|&own| own == item)
            || self.draws(&[letter, letter.to_ascii_uppercase()])
    }

    pub(super) fn has_crates(&self) -> bool {
        self.draws(&['+']) || self.map.crates > 0.0 && (self.map.layout.is_none() || self.draws(&['?']))
    }

    pub(super) fn draws(&self, characters: &[char]) -> bool {
        self.map.layout.as_ref().is_some_and(|rows| rows.contains(characters))
    }

    pub(super) fn has_belts(&self) -> bool {
        const BELTS: [char; 4] = ['^', '>', 'v', '<'];
        self.map.layout.is_none() && self.ground.belts > 0.0
            || self.draws(&BELTS)
            || self.map.ground.as_ref().is_some_and(|rows| rows.contains(BELTS))
    }

    /// Whether every seed gives the same terrain.
    pub(super) fn is_one_map(&self) -> bool {
        self.map.layout.is_some() && !self.draws(&['?'])
    }
}
