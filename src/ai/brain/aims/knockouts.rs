//! The goal of knock-outs: going after whoever can be hit.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;
use crate::rules::{Goal, Player};

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, weights, profile, .. } = *situation;
    if view.round.goal != Goal::Knockouts {
        return Vec::new();
    }
    let whereabouts = |opponent: &Player| match opponent.comeback {
        Some(comeback) => Some(comeback.near),
        None => opponent.is_alive().then_some(opponent.tile),
    };
    let opponents = view.players.0.iter().filter(|other| other.side != me.side);
    distances.refresh(situation, opponents.filter_map(whereabouts));
    distances.approach(situation, Intent::Hunt, weights.chase * profile.aggression * situation.eagerness())
}
