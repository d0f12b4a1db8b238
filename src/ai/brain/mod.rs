//! The one brain behind every difficulty. A thought has four steps, and the files read well in this order:
//!
//! 1. Perceive: `perception` is what it has noticed by now or can `recall`, and `situation` what follows from that.
//! 2. Choose: each of the `aims` offers tiles, and `choose` takes the one whose worth most exceeds its `risk`.
//! 3. Route: `route` finds the way there by A*. The brain has no other way to walk, though a mount's `tricks`
//!    may cut it short.
//! 4. Press: `press` tries the buttons, which are worth the `harm` that they do and need a way out.
//!
//! Harm and risk both ask what `attacks` a player could make, and `flood` how anyone would fare under them.
//! It works on a `board` of `bits`: a window of 16 by 16 tiles round the bot, with the forecast as `hazards`.
//! Anything further off is found by `distances`.
//!
//! A *runner* is a player on a tile at a time. A *refuge* is a tile that will not burn again. A runner's *peril*
//! is how long they need to reach a few refuges.

mod aims;
mod attacks;
mod bits;
mod board;
mod choose;
mod distances;
mod flood;
mod harm;
mod hazards;
mod monsters;
mod perception;
mod press;
mod recall;
mod risk;
mod route;
mod situation;
#[cfg(test)]
mod tests;
mod tricks;

use super::Intent;
use super::forecast::Work;
use super::safe_spans::Search;
use super::tuning::Profile;
use crate::rules::triggers::Thing;
use crate::rules::{Event, Input, Life, Seat, Ticks, Tile, View};
use aims::Aims;
use choose::{Action, Memory, Plan, choose};
use perception::Perception;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use situation::Situation;
use std::ops::Range;

/// How long it goes without a thought when nobody is near.
const IDLE_GLANCE: Ticks = 16;
/// A thought that takes more than this puts the next one off, which bounds the cost of a crowded level.
const WORK_PER_TICK: Work = 1000;

pub struct Brain {
    seat: Seat,
    profile: Profile,
    rng: Xoshiro256PlusPlus,
    perception: Perception,
    aims: Aims,
    search: Search,
    memory: Memory,
    plan: Plan,
    /// From the earliest tick at which it may think again, to when it will if there is no news.
    next_thought: Range<Ticks>,
}

impl Brain {
    pub fn new(seat: Seat, profile: Profile, seed: u64, view: View) -> Self {
        let (mut rng, mut search) = (Xoshiro256PlusPlus::seed_from_u64(seed), Search::new(view.map));
        // Its own order of trying directions, so that no direction is favoured among equal routes.
        search.dirs.shuffle(&mut rng);
        Self {
            seat,
            perception: Perception::new(seat, profile.skill.reaction, view),
            aims: Aims::default(),
            search,
            memory: Memory::new(view.players.0[seat].tile, seed),
            plan: Plan::default(),
            next_thought: 0..rng.random_range(0..=profile.skill.glance),
            profile,
            rng,
        }
    }

    pub fn intent(&self) -> Intent {
        self.plan.intent
    }

    pub fn route(&self) -> Vec<Tile> {
        match &self.plan.action {
            Action::Walk(route) => route.tiles(),
            Action::Press(_) => Vec::new(),
        }
    }

    /// It thinks on news, on each new tile, and every few ticks. In between it carries out its plan.
    pub fn play(&mut self, view: View) -> Input {
        let (me, now) = (&view.players.0[self.seat], view.round.tick);
        let reaction = self.profile.skill.reaction;
        let has_news = self.perception.watch(view);
        if view.events.0.iter().any(changes_the_way) {
            self.aims = Aims::default();
        }
        if !me.is_alive() || me.trick().is_some() {
            // It will be somewhere else when it can next act.
            (self.plan.action, self.next_thought) = (Action::default(), 0..0);
            return me.cart.map_or(Input::IDLE, |cart| super::rider::ride(cart, self.seat, reaction, view));
        }
        if let Life::Bubbled { until, .. } = me.life {
            let has_noticed = now + view.settings.bubble >= until + reaction;
            return Input { action: has_noticed || now + 1 >= until, ..Input::IDLE };
        }
        let has_stepped = self.memory.step_to(me.tile, now);
        if has_news {
            self.next_thought.end = now;
        } else if has_stepped {
            // Two who wait out one flame would otherwise step, think and drop their bombs in the same tick.
            let hesitation = self.rng.random_range(0..=self.profile.skill.glance / 4);
            self.next_thought.end = self.next_thought.end.min(now + hesitation);
        }
        if has_stepped && let Action::Walk(route) = &mut self.plan.action {
            route.advance(me);
        }
        if now >= self.next_thought.start.max(self.next_thought.end) {
            self.think(view);
        }
        match &self.plan.action {
            Action::Walk(route) => route.input(me, view),
            Action::Press(press) => press.input(me, view),
        }
    }

    fn think(&mut self, real: View) {
        self.perception.catch_up(real);
        let (now, pause) = (real.round.tick, self.pause(real));
        let mut situation = Situation::new(real, &self.perception, &self.profile, &self.memory, pause);
        let plan = loop {
            let offers = self.aims.offers(&situation);
            if let Some(plan) = choose(&situation, offers, &self.memory, &mut self.search) {
                break plan;
            } else if situation.monsters.is_empty() || situation.foresight <= pause {
                break Plan::flight(route::last_resort(&situation, &mut self.search));
            }
            // Nowhere is safe from monsters for as long as it likes, so it settles for less.
            situation.look_ahead(situation.foresight / 2);
        };
        let plan = plan.with_trick(&situation);
        let rest = (situation.work.get() / WORK_PER_TICK) as Ticks;
        let (least, most) = match &plan.action {
            Action::Press(press) => (0, press.hold),
            Action::Walk(route) if route.is_empty() && situation.is_in_danger() => {
                (0, route::LINGER.min(pause))
            }
            Action::Walk(_) => (rest.min(real.settings.fuse / 6), pause),
        };
        drop(situation);
        self.next_thought = now + least..now + most;
        self.memory.remember(&plan, now);
        self.plan = plan;
    }

    /// How long until it thinks again, if nothing happens.
    fn pause(&mut self, view: View) -> Ticks {
        let glance = if self.perception.has_company(view) { self.profile.skill.glance } else { IDLE_GLANCE };
        let glance = glance.min(view.settings.fuse / 6).max(1);
        // An uneven rhythm keeps two bots of one difficulty from mirroring each other.
        glance + self.rng.random_range(0..=glance / 2)
    }
}

/// Distances that were measured before it no longer hold.
fn changes_the_way(event: &Event) -> bool {
    matches!(*event, Event::Arrived { thing: Thing::Terrain(terrain), over, .. } if terrain.is_wall() != over.is_wall())
}
