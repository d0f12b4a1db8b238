//! What a move risks: how it fares against the bombs that opponents could drop next.

use super::bits::Bits;
use super::flood::{DOOMED, Peril, Runner};
use super::hazards::Hazards;
use super::moves::Move;
use super::salvos::{CLOSE, Salvo, salvos, shoves};
use super::situation::{Situation, supposing};
use crate::rules::{Item, Player, Ticks};
use smallvec::SmallVec;

const MOST_THREATS: usize = 24;
/// How much less likely a threat seems, in percent, for each step that it takes and for a second press.
const DOUBT_PER_STEP: i32 = 30;
const DOUBT_OF_A_PAIR: i32 = 50;
/// The risk of standing in the reach of someone's remote bomb.
const REMOTE_RISK: Peril = 1500;
/// The risk of a trap that would kill whoever lays it too.
const SUICIDE_RISK: Peril = 100;
const SQUEEZE_RISK: Peril = 4;
/// How long it expects to stand while an opponent walks up.
const LINGERS: Ticks = 14;
/// On top of its reaction time, how long a bot that stands still takes to get going.
const START_UP: Ticks = 4;

pub struct Threat {
    salvo: Salvo,
    /// How likely it seems, in percent.
    weight: i32,
    has_much_to_lose: bool,
}

/// The likeliest first.
pub fn threats(situation: &Situation, hazards: &mut Hazards, steps: u32, is_dropping: bool) -> Vec<Threat> {
    let (mut threats, mut all, target) = (Vec::new(), Vec::new(), Bits::one(situation.runner.place));
    let Situation { me, board, skill, .. } = *situation;
    // Shoves, warps and barrels can reach it from anywhere.
    let is_plain = skill.depth < 2 && board.warps.is_empty() && board.barrels.is_empty();
    let is_in_reach = |foe: &Player| {
        let aside = foe.tile.x.abs_diff(me.tile.x).min(foe.tile.y.abs_diff(me.tile.y));
        let reach = if u32::from(aside) <= steps { foe.range().into() } else { 0 };
        !is_plain || foe.tile.manhattan(me.tile) <= steps + reach.max(CLOSE + 1)
    };
    for foe in situation.foes().filter(|foe| steps > 0 && !foe.is_dozing && is_in_reach(foe.player)) {
        // They have been walking unseen for as long as the bot takes to react.
        let unseen = if situation.skill.leads { 3 } else { situation.skill.reaction };
        let runner =
            Runner { leaves: foe.runner.leaves.saturating_sub(unseen).max(situation.now + 1), ..foe.runner };
        for spot in SmallVec::<[_; 16]>::from_iter(situation.flood(hazards, runner).spots(steps)) {
            if situation.view.bombs.is_armed(foe.player) {
                salvos(situation, hazards, foe.player, spot, target, &mut all);
            }
            if situation.skill.depth > 1 {
                let laid = is_dropping
                    .then(|| situation.bomb(situation.me, situation.runner.place, situation.now + 1));
                shoves(situation, hazards, foe.player, spot, target, laid, &mut all);
            }
        }
        let has_much_to_lose = !all.is_empty() && situation.peril(hazards, runner) < DOOMED;
        threats.extend(all.drain(..).map(|mut salvo| {
            // A remote bomb can go off as soon as its owner is round a corner.
            for drop in salvo.drops.iter_mut().filter(|_| foe.player.kit.has(Item::Remote)) {
                drop.span.end = drop.span.end.min(drop.span.start + 2 * runner.gait.own.per_tile + 2);
            }
            let doubt =
                100 + DOUBT_PER_STEP * salvo.steps as i32 + DOUBT_OF_A_PAIR * i32::from(salvo.is_double());
            Threat { salvo, weight: 100 * 100 / doubt, has_much_to_lose }
        }));
    }
    threats.sort_by_key(|threat| -threat.weight);
    threats.truncate(MOST_THREATS);
    threats
}

/// The risk of a move that survives with `peril` if nobody acts. It stops counting beyond `most`.
pub fn risk(
    situation: &Situation,
    hazards: &mut Hazards,
    threats: &[Threat],
    step: &Move,
    peril: Peril,
    most: Peril,
) -> Peril {
    let mut fixed = if hazards.shunned.has(step.runner.place) { REMOTE_RISK } else { 0 };
    if situation.has_sitting_targets() {
        return fixed;
    }
    let standing = situation.runner.delayed(situation.skill.reaction + START_UP);
    if situation.skill.depth > 1 {
        let rivals = SmallVec::<[_; 3]>::from_iter(
            situation.foes().filter(|foe| !foe.is_dozing).map(|foe| foe.runner),
        );
        let weight = if situation.compass.points_inward { SQUEEZE_RISK * 3 / 2 } else { SQUEEZE_RISK };
        fixed += weight
            * situation
                .flood(hazards, if step.way.is_some() { step.runner } else { standing })
                .squeeze(&rivals);
    }
    let (mut worst, mut total) = (peril, 0);
    for Threat { salvo, weight, has_much_to_lose } in threats {
        if situation.is_spent(hazards) {
            // What it has no time to look into must not seem safer than what it has.
            return fixed + worst.max(DOOMED / 2);
        } else if worst + fixed > most {
            break;
        }
        let risk = supposing(hazards, &salvo.drops, |hazards| {
            let peril = peril_under(salvo, situation, hazards, step, standing);
            let is_suicide = || *has_much_to_lose && situation.peril(hazards, salvo.after) == DOOMED;
            if peril == DOOMED && is_suicide() { SUICIDE_RISK } else { peril }
        }) * weight
            / 100;
        (worst, total) = (worst.max(risk), total + risk);
    }
    fixed + worst + total / threats.len().max(1) as Peril
}

/// `hazards` has the salvo in it. `standing` is the bot if it stays, and runs from a bomb dropped now.
fn peril_under(
    salvo: &Salvo,
    situation: &Situation,
    hazards: &mut Hazards,
    step: &Move,
    standing: Runner,
) -> Peril {
    if step.way.is_some() && !hazards.has_bomb(step.runner.place, step.runner.since) {
        return step.peril(situation, hazards);
    }
    // It will not run from a bomb that has yet to be dropped.
    let first = salvo.drops[0].span.start;
    let is_unwarned =
        salvo.steps > 0 && salvo.dropped_at == Some(first) && hazards.next_burn(standing.place, 0) >= first;
    situation
        .peril(hazards, standing.delayed(if is_unwarned { (first - situation.now).min(LINGERS) } else { 0 }))
}
