//! The decision: each move and each press scores what it gains less what it risks, and the best is taken.

use super::deeds::{Effect, Press, presses};
use super::errands::{Errand, Errands};
use super::flood::Peril;
use super::hazards::Hazards;
use super::moves::{Move, moves};
use super::situation::Situation;
use super::thought::Thought;
use super::threats::risk;
use super::workbench::Workbench;
use crate::ai::Intent;
use crate::rules::{Bombs, Dir, Input};
use smallvec::SmallVec;

/// Waiting only puts an errand off, so it gains nearly as much as going. Without this much added to the
/// choice that it likes best, any risk at all would stop a bot.
const RESOLVE: i32 = 550;
/// Of turning back under threat, and of doing so again.
const PACING_RISK: [Peril; 2] = [120, 400];
const SKULL_COST: i32 = 6;
const TURNING_BACK: i32 = 12;
/// The most that it holds against a step for going back, or through someone.
const AWKWARD: i32 = 25;
/// Of staying on a tile that someone else was on first. As the walls close, that ends in a draw.
const SHARING: i32 = 150;
const SHARING_THE_END: i32 = 3000;
const NOTHING_YET: i32 = i32::MIN / 2;

pub enum Choice {
    Move(Move, Errand),
    Press(Press, Intent),
}

/// What a bot brings to a thought from the last.
pub struct Leanings {
    pub held: Errand,
    /// The way back, if it has only just come from there.
    pub back: Option<Dir>,
    /// The way that someone is walking who was on its tile first. It lets them go ahead.
    pub companion: Option<Dir>,
    pub order: [Dir; 4],
    pub is_rested: bool,
    /// Its rest between bombs has a while to go.
    pub is_resting: bool,
    /// It turned back a moment ago.
    pub has_wavered: bool,
    /// A remote bomb is still waiting for someone to walk by.
    pub is_in_ambush: bool,
}

/// A move that survives if nobody acts, and the best that it leads to.
pub struct Offer {
    pub step: Move,
    pub gain: i32,
    pub errand: Errand,
}

