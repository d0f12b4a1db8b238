//! The one brain behind every level.
//!
//! It thinks on news, on entering a tile, and every few ticks near an opponent. A thought chooses one
//! step or one press; between thoughts it only carries that out.

mod bits;
mod board;
mod choices;
mod compass;
mod deeds;
mod errands;
mod flood;
mod hazards;
mod monsters;
mod moves;
mod salvos;
mod senses;
mod situation;
mod skill;
mod strikes;
#[cfg(test)]
mod tests;
mod thought;
mod threats;
mod workbench;

pub use skill::Style;

use super::Intent;
use super::astar_escape::Escape;
use super::pilot::Route;
use crate::level::Difficulty;
use crate::rules::bfs_solver::Distances;
use crate::rules::monsters::TURRET_WIND_UP;
use crate::rules::movement::can_enter;
use crate::rules::{CurseKind, Dir, Goal, Input, Life, SECOND, Seat, Ticks, Tile, View};
use board::Board;
use choices::{Choice, Leanings, choose};
use compass::Compass;
use errands::Errand;
use flood::Runner;
use hazards::Hazards;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use senses::Senses;
use situation::Situation;
use skill::Skill;
use workbench::Workbench;

/// With this long left on the clock, a bot is a little impatient whatever happens.
const LAST_GASP: Ticks = 30 * SECOND;
/// The most caution that it has then. With more, it is herded away from the middle and into the walls.
const LAST_CAUTION: i32 = 60;
/// How long a bot faces an opponent, with no bomb near, before it turns impatient.
const PATIENCE: Ticks = 170;

/// What it allows for monsters once it has dropped no bomb for a while. In the open, more keeps it from them.
const BOLD_PROWL: Ticks = 120;
/// How often it looks up while it waits with nobody near.
const IDLE_GLANCE: Ticks = 12;
/// For how long after turning back it is loath to do so again.
const WAVERING: Ticks = 70;

pub struct Brain {
    seat: Seat,
    difficulty: Difficulty,
    skill: Skill,
    style: Style,
    whim: u64,
    rng: Xoshiro256PlusPlus,
    senses: Senses,
    compass: Compass,
    board: Board,
    hazards: Hazards,
    bench: Workbench,
    errand: Errand,
    /// One step, or more from A*.
    route: Route,
    /// A press that takes more than a tick, and until when.
    holding: Option<(Input, Ticks)>,
    think_at: Ticks,
    turned_back_at: Ticks,
    last_tile: Tile,
    /// Its latest step, and when it was taken.
    last_step: Option<(Dir, Ticks)>,
    last_drop: Option<Ticks>,
    was_engaged: bool,
    /// Since when it has faced an opponent with no bomb near.
    stand_off_since: Ticks,
}

impl Brain {
    pub fn new(seat: Seat, difficulty: Difficulty, style: Style, seed: u64, view: View) -> Self {
        let (mut rng, skill) = (Xoshiro256PlusPlus::seed_from_u64(seed), Skill::of(difficulty));
        // However short the fuse, it sees a bomb before the blast.
        let skill = Skill { reaction: skill.reaction.min(view.settings.fuse * 9 / 10), ..skill };
        Self {
            seat,
            difficulty,
            skill,
            style,
            whim: seed,
            think_at: rng.random_range(0..=skill.glance),
            turned_back_at: 0,
            rng,
            senses: Senses::new(seat, view),
            compass: Compass::new(view.map),
            board: Board::default(),
            hazards: Hazards::default(),
            bench: Workbench::new(view.map),
            errand: Errand::default(),
            route: Route::default(),
            holding: None,
            last_tile: view.players.0[seat].tile,
            last_step: None,
            last_drop: None,
            was_engaged: false,
            stand_off_since: 0,
        }
    }

    pub fn intent(&self) -> Intent {
        self.errand.intent
    }

    /// The steps that it has chosen, and the shortest way on from there to its errand.
    pub fn route(&self, view: View) -> Vec<Tile> {
        let (mut route, me) = (self.route.tiles(), &view.players.0[self.seat]);
        let Some(last) = route.pop() else { return route };
        let onward = Distances::within(16, last, view.map, |tile| can_enter(me, tile, view.map, view.bombs));
        route.extend(onward.route_to(self.errand.tile).unwrap_or(vec![last]));
        route
    }

    pub fn play(&mut self, view: View) -> Input {
        let (me, now) = (&view.players.0[self.seat], view.round.tick);
        if !me.is_alive() {
            return me
                .cart
                .map_or(Input::IDLE, |cart| super::rider::ride(cart, self.seat, self.difficulty, view));
        }
        let has_news = self.senses.watch(view, &self.skill);
        if let Life::Bubbled { until, .. } = me.life {
            self.route = Route::default();
            let has_noticed = now + view.settings.bubble >= until + self.skill.reaction;
            return Input { action: has_noticed || now + 1 >= until, ..Input::IDLE };
        }
        let left = std::mem::replace(&mut self.last_tile, me.tile);
        if left != me.tile {
            self.route.advance(me);
            let step = left.dir_to(me.tile);
            if step.is_some() && step == self.last_step.map(|(dir, _)| dir.opposite()) {
                self.turned_back_at = now;
            }
            self.last_step = step.map(|dir| (dir, now));
        }
        let is_mid_route = !self.route.is_empty();
        if has_news || left != me.tile && !is_mid_route || now >= self.think_at {
            self.think(view);
        }
        match self.holding.filter(|&(_, until)| now < until) {
            Some((press, _)) => Input {
                walk: press.walk.or_else(|| deeds::bracing(me, view)).map(|dir| me.steered(dir)),
                ..press
            },
            None => self.route.input(me, view),
        }
    }

