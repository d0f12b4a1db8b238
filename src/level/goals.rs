//! Checks on monsters, and on whether a goal can be met.

use super::MonsterKeys;
use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::bfs_solver::Distances;
use crate::rules::generate::Shape;
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::triggers::Thing;
use crate::rules::{Bomb, Cell, Goal, Ground, Map, Monster, MonsterKind, Player, Terrain, Tile};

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
        recipe.monsters.iter().flat_map(|brood| brood.at.iter().map(|tile| (brood.breed.kind, tile)))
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
pub fn check(level: &Level, seed: u64, sample: &(Map, Vec<Tile>), places: &Places, found: &mut Diagnostics) {
    let monsters = level.recipe().monsters(seed, &sample.0, &sample.1);
    let faults = [
        missing_monsters(level, &monsters),
        monster_on_spawn(level, &monsters, &sample.1),
        idle_key(level),
        late_medals(level),
        exit_fault(level, sample),
        crown_fault(level, sample),
        unreachable_monster(level, &monsters, sample),
    ];
    for Fault { key, tile, problem, help } in faults.into_iter().flatten() {
        found.warn(places.of(key), problem, help);
        tile.into_iter().for_each(|tile| found.pin(tile));
    }
}

struct Fault {
    /// The one to point at.
    key: &'static str,
    tile: Option<Tile>,
    problem: String,
    help: &'static str,
}

fn fault(key: &'static str, tile: Option<Tile>, problem: impl Into<String>, help: &'static str) -> Fault {
    Fault { key, tile, problem: problem.into(), help }
}

fn missing_monsters(level: &Level, monsters: &[(MonsterKind, Tile)]) -> Option<Fault> {
    if monsters.len() < monster_count(level) {
        let problem = "no tile is far enough from the spawns for the seed to put a monster on";
        return Some(fault(
            "monsters",
            None,
            problem,
            "make the map larger, or place the monsters with `at`",
        ));
    }
    let problem = "the goal is to destroy the monsters, and there are none";
    (level.goal().tasks().monsters
        && monsters.is_empty()
        && !level.puts(|thing| matches!(thing, Thing::Monster(_))))
    .then(|| fault("goal", None, problem, "add a [[monsters]] with a `kind` and a `count`"))
}

fn monster_on_spawn(level: &Level, monsters: &[(MonsterKind, Tile)], spawns: &[Tile]) -> Option<Fault> {
    let (kit, seats) = (level.outfit().bare_kit(), spawns.iter().zip(1..));
    let mut pairs = seats.flat_map(|seat| monsters.iter().map(move |monster| (seat, monster)));
    let ((&spawn, number), &(kind, tile)) = pairs.find(|&((&spawn, _), &(kind, tile))| {
        Monster::new(kind, tile).hits(&Player::new(0, 0, spawn, kit), 0)
    })?;
    let problem =
        format!("the {} at {tile} hits the player on spawn {number} as the round starts", kind.name());
    Some(fault("monsters", Some(spawn), problem, "move one of the two"))
}

fn idle_key(level: &Level) -> Option<Fault> {
    let problem = level.monsters.iter().find_map(|MonsterKeys { kind, breed, .. }| match breed {
        _ if breed.speed.is_some() && !kind.walks() => {
            Some(format!("`speed` has no effect, because a {} does not walk", kind.name()))
        }
        _ if breed.phases > Some(1) && !kind.is_boss() => {
            Some(format!("`phases` has no effect, because a {} is no boss", kind.name()))
        }
        _ => None,
    })?;
    Some(fault("monsters", None, problem, "take it out, or put a # before it"))
}

fn late_medals(level: &Level) -> Option<Fault> {
    let ([_, _, gold], settings) = (level.medals()?, level.settings());
    let help = "`medals` are the seconds that a run takes, not those left";
    (settings.has_clock && gold > settings.full_time())
        .then(|| fault("medals", None, "the round is over before any medal's time", help))
}

