//! One moment as a bot believes it to be, and the means to ask "what if?" about it.

use super::bits::{Bits, Place};
use super::board::Board;
use super::compass::{CUT_OFF, Compass};
use super::flood::{Flood, Peril, Runner};
use super::hazards::Hazards;
use super::senses::{ENDGAME, Senses};
use super::skill::{Skill, Style};
use crate::ai::Span;
use crate::rules::ways::{Footing, Gait, ticks_from};
use crate::rules::{Bomb, Dir, Monster, Player, SECOND, Ticks, Tile, View};
use smallvec::SmallVec;

/// Opponents further away than this are left out of tactics.
const NEAR: u32 = 7;
/// What one thought may spend on supposing, in hazards looked at.
const BUDGET: usize = 20_000;

pub struct Situation<'a> {
    pub view: View<'a>,
    pub me: &'a Player,
    pub now: Ticks,
    pub skill: Skill,
    pub style: Style,
    /// What makes its tastes its own.
    pub whim: u64,
    /// The tiles at hand that someone else is on, and was on first.
    pub taken: Bits,
    pub senses: &'a Senses,
    pub board: &'a Board,
    pub compass: &'a Compass,
    /// The bot, were it to stand until its next thought.
    pub runner: Runner,
    /// Everyone else who is on their feet and close enough to matter.
    pub others: SmallVec<[Other<'a>; 4]>,
    pub monsters: Vec<&'a Monster>,
}

#[derive(Clone, Copy)]
pub struct Other<'a> {
    pub player: &'a Player,
    pub is_foe: bool,
    pub is_dozing: bool,
    /// Setting off at once.
    pub runner: Runner,
}

/// `player` about to leave by the way that takes least time, or most.
pub fn runner(player: &Player, place: Place, view: View, pick: fn(Ticks, Ticks) -> Ticks) -> Runner {
    let (now, gait) = (view.round.tick, Gait::of(player, view.settings));
    let ways = Footing::of(player)
        .ways(view.map, Dir::ALL)
        .filter(|way| view.map.admits(way.to.tile, gait.is_ghost));
    let ticks = ways.map(|way| ticks_from(player, way, view.settings, view.map)).reduce(pick);
    let leaves = now + ticks.unwrap_or(gait.own.from_rest);
    Runner { place, since: now, leaves, gait, protected_until: player.protected_until, margin: 0 }
}

/// A bot that `is_stalking` looks further, or a way round that first leads away would lose it its prey.
pub fn others<'a>(
    me: &Player,
    is_stalking: bool,
    view: View<'a>,
    senses: &Senses,
    board: &Board,
) -> SmallVec<[Other<'a>; 4]> {
    let other = |player: &'a Player| {
        let is_foe = player.side != me.side;
        let is_near = !is_foe || player.tile.manhattan(me.tile) <= if is_stalking { NEAR + 3 } else { NEAR };
        let place = board
            .window
            .place(player.tile)
            .filter(|_| is_near && player.seat != me.seat && player.is_active())?;
        // A teammate may be a person who is looking elsewhere.
        let stirred_at = senses.stirred_at[player.seat];
        let is_dozing = match is_foe {
            true => senses.is_dozing(player.seat, view.round.tick),
            false => stirred_at == 0 || view.round.tick >= stirred_at + SECOND,
        };
        Some(Other {
            player,
            is_foe,
            is_dozing,
            runner: runner(player, place, view, |one, other| (one + other) / 2),
        })
    };
    view.players.0.iter().filter_map(other).collect()
}

impl<'a> Situation<'a> {
    pub fn foes(&self) -> impl Iterator<Item = &Other<'a>> {
        self.others.iter().filter(|other| other.is_foe)
    }

    pub fn is_engaged(&self) -> bool {
        self.foes().next().is_some()
    }

    pub fn flood<'h>(&'h self, hazards: &'h Hazards, runner: Runner) -> Flood<'h> {
        Flood::new(self.board, hazards, runner)
    }

    pub fn peril(&self, hazards: &Hazards, runner: Runner) -> Peril {
        self.flood(hazards, runner).peril(self.view.settings.fuse)
    }

    /// A bomb on the last tile keeps everyone else off it, if the round ends before its fuse does.
    pub fn can_seal_last_tile(&self) -> bool {
        self.compass.points_inward
            && self.compass.steps(self.me.tile) == 0
            && self.me.fuse_end(self.now, self.view.settings).min(self.now + self.view.settings.fuse)
                > self.senses.horizon.blasts
            && self
                .foes()
                .all(|foe| foe.player.tile != self.me.tile && self.compass.steps(foe.player.tile) != CUT_OFF)
    }

    /// To join someone on the last tile is to draw, which is worth nothing. It fights from outside instead.
    pub fn is_futile(&self, tile: Tile) -> bool {
        let is_last = self.compass.steps(tile) == 0 && self.compass.last_stand <= self.now + ENDGAME;
        self.compass.points_inward && is_last && self.is_held(tile)
    }

    /// Whether an opponent is on it.
    pub fn is_held(&self, tile: Tile) -> bool {
        let is_at_hand = self.board.window.place(tile).is_some_and(|place| self.taken.has(place));
        self.is_engaged() && is_at_hand
            || tile.manhattan(self.me.tile) > 1 && self.foes().any(|foe| foe.player.tile == tile)
    }

    /// Whether nobody near is going anywhere, so that any blast that reaches them will do.
    pub fn has_sitting_targets(&self) -> bool {
        self.foes().all(|foe| foe.is_dozing)
    }

    pub fn is_spent(&self, hazards: &Hazards) -> bool {
        hazards.work.get() > BUDGET
    }

    /// The bomb that `player` would drop at `tick`. A remote one is given the usual fuse.
    pub fn bomb(&self, player: &Player, place: Place, tick: Ticks) -> Bomb {
        let due = player.fuse_end(tick, self.view.settings).min(tick + self.view.settings.fuse);
        Bomb { tile: self.board.window.tile(place), ..Bomb::of(player, due) }
    }

    pub fn drop(&self, player: &Player, place: Place, tick: Ticks) -> Drop {
        let bomb = self.bomb(player, place, tick);
        Drop { place, cover: self.board.cover(&bomb, self.view), span: Span { start: tick, end: bomb.due } }
    }

    pub fn can_drop_at(&self, hazards: &Hazards, runner: Runner) -> bool {
        self.board.floor.has(runner.place) && !hazards.has_bomb(runner.place, runner.since)
    }
}

/// A supposed bomb.
#[derive(Clone, Copy)]
pub struct Drop {
    pub place: Place,
    pub cover: Bits,
    pub span: Span,
}

/// What `ask` makes of the hazards with these bombs added.
pub fn supposing<T>(hazards: &mut Hazards, drops: &[Drop], ask: impl FnOnce(&mut Hazards) -> T) -> T {
    let mark = hazards.mark();
    drops.iter().for_each(|drop| hazards.drop(drop.place, drop.cover, drop.span));
    let answer = ask(hazards);
    hazards.undo(mark);
    answer
}
