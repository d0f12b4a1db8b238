//! What turrets and bosses do. Each attack marks its tiles first, and leaves its maker dazed.

use super::patterns::{self, Pattern};
use super::{Monster, MonsterKind, Surroundings};
use crate::rules::{Bombs, Dir, Event, Events, HALF_TILE, Map, SubTiles, TILE, Ticks, Tile};

pub(super) const BOSS_SIGHT: u32 = 24;
pub(super) const TURRET_RANGE: i16 = 6;
pub const TURRET_WIND_UP: Ticks = 60;
/// The end of the king's wind-up, which he spends in the air.
pub const LEAP: Ticks = 34;
pub(super) const CHARGE_PER_TILE: Ticks = 6;
/// Each hit takes this much off a boss's wind-up.
const RAGE: Ticks = 4;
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
    let Surroundings { map, now, .. } = around;
    let prey = around.nearest_prey(monster.tile, BOSS_SIGHT).filter(|_| now >= monster.attacks_from);
    let Some(pattern) = prey.and_then(|prey| patterns::choose(monster, prey, around, bombs)) else {
        return false;
    };
    let Pattern { mut tiles, to, facing, wind_up, blow, daze, prowl } = pattern;
    tiles.retain(|&tile| !map.is_wall(tile));
    // In their second phase these attack twice running, with no rest between.
    let doubles = monster.is_enraged() && matches!(monster.kind, MonsterKind::Ram | MonsterKind::Drake);
    monster.owes_follow_up = doubles && !monster.owes_follow_up;
    let (daze, prowl) = if monster.owes_follow_up { (0, 0) } else { (daze, prowl) };
    let lands_at = now + wind_up - RAGE * Ticks::from(monster.wounds());
    let (from, ends_at) = (monster.tile, lands_at + blow);
    (monster.facing, monster.ready_at, monster.attacks_from) =
        (facing, ends_at + daze, ends_at + daze + prowl);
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
        monster.spared = 0;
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