    fn think(&mut self, real: View) {
        let now = real.round.tick;
        let is_fresh = self.senses.refresh(real, &self.skill, self.compass.last_stand);
        let view = View { players: &self.senses.players, bombs: &self.senses.bombs, ..real };
        let me = &view.players.0[self.seat];
        let window = self.board.window.following(me.tile, view.map);
        let is_resurveyed =
            self.senses.map_changed_at >= self.bench.surveyed_at || window != self.board.window;
        if is_resurveyed {
            self.board.survey(window, view);
            self.bench.surveyed_at = now + 1;
        }
        if is_fresh || is_resurveyed {
            self.hazards.read(&self.senses.danger, &self.board, self.senses.horizon.blasts, view);
        }
        self.compass.refresh(view, me, self.skill.foresight > 0);
        let others = situation::others(
            me,
            self.was_engaged && self.errand.intent == Intent::Hunt,
            view,
            &self.senses,
            &self.board,
        );
        let is_engaged = others.iter().any(|other| other.is_foe);
        self.was_engaged = is_engaged;
        let monsters = monsters::near(me, view);
        if !is_engaged || view.bombs.live.iter().any(|bomb| bomb.tile.manhattan(me.tile) <= 5) {
            self.stand_off_since = now + self.rng.random_range(0..SECOND);
        }
        let is_last_gasp = view.round.goal == Goal::SURVIVE
            && now + LAST_GASP.min(view.settings.time / 5) >= view.settings.time;
        let waited =
            now.saturating_sub(self.stand_off_since + PATIENCE) + if is_last_gasp { SECOND / 2 } else { 0 };
        let mut skill = self.skill.impatient(waited);
        if is_last_gasp {
            skill.caution = skill.caution.min(LAST_CAUTION);
        }
        // A rest gives opponents a chance, which is lost on those who are going nowhere.
        let mut foes = real.players.0.iter().filter(|other| other.side != me.side && other.is_alive());
        if view.round.goal == Goal::SURVIVE && foes.all(|foe| self.senses.is_dozing(foe.seat, now)) {
            skill.rest /= 2;
        }
        // An uneven rhythm keeps two bots of one level from mirroring each other.
        let glance = if is_engaged || !monsters.is_empty() {
            skill.glance.max(if is_engaged { 0 } else { 5 })
        } else {
            IDLE_GLANCE
        }
        .min(view.settings.fuse / 6 + 1);
        let pause = glance + self.rng.random_range(0..=glance / 2);
        let place = window.place(me.tile).expect("the window follows the bot");
        let margin = skill.margin.min(view.settings.fuse / 16 + 1);
        // Standing takes it to the tile's centre, however near the only way out it is now.
        let runner = situation::runner(me, place, view, Ticks::max);
        let leaves = runner.leaves.max(now + runner.gait.own.from_rest - 1) + pause;
        let runner = Runner { margin, leaves, ..runner };
        let company =
            real.players.0.iter().filter(|other| {
                other.seat != me.seat && other.is_active() && other.tile.manhattan(me.tile) <= 1
            });
        let taken = window.bits(company.map(|other| other.tile)) - window.bits(self.senses.first_on);
        let (senses, board, compass) = (&self.senses, &self.board, &self.compass);
        let situation = Situation {
            view,
            me,
            now,
            skill,
            style: self.style,
            whim: self.whim,
            taken,
            senses,
            board,
            compass,
            runner,
            others,
            monsters,
        };
        let mut order = Dir::ALL;
        order.shuffle(&mut self.rng);
        // Two who each drop a bomb before making sense of the other's often die together.
        let hesitates = is_engaged
            && !situation.can_seal_last_tile()
            && (senses.is_startled(real) || self.rng.random_range(0..100) >= skill.nerve);
        let is_recent = |tick: Ticks, ticks: Ticks| now < tick + ticks;
        let leanings = Leanings {
            held: self.errand,
            companion: real
                .players
                .0
                .iter()
                .find(|other| {
                    other.seat != me.seat
                        && other.tile == me.tile
                        && taken.has(place)
                        && senses.is_moving(other.seat)
                })
                // Two who came onto the tile in the same tick would both give way, for ever.
                .filter(|other| {
                    (other.along(me.facing) - me.along(me.facing)).abs() > me.kit.speed || self.rng.random()
                })
                .map(|other| other.facing),
            back: self
                .last_step
                .filter(|&(_, tick)| {
                    is_recent(tick, 2 * runner.gait.own.per_tile)
                        && self.last_drop.is_none_or(|dropped| dropped < tick)
                })
                .map(|(dir, _)| dir.opposite()),
            order,
            is_rested: !self.last_drop.is_some_and(|tick| is_recent(tick, skill.rest)) && !hesitates,
            // A stroll among monsters would be its death, and against the clock a waste.
            is_resting: view.round.goal == Goal::SURVIVE
                && situation.monsters.is_empty()
                && self.last_drop.is_some_and(|tick| now + SECOND < tick + skill.rest),
            has_wavered: is_recent(self.turned_back_at, WAVERING),
            is_in_ambush: self.last_drop.is_some_and(|tick| is_recent(tick, view.settings.fuse)),
        };
        (self.think_at, self.holding) = (now + pause, None);
        // With nobody to fight, an unwary bot does nothing but run from a bomb.
        let only_runs = skill.wariness == 0
            && situation.others.is_empty()
            && situation.monsters.is_empty()
            && !me.suffers(CurseKind::Dropping)
            && self.hazards.doomed(now).has(place);
        if let Some(Escape::Safe(route)) =
            only_runs.then(|| self.bench.escape(&situation, &senses.danger, margin))
        {
            self.think_at = route.steps().last().map_or(self.think_at, |step| step.entered + 2);
            drop(situation);
            return self.flee(route, real);
        }
        // If nothing is safe from monsters for as long as it likes, it settles for less.
        let prowl = if is_recent(self.last_drop.unwrap_or(0), 2 * PATIENCE) {
            skill.prowl
        } else {
            skill.prowl.min(BOLD_PROWL)
        };
        let spans = [prowl, prowl * 2 / 3, prowl / 3, runner.gait.own.per_tile].map(|ticks| pause + ticks);
        let blasts = view.bombs.live.iter().filter(|bomb| bomb.tile.manhattan(me.tile) <= 5);
        let sheltering = blasts
            .map(|bomb| bomb.due.saturating_sub(now).min(view.settings.fuse) + view.settings.flame)
            .max();
        let choice = spans
            .into_iter()
            .take(if situation.monsters.is_empty() { 1 } else { spans.len() })
            .find_map(|ticks| {
                let (mark, spared_until) = (self.hazards.mark(), runner.leaves - pause + margin + 1);
                monsters::prowl(
                    &situation.monsters,
                    ticks,
                    (place, spared_until),
                    board,
                    view,
                    &mut self.hazards,
                );
                monsters::watch_lines(
                    &situation,
                    sheltering.unwrap_or(0).min(ticks).max(ticks.min(TURRET_WIND_UP + 20)),
                    &mut self.hazards,
                );
                let choice = choose(&situation, &mut self.hazards, &mut self.bench, real.bombs, &leanings);
                self.hazards.undo(mark);
                choice
            });
        match choice {
            Some(Choice::Move(step, errand)) => {
                self.errand = errand;
                let first = step.way.map(|way| way.to.tile);
                let onward = step
                    .onward(&situation, &self.hazards)
                    .filter(|_| skill.depth < 2 && first != Some(errand.tile));
                self.route = Route::through(first.into_iter().chain(onward));
                if onward.is_some() {
                    self.think_at = step.runner.leaves + 2;
                } else if step.way.is_some() && !is_engaged && situation.monsters.is_empty() {
                    self.think_at = step.runner.since + 2;
                }
            }
            Some(Choice::Press(press, intent)) => {
                self.last_drop = if press.input.bomb { Some(now) } else { self.last_drop };
                (self.errand, self.route) = (Errand { intent, tile: me.tile }, Route::default());
                (self.holding, self.think_at) = (Some((press.input, now + press.hold)), now + press.hold);
            }
            None => {
                let (route, is_doomed) = match self.bench.escape(&situation, &senses.danger, 0) {
                    Escape::Safe(route) => (route, false),
                    Escape::Doomed(route) => (route, true),
                };
                // It stops short of dying in the same tick as an opponent, unless that is all it can get from a duel.
                let takes_a_draw = skill.forces_draws && view.players.0.len() == 2;
                let is_futile = |tile| {
                    !takes_a_draw
                        && (situation.is_futile(tile)
                            || is_doomed && compass.points_inward && situation.is_held(tile))
                };
                let way_off = order
                    .into_iter()
                    .map(|dir| me.tile.step(dir))
                    .find(|&tile| can_enter(me, tile, view.map, real.bombs));
                let route = match (route.steps().last().map(|step| step.to.tile), way_off) {
                    (Some(last), _) if is_futile(last) => route.without_last_step(),
                    (None, Some(tile)) if !takes_a_draw && situation.is_futile(me.tile) => {
                        Route::through([tile].into_iter())
                    }
                    _ => route,
                };
                drop(situation);
                self.flee(route, real);
            }
        }
    }

    fn flee(&mut self, route: Route, view: View) {
        let tile = route.steps().last().map_or(view.players.0[self.seat].tile, |step| step.to.tile);
        (self.errand, self.route) = (Errand { intent: Intent::Flee, tile }, route);
    }
}
