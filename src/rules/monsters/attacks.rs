//! What turrets and bosses do. Each attack marks its tiles first, and leaves its maker dazed.

use super::roaming::axes;
use super::{Monster, MonsterKind, Surroundings, square};
use crate::rules::{Bombs, Dir, Event, Events, HALF_TILE, Map, SubTiles, TILE, Ticks, Tile};

pub(super) const BOSS_SIGHT: u32 = 24;
const TURRET_RANGE: i16 = 6;
pub const TURRET_WIND_UP: Ticks = 60;
/// The end of the king's wind-up, which he spends in the air.
pub const LEAP: Ticks = 34;
const CHARGE_PER_TILE: Ticks = 6;
const LONGEST_CHARGE: i16 = 16;
/// How long a ram tries to line up, before it charges anyway.
const RAM_PATIENCE: Ticks = 150;
const BREATH_REACH: i16 = 7;
/// Each hit takes this much off a boss's wind-up.
const RAGE: Ticks = 4;
/// Longer than a usual fuse, so that a bomb dropped at once finds it still there.
const BOSS_DAZE: Ticks = 200;
const ROUSING: Ticks = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// Where it is dangerous, from `lands_at` until `ends_at`.
    pub tiles: Vec<Tile>,
    pub lands_at: Ticks,
    pub ends_at: Ticks,
    /// Where the monster is before it, and after.
    pub from: Tile,
    pub to: Tile,
}

/// The tiles that a turret's shot would cross.
pub fn line_of_fire(from: Tile, dir: Dir, map: &Map, bombs: &Bombs) -> impl Iterator<Item = Tile> {
    let is_clear = |tile: &Tile| (map.is_floor(*tile) || map.is_pit(*tile)) && bombs.at(*tile).is_none();
    (1..=TURRET_RANGE).map(move |tiles| from.stride(dir, tiles)).take_while(is_clear)
}

/// Returns whether the monster, which is on a tile's centre, has begun to wind up.
pub(super) fn begin(monster: &mut Monster, around: Surroundings, bombs: &Bombs, events: &mut Events) -> bool {
    let Monster { kind, tile: from, attacks_from, .. } = *monster;
    let wounds = monster.wounds();
    let Surroundings { map, now, .. } = around;
    let Some(prey) = around.nearest_prey(from, BOSS_SIGHT).filter(|_| now >= attacks_from) else {
        return false;
    };
    let line = |dir: Dir, length: i16| (1..=length).map(move |tiles| from.stride(dir, tiles));
    // Its tiles, where it ends up, and the lengths of its wind-up, blow, daze and prowl.
    let (mut tiles, to, [winding, blow, daze, prowl]): (Vec<Tile>, _, _) = match kind {
        MonsterKind::Turret => {
            let shot = |dir| line_of_fire(from, dir, map, bombs);
            let is_in_sight = |&dir: &Dir| {
                around.prey(from, TURRET_RANGE as u32).any(|prey| shot(dir).any(|tile| tile == prey))
            };
            let Some(dir) = Dir::ALL.into_iter().find(is_in_sight) else { return false };
            monster.facing = dir;
            (shot(dir).collect(), from, [TURRET_WIND_UP, 14, 70, 0])
        }
        MonsterKind::King => (square(prey, 1).collect(), prey, [95, 10, BOSS_DAZE, 30]),
        MonsterKind::Ram => {
            let [Some(dir), aside] = axes(from, prey) else { return false };
            if aside.is_some() && now < attacks_from + RAM_PATIENCE {
                return false;
            }
            monster.facing = dir;
            let length = line(dir, LONGEST_CHARGE).take_while(|&tile| map.is_floor(tile)).count() as i16;
            let rank = |tiles| [-1, 0, 1].map(|aside| from.stride(dir, tiles).stride(dir.clockwise(), aside));
            (
                (-1..=length + 1).flat_map(rank).collect(),
                from.stride(dir, length),
                [85, CHARGE_PER_TILE * length as Ticks + 1, BOSS_DAZE, 20],
            )
        }
        MonsterKind::Drake => {
            let burns = |tile: &Tile| match (tile.x - prey.x, tile.y - prey.y) {
                (dx, dy) if wounds < 3 => dx == 0 || dy == 0,
                (dx, _) if wounds < 6 => dx % 2 == 0,
                (dx, dy) => dx % 3 == 0 || dy % 3 == 0,
            };
            (square(prey, BREATH_REACH).filter(burns).collect(), from, [90, 30, BOSS_DAZE - 60, 90])
        }
        MonsterKind::Blob
        | MonsterKind::Beetle
        | MonsterKind::Hound
        | MonsterKind::Wisp
        | MonsterKind::Chomper => return false,
    };
    tiles.retain(|&tile| !map.is_wall(tile));
    let lands_at = now + winding - RAGE * Ticks::from(wounds);
    let ends_at = lands_at + blow;
    (monster.ready_at, monster.attacks_from) = (ends_at + daze, ends_at + daze + prowl);
    monster.attack = Some(Attack { tiles, lands_at, ends_at, from, to });
    events.push(Event::WoundUp);
    true
}

/// A hit brings a dazed boss round, so that each attack leaves one opening and not several.
pub(super) fn rouse(monster: &mut Monster, now: Ticks) {
    if monster.posture(now) == super::Posture::Dazed {
        let cut = monster.ready_at.saturating_sub(now + ROUSING);
        (monster.ready_at, monster.attacks_from) = (monster.ready_at - cut, monster.attacks_from - cut);
    }
}

pub(super) fn carry_out(monster: &mut Monster, now: Ticks, events: &mut Events) {
    monster.attack.take_if(|_| now >= monster.ready_at);
    let Some(Attack { lands_at, ends_at, from, to, .. }) = monster.attack else { return };
    if now == lands_at {
        events.push(Event::Struck { kind: monster.kind, tile: to });
    }
    if monster.kind == MonsterKind::Ram && (lands_at..ends_at).contains(&now) {
        let gone = (now - lands_at) as SubTiles * TILE / CHARGE_PER_TILE as SubTiles;
        let tiles = (gone + HALF_TILE) / TILE;
        (monster.tile, monster.along) = (from.stride(monster.facing, tiles as i16), gone - tiles * TILE);
    } else if now == lands_at {
        monster.tile = to;
    }
}
