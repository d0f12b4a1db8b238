//! What the buttons could do from where a bot stands, tried against the real forecast.

use super::harm::{harm, is_considerate};
use super::risk::Threats;
use super::route::has_way_out;
use super::situation::{ROOM_TO_TURN, Situation};
use crate::ai::forecast::Deed;
use crate::ai::safe_spans::Search;
use crate::rules::bomb_motion::has_room;
use crate::rules::mounts::TRICK;
use crate::rules::movement::drifts;
use crate::rules::ways::{Footing, heading_to_stay, ticks_from};
use crate::rules::{Bomb, Dir, Input, Item, MountKind, Player, Ticks, View};

/// A bomb within this many tiles is seen at once, and keeps it from dropping one until it is understood.
const UNNOTICED_BOMB_RADIUS: u32 = 2;

pub struct Press {
    input: Input,
    /// For how many ticks it is held.
    pub hold: Ticks,
    /// What it does, for the forecast.
    deeds: Vec<Deed>,
    /// What it is worth apart from any harm that the forecast shows.
    worth: f32,
}

impl Press {
    fn new(input: Input, deeds: Vec<Deed>) -> Self {
        Self { input, hold: 1, deeds, worth: 0.0 }
    }

    /// A bomb where it stands, if it can drop one.
    pub fn bomb(situation: &Situation) -> Option<Self> {
        let Situation { me, now, view, real_bombs, runner, .. } = *situation;
        // Two who each drop a bomb before making sense of the other's often die together.
        let startles = |bomb: &Bomb| {
            bomb.tile.manhattan(me.tile) <= UNNOTICED_BOMB_RADIUS
                && view.bombs.live.iter().all(|seen| seen.id != bomb.id)
        };
        let has_room = view.map.is_floor(me.tile) && real_bombs.at(me.tile).is_none();
        let deed = Deed::Drop(situation.bomb(me, runner.place, now + 1).bomb);
        (real_bombs.is_armed(me) && has_room && !real_bombs.live.iter().any(startles))
            .then(|| Self::new(Input::BOMB, vec![deed]))
    }

    /// A hop or a dash, which `tricks` has found to be safe.
    pub fn trick(dir: Dir) -> Self {
        Self::new(Input { action: true, ..Input::walk(dir) }, Vec::new())
    }

    pub fn drops_bomb(&self) -> bool {
        self.input.bomb
    }

    pub fn input(&self, me: &Player, view: View) -> Input {
        Input { walk: self.input.walk.or_else(|| bracing(me, view)).map(|dir| me.steered(dir)), ..self.input }
    }

    /// Its worth less its risk. `offered` is its worth to the aims, if they asked for it.
    /// `None` if it endangers a teammate, if A* finds no way out, or if it is pointless.
    pub fn score(&self, offered: Option<f32>, situation: &Situation, search: &mut Search) -> Option<f32> {
        let tick = situation.now + self.hold;
        let (danger, after) =
            situation.forecast(&Vec::from_iter(self.deeds.iter().map(|&deed| (tick, deed))));
        let is_safe = is_considerate(situation, &after) && has_way_out(situation, &danger, self.hold, search);
        let worth = || offered.unwrap_or_else(|| self.worth + harm(situation, &after, tick));
        // A press that gains nothing may still be its way out.
        let worth = is_safe.then(worth).filter(|&worth| worth > 0.0 || situation.is_in_danger())?;
        Some(worth - Threats::new(situation, &after).least_risk(self.hold))
    }
}

/// The way to lean during a press, so that the ground does not carry the bot off its tile.
fn bracing(me: &Player, view: View) -> Option<Dir> {
    heading_to_stay(me, view).filter(|_| drifts(me, view.settings, view.map, view.bombs))
}

