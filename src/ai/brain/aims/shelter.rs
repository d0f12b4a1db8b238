//! The nearest tiles that will not burn. With nothing better to do, a bot stands on the safest.

use super::{Distances, Offer, Purpose, Situation};
use crate::ai::Intent;

/// Enough for one in each direction, and the tile that it is on.
const CHOICES: usize = 5;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    let is_sheltered = situation.refuges.first().is_some_and(|first| first.since == situation.now);
    let (intent, worth) =
        if is_sheltered { (Intent::Wait, 0.0) } else { (Intent::Flee, situation.weights.shelter) };
    let nearest = situation.refuges.iter().take(CHOICES);
    nearest.map(|&there| Offer::at(there, situation, intent, Purpose::Stay, worth)).collect()
}
