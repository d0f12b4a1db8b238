//! The danger forecast: the real rules, run forward on a copy with nobody acting.
//!
//! Items play no part in the phases run here, so the result cannot betray hidden ones.

use super::{Danger, Span};
use crate::rules::closing::{WARNING, close_walls};
use crate::rules::{
    Bomb, Bombs, Dir, Event, Events, Flames, Map, NEVER, Player, Players, Round, Seat, Settings, Ticks, Tile,
    View, bfs_chains, bomb_motion, bombs, flames, hits,
};

/// How far a forecast looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Horizon {
    /// Walls that fall later than this are left out.
    pub walls: Ticks,
    /// Blasts later than this are left out.
    pub blasts: Ticks,
}

impl Horizon {
    /// Every blast, and the walls that have been announced.
    pub fn announced(now: Ticks) -> Self {
        Self { walls: now + WARNING, blasts: NEVER - 1 }
    }
}

/// Something a player might do, for asking "what if?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Drop(Bomb),
    Kick { seat: Seat, bomb_at: Tile, dir: Dir },
    Punch { seat: Seat, bomb_at: Tile, dir: Dir },
    Detonate { bomb_at: Tile },
}

struct Future<'a> {
    settings: &'a Settings,
    map: Map,
    /// Only copied once a bomb depends on them: by moving, or by waiting for its owner.
    players: std::borrow::Cow<'a, Players>,
    bombs: Bombs,
    flames: Flames,
    round: Round,
    events: Events,
}

/// Fills `danger` with what follows from `view`, given `deeds` at the stated ticks, in order.
pub fn predict(view: View, horizon: Horizon, mut deeds: &[(Ticks, Deed)], danger: &mut Danger) {
    let now = view.round.tick;
    danger.clear();
    for flame in view.flames.all() {
        danger.burn(flame.tile, Span { start: now, end: flame.until });
    }
    for bomb in view.bombs.live.iter().filter(|bomb| !bomb.is_moving()) {
        danger.bar(bomb.tile, now);
    }
    if !view.bombs.live.is_empty() || !deeds.is_empty() {
        let mut future = Future::of(view);
        loop {
            let next_deed = deeds.first().map_or(NEVER, |&(tick, _)| tick);
            let tick = future.next_change(horizon).min(next_deed).max(future.round.tick + 1);
            if tick > horizon.blasts {
                break;
            }
            let (due, later) = deeds.split_at(deeds.partition_point(|&(at, _)| at <= tick));
            future.run_tick(tick, horizon, due, danger);
            deeds = later;
        }
    }
    for wall in view.round.closing.falling_by(horizon.walls) {
        danger.burn(wall.tile, Span { start: wall.falls_at, end: NEVER });
    }
}

impl<'a> Future<'a> {
    fn of(view: View<'a>) -> Self {
        Self {
            settings: view.settings,
            map: view.map.clone(),
            players: std::borrow::Cow::Borrowed(view.players),
            bombs: view.bombs.clone(),
            flames: view.flames.clone(),
            round: view.round.clone(),
            events: Events(Vec::with_capacity(16)),
        }
    }

    /// While bombs only rest and tick, the quiet ticks between explosions can be skipped.
    fn next_change(&self, horizon: Horizon) -> Ticks {
        let live = &self.bombs.live;
        let owner_may_die = || {
            !self.flames.all().is_empty()
                || self.round.closing.next_fall() <= horizon.walls
                || self.players.0.iter().any(Player::is_bubbled)
        };
        if live.iter().any(|bomb| bomb.is_moving() || bomb.is_remote() && owner_may_die()) {
            return self.round.tick + 1;
        }
        live.iter().map(|bomb| bomb.due).min().unwrap_or(NEVER)
    }

    fn run_tick(&mut self, tick: Ticks, horizon: Horizon, deeds: &[(Ticks, Deed)], danger: &mut Danger) {
        self.events.0.clear();
        self.round.tick = tick;
        flames::expire(tick - 1, &mut self.map, &mut self.flames, &mut self.events);
        for &(_, deed) in deeds {
            self.perform(deed, danger);
        }
        let Self { settings, map, players, bombs, flames, round, events } = self;
        let any_moving = bombs.live.iter().any(Bomb::is_moving);
        if any_moving {
            bomb_motion::move_bombs(settings, round, map, players, bombs, events);
            for bomb in bombs.live.iter().filter(|bomb| !bomb.is_moving()) {
                danger.bar(bomb.tile, tick);
            }
        }
        close_walls(tick.min(horizon.walls), round, map, bombs, events);
        bombs::tick_fuses(round, map, bombs, flames, events);
        let first_new = flames.all().len();
        bfs_chains::chain_explosions(settings, round, map, bombs, flames, events);
        if any_moving || bombs.live.iter().any(Bomb::is_remote) {
            hits::apply_flames(settings, round, map, flames, players.to_mut(), bombs, events);
        }
        for flame in flames.all().range(first_new..) {
            danger.burn(flame.tile, Span { start: tick, end: flame.until });
        }
        for event in &events.0 {
            if let &Event::Exploded { tile, .. } = event {
                danger.unbar(tile, tick);
            }
        }
    }

    fn perform(&mut self, deed: Deed, danger: &mut Danger) {
        let now = self.round.tick;
        match deed {
            Deed::Drop(bomb) => {
                if self.bombs.place(bomb).is_some() {
                    danger.bar(bomb.tile, now + 1);
                }
            }
            Deed::Kick { seat, bomb_at, dir } => {
                if bomb_motion::kick(bomb_at, dir, seat, now, &self.map, &self.players, &mut self.bombs)
                    .is_some()
                {
                    danger.unbar(bomb_at, now + self.settings.slide / 2);
                }
            }
            Deed::Punch { seat, bomb_at, dir } => {
                if let Some(bomb) = self.bombs.at_mut(bomb_at) {
                    bomb_motion::punch(bomb, dir, seat, now, self.settings, &self.map);
                    danger.unbar(bomb_at, now);
                }
            }
            Deed::Detonate { bomb_at } => {
                if let Some(bomb) = self.bombs.at_mut(bomb_at) {
                    bomb.due = now;
                }
            }
        }
    }
}
