//! The goal of leaving by the exit.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, weights, .. } = *situation;
    if !view.round.is_exit_open {
        return Vec::new();
    }
    distances.refresh(situation, view.map.grounds.exits().iter().copied());
    distances.approach(situation, Intent::Leave, weights.exit)
}
