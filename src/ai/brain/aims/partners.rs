//! Going to where a partner fell, which brings them back.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, weights, .. } = *situation;
    let partners = view.players.0.iter().filter(|other| other.side == me.side);
    let ghosts = partners.filter_map(|partner| partner.ghost_at(view.settings, view.round));
    let ghosts = Vec::from_iter(ghosts.filter(|&tile| view.map.may_open(tile)));
    if ghosts.is_empty() {
        return Vec::new();
    }
    distances.refresh(situation, ghosts.into_iter());
    distances.approach(situation, Intent::Rescue, weights.partner)
}
