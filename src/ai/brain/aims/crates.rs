//! The goal of breaking every crate, or enough to open a gate or find a key.

use super::switches::awaits;
use super::{Distances, Offer, Situation};
use crate::ai::Intent;
use crate::rules::triggers::When;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, weights, .. } = *situation;
    let hides_key =
        |when: &When| matches!(when, When::Step(tiles) if tiles.iter().any(|&tile| view.map.is_crate(tile)));
    let is_needed = view.round.goal.tasks().crates
        || awaits(situation, |when| matches!(when, When::CratesLeft(_)) || hides_key(when));
    if !is_needed || view.round.crates_left == 0 {
        return Vec::new();
    }
    let standing = view.map.crates().filter(|&tile| situation.danger.burns(tile).is_empty());
    distances.refresh(situation, standing);
    distances.approach(situation, Intent::Dig, weights.crates)
}
