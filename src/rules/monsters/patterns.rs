//! Each attack's shape and timing. Stored replays depend on these numbers.

use super::attacks::{CHARGE_PER_TILE, TURRET_RANGE, TURRET_WIND_UP, line_of_fire};
use super::roaming::axes;
use super::{Monster, MonsterKind, Surroundings, square};
use crate::rules::{Bombs, Dir, Map, Ticks, Tile, mix};

/// Longer than a usual fuse, so that a bomb dropped at once finds it still there.
const BOSS_DAZE: Ticks = 200;
const LONGEST_CHARGE: i16 = 16;
/// How long a ram tries to line up, before it charges anyway.
const RAM_PATIENCE: Ticks = 150;
const BREATH_REACH: i16 = 7;
const SHOCK_REACH: i16 = 5;
const LANE_REACH: i16 = 12;

pub(super) struct Pattern {
    pub tiles: Vec<Tile>,
    /// Where the monster ends up.
    pub to: Tile,
    pub facing: Dir,
    pub wind_up: Ticks,
    pub blow: Ticks,
    pub daze: Ticks,
    /// How long it then roams before its next.
    pub prowl: Ticks,
}

/// The attack that it would make on `prey` now, if any.
pub(super) fn choose(monster: &Monster, prey: Tile, around: Surroundings, bombs: &Bombs) -> Option<Pattern> {
    match monster.kind {
        MonsterKind::Turret => shot(monster, around, bombs),
        MonsterKind::King => Some(leap(monster, prey, around)),
        MonsterKind::Yeti => Some(icicles(monster, prey, around.roll)),
        MonsterKind::Ram => charge(monster, prey, around),
        MonsterKind::Crusher => Some(stamp(monster, prey, around.roll)),
        MonsterKind::Drake => Some(breath(monster, prey)),
        MonsterKind::Blob
        | MonsterKind::Beetle
        | MonsterKind::Hound
        | MonsterKind::Wisp
        | MonsterKind::Chomper => None,
    }
}

/// A boss's usual timing, from where it stands.
fn standing(monster: &Monster, tiles: impl Iterator<Item = Tile>) -> Pattern {
    let &Monster { tile: to, facing, .. } = monster;
    Pattern { tiles: tiles.collect(), to, facing, wind_up: 90, blow: 20, daze: BOSS_DAZE, prowl: 60 }
}

fn shot(turret: &Monster, around: Surroundings, bombs: &Bombs) -> Option<Pattern> {
    let line = |dir| line_of_fire(turret.tile, dir, around.map, bombs);
    let is_in_sight = |&dir: &Dir| {
        around.prey(turret.tile, TURRET_RANGE as u32).any(|prey| line(dir).any(|tile| tile == prey))
    };
    let facing = Dir::ALL.into_iter().find(is_in_sight)?;
    Some(Pattern {
        facing,
        wind_up: TURRET_WIND_UP,
        blow: 14,
        daze: 70,
        prowl: 0,
        ..standing(turret, line(facing))
    })
}

/// In his second phase, the shock runs along his row and column.
fn leap(king: &Monster, prey: Tile, around: Surroundings) -> Pattern {
    let to = if around.settings.rules_version < 3 { prey } else { roomiest_near(prey, around.map) };
    let is_shaken = |tile: &Tile| king.is_enraged() && tile.in_line_with(to) && tile.manhattan(to) > 1;
    let tiles = square(to, 1).chain(square(to, SHOCK_REACH).filter(is_shaken));
    Pattern { to, wind_up: 95, blow: 10, prowl: 30, ..standing(king, tiles) }
}

/// Where a boss would cover `prey`, and as few walls and pits as it can.
fn roomiest_near(prey: Tile, map: &Map) -> Tile {
    let overhang = |&centre: &Tile| {
        (square(centre, 1).filter(|&tile| !map.may_open(tile)).count(), centre.manhattan(prey))
    };
    square(prey, 1).filter(|&tile| map.is_floor(tile)).min_by_key(overhang).unwrap_or(prey)
}

/// In its second phase they fall thicker, and further.
fn icicles(yeti: &Monster, prey: Tile, roll: u64) -> Pattern {
    let (reach, fifths) = if yeti.is_enraged() { (5, 3) } else { (3, 2) };
    // One diagonal is always spared, so that there is somewhere to go.
    let is_spared =
        |tile: Tile| (tile.x - prey.x) == (tile.y - prey.y) * if roll.is_multiple_of(2) { 1 } else { -1 };
    let falls = |&tile: &Tile| {
        tile == prey || !is_spared(tile) && mix(roll, (tile.y as u64) << 16 ^ tile.x as u64) % 5 < fifths
    };
    Pattern { wind_up: 100, ..standing(yeti, square(prey, reach).filter(falls)) }
}

fn charge(ram: &Monster, prey: Tile, around: Surroundings) -> Option<Pattern> {
    let (Surroundings { settings, map, now, .. }, [towards, aside]) = (around, axes(ram.tile, prey));
    // It spares someone who is under it, and so has to charge back out.
    let facing = towards.or((settings.rules_version >= 3).then(|| ram.facing.opposite()))?;
    if aside.is_some() && now < ram.attacks_from + RAM_PATIENCE && !ram.owes_follow_up {
        return None;
    }
    let ahead = |tiles| ram.tile.stride(facing, tiles);
    let length = (1..=LONGEST_CHARGE).take_while(|&tiles| map.is_floor(ahead(tiles))).count() as i16;
    let rank = |tiles| [-1, 0, 1].map(|aside| ahead(tiles).stride(facing.clockwise(), aside));
    let lane = standing(ram, (-1..=length + 1).flat_map(rank));
    Some(Pattern {
        to: ahead(length),
        facing,
        wind_up: 85,
        blow: CHARGE_PER_TILE * length as Ticks + 1,
        prowl: 20,
        ..lane
    })
}

/// A lane three tiles wide, across or down. In its second phase, both.
fn stamp(crusher: &Monster, prey: Tile, roll: u64) -> Pattern {
    let is_stamped = |tile: &Tile| {
        let lanes = [tile.x - prey.x, tile.y - prey.y].map(|aside| aside.abs() <= 1);
        if crusher.is_enraged() { lanes.contains(&true) } else { lanes[roll as usize % 2] }
    };
    Pattern {
        wind_up: if crusher.is_enraged() { 130 } else { 95 },
        ..standing(crusher, square(prey, LANE_REACH).filter(is_stamped))
    }
}

/// Its lines of fire change as it weakens.
fn breath(drake: &Monster, prey: Tile) -> Pattern {
    let burns = |tile: &Tile| match (tile.x - prey.x, tile.y - prey.y) {
        (dx, dy) if drake.wounds() < 3 => dx == 0 || dy == 0,
        (dx, _) if drake.wounds() < 6 => dx % 2 == 0,
        (dx, dy) => dx % 3 == 0 || dy % 3 == 0,
    };
    Pattern {
        blow: 30,
        daze: BOSS_DAZE - 60,
        prowl: 90,
        ..standing(drake, square(prey, BREATH_REACH).filter(burns))
    }
}
