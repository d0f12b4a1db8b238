//! How monsters get about. They walk from centre to centre, and choose a way at each.

use super::{Monster, MonsterKind, Surroundings, attacks};
use crate::rules::bfs_solver::Distances;
use crate::rules::movement::{belt_under, pace};
use crate::rules::{Bombs, Dir, Event, Events, Ground, HALF_TILE, TILE, Ticks, Tile};
use smallvec::SmallVec;

/// In steps: how far a hound smells a player, and a chomper a bomb.
const SCENT: u16 = 6;
const CHEWING: Ticks = 100;
/// How long one with nowhere to go waits before it looks again.
const PAUSE: Ticks = 6;
/// A boss that strikes from afar keeps about this far from its prey.
const STAND_OFF: u32 = 5;

pub(super) fn roam(monster: &mut Monster, around: Surroundings, bombs: &mut Bombs, events: &mut Events) {
    let (own_speed, Surroundings { settings, map, .. }) = (monster.pace(monster.is_chasing), around);
    let belt = belt_under(monster.tile, settings, map).filter(|_| !monster.kind.is_boss());
    let (before, after) = (monster.along, monster.along + pace(own_speed, monster.facing, belt, settings));
    if before <= 0 && after >= 0 || own_speed == 0 {
        monster.along = 0;
        if let Some(dir) = at_centre(monster, before < 0, around, bombs, events) {
            (monster.facing, monster.along) = (dir, after.max(1));
        }
    } else if after <= HALF_TILE {
        monster.along = after;
    } else if admits(monster.kind, monster.tile.step(monster.facing), around, bombs) {
        (monster.tile, monster.along) = (monster.tile.step(monster.facing), after - TILE);
    } else {
        (monster.facing, monster.along) = (monster.facing.opposite(), -before);
    }
}

fn admits(kind: MonsterKind, tile: Tile, Surroundings { map, .. }: Surroundings, bombs: &Bombs) -> bool {
    match kind {
        MonsterKind::Drake => tile.neighbours().iter().all(|&beside| map.cells.contains(beside)),
        MonsterKind::Chomper
        | MonsterKind::King
        | MonsterKind::Ram
        | MonsterKind::Yeti
        | MonsterKind::Crusher => map.is_floor(tile),
        _ => map.admits(tile, kind == MonsterKind::Wisp) && bombs.at(tile).is_none(),
    }
}

/// Does what there is to do on a tile's centre. Returns the way on, unless it stays.
fn at_centre(
    monster: &mut Monster,
    has_arrived: bool,
    around: Surroundings,
    bombs: &mut Bombs,
    events: &mut Events,
) -> Option<Dir> {
    let Monster { kind, tile, facing, .. } = *monster;
    let Surroundings { map, now, .. } = around;
    if let Some(bomb) = bombs.at(tile).map(|bomb| bomb.id).filter(|_| kind == MonsterKind::Chomper) {
        bombs.live.retain(|other| other.id != bomb);
        events.push(Event::Eaten { bomb, tile });
        (monster.ready_at, monster.is_chasing) = (now + CHEWING, true);
        return None;
    }
    let is_open = |tile| admits(kind, tile, around, bombs);
    let obeys_ground = has_arrived && !kind.is_boss();
    if let Some(to) = map.grounds.warp_from(tile).filter(|&to| obeys_ground && is_open(to)) {
        events.push(Event::Warped { from: std::mem::replace(&mut monster.tile, to), to });
    } else if obeys_ground && map.ground(tile) == Ground::Ice && is_open(tile.step(facing)) {
        return Some(facing);
    }
    if attacks::begin(monster, around, bombs, events) {
        return None;
    }
    let tile = monster.tile;
    let chase = match kind {
        MonsterKind::Hound => towards(around.prey(tile, SCENT.into()), tile, around, is_open),
        MonsterKind::Chomper => towards(
            bombs.live.iter().filter(|bomb| !bomb.is_airborne()).map(|bomb| bomb.tile),
            tile,
            around,
            is_open,
        ),
        _ => None,
    };
    if !std::mem::replace(&mut monster.is_chasing, chase.is_some())
        && chase.is_some()
        && kind == MonsterKind::Hound
    {
        events.push(Event::Barked);
    }
    let leads_on = |dir: &Dir| is_open(tile.step(*dir));
    let way = chase.or_else(|| match kind {
        MonsterKind::Blob | MonsterKind::Wisp | MonsterKind::Hound | MonsterKind::Chomper => {
            wander(facing, around.roll, leads_on)
        }
        MonsterKind::Beetle => {
            let (left, back) = (facing.clockwise().opposite(), facing.opposite());
            // Out in the open it goes straight on, until it meets a wall to follow.
            let has_wall_ended = !is_open(tile.step(back).step(left));
            has_wall_ended
                .then_some(left)
                .into_iter()
                .chain([facing, facing.clockwise(), left, back])
                .find(leads_on)
        }
        MonsterKind::Ram => around
            .nearest_prey(tile, attacks::BOSS_SIGHT)
            .and_then(|prey| axes(tile, prey)[1])
            .filter(leads_on),
        MonsterKind::Drake | MonsterKind::Yeti | MonsterKind::Crusher => {
            let prey = around
                .nearest_prey(tile, attacks::BOSS_SIGHT)
                .filter(|prey| prey.manhattan(tile) > STAND_OFF);
            prey.and_then(|prey| axes(tile, prey)[0]).filter(leads_on)
        }
        MonsterKind::Turret | MonsterKind::King => None,
    });
    if way.is_none() {
        monster.ready_at = now + PAUSE;
    }
    way
}

/// The ways from one tile towards another: along the axis on which they are further apart, then the other.
pub(super) fn axes(from: Tile, to: Tile) -> [Option<Dir>; 2] {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let [across, down] = [(dx.signum(), 0), (0, dy.signum())]
        .map(|delta| Dir::ALL.into_iter().find(|dir| dir.delta() == delta));
    if dx.abs() >= dy.abs() { [across, down] } else { [down, across] }
}

/// Straight on is twice as likely as each turn.
fn wander(facing: Dir, roll: u64, leads_on: impl Fn(&Dir) -> bool) -> Option<Dir> {
    let right = facing.clockwise();
    let ways: SmallVec<[Dir; 4]> =
        [facing, facing, right, right.opposite()].into_iter().filter(&leads_on).collect();
    roll.checked_rem(ways.len() as u64)
        .map(|nth| ways[nth as usize])
        .or(Some(facing.opposite()).filter(leads_on))
}

/// The first step of the BFS route to the nearest of `targets`, if one is within its scent.
fn towards(
    targets: impl Iterator<Item = Tile>,
    from: Tile,
    around: Surroundings,
    is_open: impl Fn(Tile) -> bool,
) -> Option<Dir> {
    let targets: SmallVec<[Tile; 8]> =
        targets.filter(|target| target.manhattan(from) <= SCENT.into()).collect();
    if targets.is_empty() {
        return None;
    }
    let near = Distances::within(SCENT, from, around.map, is_open);
    let target = near.order.iter().skip(1).find(|tile| targets.contains(tile))?;
    from.dir_to(near.route_to(*target)?[1])
}
