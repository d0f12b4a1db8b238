//! Outlasting the closing walls, on the tile that they take last.

use super::{Distances, Offer, Purpose, Situation};
use crate::ai::Intent;
use crate::rules::Ticks;
use crate::rules::closing::Wall;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, now, weights, runner, .. } = *situation;
    let (closing, per_tile) = (&view.round.closing, runner.gait.own.per_tile);
    // Once walls are marked, anyone can see where their spiral will end.
    let last = closing.pending().iter().rev().find(|wall| view.map.may_open(wall.tile));
    let Some(last) = last.filter(|_| closing.is_under_way(now)) else { return Vec::new() };
    // A tile that falls early counts as further from the last one, so that the bot crosses it in time.
    let as_steps = |wall: &Wall| (last.falls_at.saturating_sub(wall.falls_at) / per_tile).try_into();
    let deadlines = closing.pending().iter().map(|wall| (wall.tile, as_steps(wall).unwrap_or(u16::MAX)));
    distances.refresh_with(situation, [last.tile].into_iter(), deadlines);

    let Some(steps) = distances.steps_from(me.tile) else { return Vec::new() };
    let slack = last.falls_at.saturating_sub(now + Ticks::from(steps) * per_tile) as f32;
    let worth = weights.walls / (1.0 + slack / weights.walls_slack.max(1.0));
    if situation.occupied.has(runner.place) {
        // Two on one tile would end in a draw, so it makes room.
        let elsewhere = situation.refuges.iter().filter(|there| there.place != runner.place);
        let offer = |&there| Offer::at(there, situation, Intent::Retreat, Purpose::Stay, weights.walls);
        return elsewhere.take(2).map(offer).collect();
    } else if me.tile != last.tile {
        return distances.approach(situation, Intent::Retreat, worth);
    }
    // A bomb that the round will not outlast keeps everyone else off the tile.
    let can_seal = now + view.settings.fuse > last.falls_at && situation.profile.aggression > 0.0;
    let purpose = if can_seal { Purpose::StayAndBomb } else { Purpose::Stay };
    vec![Offer::at(runner, situation, Intent::Retreat, purpose, worth)]
}
