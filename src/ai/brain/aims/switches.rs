//! Switches and keys to step on, and targets to blast. They are worth less than any goal, so a bot turns to them when
//! its way is shut.

use super::{Bits, Distances, Offer, Situation, bomb_spots};
use crate::ai::Intent;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::triggers::{Trigger, When};
use crate::rules::{Bomb, Tile};

pub fn steps(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let tiles = Vec::from_iter(useful(situation, |trigger| !trigger.needs_blast()));
    if tiles.is_empty() {
        return Vec::new();
    }
    distances.refresh(situation, tiles.into_iter());
    distances.approach(situation, Intent::Open, situation.weights.switch)
}

pub fn blasts(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, weights, .. } = *situation;
    let unlit = |tile: &Tile| situation.danger.burns(*tile).is_empty();
    let targets = Vec::from_iter(useful(situation, Trigger::needs_blast).filter(unlit));
    if targets.is_empty() {
        return Vec::new();
    }
    // A target may be across a pit, so it heads for anywhere in line with one.
    let mut spots = Vec::new();
    for &target in &targets {
        for_each_covered(&Bomb::plain(me.seat, target, me.range(), 0), view.map, |tile, _| spots.push(tile));
    }
    distances.refresh(situation, spots.into_iter().filter(|&tile| view.map.may_open(tile)));
    let near = situation.board.window.bits(targets);
    let worth = |blast: Bits| if (blast & near).is_empty() { 0.0 } else { 2.0 * weights.switch };
    let mut offers = bomb_spots(situation, near, Intent::Open, worth);
    offers.extend(distances.approach(situation, Intent::Open, weights.switch));
    offers
}

/// The tiles of those that open something, or that call the wave whose end will.
fn useful(situation: &Situation, is_wanted: impl Fn(&Trigger) -> bool) -> impl Iterator<Item = Tile> {
    let view = situation.view;
    let is_useful = move |trigger: &Trigger| {
        trigger.opens().iter().any(|&tile| !view.map.is_floor(tile))
            || trigger.puts_monsters() && awaits(situation, |when| matches!(when, When::Wave(_)))
    };
    let known =
        situation.recall.triggers.iter().map(move |&(index, tile)| (view.round.triggers.get(index).0, tile));
    known
        .filter(move |&(trigger, tile)| is_wanted(trigger) && is_useful(trigger) && view.map.may_open(tile))
        .map(|(_, tile)| tile)
}

/// Whether a way will open by a cause of this sort.
pub fn awaits(situation: &Situation, is_it: impl Fn(&When) -> bool) -> bool {
    situation.view.round.triggers.pending().any(|trigger| is_it(&trigger.when) && !trigger.opens().is_empty())
}
