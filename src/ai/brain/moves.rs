//! The five things that a bot's feet can do next.

use super::bits::Place;
use super::flood::{DOOMED, Peril, Runner};
use super::hazards::Hazards;
use super::situation::{Situation, supposing};
use crate::rules::movement::can_enter;
use crate::rules::ways::{Footing, Way, ticks_from};
use crate::rules::{Bombs, CurseKind, Dir, Ticks, Tile};
use smallvec::SmallVec;

/// How many of a curse's bombs it plans a way out for.
const CURSED_BOMBS: u8 = 4;

/// A step, or standing until the next thought.
#[derive(Clone, Copy)]
pub struct Move {
    pub way: Option<Way>,
    /// The bot when it is done.
    pub runner: Runner,
    /// A warp that it passes over on the way.
    over: Option<Place>,
    /// Where it ends, if a flood from `runner` cannot tell what lies on from there: through a warp that leaves the
    /// window, or on the rim of one.
    pub blind_end: Option<Tile>,
}

impl Move {
    /// If nobody acts.
    pub fn peril(&self, situation: &Situation, hazards: &mut Hazards) -> Peril {
        let (me, runner) = (situation.me, self.runner);
        let is_caught = self.way.is_some()
            && (runner.is_caught(situation.runner.place, situation.now, runner.since, hazards)
                || hazards.has_bomb(runner.place, runner.since)
                || self
                    .over
                    .is_some_and(|warp| runner.is_caught(warp, runner.since, runner.leaves, hazards)));
        if is_caught {
            return DOOMED;
        }
        let is_dropping = me.suffers(CurseKind::Dropping) && self.way.is_some();
        trailing_bombs(
            situation,
            hazards,
            runner,
            if is_dropping { situation.view.bombs.spare(me).min(CURSED_BOMBS) } else { 0 },
        )
    }
}

/// The least peril of a runner who cannot help dropping a bomb on each of its next tiles.
fn trailing_bombs(situation: &Situation, hazards: &mut Hazards, runner: Runner, bombs: u8) -> Peril {
    if bombs == 0 || !situation.can_drop_at(hazards, runner) {
        return situation.peril(hazards, runner);
    }
    supposing(hazards, &[situation.drop(situation.me, runner.place, runner.since)], |hazards| {
        if bombs == 1 || situation.peril(hazards, runner) == DOOMED {
            return situation.peril(hazards, runner);
        }
        let steps = SmallVec::<[_; 4]>::from_iter(situation.flood(hazards, runner).spots(1).skip(1));
        steps
            .into_iter()
            .map(|(next, _)| trailing_bombs(situation, hazards, next, bombs - 1))
            .min()
            .unwrap_or(DOOMED)
    })
}

/// Standing first, then each step that is clear, begun after `delay`.
pub fn moves(situation: &Situation, real: &Bombs, order: [Dir; 4], delay: Ticks) -> SmallVec<[Move; 5]> {
    let Situation { view, me, now, board, runner, .. } = *situation;
    let is_open = |tile| can_enter(me, tile, view.map, real);
    let ways = Footing::of(me)
        .ways(view.map, order)
        .filter(|way| is_open(way.to.tile) && !way.needs_blocked.is_some_and(is_open));
    let steps = ways.filter_map(|way| {
        let entered = now + delay + ticks_from(me, way, view.settings, view.map);
        let (place, far) =
            (board.window.place(way.to.tile), way.to.warp(view.map).filter(|&far| is_open(far)));
        let (end, way) = (far.unwrap_or(way.to.tile), Some(way));
        match board.window.place(end) {
            Some(end) if far.is_some() => {
                Some(Move { way, runner: runner.on(end, entered).delayed(2), over: place, blind_end: None })
            }
            Some(end) => Some(Move { way, runner: runner.on(end, entered), over: None, blind_end: None }),
            None if situation.senses.danger.safe_from(end) > entered => None,
            None => Some(Move {
                way,
                runner: runner.on(place.unwrap_or(runner.place), entered),
                over: None,
                blind_end: Some(end),
            }),
        }
    });
    let blind_end = Footing::of(me).warp(view.map).filter(|&far| is_open(far)).map(|_| me.tile);
    [Move { way: None, runner: runner.delayed(delay), over: None, blind_end }]
        .into_iter()
        .chain(steps)
        .collect()
}