/// Everything that its items let it do to bombs and crates.
pub fn item_presses(situation: &Situation) -> Vec<Press> {
    let Situation { me, view, .. } = *situation;
    let mut presses = Vec::from_iter(detonation(situation));
    for way in Footing::of(me).ways(view.map, Dir::ALL) {
        let (Some(dir), to_leave) = (way.dir, ticks_from(me, way, view.settings, view.map)) else { continue };
        presses.extend(munch(situation, dir));
        if let Some(bomb) = view.bombs.at(way.to.tile) {
            presses.extend(punch(me, bomb, dir));
            presses.extend(kick(situation, bomb, dir, to_leave));
        }
        if let Some(underfoot) = view.bombs.at(me.tile).filter(|_| to_leave >= ROOM_TO_TURN) {
            presses.extend(second_press(situation, underfoot, dir));
        }
    }
    presses
}

fn detonation(situation: &Situation) -> Option<Press> {
    let Situation { me, view, real_bombs, weights, .. } = *situation;
    let oldest = situation.oldest_remote()?;
    let ahead = me.tile.step(bracing(me, view).unwrap_or(me.facing));
    let would_punch = me.kit.has(Item::Punch) && real_bombs.at(ahead).is_some();
    (!would_punch).then(|| Press {
        worth: if situation.is_done_with_ambush() { weights.detonate } else { 0.0 },
        ..Press::new(Input::ACTION, vec![Deed::Detonate { bomb_at: oldest.tile }])
    })
}

fn munch(situation: &Situation, dir: Dir) -> Option<Press> {
    let Situation { me, weights, profile, .. } = *situation;
    let crate_at = me.tile.step(dir);
    let is_muncher = me.mount.is_some_and(|mount| mount.kind == MountKind::Muncher);
    (is_muncher && situation.can_do_trick(dir) && situation.danger.burns(crate_at).is_empty()).then(|| {
        Press {
            hold: TRICK + 1,
            worth: weights.munch * profile.greed,
            deeds: vec![Deed::Munch(crate_at)],
            ..Press::trick(dir)
        }
    })
}

fn punch(me: &Player, bomb: &Bomb, dir: Dir) -> Option<Press> {
    let deed = Deed::Punch { seat: me.seat, bomb_at: bomb.tile, dir };
    me.kit.has(Item::Punch).then(|| Press::new(Input { action: true, ..Input::walk(dir) }, vec![deed]))
}

fn kick(situation: &Situation, bomb: &Bomb, dir: Dir, to_leave: Ticks) -> Option<Press> {
    let Situation { me, view, runner, .. } = *situation;
    let can_kick = me.kit.has(Item::Kick) && bomb.can_be_kicked() && !view.map.is_wall(bomb.tile.step(dir));
    can_kick.then(|| Press {
        // A kick is made from the tile's centre, or from as far past it as the bot already is.
        hold: (to_leave + 2).saturating_sub(runner.gait.own.from_rest).max(1),
        ..Press::new(Input::walk(dir), vec![Deed::Kick { seat: me.seat, bomb_at: bomb.tile, dir }])
    })
}

/// On a bomb, the bomb button throws it with the glove, or lays the rest in a line.
fn second_press(situation: &Situation, underfoot: &Bomb, dir: Dir) -> Option<Press> {
    let Situation { me, now, view, real_bombs, runner, .. } = *situation;
    let deeds = if me.kit.has(Item::Glove) {
        vec![Deed::Punch { seat: me.seat, bomb_at: me.tile, dir }]
    } else if me.kit.has(Item::Line) && underfoot.owner == me.seat && real_bombs.is_armed(me) {
        let bomb = situation.bomb(me, runner.place, now + 1).bomb;
        let row = (1..=real_bombs.spare(me)).map(|tiles| me.tile.stride(dir, tiles.into()));
        let row = row.take_while(|&tile| has_room(tile, view.map, view.players, real_bombs));
        row.map(|tile| Deed::Drop(Bomb { tile, ..bomb })).collect()
    } else {
        Vec::new()
    };
    (!deeds.is_empty()).then(|| Press::new(Input { bomb: true, ..Input::walk(dir) }, deeds))
}
