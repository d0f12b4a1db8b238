//! The five things that a bot's feet can do next.

use super::bits::{Bits, Place};
use super::flood::{DOOMED, Peril, Runner};
use super::hazards::Hazards;
use super::situation::{Situation, supposing};
use crate::rules::movement::can_enter;
use crate::rules::ways::{Footing, Way, ticks_from};
use crate::rules::{Bombs, CurseKind, Dir, Ground, Ticks, Tile};
use smallvec::{SmallVec, smallvec};

/// How many of a curse's bombs it plans a way out for.
const CURSED_BOMBS: u8 = 4;
/// With nobody within this many tiles, it walks through a corridor without thinking again.
const CLEAR_ROAD: u32 = 3;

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
    /// Whether fire or a bomb meets it on the way.
    fn is_caught(&self, situation: &Situation, hazards: &Hazards) -> bool {
        let runner = self.runner;
        self.way.is_some()
            && (runner.is_caught(situation.runner.place, situation.now, runner.since, hazards)
                || hazards.has_bomb(runner.place, runner.since)
                || self.over.is_some_and(|warp| runner.is_caught(warp, runner.since, runner.leaves, hazards)))
    }

    /// If nobody acts. Most moves end where nothing will burn, which takes no flood to tell.
    pub fn survives(&self, situation: &Situation, hazards: &mut Hazards, doomed: Bits) -> bool {
        if doomed.has(self.runner.place) || situation.me.suffers(CurseKind::Dropping) {
            self.peril(situation, hazards) < DOOMED
        } else {
            !self.is_caught(situation, hazards)
        }
    }

    /// The tile after this step's, where a corridor leaves nothing to decide on the way and nobody is close.
    pub fn onward(&self, situation: &Situation, hazards: &Hazards) -> Option<Tile> {
        let Situation { view, me, board, now, .. } = *situation;
        let (dir, here) = (self.way?.dir?, Bits::one(self.runner.place));
        let (through, ahead) = (self.way?.to.tile, here.stepped(dir));
        let beyond = through.step(dir);
        let is_corridor =
            (here.beside() & board.walkable(me.is_ghost())) - Bits::one(situation.runner.place) == ahead;
        let is_quiet = me.curse.is_none()
            && situation.monsters.is_empty()
            && situation.others.iter().all(|other| other.player.tile.manhattan(through) > CLEAR_ROAD);
        let is_plain = [through, beyond].into_iter().all(|tile| view.map.ground(tile) == Ground::Plain);
        let is_safe = || !(ahead - board.skulls - hazards.shunned - hazards.doomed(now)).is_empty();
        (is_corridor && is_quiet && is_plain && is_safe()).then_some(beyond)
    }

    /// If nobody acts.
    pub fn peril(&self, situation: &Situation, hazards: &mut Hazards) -> Peril {
        let (me, runner) = (situation.me, self.runner);
        if self.is_caught(situation, hazards) {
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
    let mut moves = smallvec![Move { way: None, runner: runner.delayed(delay), over: None, blind_end }];
    steps.for_each(|step| moves.push(step));
    moves
}
