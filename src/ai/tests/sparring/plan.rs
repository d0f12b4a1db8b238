//! What a bot keeps from one thought to the next, and when it changes its route.

use super::compass::Compass;
use super::errands::{self, BadSpots, Goal};
use super::senses::News;
use super::situation::{Scratch, Situation};
use crate::ai::Intent;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Field, Walker};
use crate::rules::{Bombs, Dir, Input, Item, Map, SECOND, Ticks};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const ESCAPE_NODES: usize = 600;

pub struct Plan {
    pub goal: Goal,
    pub route: Route,
    pub think_at: Ticks,
    /// The errand stands until then, unless there is news.
    pub review_at: Ticks,
    pub last_drop: Option<Ticks>,
    /// Whether its last thought set it walking to a strike.
    pub is_stalking: bool,
    pub bad_spots: BadSpots,
    pub compass: Compass,
    pub scratch: Scratch,
    rng: Xoshiro256PlusPlus,
}

impl Plan {
    pub fn new(map: &Map, seed: u64) -> Self {
        Self {
            goal: Goal::default(),
            route: Route::default(),
            think_at: 0,
            review_at: 0,
            last_drop: None,
            is_stalking: false,
            bad_spots: Vec::new(),
            compass: Compass::new(map),
            scratch: Scratch::new(map),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Returns a button to press now, or `None` to follow the route. `real_bombs` only tells what the
    /// bot's own buttons would do.
    pub fn think(&mut self, situation: &Situation, news: News, real_bombs: &Bombs) -> Option<Input> {
        let Situation { me, now, skill, .. } = *situation;
        // An uneven rhythm keeps two bots of one level from mirroring each other for ever.
        let pause = if situation.is_engaged() { skill.glance } else { SECOND / 3 };
        self.think_at = now + pause + self.rng.random_range(0..=pause / 2);
        let is_stale = match self.route.next() {
            Some(step) => {
                step.entered < now
                    || !situation
                        .walker
                        .footing
                        .ways(situation.view.map, Dir::ALL)
                        .any(|way| way.to.tile == step.to.tile)
            }
            None => !situation.is_on_refuge(me) || self.goal.intent != Intent::Dig,
        };
        let is_clear = |tile| situation.field.danger.at(tile).is_none() && !situation.field.is_shunned(tile);
        let is_upset = news == News::Errands
            || news == News::Danger
                && !(is_clear(me.tile) && self.route.steps().all(|step| is_clear(step.to.tile)));
        let is_doomed = (is_upset || is_stale || now >= self.review_at) && !self.choose_route(situation);
        self.act(situation, is_doomed, real_bombs)
    }

    /// Returns whether the route chosen ends in safety.
    fn choose_route(&mut self, situation: &Situation) -> bool {
        let Situation { me, now, field, walker, .. } = *situation;
        let search = &mut self.scratch.search;
        if self.route.is_empty() {
            search.dirs.shuffle(&mut self.rng);
        }
        self.compass.refresh(situation);
        // A remote bomb waits until the bot is clear, so an errand that waits for its blast never ends.
        let plans_on_the_run = situation.skill.plans_on_the_run && !me.kit.has(Item::Remote);
        // An errand may lead through a blast's path in good time; otherwise danger comes first.
        if (situation.is_on_refuge(me)
            || self.goal.intent != Intent::Flee
            || self.compass.points_inward
            || plans_on_the_run)
            && let Some((goal, route)) =
                errands::choose(situation, &self.compass, self.goal, &self.bad_spots, search)
        {
            (self.goal, self.route) = (goal, route);
            self.review_at = now + if goal.intent == Intent::Hunt { SECOND / 3 } else { SECOND };
            return true;
        }
        let mut found = escape(search, field, &walker, ESCAPE_NODES);
        if matches!(found, Escape::Doomed(_)) {
            let (anywhere, just_in_time) = (Field { shunned: None, ..field }, Walker { margin: 0, ..walker });
            found = escape(search, anywhere, &just_in_time, ESCAPE_NODES);
        }
        let is_safe = matches!(found, Escape::Safe(_));
        let (Escape::Safe(route) | Escape::Doomed(route)) = found;
        let intent = if route.is_empty() && is_safe { Intent::Wait } else { Intent::Flee };
        (self.goal, self.route) = (Goal { intent, tile: me.tile }, route);
        self.review_at = if is_safe { now + SECOND } else { now };
        is_safe
    }
}
