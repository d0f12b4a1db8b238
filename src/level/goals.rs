//! Checks on monsters, and on whether a goal can be met.

use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::bfs_solver::Distances;
use crate::rules::generate::Shape;
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::{Bomb, Goal, Item, Map, Monster, MonsterKind, Tile};

fn monster_count(level: &Level) -> usize {
    level.monsters.iter().map(|keys| keys.count.unwrap_or(0) + keys.at.as_ref().map_or(0, Vec::len)).sum()
}

/// The errors.
pub fn check_monsters(level: &Level, places: &Places, found: &mut Diagnostics) {
    let (count, recipe) = (monster_count(level), level.recipe());
    if count > MAX_MONSTERS {
        let problem = format!("there are {count} monsters, and {MAX_MONSTERS} is the most");
        return found.error(places.of("monsters"), problem, format!("take {} out", count - MAX_MONSTERS));
    }
    for (kind, &tile) in
        recipe.monsters.iter().flat_map(|brood| brood.at.iter().map(|tile| (brood.kind, tile)))
    {
        let fault = match &recipe.shape {
            &Shape::Maze { width, height, .. } if tile.x >= width || tile.y >= height => "is outside the map",
            Shape::Drawn(layout) if !layout.map.cells.contains(tile) => "is outside the map",
            Shape::Drawn(layout) if !layout.map.admits(tile, kind == MonsterKind::Wisp) => "is not on floor",
            _ => continue,
        };
        found.error(
            places.of("monsters"),
            format!("the {} at {tile} {fault}", kind.name()),
            "`at` counts tiles across and then down, from 0 at the top left",
        );
        found.pin(tile);
    }
}

/// The warnings, for the map that `seed` gave.
pub fn check(
    level: &Level,
    seed: u64,
    (map, spawns): &(Map, Vec<Tile>),
    places: &Places,
    found: &mut Diagnostics,
) {
    let (goal, monsters) = (level.goal(), level.recipe().monsters(seed, map, spawns));
    let mut warn = |keys: &[&str], tile: Option<Tile>, problem: &str, help: &str| {
        found.warn(places.of_any(keys), problem, help);
        tile.into_iter().for_each(|tile| found.pin(tile));
    };
    if monsters.len() < monster_count(level) {
        warn(
            &["monsters"],
            None,
            "no tile is far enough from the spawns for the seed to put a monster on",
            "make the map larger, or place the monsters with `at`",
        );
    } else if goal.monsters && monsters.is_empty() {
        warn(
            &["goal"],
            None,
            "the goal is to destroy the monsters, and there are none",
            "add a [[monsters]] with a `kind` and a `count`",
        );
    }
    if let Some([_, _, gold]) = level.medals().filter(|_| level.settings().has_clock)
        && gold > level.settings().time
    {
        warn(
            &["medals"],
            None,
            "the round is over before any medal's time",
            "`medals` are the seconds that a run takes, not those left",
        );
    }
    if goal == Goal::SURVIVE {
        return;
    }
    let reach = Distances::through_crates(spawns[0], map);
    match map.grounds.exits() {
        [] if goal.exit => warn(
            &["layout"],
            None,
            "the goal is the exit, and there is none",
            "draw one with =, or take \"exit\" out of `goal`",
        ),
        exits @ [exit, ..] if goal.exit && exits.iter().all(|&exit| reach.steps_to(exit).is_none()) => {
            warn(
                &["layout"],
                Some(*exit),
                &format!("the exit at {exit} is walled off from spawn 1"),
                "open a way to it with floor (.) or crates (+)",
            );
        }
        [exit, ..] if !goal.exit => warn(
            &["goal"],
            Some(*exit),
            "there is an exit, and it is not in the goal, so it never opens",
            "add \"exit\" to `goal`",
        ),
        _ => {}
    }
    if let Some((kind, tile)) = walled_off(&monsters, &reach, level, map).filter(|_| goal.monsters) {
        warn(
            &["monsters"],
            Some(tile),
            &format!("no blast can reach the {} at {tile}, so the goal cannot be met", kind.name()),
            "open a way to it, or move it",
        );
    }
}

/// A monster that can go nowhere that a blast from spawn 1's part of the map could reach.
fn walled_off(
    monsters: &[(MonsterKind, Tile)],
    reach: &Distances,
    level: &Level,
    map: &Map,
) -> Option<(MonsterKind, Tile)> {
    let can_get = |item| {
        let is_dealt =
            level.items.chance > 0.0 && level.items.weights[&item] > 0 && map.crates().next().is_some();
        is_dealt
            || level.players.items.contains(&item)
            || map.cells.values().iter().any(|cell| cell.item == Some(item))
    };
    let mut suspects =
        monsters.iter().copied().filter(|&(_, tile)| reach.steps_to(tile).is_none()).peekable();
    if suspects.peek().is_none() || can_get(Item::Punch) || can_get(Item::Glove) {
        return None;
    }
    let range = if can_get(Item::Range) || can_get(Item::Blaze) { level.players.max_range } else { 0 }
        .max(level.players.range);
    let mut burns = map.cells.same_size(false);
    for &tile in &reach.order {
        for_each_covered(&Bomb { pierce: true, ..Bomb::plain(0, tile, range, 0) }, map, |covered, _| {
            burns[covered] = true
        });
    }
    let mut is_seen = map.cells.same_size(None);
    suspects.find(|&(kind, tile)| match kind {
        MonsterKind::King | MonsterKind::Drake => false,
        MonsterKind::Turret | MonsterKind::Ram => {
            !Monster::new(kind, tile).body().any(|tile| burns.get(tile) == Some(&true))
        }
        // Those that share a pen share its answer, so that each pen is searched once.
        _ => is_seen[tile].unwrap_or_else(|| {
            let pen = Distances::through_crates(tile, map).order;
            let is_safe = !pen.iter().any(|&tile| burns[tile]);
            pen.iter().for_each(|&tile| is_seen[tile] = Some(is_safe));
            is_safe
        }),
    })
}
