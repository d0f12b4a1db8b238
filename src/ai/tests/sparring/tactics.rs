//! The decision of the moment: press a button, leave the route for a strike, or step out of a trap.

use super::attack::{self, Appraiser};
use super::defence::{self, FATAL, MOVES, Threat};
use super::errands::Goal;
use super::plan::Plan;
use super::situation::Situation;
use crate::ai::Intent;
use crate::ai::forecast::Deed;
use crate::ai::pilot::Route;
use crate::ai::tests::sparring::outlook::{DOOMED, Peril};
use crate::rules::{Bombs, Dir, Input, Item, SECOND, Ticks};

/// A dug crate is worth this much risk.
const DIG_WORTH: Peril = 15;
/// A strike worth this much interrupts any errand.
const TEMPTING: Peril = 120;
/// The risk that goes with any bomb, and any step, near an opponent, before caution is applied.
const USUAL_BOMB_RISK: Peril = 60;
const USUAL_STEP_RISK: Peril = 70;
/// Even an unwary bot sees an opponent who stands this many steps from its only way out.
const OBVIOUS_STEPS: u16 = 2;

impl Plan {
    pub(super) fn act(
        &mut self,
        situation: &Situation,
        is_doomed: bool,
        real_bombs: &Bombs,
    ) -> Option<Input> {
        let Situation { view, me, now, skill, .. } = *situation;
        let underfoot = real_bombs.at(me.tile);
        let can_drop = view.bombs.is_armed(me) && underfoot.is_none() && view.map.is_floor(me.tile);
        if can_drop && self.can_seal_last_tile(situation) {
            return Some(Input::BOMB);
        }
        let is_rested = self.last_drop.is_none_or(|tick| now >= tick + skill.bomb_gap);
        let wants_to_dig =
            is_rested && can_drop && self.goal == (Goal { intent: Intent::Dig, tile: me.tile });
        let wants_to_strike = is_doomed || situation.is_engaged();
        let remote = real_bombs.live.iter().find(|bomb| bomb.owner == me.seat && bomb.is_remote());
        if !(wants_to_strike || wants_to_dig || remote.is_some()) {
            return None;
        }
        let appraiser = Appraiser::new(situation, &mut self.scratch);
        let detonation = remote.map(|bomb| Deed::Detonate { bomb_at: bomb.tile });
        if let Some(press) = detonation.and_then(|deed| self.consider_detonating(situation, &appraiser, deed))
        {
            return Some(press);
        }
        let is_on_own_bomb = underfoot.is_some_and(|bomb| bomb.owner == me.seat);
        let wariness = skill.wary_steps.or((is_on_own_bomb && skill.minds_its_exit).then_some(OBVIOUS_STEPS));
        let threats =
            wariness.map_or_else(Vec::new, |steps| defence::threats(situation, steps, &mut self.scratch));
        let is_busy =
            matches!(self.goal.intent, Intent::Collect | Intent::Rescue | Intent::Retreat | Intent::Flee);
        let mut keenness = 0;
        if wants_to_strike && let Some(strike) = attack::best_strike(&appraiser, is_rested, &mut self.scratch)
        {
            let is_here = strike.route.is_empty();
            if is_here && (is_doomed || self.dares(situation, &threats, strike.deed, strike.worth)) {
                return Some(self.perform(strike.deed, now));
            }
            if !is_here && (!is_busy || strike.worth >= TEMPTING) {
                (self.goal.intent, self.route, self.review_at) = (Intent::Hunt, strike.route, now);
                (keenness, self.is_stalking) = (strike.worth, true);
            }
        }
        if wants_to_dig
            && self.route.is_empty()
            && let Some(press) = self.dig(situation, &appraiser, &threats)
        {
            return Some(press);
        }
        if !is_doomed
            && situation.walker.footing.warp(view.map).is_none()
            && (!threats.is_empty() || skill.values_room && situation.is_engaged())
        {
            self.avoid_traps(situation, &threats, keenness);
        }
        None
    }

    /// A bomb on the last tile keeps everyone else off it, if the round ends before its fuse does.
    fn can_seal_last_tile(&self, situation: &Situation) -> bool {
        let Situation { view, me, now, .. } = *situation;
        self.compass.points_inward
            && self.compass.steps(me.tile) == 0
            && now + view.settings.fuse > situation.horizon().blasts
            && situation.foes().all(|foe| foe.tile != me.tile)
    }

