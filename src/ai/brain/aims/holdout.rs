//! The goal of being alive when time is up: keeping clear of monsters.

use super::{Distances, Offer, Situation, keeping_away};
use crate::rules::Goal;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    if situation.view.round.goal != Goal::Holdout {
        return Vec::new();
    }
    let monsters = Vec::from_iter(situation.monsters.iter().map(|monster| monster.tile));
    keeping_away(situation, &monsters, situation.weights.keep_clear)
}
