//! The one brain behind all four levels.
//!
//! It thinks on news and on entering a tile: pick an errand or an escape, look for a strike, then
//! let defence overrule the next move. Between thoughts it only follows its route.

mod attack;
mod compass;
mod defence;
mod errands;
mod runs;
mod senses;
mod situation;

use super::astar_escape::{Escape, escape};
use super::forecast::Deed;
use super::outlook::{DOOMED, Peril};
use super::pilot::Route;
use super::safe_spans::{Ground, Search, Walker};
use super::skill::{Skill, tune};
use super::{Danger, Intent};
use crate::rules::{Dir, Input, Life, SECOND, Seat, Ticks, View};
use attack::Scales;
use compass::Compass;
use defence::{FATAL, MOVES, Threat};
use errands::{BadSpots, Goal};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use senses::Senses;
use situation::{Desk, Situation};

const ESCAPE_NODES: usize = 600;
/// A dug crate is worth this much risk.
const DIG_WORTH: Peril = 15;

pub struct Brain {
    seat: Seat,
    skill: Skill,
    senses: Senses,
    plan: Plan,
}

/// What a bot keeps from one thought to the next.
struct Plan {
    goal: Goal,
    route: Route,
    think_at: Ticks,
    /// The errand stands until then, unless there is news.
    review_at: Ticks,
    last_drop: Option<Ticks>,
    bad_spots: BadSpots,
    compass: Compass,
    desk: Desk,
    rng: Xoshiro256PlusPlus,
}

