//! Touching someone in a bubble, which frees a teammate and puts an opponent out.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;
use crate::rules::{Life, Player};

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, now, weights, profile, .. } = *situation;
    let offer = |other: &Player| {
        let Life::Bubbled { until, .. } = other.life else { return None };
        let offer = if other.side == me.side {
            Offer::visit(other.tile, situation, Intent::Rescue, weights.rescue)
        } else {
            Offer::visit(other.tile, situation, Intent::Hunt, weights.pop * profile.aggression)
        };
        (now + offer.ticks < until).then_some(offer)
    };
    view.players.0.iter().filter_map(offer).collect()
}
