//! Breaking crates, for what they may hide.

use super::{Bits, Distances, Offer, Situation, bomb_spots};
use crate::ai::Intent;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    let Situation { weights, profile, now, ref board, .. } = *situation;
    let standing = board.breakable - situation.hazards.burning_after(now);
    let worth = |blast: Bits| profile.greed * weights.dig * (blast & standing).len() as f32;
    bomb_spots(situation, standing, Intent::Dig, worth)
}
