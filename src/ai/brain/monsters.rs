//! Monsters, as a bot sees them: everywhere that they could soon be, and what a bomb would do to them.

use super::bits::{Bits, Place};
use super::board::Board;
use super::hazards::Hazards;
use super::situation::Situation;
use crate::ai::Span;
use crate::rules::monsters::{Posture, TURRET_WIND_UP, line_of_fire};
use crate::rules::{Dir, Event, Inputs, Monster, MonsterKind, NEVER, Player, State, TILE, Ticks, View};

/// Monsters further away than this are left out, and so are all but this many.
const NEAR: u32 = 9;
const MOST: usize = 12;
const CATCH_WORTH: i32 = 900;

/// The nearest first.
pub fn near<'a>(me: &Player, view: View<'a>) -> Vec<&'a Monster> {
    let mut near =
        Vec::from_iter(view.monsters.living().filter(|monster| monster.tile.manhattan(me.tile) <= NEAR));
    near.sort_by_key(|monster| monster.tile.manhattan(me.tile));
    near.truncate(MOST);
    near
}

/// Adds where each could be in the next `ticks`. The bot's own tile is left it until `spared_until`, so that
/// however close one has come, there is still a best way to run.
pub fn prowl(
    monsters: &[&Monster],
    ticks: Ticks,
    (here, spared_until): (Place, Ticks),
    board: &Board,
    view: View,
    hazards: &mut Hazards,
) {
    let (now, window) = (view.round.tick, board.window);
    let mut add = |tiles: Bits, start: Ticks| {
        hazards.haunt(tiles - Bits::one(here), Span { start, end: now + ticks });
        hazards.haunt(
            tiles & Bits::one(here),
            Span { start: start.max(spared_until), end: now + ticks.max(spared_until - now + 1) },
        );
    };
    let bombs = window.bits(view.bombs.live.iter().map(|bomb| bomb.tile));
    for monster in monsters.iter().filter(|monster| monster.posture(now) != Posture::Leaping) {
        let (kind, speed) = (monster.kind, monster.kind.description().chasing_speed);
        let open = match kind {
            MonsterKind::Chomper | MonsterKind::Ram | MonsterKind::Drake => board.floor,
            _ => board.walkable(kind == MonsterKind::Wisp) - bombs,
        };
        let body = window.bits(monster.body());
        let front = if monster.along > 0 { body.stepped(monster.facing) & open } else { body };
        add(body | front, now);
        if speed == 0 {
            continue;
        }
        // A tile is in reach from when the monster is on the centre of the one before.
        let to_centre = if monster.along > 0 { TILE - monster.along } else { -monster.along };
        let mut tick = monster.ready_at.max(now) + (to_centre / speed) as Ticks;
        let (mut reached, mut ring) = (body | front, front);
        while tick < now + ticks && !ring.is_empty() {
            let before = reached;
            ring = (ring.beside() & open) - reached;
            for &(near, far) in &board.warps {
                far.into_iter().filter(|_| ring.has(near)).for_each(|far| reached.add(far));
            }
            ring |= reached - before;
            reached |= ring;
            add(ring, tick);
            tick += (TILE / speed) as Ticks;
        }
    }
}

/// Adds the turrets' lines, which may be crossed, and are no place to wait for `ticks`.
pub fn watch_lines(situation: &Situation, ticks: Ticks, hazards: &mut Hazards) {
    let Situation { view, now, board, .. } = *situation;
    for turret in situation.monsters.iter().filter(|monster| monster.kind == MonsterKind::Turret) {
        let lines = Dir::ALL.into_iter().flat_map(|dir| line_of_fire(turret.tile, dir, view.map, view.bombs));
        let span = Span { start: turret.ready_at.max(now) + TURRET_WIND_UP, end: now + ticks };
        hazards.haunt(board.window.bits(lines), span);
    }
}

/// What a bomb dropped now is likely to catch, by playing the monsters on with a guess for their dice.
pub fn catch_worth(situation: &Situation) -> i32 {
    let Situation { view, me, now, .. } = *situation;
    let reach = u32::from(me.range()) + 4;
    if !situation.monsters.iter().any(|monster| monster.tile.manhattan(me.tile) <= reach) {
        return 0;
    }
    let (mut future, bomb) = (State::guessed_from(view), situation.bomb(me, situation.runner.place, now + 1));
    future.monsters.0 = situation.monsters.iter().map(|&monster| monster.clone()).collect();
    future.players.0.iter_mut().for_each(|player| player.protected_until = NEVER);
    let (id, mut caught, mut burns_until) = (future.bombs.place(bomb), 0, 0);
    while future.round.tick < bomb.due.min(now + 300) + view.settings.flame.min(60) {
        future.step(&Inputs::default());
        for event in &future.events.0 {
            match *event {
                Event::Exploded { bomb, .. } if Some(bomb) == id => {
                    burns_until = future.round.tick + view.settings.flame
                }
                Event::MonsterDied { .. } | Event::BossHurt { .. } if future.round.tick < burns_until => {
                    caught += 1
                }
                _ => {}
            }
        }
    }
    // The guess has the bot stand still, but a hound will follow it up to the bomb.
    let is_followed =
        situation.monsters.iter().any(|monster| monster.kind == MonsterKind::Hound && monster.is_chasing);
    CATCH_WORTH * caught + if is_followed { CATCH_WORTH / 2 } else { 0 }
}
