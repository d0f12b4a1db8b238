//! Warnings for levels that are legal and yet cannot be played.

use super::diagnostic::Diagnostics;
use super::goals::cut_off;
use super::parse::Places;
use super::schema::Level;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::bfs_solver::Distances;
use crate::rules::closing::{Closing, WARNING};
use crate::rules::generate::{Recipe, Share, can_open_up, can_outrun};
use crate::rules::triggers::Thing;
use crate::rules::ways::ticks_per_tile;
use crate::rules::{Bomb, Goal, Grid, Item, Map, Ticks, Tile};

/// How many maps to try when the level does not fix its seed.
const SAMPLES: usize = 3;
/// For a starting curse, as the same recipe leaves a way out of one map and none out of the next.
const MOST_SAMPLES: u64 = 16;

pub fn check(level: &Level, places: &Places, found: &mut Diagnostics) {
    let (settings, recipe) = (level.settings(), level.recipe());
    let seeds = level.seed.or(level.is_one_map().then_some(0)).map_or(0..MOST_SAMPLES, |seed| seed..seed + 1);
    let first_seed = seeds.start;
    let mut samples = seeds.map(|seed| recipe.terrain(seed, level.bots.count + 1));
    let dealt = Vec::from_iter(samples.by_ref().take(SAMPLES));
    let unfolded = Vec::from_iter(dealt.iter().map(|(map, spawns)| level.unfold(map, spawns)));
    super::event_checks::check(level, &dealt, &unfolded, places, found);
    // From here on, every gate that can open is open.
    let maps = Vec::from_iter(
        unfolded.into_iter().zip(&dealt).map(|(open, (_, spawns))| (open.map, spawns.clone())),
    );

    let trapped = maps.iter().find_map(|(map, spawns)| {
        let (opening, chains) = (&recipe.opening, recipe.opening.chains(map));
        let is_trapped =
            |spawn| !(can_open_up(&chains, spawn, opening) && can_outrun(&chains, spawn, opening));
        spawns.iter().copied().enumerate().find(|&(_, spawn)| is_trapped(spawn))
    });
    if let Some((spawn, tile)) = trapped {
        let (speed, fuse) = (level.players.speed, level.bombs.fuse);
        let problem = format!("the player on spawn {} cannot outrun their first bomb", spawn + 1);
        let help = format!(
            "at speed {speed} a fuse of {fuse} allows a run of {:.1} tiles, and no cover from a blast of range {} is that near\nraise `fuse` or `speed`, lower `range`, or leave more room round the spawn",
            speed * fuse,
            level.players.range
        );
        found.warn(places.of_any(&["layout", "fuse", "speed", "range"]), problem, help);
        found.pin(tile);
    }

    super::cursed_start::check(level, maps.iter().cloned().chain(samples), places, found);
    // A maze is always connected, and one sample shows how the walls close on it.
    let (map, spawns) = &maps[0];
    let from_first = Distances::through_crates(spawns[0], map);
    if let Some(spawn) = spawns.iter().position(|&spawn| from_first.steps_to(spawn).is_none())
        && let Some((cause, help)) = cut_off(&spawns[spawn..=spawn], level, &maps[0])
    {
        found.warn(places.of("layout"), format!("spawn {} is {cause}", spawn + 1), help);
        found.pin(spawns[spawn]);
    }
    check_ground_traps(map, spawns, places, found);
    super::goals::check(level, first_seed, &maps[0], places, found);
    check_belts(level, first_seed, &maps[0], places, found);
    super::clock::check(level, &maps[0], places, found);
    if level.goal_in_play().tasks().crates {
        return check_practice(level, &maps, places, found);
    } else if level.goal() != Goal::Survive {
        return;
    }
    if let Some(needed) = time_to_retreat(map, spawns, level).filter(|&needed| needed > settings.sudden_death)
    {
        let problem = "the walls close faster than anyone can retreat";
        let help = format!(
            "the walk from a spawn to the centre takes {} seconds, and the walls arrive in {}\nraise `sudden_death` or `speed`, or set `sudden_death = 0`",
            needed.div_ceil(60),
            level.sudden_death()
        );
        found.warn(places.of_any(&["sudden_death", "time", "width", "height", "layout"]), problem, help);
    } else if settings.sudden_death > 0 && settings.time - settings.sudden_death < WARNING + settings.fuse {
        found.warn(
            places.of_any(&["sudden_death", "time"]),
            "the walls start to close before anyone can bomb their way out of a spawn",
            format!(
                "make `time` at least {} seconds more than `sudden_death`",
                (WARNING + settings.fuse).div_ceil(60)
            ),
        );
    }
}

/// Warns if belts bar the goal on a pinned map, or on every seed tried.
fn check_belts(
    level: &Level,
    seed: u64,
    sample: &(Map, Vec<Tile>),
    places: &Places,
    found: &mut Diagnostics,
) {
    let goal = level.goal_in_play();
    let Some(tile) = level.barring_crate(goal, seed, sample).filter(|_| !goal.is_battle()) else {
        return;
    };
    let (place, help) = match level.seed {
        None if level.winnable_seed(seed, goal, sample.1.len()).is_some() => return,
        _ if level.map.layout.is_some() => ("layout", "leave plain floor beside it, or turn the belt round"),
        Some(_) => ("seed", "choose another `seed`, or take it out"),
        None => ("belts", "nearly every seed has such a crate; lower `belts`, `belt_speed` or `crates`"),
    };
    let problem = format!(
        "belts carry every bomb away from the crate at {tile}, so the goal cannot be met without standing in a bomb's way"
    );
    found.warn(places.of(place), problem, help);
    found.pin(tile);
}

