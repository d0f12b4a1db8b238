//! The danger forecast: the real rules, run forward on a copy with nobody acting.

use super::{Danger, Span};
use crate::rules::closing::WARNING;
use crate::rules::triggers::{Thing, When};
use crate::rules::{
    Bomb, Cause, CurseKind, Dir, Event, Goal, Ground, Inputs, Life, MountKind, NEVER, Player, Round, SECOND,
    Seat, Settings, State, Ticks, Tile, View, bomb_motion,
};

/// How long a bomb that waits for a button is followed while it moves, since it may circle for ever.
const AIMLESS: Ticks = 5 * SECOND;

/// No wall matters this far from a player, and on a vast map thousands fall at once.
const WALL_REACH: u32 = 24;
const MANY_WALLS: usize = 200;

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
    Kick {
        seat: Seat,
        bomb_at: Tile,
        dir: Dir,
    },
    Punch {
        seat: Seat,
        bomb_at: Tile,
        dir: Dir,
    },
    Detonate {
        bomb_at: Tile,
    },
    /// The crate is gone, or the strongbox has become one.
    Munch(Tile),
}

/// A measure of how long something took to work out, which is the same on any machine.
pub type Work = usize;

/// That of one tick of the rules.
pub fn work_of_step(state: &State) -> Work {
    state.bombs.live.len() + state.players.0.len() + state.monsters.0.len() + state.events.0.len()
}

/// Fills `danger` with what follows from `view`, given `deeds` at the stated ticks, in order.
pub fn predict(view: View, horizon: Horizon, deeds: &[(Ticks, Deed)], danger: &mut Danger) -> Work {
    let mut work = view.flames.all().len();
    danger.clear();
    for flame in view.flames.all() {
        danger.burn(flame.tile, Span { start: view.round.tick, end: flame.until });
    }
    if !view.bombs.live.is_empty() || !deeds.is_empty() || view.round.triggers.announced().next().is_some() {
        let mut future = State::guessed_from(view);
        future.round.triggers.keep_only_foreseeable();
        future.round.closing.stop_after(horizon.walls);
        future.round.goal = Goal::Survive;
        if !depends_on_players(view, deeds) {
            future.players.0.clear();
        }
        // Loose items stop no blast, and scattering a dead player's would search the whole map.
        future.players.0.iter_mut().for_each(|player| player.carried.fill(0));
        work += follow(future, horizon.blasts, deeds, danger);
    }
    for wall in view.round.walls_by(horizon.walls) {
        danger.burn(wall.tile, Span { start: wall.falls_at, end: NEVER });
    }
    for attack in view
        .monsters
        .living()
        .flat_map(|monster| &monster.attack)
        .filter(|attack| attack.ends_at > view.round.tick)
    {
        // On a crate it would read as the blast that clears it.
        for &tile in attack.tiles.iter().filter(|&&tile| view.map.is_floor(tile)) {
            danger.insert(tile, Span { start: attack.lands_at.max(view.round.tick), end: attack.ends_at });
        }
    }
    work
}

/// For a player who may move. They could stop a bomb on a belt anywhere, or get out of its way, so it allows for
/// each. Everyone is taken to hold their ground, which spares stepping through every tick in which they drift.
pub fn predict_for(
    seat: Seat,
    view: View,
    horizon: Horizon,
    deeds: &[(Ticks, Deed)],
    danger: &mut Danger,
) -> Work {
    let closing = &view.round.closing;
    let local = (closing.falling_by(horizon.walls).len() > MANY_WALLS).then(|| Round {
        closing: closing.around(view.players.0[seat].tile, WALL_REACH, horizon.walls),
        ..view.round.clone()
    });
    let settings = Settings { belts_carry_players: false, ..view.settings.clone() };
    let view = View { settings: &settings, round: local.as_ref().unwrap_or(view.round), ..view };
    let mut work = predict(view, horizon, deeds, danger);
    if view.map.grounds.has_belts() && depends_on_players(view, deeds) {
        let (mut players, mut other) = (view.players.clone(), Danger::new(view.map));
        players.0[seat].life = Life::Dead { at: 0, cause: Cause::Forfeit };
        let stopped = Settings { belt_speed: 1, ..settings.clone() };
        for settings in [&settings, &stopped] {
            work += predict(View { settings, players: &players, ..view }, horizon, deeds, &mut other);
            danger.merge(&other);
        }
    }
    work
}

