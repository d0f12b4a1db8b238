//! A second, slower brain that searches tile by tile. It is the yardstick for `expert`, and is kept until
//! `expert` wins half of their decided duels.

mod attack;
mod compass;
mod defence;
mod errands;
mod plan;
mod room;
mod runs;
mod senses;
mod situation;
mod tactics;

use crate::ai::pilot::Route;
use skill::Skill;
mod outlook;
pub mod skill;
use crate::rules::{self, Input, Life, SECOND, Seat, Ticks, View};
use plan::Plan;
use senses::{News, Senses};
use situation::Situation;

/// With this long left on the clock, a bot goes all in.
const LAST_GASP: Ticks = 30 * SECOND;
/// How long a bot faces an opponent, with no bomb near, before it turns restless.
const PATIENCE: Ticks = 3 * SECOND;

pub struct Brain {
    seat: Seat,
    skill: Skill,
    senses: Senses,
    plan: Plan,
    /// When it met an opponent, if it has seen no bomb nearby since.
    stand_off_since: Option<Ticks>,
}

impl Brain {
    pub fn new(seat: Seat, skill: Skill, seed: u64, view: View) -> Self {
        Self {
            seat,
            skill,
            senses: Senses::new(seat, view),
            plan: Plan::new(view.map, seed),
            stand_off_since: None,
        }
    }

    pub fn play(&mut self, view: View) -> Input {
        let (me, now) = (&view.players.0[self.seat], view.round.tick);
        if !me.is_alive() {
            return Input::IDLE;
        }

        let last_gasp = LAST_GASP.min(view.settings.time / 5);
        if now + last_gasp == view.settings.time && view.round.goal == rules::Goal::SURVIVE {
            self.skill = self.skill.all_in();
        }
        let news = self.senses.watch(view, &self.skill);
        if let Life::Bubbled { until, .. } = me.life {
            self.plan.route = Route::default();
            let has_noticed = now + view.settings.bubble >= until + self.skill.reaction;
            return Input { action: has_noticed || now + 1 >= until, ..Input::IDLE };
        }
        let has_stepped = self.plan.route.advance(me);
        if news != News::None || has_stepped || now >= self.plan.think_at {
            self.senses.refresh(view, &self.skill, self.plan.compass.last_stand);
            let is_stalking = std::mem::take(&mut self.plan.is_stalking);
            let waited = self.stand_off_since.map_or(0, |since| now - since);
            let skill = if waited < PATIENCE { self.skill } else { self.skill.restless(waited) };
            let situation = Situation::new(self.seat, view, &self.senses, &skill, is_stalking);
            if situation.has_bomb_near() {
                self.stand_off_since = None;
            } else if situation.is_engaged() {
                self.stand_off_since.get_or_insert(now);
            }
            if let Some(press) = self.plan.think(&situation, news, view.bombs) {
                self.plan.think_at = now + 1;
                return Input { walk: press.walk.map(|dir| me.steered(dir)), ..press };
            }
        }
        self.plan.route.input(me, view)
    }
}
