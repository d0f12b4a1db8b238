//! Getting nearer to an opponent, through crates if need be, under the goals of outlasting them.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;
use crate::rules::Goal;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, weights, profile, .. } = *situation;
    if !matches!(view.round.goal, Goal::Survive | Goal::Holdout) {
        return Vec::new();
    }
    let opponents = view.players.0.iter().filter(|other| other.is_alive() && other.side != me.side);
    distances.refresh(situation, opponents.map(|opponent| opponent.tile));
    distances.approach(situation, Intent::Hunt, weights.hunt * profile.hunting * situation.eagerness())
}