/// A warp does not work on someone again until they have stepped off it.
fn check_ground_traps(map: &Map, spawns: &[Tile], places: &Places, found: &mut Diagnostics) {
    let is_shut_in = |tile: &Tile| !tile.neighbours().into_iter().any(|beside| map.may_open(beside));
    let place = places.of_any(&["ground", "layout"]);
    if let Some(warp) = map.grounds.warps().find(is_shut_in) {
        let problem = format!("whoever is on the warp at {warp} is trapped there");
        found.warn(place, problem, "leave floor beside it, to step off it and on again");
        found.pin(warp);
    } else if let Some(spawn) = spawns.iter().position(|spawn| {
        is_shut_in(spawn) && spawn.neighbours().into_iter().any(|beside| map.is_pit(beside))
    }) {
        found.warn(
            place,
            format!("pits trap spawn {}", spawn + 1),
            "nobody can enter a pit (_); leave floor beside the spawn",
        );
        found.pin(spawns[spawn]);
    }
}

/// Practice is won by clearing every crate in time.
fn check_practice(level: &Level, maps: &[(Map, Vec<Tile>)], places: &Places, found: &mut Diagnostics) {
    let settings = level.settings();
    // Any ? may get a crate in some round.
    let fullest = (level.seed.is_none() && level.map.crates > 0.0)
        .then(|| Recipe { crates: Share(Share::WHOLE), ..level.recipe() }.terrain(0, maps[0].1.len()));
    let fullest = fullest.map(|(map, spawns)| (level.opened(&map, &spawns), spawns));
    let has_none = maps.iter().any(|(map, _)| map.crates().next().is_none())
        && !level.puts(|thing| matches!(thing, Thing::Terrain(terrain) if terrain.is_crate()));
    let sealed = maps.iter().chain(&fullest).find_map(|(map, spawns)| sealed_crate(map, spawns, level));
    if let Some(tile) = sealed.filter(|_| !level.puts(|thing| matches!(thing, Thing::LitBomb { .. }))) {
        found.warn(
            places.of("layout"),
            format!("no blast can reach the crate at {tile}, so the round cannot be won"),
            "it is won by clearing every crate; open a way to it, or make it a wall (#)",
        );
        found.pin(tile);
    } else if level.goal().tasks().crates && has_none {
        found.warn(
            places.of("goal"),
            "the goal is to clear the crates, and there are none",
            "add some crates, or change `goal`",
        );
    } else if has_none {
        found.warn(
            places.of_any(&["count", "difficulty", "teams"]),
            "there are no opponents and no crates, so nothing can win the round",
            "add an opponent or some crates",
        );
    } else if settings.time <= settings.flame + settings.fuse && !level.players.items.contains(&Item::Remote)
    {
        found.warn(
            places.of("time"),
            "time runs out before a first bomb can clear a crate, so the round cannot be won",
            "raise `time`, or set `time = 0` for no clock",
        );
    }
}

/// A crate that is walled off from every spawn, and from any floor that a bomb could be punched onto.
fn sealed_crate(map: &Map, spawns: &[Tile], level: &Level) -> Option<Tile> {
    let mut reached = map.cells.same_size(false);
    let spread = |reached: &mut Grid<bool>, from: Tile| {
        if !reached[from] {
            Distances::through_crates(from, map).order.into_iter().for_each(|tile| reached[tile] = true);
        }
    };
    spawns.iter().for_each(|&spawn| spread(&mut reached, spawn));
    let found = map.cells.tiles().filter(|&tile| reached[tile]).filter_map(|tile| map.cells[tile].item);
    if found.chain(level.players.items.iter().copied()).any(|item| matches!(item, Item::Punch | Item::Glove))
    {
        let by_crate = |tile: &Tile| tile.neighbours().into_iter().any(|next| map.is_crate(next));
        map.cells
            .tiles()
            .filter(|&tile| map.is_floor(tile))
            .filter(by_crate)
            .for_each(|tile| spread(&mut reached, tile));
    }
    // Blasts cross pits.
    let range = level.players.max_range.max(level.players.range);
    for tile in Vec::from_iter(map.cells.tiles().filter(|&tile| reached[tile] && !map.grounds.is_plain())) {
        for_each_covered(&Bomb { pierce: true, ..Bomb::plain(0, tile, range, 0) }, map, |covered, _| {
            reached[covered] = true
        });
    }
    map.crates().find(|&tile| !reached[tile])
}

/// How long the best-placed player needs to reach the last tile, if the walls close at all.
fn time_to_retreat(map: &Map, spawns: &[Tile], level: &Level) -> Option<Ticks> {
    let settings = level.settings();
    let last = Closing::plan(map, 0, settings.time, settings.sudden_death).pending().last()?.tile;
    let from_last = Distances::through_crates(last, map);
    let steps = spawns.iter().filter_map(|&spawn| from_last.steps_to(spawn)).min()?;
    Some(Ticks::from(steps) * ticks_per_tile(level.outfit().speed))
}