/// Players stop bombs that move, a remote bomb gets a fuse when its owner dies, and a muncher lets a blast through.
/// They also hold up what is to arrive on their tile, and may stand on a switch.
fn depends_on_players(view: View, deeds: &[(Ticks, Deed)]) -> bool {
    let depends = |bomb: &Bomb| {
        bomb.is_moving() || bomb.is_remote() || matches!(view.map.ground(bomb.tile), Ground::Belt(_))
    };
    view.bombs.live.iter().any(depends)
        || view.players.0.iter().any(|player| player.trick() == Some(MountKind::Muncher))
        || view.round.triggers.announced().next().is_some()
        || view
            .round
            .triggers
            .pending()
            .any(|trigger| matches!(trigger.when, When::Step(_)) && !trigger.opens().is_empty())
        || deeds.iter().any(|(_, deed)| !matches!(deed, Deed::Drop(bomb) if !depends(bomb)))
}

/// Steps only through the ticks in which something happens.
fn follow(mut future: State, last: Ticks, mut deeds: &[(Ticks, Deed)], danger: &mut Danger) -> Work {
    let (loses_interest_at, mut work) = (future.round.tick + AIMLESS, 0);
    let mut last_fire = future.round.tick;
    loop {
        let now = future.round.tick;
        last_fire = if future.flames.all().is_empty() { last_fire } else { now + future.settings.flame };
        // A thing may wait for ever for its tile to be clear.
        let may_arrive = now < last_fire + AIMLESS && future.round.triggers.announced().next().is_some();
        let next_deed = deeds.first().map_or(NEVER, |&(tick, _)| tick.max(now + 1));
        let tick = if may_yet_explode(&future)
            || may_arrive
            || now < loses_interest_at && !future.bombs.live.is_empty()
        {
            future.next_change().min(next_deed)
        } else {
            next_deed
        };
        for bomb in future.bombs.live.iter().filter(|bomb| !bomb.is_airborne()) {
            danger.bar(bomb.tile, Span { start: now, end: if tick > last { NEVER } else { tick } });
        }
        if tick > last {
            return work;
        }

        let (due, later) = deeds.split_at(deeds.partition_point(|&(at, _)| at <= tick));
        deeds = later;
        for &(_, deed) in due {
            perform(deed, tick, &mut future);
        }
        for player in &mut future.players.0 {
            player.curse.take_if(|curse| curse.kind == CurseKind::Dropping);
        }
        future.round.tick = tick - 1;
        future.step(&Inputs::default());
        work += work_of_step(&future);
        note_latest_tick(&future, danger);
    }
}

fn note_latest_tick(State { settings, flames, round, events, .. }: &State, danger: &mut Danger) {
    let (start, end) = (round.tick, round.tick + settings.flame);
    for flame in flames.all().iter().rev().take_while(|flame| flame.until == end) {
        danger.burn(flame.tile, Span { start, end });
    }
    for event in &events.0 {
        if let &Event::Arrived { tile, thing: thing @ Thing::Terrain(_), .. } = event
            && thing != Thing::FLOOR
        {
            danger.bar(tile, Span { start, end: NEVER });
        }
    }
}

/// A remote bomb waits for ever, unless something can still reach it or its owner.
fn may_yet_explode(future: &State) -> bool {
    let State { bombs, flames, players, round, .. } = future;
    let is_eventful = || {
        !flames.all().is_empty()
            || round.closing.next_fall() < NEVER
            || players.0.iter().any(Player::is_bubbled)
    };
    bombs.live.iter().any(|bomb| bomb.due < NEVER - 1 || is_eventful())
}

fn perform(deed: Deed, now: Ticks, future: &mut State) {
    let State { settings, map, players, bombs, .. } = future;
    match deed {
        Deed::Drop(bomb) => _ = bombs.place(bomb),
        Deed::Kick { seat, bomb_at, dir } => {
            _ = bomb_motion::kick(bomb_at, dir, &players.0[seat], now, map, players, bombs)
        }
        Deed::Punch { seat, bomb_at, dir } => {
            if let Some(bomb) = bombs.at_mut(bomb_at) {
                bomb_motion::punch(bomb, dir, seat, now, settings, map);
            }
        }
        Deed::Munch(tile) => {
            if map.is_crate(tile) {
                map.cells[tile].terrain = map.terrain(tile).damaged();
            }
        }
        Deed::Detonate { bomb_at } => {
            if let Some(bomb) = bombs.at_mut(bomb_at) {
                bomb.due = now;
            }
        }
    }
}
