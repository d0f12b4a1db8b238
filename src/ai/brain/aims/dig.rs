//! Breaking crates, for what they may hide.

use super::{Bits, Distances, Offer, Situation, bomb_spots};
use crate::ai::Intent;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    let Situation { me, weights, profile, now, ref board, .. } = *situation;
    // Bombs that can run out are kept for the goal.
    let standing = (board.breakable - situation.hazards.burning_after(now)).only_if(me.supply.is_none());
    let worth = |blast: Bits| profile.greed * weights.dig * (blast & standing).len() as f32;
    bomb_spots(situation, standing, Intent::Dig, worth)
}
