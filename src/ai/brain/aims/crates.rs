//! The goal of breaking every crate.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, weights, .. } = *situation;
    if !view.round.goal.tasks().crates || view.round.crates_left == 0 {
        return Vec::new();
    }
    let standing = view.map.crates().filter(|&tile| situation.danger.burns(tile).is_empty());
    distances.refresh(situation, standing);
    distances.approach(situation, Intent::Dig, weights.crates)
}
