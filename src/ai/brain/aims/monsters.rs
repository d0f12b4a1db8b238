//! Blasting monsters: those that would walk into a bomb, those that stand still, and all under that goal.

use super::switches::awaits;
use super::{Distances, Offer, Purpose, REACH_STEPS, Runner, Situation};
use crate::ai::Intent;
use crate::ai::forecast::work_of_step;
use crate::rules::triggers::When;
use crate::rules::{Event, Inputs, Monster, MonsterKind, NEVER, SECOND, State, Ticks, Tile};

/// The furthest that it plays monsters on, however long the fuse.
const LONGEST_GUESS: Ticks = 6 * SECOND;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    let Situation { view, weights, profile, runner, .. } = *situation;
    let catch = weights.catch * profile.aggression;
    let mut offers = sitting_targets(situation, catch);
    let caught = catch * catches_from_here(situation);
    offers.push(Offer::at(runner, situation, Intent::Hunt, Purpose::VisitAndBomb, caught));
    if view.round.goal.tasks().monsters || awaits(situation, |when| matches!(when, When::Wave(_))) {
        distances.refresh(situation, std::iter::once_with(|| whereabouts(situation)).flatten());
        offers.extend(distances.approach(situation, Intent::Hunt, weights.stalk));
    }
    offers
}

/// Where each monster is or, if it is near, where it looks to be going. A bomb has to be laid ahead of it.
fn whereabouts(situation: &Situation) -> Vec<Tile> {
    let mut future = with_near_monsters(situation);
    for _ in 0..(situation.weights.head_off as Ticks).min(LONGEST_GUESS) {
        future.step(&Inputs::default());
        situation.spend(work_of_step(&future));
    }
    let far = situation.view.monsters.living().filter(|monster| !situation.monsters.contains(monster));
    far.chain(future.monsters.living()).map(|monster| monster.tile).collect()
}

/// A round to play on, with a guess for the monsters' dice, in which no player can be hurt.
fn with_near_monsters(situation: &Situation) -> State {
    let mut future = State::guessed_from(situation.view);
    future.round.triggers.keep_only_foreseeable();
    future.monsters.0 = situation.monsters.iter().map(|&monster| monster.clone()).collect();
    future.players.0.iter_mut().for_each(|player| player.protected_until = NEVER);
    future
}

/// Bombs for turrets and dazed bosses, which will still be there when the fuse is out.
fn sitting_targets(situation: &Situation, worth: f32) -> Vec<Offer> {
    let Situation { view, me, now, ref board, .. } = *situation;
    let stays_until =
        |monster: &Monster| if monster.kind == MonsterKind::Turret { NEVER } else { monster.ready_at };
    let offer = |(there, _): (Runner, u32)| {
        let laid = situation.bomb(me, there.place, there.since + 1);
        let is_hit = |monster: &&Monster| {
            let body = board.window.bits(monster.body());
            let is_doomed =
                body.places().any(|place| situation.hazards.next_fire(place, there.since) < laid.span.end);
            stays_until(monster) >= laid.span.end && !is_doomed && !(body & laid.blast).is_empty()
        };
        let hits = situation.monsters.iter().any(is_hit);
        hits.then(|| Offer::at(there, situation, Intent::Hunt, Purpose::VisitAndBomb, worth))
    };
    let has_any = situation.monsters.iter().any(|monster| stays_until(monster) > now + view.settings.fuse);
    if !has_any || !view.bombs.is_armed(me) {
        return Vec::new();
    }
    situation.flood_from_here().spots(REACH_STEPS).filter_map(offer).collect()
}

/// How many monsters a bomb dropped now would catch.
fn catches_from_here(situation: &Situation) -> f32 {
    let Situation { view, me, now, runner, .. } = *situation;
    let is_close = |monster: &&Monster| monster.tile.manhattan(me.tile) <= u32::from(me.range()) + 4;
    if !situation.monsters.iter().any(is_close) || !view.bombs.is_armed(me) || situation.is_spent() {
        return 0.0;
    }
    let (mut future, bomb) = (with_near_monsters(situation), situation.bomb(me, runner.place, now + 1).bomb);
    let (id, mut caught, mut burns_until) = (future.bombs.place(bomb), 0.0, 0);
    while future.round.tick < (bomb.due + view.settings.flame).min(now + LONGEST_GUESS) {
        future.step(&Inputs::default());
        situation.spend(work_of_step(&future));
        for &event in &future.events.0 {
            match event {
                Event::Exploded { bomb, .. } if Some(bomb) == id => {
                    burns_until = future.round.tick + view.settings.flame
                }
                Event::MonsterDied { .. } | Event::MonsterHurt { .. } | Event::Enraged { .. }
                    if future.round.tick < burns_until =>
                {
                    caught += 1.0
                }
                _ => {}
            }
        }
    }
    caught
}
