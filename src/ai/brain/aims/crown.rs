//! The goal of wearing the crown: fetching it, chasing its wearer, or running with it.

use super::{Distances, Offer, Situation, attack, keeping_away};
use crate::ai::Intent;
use crate::rules::Goal;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, weights, profile, .. } = *situation;
    if view.round.goal != Goal::Crown {
        return Vec::new();
    }
    let opponents = view.players.0.iter().filter(|other| other.is_alive() && other.side != me.side);
    let opponents = Vec::from_iter(opponents.map(|opponent| opponent.tile));
    let (targets, intent, worth) = match view.players.crown_wearer() {
        None => (Vec::from_iter(view.round.crown), Intent::Collect, weights.crown),
        Some(_) if me.wears_crown => return keeping_away(situation, &opponents, weights.evade),
        Some(wearer) if wearer.side == me.side => {
            (opponents, Intent::Hunt, weights.chase * profile.aggression)
        }
        Some(wearer) => (vec![wearer.tile], Intent::Hunt, weights.usurp * profile.aggression),
    };
    distances.refresh(situation, targets.into_iter());
    let mut offers = distances.approach(situation, intent, worth);
    let wearer = view.players.crown_wearer().filter(|wearer| wearer.side != me.side);
    let attacks = attack::against(situation.board.window.bits(wearer.map(|wearer| wearer.tile)), situation);
    offers.extend(attacks.into_iter().map(|offer| Offer { worth: weights.dethrone * offer.worth, ..offer }));
    // The distances may still lead to its last wearer, and whoever is nearest cannot wait for that.
    offers.extend(view.round.crown.map(|tile| Offer::visit(tile, situation, Intent::Collect, weights.crown)));
    offers
}
