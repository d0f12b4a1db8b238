//! The warning for a goal that takes longer than the round lasts.

use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::ways::{Footing, Gait};
use crate::rules::{Dir, Item, Kit, Map, Player, SECOND, Settings, Terrain, Ticks, Tile};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn check(level: &Level, (map, spawns): &(Map, Vec<Tile>), places: &Places, found: &mut Diagnostics) {
    let (goal, settings, kit) = (level.goal_in_play(), level.settings(), best_kit(level, map));
    let to_exit = (goal.tasks().exit && settings.has_clock)
        .then(|| time_to_exit(map, spawns[0], kit, &settings))
        .flatten();
    let to_clear =
        (goal.tasks().crates && settings.has_clock).then(|| time_to_clear(level, map, spawns.len()));
    let needs = [("getting to the exit", to_exit), ("clearing the crates", to_clear)];
    if let Some((task, Some(needed))) = needs.into_iter().find(|&(_, needed)| needed > Some(settings.time)) {
        found.warn(
            places.of_any(&["time", "goal", "width", "height", "layout"]),
            format!(
                "{task} takes {} seconds or more, and the round lasts {}",
                needed.div_ceil(SECOND),
                level.round.time
            ),
            "raise `time`, or set `time = 0` for no clock",
        );
    }
}

/// From one blast to the next of the same bomb. A remote needs no wait for the fuse.
fn time_per_bomb(has_remote: bool, settings: &Settings) -> Ticks {
    settings.flame + if has_remote { 0 } else { settings.fuse }
}

/// By Dijkstra's search, in which a crate costs the wait for a bomb. Barrels may go in a chain, so they cost nothing.
fn time_to_exit(map: &Map, spawn: Tile, kit: Kit, settings: &Settings) -> Option<Ticks> {
    let gait = Gait::of(&Player::new(0, 0, spawn, kit), settings);
    let crates_at_once = Ticks::from(kit.bombs) * if kit.has(Item::Pierce) { kit.range.into() } else { 1 };
    let wait =
        if gait.is_ghost { 0 } else { time_per_bomb(kit.has(Item::Remote), settings) / crates_at_once };
    let (mut is_done, mut queue) =
        (map.cells.same_size(false), BinaryHeap::from([Reverse((0, [spawn.x, spawn.y]))]));
    while let Some(Reverse((time, at))) = queue.pop() {
        let tile = Tile::from(at);
        if map.grounds.exits().binary_search_by_key(&(tile.y, tile.x), |exit| (exit.y, exit.x)).is_ok() {
            return Some(time);
        }
        if !std::mem::replace(&mut is_done[tile], true) {
            let footing = Footing { tile, side: Some(Dir::Up) };
            for way in
                footing.ways(map, Dir::ALL).filter(|way| map.may_open(way.to.tile) && !is_done[way.to.tile])
            {
                let wait = if map.is_crate(way.to.tile) { wait } else { 0 };
                queue.push(Reverse((time + wait + gait.ticks(footing, way, map), way.to.tile.into())));
            }
        }
    }
    None
}

/// If everyone had every item that the level has, and each bomb hit a crate on all four sides.
fn time_to_clear(level: &Level, map: &Map, players: usize) -> Ticks {
    let (settings, kit) = (level.settings(), best_kit(level, map));
    let has_barrels = map.cells.values().iter().any(|cell| cell.terrain == Terrain::Barrel);
    if has_barrels || level.has_item(Item::Pierce) {
        return 0;
    }
    let bombs = if level.has_item(Item::Bomb) { settings.max_bombs.max(kit.bombs) } else { kit.bombs };
    let volleys = map.crates().count().div_ceil(4 * players * usize::from(bombs));
    // A round too short for even one bomb has a warning of its own.
    (if volleys > 1 { volleys as Ticks } else { 0 }) * time_per_bomb(level.has_item(Item::Remote), &settings)
}

/// The first seat's kit, with every item that is drawn on `map`.
fn best_kit(level: &Level, map: &Map) -> crate::rules::Kit {
    let (settings, drawn) = (level.settings(), map.cells.values().iter().filter_map(|cell| cell.item));
    drawn.fold(level.outfit_of(0).kit(&settings), |kit, item| kit.with(item, &settings))
}
