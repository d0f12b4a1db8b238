//! Weighing attacks and presses against what opponents could do, within one thought.

use super::bits::Bits;
use super::choices::{Leanings, Offer};
use super::deeds::{Effect, Press};
use super::errands::Errand;
use super::flood::{DOOMED, Peril, Runner};
use super::hazards::Hazards;
use super::moves::moves;
use super::salvos::{salvos, shoves};
use super::situation::{Situation, supposing};
use super::strikes::Appraiser;
use super::threats::{Threat, risk, threats};
use super::workbench::Workbench;
use crate::ai::Intent;
use crate::rules::{Bombs, Input};
use smallvec::SmallVec;

/// What a point of opponents' peril, and of its own risk, is worth beside an errand.
const STRIKE_WORTH: i32 = 4;
const RISK_WORTH: i32 = 6;
/// What goes with being near an opponent at all.
const USUAL_RISK: Peril = 25;
/// How much less it expects of a strike, in percent, for each step that it takes and for a second press.
const DOUBT_PER_STEP: i32 = 3;
const DOUBT_OF_A_PAIR: i32 = 20;
/// For a strike that can be made at once, over one that has to be walked to.
const AT_HAND: i32 = 15;
/// In percent, for the strike that it is already on its way to.
const LOYALTY: i32 = 20;
const DETONATING: i32 = 600;

pub struct Thought<'a, 'view> {
    situation: &'a Situation<'view>,
    real: &'a Bombs,
    leanings: &'a Leanings,
    appraiser: Option<Appraiser>,
    /// And whether they are to a bot that drops a bomb.
    threats: Option<(bool, Vec<Threat>)>,
}

impl<'a, 'view> Thought<'a, 'view> {
    pub fn new(situation: &'a Situation<'view>, real: &'a Bombs, leanings: &'a Leanings) -> Self {
        Self { situation, real, leanings, appraiser: None, threats: None }
    }

    pub fn cost(&self, risk: Peril) -> i32 {
        (risk - USUAL_RISK).max(0) * RISK_WORTH * self.situation.skill.caution / 100
    }

    /// The risk that would cost this much.
    pub fn bearable(&self, cost: i32) -> Peril {
        USUAL_RISK + cost.min(100_000) * 100 / (RISK_WORTH * self.situation.skill.caution) + 1
    }

    pub fn threats(&mut self, hazards: &mut Hazards, is_dropping: bool) -> &[Threat] {
        let skill = self.situation.skill;
        let steps = if is_dropping { skill.minds_exit } else { skill.wariness };
        self.threats.take_if(|(known, _)| *known != is_dropping);
        &self
            .threats
            .get_or_insert_with(|| (is_dropping, threats(self.situation, hazards, steps, is_dropping)))
            .1
    }

    /// Raises each offer's gain to that of the best strike that it leads to. Returns that of a bomb dropped now.
    pub fn seek_strikes(&mut self, hazards: &mut Hazards, offers: &mut [Offer]) -> i32 {
        let situation = self.situation;
        let Situation { view, me, skill, style, board, now, .. } = *situation;
        let is_armed = self.real.is_armed(me);
        if !is_armed && me.kit.abilities().next().is_none() {
            return 0;
        }
        let targets = situation.foes().fold(Bits::NONE, |all, foe| all | Bits::one(foe.runner.place));
        let here = Runner { leaves: now + situation.runner.gait.own.from_rest, ..situation.runner };
        // Each with the offer that is its first step.
        let mut spots = SmallVec::<[_; 32]>::from_elem((None, (here, 0)), 1);
        for (index, offer) in
            offers.iter().enumerate().filter(|(_, offer)| offer.step.way.is_some() && skill.reach > 0)
        {
            spots.extend(
                situation
                    .flood(hazards, offer.step.runner)
                    .spots(skill.reach - 1)
                    .map(|(spot, steps)| (Some(index), (spot, steps + 1))),
            );
        }
        spots.sort_by_key(|&(_, (spot, _))| spot.since);
        let least = if situation.has_sitting_targets() { 1 } else { skill.least_gain };
        let (mut seen, mut all, mut now_gain) = (Bits::NONE, Vec::new(), 0);
        for (first, spot) in spots {
            if seen.has(spot.0.place) || situation.is_spent(hazards) {
                continue;
            }
            seen.add(spot.0.place);
            if is_armed {
                salvos(situation, hazards, me, spot, targets, &mut all);
            }
            if skill.reach > 1 && !situation.has_sitting_targets() {
                shoves(situation, hazards, me, spot, targets, None, &mut all);
            }
            // A shove that can be made from here is a press, and gets the real forecast.
            for salvo in all.drain(..).filter(|salvo| first.is_some() || salvo.dropped_at.is_some()) {
                let appraiser = self.appraiser.get_or_insert_with(|| Appraiser::new(situation, hazards));
                let (tick, has_more) =
                    (salvo.drops[0].span.start, usize::from(view.bombs.spare(me)) > salvo.drops.len());
                let is_now = first.is_none() && salvo.dropped_at == Some(now + 1);
                let index = first.or_else(|| offers.iter().position(|offer| offer.step.way.is_none()));
                let to_beat =
                    if is_now { now_gain } else { index.map_or(i32::MAX, |index| offers[index].gain) };
                let doubt = 100
                    + DOUBT_PER_STEP * salvo.steps as i32
                    + DOUBT_OF_A_PAIR * i32::from(salvo.is_double());
                let errand = Errand { intent: Intent::Hunt, tile: board.window.tile(spot.0.place) };
                let keenness = style.trapping + if errand == self.leanings.held { LOYALTY } else { 0 };
                let gain = supposing(hazards, &salvo.drops, |hazards| {
                    let worth =
                        appraiser.worth(situation, hazards, tick, salvo.after, has_more)? * 100 / doubt;
                    let gain = worth * STRIKE_WORTH * keenness / 100 + if is_now { AT_HAND } else { 0 };
                    let has_exit =
                        || is_now && salvo.drops.len() == 1 || situation.peril(hazards, salvo.after) < DOOMED;
                    (worth >= least && gain > to_beat && has_exit()).then_some(gain)
                });
                match (gain, index) {
                    (Some(gain), _) if is_now => now_gain = gain,
                    (Some(gain), Some(index)) => (offers[index].gain, offers[index].errand) = (gain, errand),
                    _ => {}
                }
            }
        }
        now_gain
    }

