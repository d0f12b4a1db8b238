//! What a move risks: how it fares against the attacks that opponents could make next.

use super::attacks::{Attack, Attacker};
use super::bits::Bits;
use super::flood::Runner;
use super::hazards::Hazards;
use super::situation::Situation;
use crate::rules::movement::can_enter;
use crate::rules::ways::{Footing, ticks_from};
use crate::rules::{Dir, Ticks, Tile};

/// It bounds the work of a thought. The likeliest are kept.
const MOST_THREATS: usize = 24;

pub struct Threats<'a> {
    situation: &'a Situation<'a>,
    hazards: &'a Hazards,
    attacks: Vec<Attack>,
    opponents: Vec<Runner>,
}

impl<'a> Threats<'a> {
    pub fn new(situation: &'a Situation<'a>, hazards: &'a Hazards) -> Self {
        let mut attacks = Vec::new();
        for opponent in situation.opponents().filter(|opponent| opponent.is_awake) {
            let targets = Bits::one(situation.runner.place);
            let attacker = Attacker { situation, hazards, player: opponent.player, targets };
            attacks.extend(attacker.attacks(opponent.runner, situation.profile.skill.threat_steps));
        }
        attacks.sort_by_key(|attack| attack.effort);
        attacks.truncate(MOST_THREATS);
        let awake = situation.opponents().filter(|opponent| opponent.is_awake);
        Self { situation, hazards, attacks, opponents: awake.map(|opponent| opponent.runner).collect() }
    }

    /// Of stepping onto `next` after `delay` or, with `None`, of standing until the next thought.
    pub fn risk(&self, next: Option<Tile>, delay: Ticks) -> f32 {
        let Situation { weights, profile, .. } = *self.situation;
        let standing = self.situation.runner.delayed(delay + profile.skill.reaction);
        let stepping = next.and_then(|tile| self.stepping(tile, delay));
        let runner = stepping.unwrap_or(standing);
        let remote = if self.hazards.remote_reach.has(runner.place) { weights.remote } else { 0.0 };
        if self.opponents.is_empty() {
            return remote;
        }
        let (mut worst, mut total) = (0.0_f32, 0.0);
        for attack in &self.attacks {
            let risk = match self.peril_under(attack, stepping, standing) {
                Some(peril) => weights.peril * peril,
                None => weights.trapped,
            };
            (worst, total) = (worst.max(risk), total + risk);
        }
        let mean = total / self.attacks.len().max(1) as f32;
        remote + profile.caution * (worst + weights.mean_risk * mean + weights.squeeze * self.squeeze(runner))
    }

    /// That of the safest thing that it could do after a press that takes `delay`.
    pub fn least_risk(&self, delay: Ticks) -> f32 {
        let Situation { me, view, .. } = *self.situation;
        let steps = Footing::of(me).ways(view.map, Dir::ALL).map(|way| way.to.tile);
        let survives = |&tile: &Tile| {
            self.stepping(tile, delay).is_some_and(|step| self.situation.peril(self.hazards, step).is_some())
        };
        let risks = steps.filter(survives).map(|tile| self.risk(Some(tile), delay));
        risks.reduce(f32::min).unwrap_or_else(|| self.risk(None, delay))
    }

    /// Of ending a walk as `arrival`, with opponents at its heels.
    pub fn dead_end_risk(&self, arrival: Runner) -> f32 {
        let Situation { weights, profile, now, .. } = *self.situation;
        // They are taken to follow for as many steps as it expects of them, and to wait after that.
        let followed_for = profile.skill.threat_steps * arrival.gait.own.per_tile;
        let wait = (arrival.since - now).saturating_sub(followed_for);
        let later = |runner: &Runner| Runner { since: runner.since + wait, ..runner.delayed(wait) };
        let followers = Vec::from_iter(self.opponents.iter().map(later));
        if followers.is_empty() {
            return 0.0;
        }
        let flood = self.situation.flood(self.hazards, arrival);
        profile.caution * weights.dead_end * flood.squeeze(&followers, weights.head_start as Ticks)
    }

    fn squeeze(&self, runner: Runner) -> f32 {
        let head_start = self.situation.weights.head_start as Ticks;
        self.situation.flood(self.hazards, runner).squeeze(&self.opponents, head_start)
    }

    /// The bot as it comes onto `tile`, if that is one open step away.
    fn stepping(&self, tile: Tile, delay: Ticks) -> Option<Runner> {
        let Situation { me, view, now, runner, ref board, .. } = *self.situation;
        let way = Footing::of(me).ways(view.map, Dir::ALL).find(|way| way.to.tile == tile)?;
        let place = board.window.place(tile).filter(|_| can_enter(me, tile, view.map, view.bombs))?;
        Some(runner.on(place, now + delay + ticks_from(me, way, view.settings, view.map)))
    }

    fn peril_under(&self, attack: &Attack, stepping: Option<Runner>, standing: Runner) -> Option<f32> {
        let (situation, hazards) = (self.situation, &attack.hazards);
        match stepping.filter(|step| !hazards.is_barred(step.place, step.since)) {
            Some(step) if step.is_caught(standing.place, situation.now, step.since, hazards) => None,
            Some(step) => situation.peril(hazards, step),
            None => situation.peril(hazards, standing),
        }
    }
}
