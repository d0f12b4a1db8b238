//! Warnings for levels that are legal and yet cannot be played.

use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::bfs_solver::Distances;
use crate::rules::closing::{Closing, WARNING};
use crate::rules::generate::{can_open_up, can_outrun};
use crate::rules::movement::ticks_per_tile;
use crate::rules::{Map, Settings, Ticks, Tile};

/// How many maps to try when the level does not fix its seed.
const SAMPLE_SEEDS: u64 = 3;

pub fn check(level: &Level, places: &Places, found: &mut Diagnostics) {
    let (settings, recipe) = (level.settings(), level.recipe());
    let seeds = level.seed.map_or(0..SAMPLE_SEEDS, |seed| seed..seed + 1);
    let maps: Vec<(Map, Vec<Tile>)> =
        seeds.map(|seed| recipe.terrain(seed, level.bots.count + 1, &settings)).collect();

    let trapped = maps.iter().find_map(|(map, spawns)| {
        spawns
            .iter()
            .position(|&spawn| !(can_open_up(map, spawn, &settings) && can_outrun(map, spawn, &settings)))
    });
    if let Some(spawn) = trapped {
        let (speed, fuse) = (level.players.speed, level.bombs.fuse);
        let problem = format!("the player on spawn {} cannot outrun their first bomb", spawn + 1);
        let help = format!(
            "at speed {speed} a fuse of {fuse} allows a run of {:.1} tiles, and no cover from a blast of range {} is that near\nraise `fuse` or `speed`, lower `range`, or leave more room round the spawn",
            speed * fuse,
            settings.range
        );
        found.warn(places.of_any(&["layout", "fuse", "speed", "range"]), problem, help);
    }

    // A maze is always connected, and one sample shows how the walls close on it.
    let (map, spawns) = &maps[0];
    let from_first = Distances::through_crates(spawns[0], map);
    if let Some(spawn) = spawns.iter().position(|&spawn| from_first.steps_to(spawn).is_none()) {
        found.warn(
            places.of("layout"),
            format!("spawn {} is walled off from spawn 1", spawn + 1),
            "no bomb breaks a wall (#); open a way with floor (.) or crates (+)",
        );
    }
    if spawns.len() == 1 && map.crates().next().is_none() {
        found.warn(
            places.of_any(&["count", "difficulty"]),
            "there are no bots and no crates, so nothing can win the round",
            "add a bot or some crates",
        );
    }
    if spawns.len() > 1
        && let Some(needed) =
            time_to_retreat(map, spawns, &settings).filter(|&needed| needed > settings.sudden_death)
    {
        let problem = "the walls close faster than anyone can retreat";
        let help = format!(
            "the walk from a spawn to the centre takes {} seconds, and the walls arrive in {}\nraise `sudden_death` or `speed`, or set `sudden_death = 0`",
            needed.div_ceil(60),
            level.sudden_death()
        );
        found.warn(places.of_any(&["sudden_death", "time", "width", "height", "layout"]), problem, help);
    } else if spawns.len() > 1
        && settings.sudden_death > 0
        && settings.time - settings.sudden_death < WARNING + settings.fuse
    {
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

/// How long the best-placed player needs to reach the last tile, if the walls close at all.
fn time_to_retreat(map: &Map, spawns: &[Tile], settings: &Settings) -> Option<Ticks> {
    let last = Closing::plan(map, 0, settings.time, settings.sudden_death).pending().last()?.tile;
    let from_last = Distances::through_crates(last, map);
    let steps = spawns.iter().filter_map(|&spawn| from_last.steps_to(spawn)).min()?;
    Some(Ticks::from(steps) * ticks_per_tile(settings.speed))
}