    /// `drop_gain` is given for a plain drop, whose gain is known unless the ground will move the bomb.
    pub fn score(
        &mut self,
        press: &Press,
        drop_gain: Option<i32>,
        is_doomed: bool,
        to_beat: i32,
        hazards: &mut Hazards,
        bench: &mut Workbench,
    ) -> Option<i32> {
        let situation = self.situation;
        let known = drop_gain.filter(|_| matches!(press.effect, Effect::Drops(_)));
        if known.map_or(situation.is_spent(hazards) && !is_doomed, |gain| gain <= to_beat.max(0)) {
            return None;
        }
        let needs_appraising = known.is_none() || situation.others.iter().any(|other| !other.is_foe);
        if needs_appraising {
            self.appraiser.get_or_insert_with(|| Appraiser::new(situation, hazards));
        }
        self.threats(hazards, press.input.bomb);
        let mark = hazards.mark();
        let supposed = match &press.effect {
            Effect::Drops(drops) => {
                drops.iter().for_each(|drop| hazards.drop(drop.place, drop.cover, drop.span));
                &mut *hazards
            }
            &Effect::Blast(cover) => {
                hazards.explode(cover, situation.now + 1);
                &mut *hazards
            }
            Effect::Motion => bench.forecast(situation, press, hazards),
        };
        let worth = match self.appraiser.as_ref().filter(|_| needs_appraising) {
            Some(appraiser) => {
                appraiser.worth(situation, supposed, situation.now + press.hold, situation.runner, false)
            }
            None => Some(0),
        };
        let is_ambush = self.leanings.is_in_ambush && situation.is_engaged();
        let gain = worth.and_then(|worth| match press.effect {
            _ if known.is_some() => known,
            // It takes no time, so it need not wait for an errand.
            _ if press.input == Input::ACTION && !is_ambush => {
                Some(to_beat.max(0) + DETONATING + worth * STRIKE_WORTH)
            }
            Effect::Blast(_) if worth < DOOMED / 5 => None,
            _ if worth < situation.skill.least_gain + 10 && !is_doomed => {
                drop_gain.filter(|_| !situation.is_engaged())
            }
            _ => Some(worth * STRIKE_WORTH + AT_HAND),
        });
        let worthwhile = gain.filter(|&gain| is_doomed || gain > to_beat.max(0));
        let score = worthwhile
            .and_then(|gain| Some(gain - self.cost(self.least_risk(press, supposed, gain - to_beat)?)));
        hazards.undo(mark);
        score
    }

    /// That of the best move after a press, counted no further than would cost `most`. `None` if none survives.
    fn least_risk(&self, press: &Press, supposed: &mut Hazards, most: i32) -> Option<Peril> {
        let (situation, threats, mut least) = (self.situation, &self.threats.as_ref()?.1, None);
        for step in moves(situation, self.real, self.leanings.order, press.hold) {
            let peril = step.peril(situation, supposed);
            if peril < DOOMED {
                let bound = least.unwrap_or(self.bearable(most));
                least = Some(bound.min(risk(situation, supposed, threats, &step, peril, bound)));
            }
            if least.is_some_and(|least| least <= USUAL_RISK) {
                break;
            }
        }
        least
    }
}
