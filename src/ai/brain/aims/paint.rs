//! The goal of painting the floor.

use super::{Bits, Distances, Offer, Situation, bomb_spots};
use crate::ai::Intent;
use crate::rules::Goal;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, now, weights, profile, runner, ref board, .. } = *situation;
    if view.round.goal != Goal::Paint {
        return Vec::new();
    }
    let paint = &view.round.paint;
    let open = (board.floor | board.breakable) - situation.hazards.burning_after(now);
    let tiles = || open.places().map(|place| situation.tile(place));
    let wanted = board.window.bits(tiles().filter(|&tile| paint.at(tile) != Some(me.side)));
    // Painting over an opponent's colour takes a point from them too.
    let theirs = wanted & board.window.bits(tiles().filter(|&tile| paint.at(tile).is_some()));
    let worth = |blast: Bits| weights.paint * ((blast & wanted).len() + (blast & theirs).len()) as f32;
    let mut offers = bomb_spots(situation, wanted, Intent::Paint, worth);
    offers.retain(|offer| offer.ticks <= profile.skill.paint_steps * runner.gait.own.per_tile);

    let unpainted =
        view.map.cells.tiles().filter(|&tile| view.map.may_open(tile) && paint.at(tile) != Some(me.side));
    distances.refresh(situation, unpainted);
    offers.extend(distances.approach(situation, Intent::Paint, weights.paint));
    offers
}
