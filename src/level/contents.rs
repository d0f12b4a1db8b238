//! What a level has in it, whichever of its maps is dealt.

use super::schema::Level;
use crate::rules::Item;
use crate::rules::triggers::Thing;

impl Level {
    /// Whether anyone starts with it, or could find it.
    pub fn has_item(&self, item: Item) -> bool {
        let letter = item.description().letter;
        let own_items = self.seat.values().flat_map(|seat| seat.items.iter().flatten());
        self.items.chance > 0.0 && self.items.weights[&item] > 0 && self.has_crates()
            || self.players.items.iter().chain(own_items).any(|&own| own == item)
            || self.draws(&[letter, letter.to_ascii_uppercase()])
            || self.monsters.iter().any(|keys| keys.breed.drops == Some(item))
            || self.events.iter().any(|event| event.breed.drops == Some(item))
            || self.puts(|thing| thing == Thing::Item(item))
    }

    /// Lets crates hide it, or takes it out of the level altogether.
    pub fn allow_item(&mut self, item: Item, is_allowed: bool) {
        if is_allowed {
            let commonest = self.items.weights.values().copied().max().unwrap_or(0);
            let weight = self.items.weights.entry(item).or_default();
            *weight = if *weight > 0 { *weight } else { (commonest / 3).max(1) };
            return;
        }
        self.items.weights.insert(item, 0);
        let starting =
            self.seat.values_mut().flat_map(|seat| &mut seat.items).chain([&mut self.players.items]);
        starting.for_each(|items| items.retain(|&own| own != item));
        let breeds = self.monsters.iter_mut().map(|keys| &mut keys.breed);
        for breed in breeds.chain(self.events.iter_mut().map(|event| &mut event.breed)) {
            breed.drops.take_if(|dropped| *dropped == item);
        }
        self.events.iter_mut().for_each(|event| _ = event.put.take_if(|put| put == item.name()));
        let letter = item.description().letter;
        if let Some(rows) = &mut self.map.layout {
            *rows = rows.replace(letter, ".").replace(letter.to_ascii_uppercase(), "+");
        }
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
