//! Loose items.

use super::{Distances, Offer, Purpose, REACH_STEPS, Runner, Situation};
use crate::ai::Intent;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, now, weights, profile, ref board, .. } = *situation;
    if board.items.is_empty() {
        return Vec::new();
    }
    let is_wanted = |there: &Runner| {
        let item = view.map.loose_item(situation.tile(there.place));
        let is_gain = item.is_some_and(|item| me.kit.with(item, view.settings) != me.kit);
        is_gain && situation.hazards.next_fire(there.place, now) > there.since
    };
    let spots = situation.flood_from_here().spots(REACH_STEPS).map(|(there, _)| there);
    let offer =
        |there| Offer::at(there, situation, Intent::Collect, Purpose::Visit, profile.greed * weights.item);
    spots.filter(is_wanted).map(offer).collect()
}