    /// Bombs the crates from here if that is safe, and otherwise gives the spot up for a while.
    fn dig(&mut self, situation: &Situation, appraiser: &Appraiser, threats: &[Threat]) -> Option<Input> {
        let Situation { view, me, now, .. } = *situation;
        let drop = situation.drop_by(me, me.tile, now + 1);
        if appraiser.weigh(&[drop], &situation.walker.delayed(1), -DOOMED, &mut self.scratch).is_some()
            && self.dares(situation, threats, drop.1, DIG_WORTH)
        {
            return Some(self.perform(drop.1, now));
        }
        let will_stay_bad = view.bombs.live.is_empty() && !situation.is_engaged();
        self.bad_spots.retain(|&(_, until)| until > now);
        self.bad_spots.push((me.tile, now + if will_stay_bad { 20 * SECOND } else { 2 * SECOND }));
        (self.review_at, self.think_at) = (now, now + 1);
        None
    }

    /// Fires a remote bomb when it would kill, or once there is nothing to wait for.
    fn consider_detonating(
        &mut self,
        situation: &Situation,
        appraiser: &Appraiser,
        deed: Deed,
    ) -> Option<Input> {
        let Situation { view, me, now, .. } = *situation;
        let is_ambush =
            situation.is_engaged() && self.last_drop.is_some_and(|tick| now < tick + view.settings.fuse);
        let least = if is_ambush { DOOMED / 2 } else { -DOOMED };
        appraiser.weigh(&[(now + 1, deed)], &situation.walker.delayed(2), least, &mut self.scratch)?;
        // Facing a bomb, the same button would punch it.
        let is_clear = |dir: &Dir| view.bombs.at(me.tile.step(*dir)).is_none();
        let must_turn = me.kit.has(Item::Punch) && !is_clear(&me.facing);
        let turn =
            Dir::ALL.into_iter().filter(is_clear).max_by_key(|&dir| situation.walker.leaves_at[dir as usize]);
        Some(Input { walk: if must_turn { Some(turn?) } else { None }, ..Input::ACTION })
    }

    /// Whether a deed is worth the risk it adds, given the best move after it.
    fn dares(&mut self, situation: &Situation, threats: &[Threat], deed: Deed, worth: Peril) -> bool {
        let skill = situation.skill;
        let obvious = (skill.wary_steps.is_none() && skill.minds_its_exit)
            .then(|| defence::threats(situation, OBVIOUS_STEPS, &mut self.scratch));
        let threats = obvious.as_deref().unwrap_or(threats);
        let is_unopposed = threats.is_empty() && !(skill.values_room && situation.is_engaged());
        if is_unopposed || !matches!(deed, Deed::Drop(_)) {
            return true;
        }
        let mut least_risk = |deed| {
            defence::risks(situation, threats, deed, MOVES, &mut self.scratch)
                .into_iter()
                .min()
                .unwrap_or(FATAL)
        };
        let allowed = (worth + USUAL_BOMB_RISK) * 100 / skill.caution;
        let with = least_risk(Some(deed));
        with <= allowed || with < FATAL && with - least_risk(None) <= allowed - USUAL_BOMB_RISK
    }

    fn perform(&mut self, deed: Deed, now: Ticks) -> Input {
        (self.goal.intent, self.route) = (Intent::Flee, Route::default());
        match deed {
            Deed::Drop(_) => {
                self.last_drop = Some(now);
                Input::BOMB
            }
            Deed::Kick { dir, .. } => Input::walk(dir),
            Deed::Punch { dir, .. } => Input { walk: Some(dir), ..Input::ACTION },
            Deed::Detonate { .. } => Input::ACTION,
        }
    }

    /// Swaps the route's next move for a safer one, if the difference outweighs the route.
    fn avoid_traps(&mut self, situation: &Situation, threats: &[Threat], keenness: Peril) {
        let Situation { view, me, now, skill, .. } = *situation;
        let intended = self.route.heading(me, view);
        let allowance = (USUAL_STEP_RISK + keenness * 3 / 10) * 100 / skill.caution;
        let [risk] = defence::risks(situation, threats, None, [intended], &mut self.scratch);
        if risk <= allowance {
            return;
        }
        let risks = defence::risks(situation, threats, None, MOVES, &mut self.scratch);
        let safest = MOVES.into_iter().zip(risks).min_by_key(|&(step, risk)| {
            (risk, self.scratch.search.dirs.iter().position(|&dir| Some(dir) == step))
        });
        if let Some((step, _)) = safest.filter(|&(_, least)| least + allowance < risk) {
            self.route = step.map_or_else(Route::default, |dir| Route::straight_to(me.tile.step(dir)));
            self.review_at = now;
            self.think_at = self.think_at.min(now + skill.reaction);
        }
    }
}