fn exit_fault(level: &Level, sample: &(Map, Vec<Tile>)) -> Option<Fault> {
    let exits = sample.0.grounds.exits();
    match (exits.first().copied(), level.goal().tasks().exit) {
        (None, false) => None,
        (None, true) => {
            let help = "draw one with =, or take \"exit\" out of `goal`";
            Some(fault("layout", None, "the goal is the exit, and there is none", help))
        }
        (exit, false) => {
            let problem = "there is an exit, and it is not in the goal, so it never opens";
            Some(fault("goal", exit, problem, "add \"exit\" to `goal` under [round]"))
        }
        (Some(exit), true) => cut_off(exits, level, sample)
            .map(|(cause, help)| fault("layout", Some(exit), format!("the exit at {exit} is {cause}"), help)),
    }
}

fn crown_fault(level: &Level, sample: &(Map, Vec<Tile>)) -> Option<Fault> {
    let drawn = sample.0.cells.tiles().find(|&tile| sample.0.ground(tile) == Ground::Throne)?;
    let (cause, help) = cut_off(&[drawn], level, sample).filter(|_| level.goal() == Goal::Crown)?;
    Some(fault("layout", Some(drawn), format!("the crown at {drawn} is {cause}"), help))
}

/// How `tiles` are cut off from spawn 1, if none of them can be reached, and the help for it.
pub fn cut_off(
    tiles: &[Tile],
    level: &Level,
    (map, spawns): &(Map, Vec<Tile>),
) -> Option<(&'static str, &'static str)> {
    let reaches = |from: Distances| tiles.iter().any(|&tile| from.steps_to(tile).is_some());
    if reaches(Distances::through_crates(spawns[0], map)) {
        None
    } else if reaches(Distances::without_crates(spawns[0], map)) {
        // A blast may yet get at the crate across a pit.
        let dug = level.dig(map, spawns[0])?;
        tiles.iter().all(|&tile| !dug.is_reached[tile]).then_some((
            "beyond a warp whose twin is under a crate",
            "a warp does not work while its twin is covered, and no bomb can get to that crate; take it off",
        ))
    } else if reaches(Distances::through_crates(
        spawns[0],
        &Map { cells: map.cells.clone(), ..Map::default() },
    )) {
        Some((
            "cut off from spawn 1 by the ground",
            "nobody can enter a pit (_); leave a way round, or draw a pair of warps",
        ))
    } else if reaches(Distances::through_crates(spawns[0], &without_gates(map))) {
        Some(("behind a gate that never opens", "an event that can happen has to put floor on the gate (|)"))
    } else {
        Some((
            "walled off from spawn 1",
            "no bomb breaks a wall (#); open a way with floor (.) or crates (+)",
        ))
    }
}

fn without_gates(map: &Map) -> Map {
    let mut open = map.clone();
    map.cells
        .tiles()
        .filter(|&tile| map.terrain(tile) == Terrain::Gate)
        .for_each(|gate| open.cells[gate] = Cell::FLOOR);
    open
}

fn unreachable_monster(
    level: &Level,
    monsters: &[(MonsterKind, Tile)],
    (map, spawns): &(Map, Vec<Tile>),
) -> Option<Fault> {
    let reach = level.goal().tasks().monsters.then(|| Distances::through_crates(spawns[0], map))?;
    let to_come = Vec::from_iter(level.triggers().iter().flat_map(super::unfolding::placed_by));
    let (kind, tile) = walled_off(&[monsters, &to_come].concat(), &reach, level, map)?;
    let problem = format!("no blast can reach the {} at {tile}, so the goal cannot be met", kind.name());
    Some(fault("monsters", Some(tile), problem, "open a way to it, or move it"))
}

/// A monster that can go nowhere that a blast from spawn 1's part of the map could reach.
pub fn walled_off(
    monsters: &[(MonsterKind, Tile)],
    reach: &Distances,
    level: &Level,
    map: &Map,
) -> Option<(MonsterKind, Tile)> {
    let mut suspects =
        monsters.iter().copied().filter(|&(_, tile)| reach.steps_to(tile).is_none()).peekable();
    if suspects.peek().is_none() || level.can_lob() {
        return None;
    }
    let range = level.longest_range();
    let mut burns = map.cells.same_size(false);
    for &tile in &reach.order {
        for_each_covered(&Bomb { pierce: true, ..Bomb::plain(0, tile, range, 0) }, map, |covered, _| {
            burns[covered] = true
        });
    }
    let mut is_seen = map.cells.same_size(None);
    suspects.find(|&(kind, tile)| match kind {
        MonsterKind::King | MonsterKind::Drake | MonsterKind::Yeti | MonsterKind::Crusher => false,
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
