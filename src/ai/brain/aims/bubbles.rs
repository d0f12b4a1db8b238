//! Touching someone in a bubble, which frees a teammate and puts an opponent out.

use super::{Distances, Offer, Purpose, Runner, Situation};
use crate::ai::Intent;
use crate::rules::{Life, OnHit, Player};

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
    view.players.0.iter().filter_map(offer).chain(stand_by(situation)).collect()
}

/// The refuge nearest to a teammate who is about to be bubbled. Setting off only then would be too late, as the
/// opponent who trapped them is close by.
fn stand_by(situation: &Situation) -> Option<Offer> {
    let mut teammates = situation.others.iter().filter(|other| !other.is_opponent);
    let doomed = teammates.find(|teammate| {
        situation.view.settings.on_hit == OnHit::Bubble
            && situation.peril(&situation.hazards, teammate.runner).is_none()
    })?;
    let distance = |there: &&Runner| situation.tile(there.place).manhattan(doomed.player.tile);
    let nearest = *situation.refuges.iter().min_by_key(distance)?;
    Some(Offer::at(nearest, situation, Intent::Rescue, Purpose::Stay, situation.weights.stand_by))
}