impl Brain {
    pub fn new(seat: Seat, skill: Skill, seed: u64, view: View) -> Self {
        let plan = Plan {
            goal: Goal::default(),
            route: Route::default(),
            think_at: 0,
            review_at: 0,
            last_drop: None,
            bad_spots: Vec::new(),
            compass: Compass::new(view.map),
            desk: Desk { search: Search::new(view.map), supposed: Danger::new(view.map) },
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        Self { seat, skill, senses: Senses::new(seat, view), plan }
    }

    pub fn intent(&self) -> Intent {
        self.plan.goal.intent
    }

    pub fn route(&self) -> &Route {
        &self.plan.route
    }

    pub fn play(&mut self, view: View) -> Input {
        let (me, now) = (&view.players.0[self.seat], view.round.tick);
        if !me.is_alive() {
            return Input::IDLE;
        }
        super::skill::ON.set(true);
        let only = tune(0, 0);
        super::skill::ON.set(only == 0 || only as u32 == self.skill.reaction);
        if now + tune(87, 30) as Ticks * SECOND == view.settings.time && !view.round.is_practice {
            self.skill = self.skill.all_in();
        }
        let has_news = self.senses.watch(view, &self.skill);
        if let Life::Bubbled { until, .. } = me.life {
            self.plan.route = Route::default();
            return Input {
                action: now + view.settings.bubble >= until + self.skill.reaction || now + 1 >= until,
                ..Input::IDLE
            };
        }
        let has_stepped = self.plan.route.advance(me);
        if has_news || has_stepped || now >= self.plan.think_at {
            self.senses.last_stand = self.plan.compass.last_stand;
 self.senses.refresh(view, &self.skill);
            let situation = Situation::new(self.seat, view, &self.senses, &self.skill);
            if let Some(press) = self.plan.think(&situation, has_news, view) {
                self.plan.think_at = now + 1;
                return Input { walk: press.walk.map(|dir| me.steered(dir)), ..press };
            }
        }
        self.plan.route.input(me, view)
    }
}

impl Plan {
    /// Returns a button to press now, or `None` to follow the route.
    fn think(&mut self, situation: &Situation, has_news: bool, view: View) -> Option<Input> {
        let Situation { me, now, skill, .. } = *situation;
        let is_engaged = situation.near_foes().next().is_some();
        // An uneven rhythm keeps two bots of one level from mirroring each other for ever.
        self.think_at = now
            + if is_engaged {
                skill.glance + self.rng.random_range(0..=skill.glance / 2)
            } else {
                self.rng.random_range(20..30)
            };
        let is_late =
            self.route.next().is_some_and(|step| step.entered < now || me.tile.dir_to(step.tile).is_none());
        let mut is_doomed = false;
        if has_news
            || is_late
            || self.route.is_empty() && !situation.is_on_refuge(me)
            || now >= self.review_at
            || self.route.is_empty() && self.goal.intent != Intent::Dig
        {
            is_doomed = !self.choose_route(situation);
        }
        // A bomb on the last tile keeps everyone else off it, if the round ends before its fuse does.
        let holds_last_tile = self.compass.points_inward && self.compass.steps(me.tile) == 0 && situation.foes().all(|foe| foe.tile != me.tile);
        if holds_last_tile && now + view.settings.fuse > situation.horizon().blasts && view.bombs.spare(me) > 0 && view.bombs.at(me.tile).is_none() {
            return Some(Input::BOMB);
        }
        let is_rested = self.last_drop.is_none_or(|tick| now >= tick + skill.bomb_gap);
        let may_drop = is_rested && situation.view.bombs.spare(me) > 0 && view.bombs.at(me.tile).is_none();
        let wants_to_dig = may_drop && self.goal == (Goal { intent: Intent::Dig, tile: me.tile });
        let remote = view.bombs.live.iter().find(|bomb| bomb.owner == me.seat && bomb.is_remote());
        if !(is_engaged || is_doomed || wants_to_dig || remote.is_some()) {
            return None;
        }

        let scales = Scales::new(situation, &mut self.desk);
        if let Some(press) = remote.and_then(|bomb| {
            self.consider_detonating(situation, &scales, Deed::Detonate { bomb_at: bomb.tile })
        }) {
            return Some(press);
        }
        // Even an unwary bot, stepping off its own bomb, picks the way that no opponent is about to shut.
        let is_on_own_bomb = view.bombs.at(me.tile).is_some_and(|bomb| bomb.owner == me.seat);
        let wariness = skill.wary_steps.or(is_on_own_bomb.then_some(tune(97, 2) as u16));
        let threats = wariness.map_or_else(Vec::new, |steps| defence::threats(situation, steps, &mut self.desk));
        let strike = (is_engaged || is_doomed)
            .then(|| attack::best_strike(&scales, is_rested, &mut self.desk))
            .flatten();
        let is_busy =
            matches!(self.goal.intent, Intent::Collect | Intent::Rescue | Intent::Retreat | Intent::Flee);
        let mut keenness = 0;
        match strike {
            Some(strike) if strike.route.is_empty() => {
                if is_doomed || self.dares(situation, &threats, strike.deed, strike.worth) {
                    return Some(self.perform(strike.deed, now));
                }
            }
            Some(strike) if !is_busy || strike.worth >= tune(80, 120) => {
                (self.goal.intent, self.route, self.review_at) = (Intent::Hunt, strike.route, now);
                keenness = strike.worth;
            }
            _ => {}
        }
        if wants_to_dig && self.route.is_empty() {
            let deeds = [situation.drop_by(me, me.tile, now + 1)];
            if scales.weigh(&deeds, &situation.walker.delayed(1), -DOOMED, &mut self.desk).is_some()
                && self.dares(situation, &threats, deeds[0].1, DIG_WORTH)
            {
                return Some(self.perform(deeds[0].1, now));
            }
            self.bad_spots.retain(|&(_, until)| until > now);
            self.bad_spots.push((
                me.tile,
                now + if view.bombs.live.is_empty() && !is_engaged { 20 * SECOND } else { 2 * SECOND },
            ));
            (self.review_at, self.think_at) = (now, now + 1);
        }
        if !is_doomed && !threats.is_empty() {
            self.avoid_traps(situation, &threats, keenness);
        }
        None
    }

