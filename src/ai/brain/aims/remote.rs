//! Getting clear of its own remote bomb, to set it off. Its forecast has that bomb always a fuse away, so it would
//! otherwise wait beside it for ever.

use super::{Distances, Offer, Purpose, Situation};
use crate::ai::Intent;

const CHOICES: usize = 3;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    if situation.oldest_remote().is_none() || !situation.is_done_with_ambush() || !situation.is_in_danger() {
        return Vec::new();
    }
    let offer = |&there| Offer::at(there, situation, Intent::Flee, Purpose::Stay, situation.weights.detonate);
    situation.refuges.iter().take(CHOICES).map(offer).collect()
}
