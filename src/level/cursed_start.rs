//! The warning for players who start with a skull, and so may drop a bomb on every tile they tread.

use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::bfs_chains::covers;
use crate::rules::bfs_solver::Distances;
use crate::rules::ways::ticks_per_tile;
use crate::rules::{Bomb, CurseKind, Item, Map, Tile};

/// A longer trail is rarely what fails, and the search grows threefold with each bomb.
const LONGEST_TRAIL: u8 = 5;

pub fn check(
    level: &Level,
    mut maps: impl Iterator<Item = (Map, Vec<Tile>)>,
    places: &Places,
    found: &mut Diagnostics,
) {
    let (settings, outfit) = (level.settings(), level.outfit());
    let kit = outfit.kit(&settings);
    let is_spared = kit.has(Item::Remote) || kit.has(Item::Shield);
    if is_spared || !outfit.items.contains(&Item::Skull) || !settings.curses.contains(&CurseKind::Dropping) {
        return;
    }
    let steps = (settings.fuse / ticks_per_tile(kit.speed)).min(64) as u16;
    let bombs = kit.bombs.min(LONGEST_TRAIL);
    let trapped = maps.find_map(|(map, spawns)| {
        let first = |spawn| vec![Bomb::plain(0, spawn, kit.range, 0)];
        spawns.into_iter().enumerate().find(|&(_, tile)| !can_leave(&mut first(tile), bombs, steps, &map))
    });
    if let Some((spawn, tile)) = trapped {
        found.warn(
            places.of_any(&["items", "bombs"]),
            format!("under the curse that drops bombs, the player on spawn {} has no escape", spawn + 1),
            "a starting skull can give that curse, which lays a bomb on each tile until they run out\n\
             leave \"dropping\" out of `curses`, lower `bombs`, or leave more room round the spawn",
        );
        found.pin(tile);
    }
}

/// Whether someone on the last bomb of `trail`, with `bombs` to drop in all, can reach cover in `steps`.
fn can_leave(trail: &mut Vec<Bomb>, bombs: u8, steps: u16, map: &Map) -> bool {
    let last = trail[trail.len() - 1];
    let is_open = |trail: &[Bomb], tile| map.is_floor(tile) && trail.iter().all(|bomb| bomb.tile != tile);
    if trail.len() >= usize::from(bombs) || steps == 0 {
        let near = Distances::within(steps, last.tile, map, |tile| is_open(trail, tile));
        return near.order.iter().any(|&tile| trail.iter().all(|bomb| !covers(bomb, map, tile)));
    }
    last.tile.neighbours().into_iter().any(|tile| {
        is_open(trail, tile) && {
            trail.push(Bomb { tile, ..last });
            let can = can_leave(trail, bombs, steps - 1, map);
            trail.pop();
            can
        }
    })
}