    /// Returns whether the route chosen ends in safety.
    fn choose_route(&mut self, situation: &Situation) -> bool {
        let Situation { me, now, ground, walker, .. } = *situation;
        let search = &mut self.desk.search;
        if self.route.is_empty() {
            search.dirs.shuffle(&mut self.rng);
        }
        self.compass.refresh(situation);
        // An errand may lead through a blast's path in good time; otherwise danger comes first.
        if (situation.is_on_refuge(me)
            || self.goal.intent != Intent::Flee
            || self.compass.points_inward && tune(89, 1) > 0)
            && let Some((goal, route)) =
                errands::choose(situation, &self.compass, self.goal, &self.bad_spots, search)
        {
            (self.goal, self.route) = (goal, route);
            self.review_at = now + if goal.intent == Intent::Hunt { SECOND / 3 } else { SECOND };
            return true;
        }
        let mut found = escape(search, ground, &walker, ESCAPE_NODES);
        if matches!(found, Escape::Doomed(_)) {
            found = escape(
                search,
                Ground { shunned: None, ..ground },
                &Walker { margin: 0, ..walker },
                ESCAPE_NODES,
            );
        }
        let is_safe = matches!(found, Escape::Safe(_));
        let (Escape::Safe(route) | Escape::Doomed(route)) = found;
        self.goal = Goal {
            intent: if route.is_empty() && is_safe { Intent::Wait } else { Intent::Flee },
            tile: me.tile,
        };
        self.review_at = if is_safe { now + SECOND } else { now };
        self.route = route;
        is_safe
    }

    /// Fires a remote bomb when it would kill, or once there is nothing to wait for.
    fn consider_detonating(&mut self, situation: &Situation, scales: &Scales, deed: Deed) -> Option<Input> {
        let Situation { view, me, now, .. } = *situation;
        let is_ambush = situation.near_foes().next().is_some()
            && self.last_drop.is_some_and(|tick| now < tick + view.settings.fuse);
        let least = if is_ambush { DOOMED / 2 } else { -DOOMED };
        scales.weigh(&[(now + 1, deed)], &situation.walker.delayed(2), least, &mut self.desk)?;
        // Facing a bomb, the same button would punch it.
        let is_clear = |dir: &Dir| view.bombs.at(me.tile.step(*dir)).is_none();
        let must_turn = me.kit.punch && !is_clear(&me.facing);
        let turn =
            Dir::ALL.into_iter().filter(is_clear).max_by_key(|&dir| situation.walker.leaves_at[dir as usize]);
        Some(Input { walk: if must_turn { Some(turn?) } else { None }, ..Input::ACTION })
    }

    /// Whether a deed is worth the risk it adds, given the best move after it.
    fn dares(&mut self, situation: &Situation, threats: &[Threat], deed: Deed, worth: Peril) -> bool {
        // Even an unwary bot sees that a bomb is rash while an opponent stands at its only way out.
        let obvious = situation
            .skill
            .wary_steps
            .is_none()
            .then(|| defence::threats(situation, tune(88, 2) as u16, &mut self.desk));
        let threats = obvious.as_deref().unwrap_or(threats);
        if threats.is_empty() || !matches!(deed, Deed::Drop(_)) {
            return true;
        }
        let mut least_risk = |deed| {
            defence::risks(situation, threats, deed, MOVES, &mut self.desk).into_iter().min().unwrap_or(FATAL)
        };
        let allowed = (worth + tune(81, 60)) * 100 / situation.skill.caution;
        let with = least_risk(Some(deed));
        with <= allowed || with < FATAL && with - least_risk(None) <= allowed - tune(81, 60)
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
        let allowance = (tune(82, 70) + keenness * tune(83, 30) / 100) * 100 / situation.skill.caution;
        let [risk] = defence::risks(situation, threats, None, [intended], &mut self.desk);
        if risk <= allowance {
            return;
        }
        let risks = defence::risks(situation, threats, None, MOVES, &mut self.desk);
        let safest = MOVES.into_iter().zip(risks).min_by_key(|&(step, risk)| {
            (risk, self.desk.search.dirs.iter().position(|&dir| Some(dir) == step))
        });
        if let Some((step, _)) = safest.filter(|&(_, least)| least + allowance < risk) {
            self.route = step.map_or_else(Route::default, |dir| Route::straight_to(me.tile.step(dir)));
            self.review_at = now;
            self.think_at = self.think_at.min(now + skill.reaction);
        }
    }
}