/// `None` if no choice is sure to survive, which leaves it to A*. `real` has the bombs that the bot has
/// yet to notice too, and is asked only what its own feet and buttons would do.
pub fn choose(
    situation: &Situation,
    hazards: &mut Hazards,
    bench: &mut Workbench,
    real: &Bombs,
    leanings: &Leanings,
) -> Option<Choice> {
    let Situation { view, me, now, .. } = *situation;
    let here = situation.runner.place;
    hazards.work.set(0);
    let may_drop =
        leanings.is_rested && real.is_armed(me) && view.map.is_floor(me.tile) && !hazards.shunned.has(here);
    let can_drop = may_drop && real.at(me.tile).is_none();
    if can_drop && situation.can_seal_last_tile() {
        let press = Press { input: Input::BOMB, hold: 1, deeds: SmallVec::new(), effect: Effect::Motion };
        return Some(Choice::Press(press, Intent::Retreat));
    }
    let (mut thought, mut errands) =
        (Thought::new(situation, real, leanings), Errands::new(situation, hazards, real, leanings));
    let mut offers: SmallVec<[Offer; 5]> = SmallVec::new();
    let burning = hazards.doomed(now);
    for &step in &moves(situation, real, leanings.order, 0) {
        if step.survives(situation, hazards, burning)
            && !situation.is_futile(step.way.map_or(me.tile, |way| way.to.tile))
        {
            let (gain, errand) = errands.best(situation, hazards, &step, can_drop);
            offers.push(Offer { step, gain, errand });
        }
    }
    let strike = if leanings.is_rested && situation.is_engaged() {
        thought.seek_strikes(hazards, &mut offers)
    } else {
        0
    };
    let strike = strike + if can_drop { super::monsters::catch_worth(situation) } else { 0 };
    // Defence has a budget of its own, so that a busy attack cannot blind it.
    hazards.work.set(0);
    let doomed = burning | hazards.shunned;
    for offer in &mut offers {
        offer.gain -= reluctance(offer, doomed.has(here), situation, leanings);
    }
    offers.sort_by_key(|offer| -offer.gain);
    let resolve = offers.first().map_or(0, |offer| RESOLVE + offer.gain * 2 / 5);
    offers.iter_mut().take(1).for_each(|offer| offer.gain += resolve);

    let (mut best, mut to_beat) = (None, NOTHING_YET);
    for &Offer { step, gain, errand } in &offers {
        if gain > to_beat {
            let most = thought.bearable(gain - to_beat);
            let threats = thought.threats(hazards, false);
            let peril = if situation.has_sitting_targets() { 0 } else { step.peril(situation, hazards) };
            let risk = risk(situation, hazards, threats, &step, peril, most);
            // Walking always looks a little safer than standing, which alone would keep it pacing to and fro.
            let is_pacing = step.way.is_some_and(|way| way.dir.is_some() && way.dir == leanings.back)
                && risk > 0
                && !situation.compass.points_inward;
            let score = gain
                - thought
                    .cost(risk + if is_pacing { PACING_RISK[usize::from(leanings.has_wavered)] } else { 0 });
            if score > to_beat {
                (best, to_beat) = (Some(Choice::Move(step, errand)), score);
            }
        }
    }

    to_beat -= resolve;
    let dig = if (doomed | errands.taken).has(here) { 0 } else { errands.dig_worth(situation, here) * 3 / 8 };
    let may_move_it =
        situation.is_engaged() && (!view.map.grounds.is_plain() || me.kit.abilities().next().is_some());
    let may_drop = may_drop && (dig + strike > 0 || may_move_it);
    super::monsters::watch_lines(situation, view.settings.fuse + view.settings.flame, hazards);
    for press in
        presses(situation, hazards, real, may_drop, offers.is_empty() || !situation.has_sitting_targets())
    {
        let is_drop = press.input.bomb && press.deeds.len() == 1 && real.at(me.tile).is_none();
        let score = thought.score(
            &press,
            is_drop.then_some(dig + strike),
            offers.is_empty(),
            to_beat,
            hazards,
            bench,
        );
        if let Some(score) =
            score.filter(|&score| score > to_beat && bench.is_survivable(situation, &press, hazards))
        {
            (best, to_beat) = (
                Some(Choice::Press(press, if is_drop && strike == 0 { Intent::Dig } else { Intent::Hunt })),
                score,
            );
        }
    }
    best
}

/// What counts against a move, apart from its risk.
fn reluctance(
    &Offer { step, gain, errand }: &Offer,
    is_in_danger: bool,
    situation: &Situation,
    leanings: &Leanings,
) -> i32 {
    let (place, compass) = (step.runner.place, situation.compass);
    let (is_taken, is_errand_here) = (situation.taken.has(place), errand.tile == situation.me.tile);
    let only_if = |is_so: bool, cost: i32| if is_so { cost } else { 0 };
    let Some(way) = step.way else {
        let is_lurking = errand.intent == Intent::Hunt && is_errand_here;
        // However risky it is to leave first, it soon becomes the lesser evil.
        let crowded = (situation.now - situation.senses.alone_at).min(300).pow(2) as i32 / 3;
        return only_if(
            is_in_danger && !is_lurking,
            gain / if errand.intent == Intent::Flee { 2 } else { 7 } + 1,
        ) + only_if(!is_errand_here && errand.intent != Intent::Wait, 1)
            + only_if(
                is_taken && leanings.companion.is_none(),
                if compass.points_inward { SHARING_THE_END } else { SHARING + crowded + gain / 2 },
            );
    };

    only_if(
        way.dir.is_some() && way.dir == leanings.back,
        (gain / 4).min(AWKWARD) + TURNING_BACK + only_if(leanings.has_wavered && !is_in_danger, gain / 2),
    ) + only_if(situation.board.skulls.has(place), gain / 2 + SKULL_COST)
        + only_if(is_taken && !compass.points_inward, (gain / 3).min(3 * AWKWARD))
        + only_if(
            way.dir.is_some() && way.dir == leanings.companion && !is_in_danger && !compass.points_inward,
            gain / 2 + AWKWARD,
        )
}
