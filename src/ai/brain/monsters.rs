//! Monsters, as a bot sees them: everywhere that they could soon be counts as burning.

use super::bits::Bits;
use super::perception::NEAR;
use super::situation::Situation;
use crate::ai::Span;
use crate::rules::monsters::{Posture, TURRET_WIND_UP, line_of_fire};
use crate::rules::triggers::Thing;
use crate::rules::{Dir, Monster, MonsterKind, Player, TILE, Ticks, View};

/// It bounds the work of a thought.
const MOST_MONSTERS: usize = 12;

/// The nearest first.
pub fn near<'a>(me: &Player, view: View<'a>) -> Vec<&'a Monster> {
    let mut near =
        Vec::from_iter(view.monsters.living().filter(|monster| monster.tile.manhattan(me.tile) <= NEAR));
    near.sort_by_key(|monster| monster.tile.manhattan(me.tile));
    near.truncate(MOST_MONSTERS);
    near
}

/// Where they could be or shoot, and when, as far as the bot looks ahead.
pub fn reach(situation: &Situation) -> Vec<(Bits, Span)> {
    let Situation { now, runner, .. } = *situation;
    let (here, end) = (Bits::one(runner.place), now + situation.foresight);
    // Its own tile is spared until it can leave, so that however close one is there is a best way to run.
    let spared_until = now + runner.gait.own.per_tile + runner.margin;
    let mut reach = Vec::new();
    for monster in situation.monsters.iter().filter(|monster| monster.posture(now) != Posture::Leaping) {
        for (tiles, start) in steps_of(monster, situation).into_iter().chain(shots_of(monster, situation)) {
            reach.push((tiles - here, Span { start, end }));
            reach.push((
                tiles & here,
                Span { start: start.max(spared_until), end: end.max(spared_until + 1) },
            ));
        }
    }
    let arrivals =
        situation.view.round.triggers.announced().filter(|(thing, _)| matches!(thing, Thing::Monster(_)));
    for (_, mark) in arrivals {
        let tiles = situation.board.window.bits([mark.tile]);
        reach.push((tiles | tiles.beside(), Span { start: mark.due.max(spared_until), end }));
    }
    reach.retain(|(tiles, span)| !tiles.is_empty() && span.start < span.end);
    reach
}

/// Its body, and then each ring of tiles that it could walk to, with the tick from which it could be there.
fn steps_of(monster: &Monster, situation: &Situation) -> Vec<(Bits, Ticks)> {
    let Situation { view, now, ref board, .. } = *situation;
    let bombs = board.window.bits(view.bombs.live.iter().map(|bomb| bomb.tile));
    let open = match monster.kind {
        kind if kind.is_boss() || kind == MonsterKind::Chomper => board.floor,
        kind => board.walkable(kind == MonsterKind::Wisp) - bombs,
    };
    let body = board.window.bits(monster.body());
    let mut ring = if monster.along > 0 { body.stepped(monster.facing) & open } else { body };
    let (mut reached, speed) = (body | ring, monster.pace(true));
    let mut rings = vec![(reached, now)];
    if speed == 0 {
        return rings;
    }
    // A tile is in reach from when the monster is on the centre of the one before.
    let to_centre = if monster.along > 0 { TILE - monster.along } else { -monster.along };
    let first = monster.ready_at.max(now) + (to_centre / speed) as Ticks;
    for tick in (first..now + situation.foresight).step_by((TILE / speed) as usize) {
        ring = (ring.beside() & open) - reached;
        for &(near, far) in &board.warps {
            ring |= far.map_or(Bits::NONE, Bits::one).only_if(ring.has(near)) - reached;
        }
        reached |= ring;
        rings.push((ring, tick));
    }
    rings
}

/// A turret's lines, which may be crossed while it winds up.
fn shots_of(monster: &Monster, situation: &Situation) -> Option<(Bits, Ticks)> {
    let Situation { view, now, ref board, .. } = *situation;
    let lines = Dir::ALL.into_iter().flat_map(|dir| line_of_fire(monster.tile, dir, view.map, view.bombs));
    (monster.kind == MonsterKind::Turret)
        .then(|| (board.window.bits(lines), monster.ready_at.max(now) + TURRET_WIND_UP))
}
