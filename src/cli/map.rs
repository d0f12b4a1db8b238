//! `blastmaze map`.

use super::{Outcome, failure, load, own_art, print, seed_parser};
use crate::files::{self, note};
use crate::game::random_seed;
use crate::level::library;
use crate::picture::sheets::Scenery;
use crate::picture::{Cast, Painter};
use crate::rules::bfs_solver::Distances;
use crate::rules::{Cell, Ground, Map, Tile};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::io::Cursor;
use std::path::{Path, PathBuf};

const LARGEST_PICTURE: u32 = 4096;
const LARGEST_TILE: u32 = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's name or a file's path
    level: OsString,
    /// Which map to make; otherwise the level's seed, or a random one
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
    /// Mark the shortest route from spawn 1 to spawn 2, or to the exit that is the goal, with *
    #[arg(long)]
    route: bool,
    /// Also draw the map, with the game's sprites
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print the seed, rows, ground, spawns, route, exit and monsters as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let level = load(&arguments.level)?;
    let seed = arguments.seed.or(level.seed).unwrap_or_else(|| level.seed_to_deal(random_seed()));
    let (map, spawns) = level.recipe().terrain(seed, level.bots.count + 1);
    let (exit, monsters) = (map.grounds.exits().first(), level.recipe().monsters(seed, &map, &spawns));
    let (target, target_name) =
        if level.goal().tasks().exit { (exit, "the exit") } else { (spawns.get(1), "spawn 2") };
    let opened = level.opened(&map, &spawns);
    let route = target.and_then(|&goal| Distances::through_crates(spawns[0], &opened).route_to(goal));
    let marked = route
        .as_deref()
        .filter(|_| arguments.route)
        .map_or(&[][..], |route| route.get(1..route.len() - 1).unwrap_or_default());
    if let Some(file) = &arguments.png {
        let cast = crate::level::Character::share_out(&[level.characters()]);
        let mut painter = Painter::default();
        painter.own_art = own_art(&library::find(&arguments.level)?);
        draw(
            painter,
            &level.as_started(&map),
            Scenery::new(level.theme, &level.settings()),
            Cast {
                spawns: &Vec::from_iter(cast.into_iter().zip(spawns.iter().copied())),
                monsters: &monsters,
                triggers: &level.triggers(),
            },
            marked,
            file,
        )
        .map_err(|error| failure(format_args!("cannot write {}: {error}", files::shown(file))))?;
    }
    if arguments.json {
        return print(
            json!({"seed": seed, "rows": rows(&map, &spawns, &[]), "ground": map.ground_rows(), "spawns": spawns, "route": route, "exit": exit, "monsters": Value::from_iter(monsters.iter().map(|(kind, at)| json!({"kind": kind, "at": at})))}),
        );
    }
    // On stderr, so that what is printed can be pasted into a level as it is.
    note(format_args!("seed {seed}"));
    let layout = rows(&map, &spawns, marked).join("\n");
    let is_covered = |tile| {
        map.ground(tile) != Ground::Plain && (map.cells[tile] != Cell::FLOOR || spawns.contains(&tile))
    };
    if map.cells.tiles().any(is_covered) {
        print(format_args!(
            "layout = \"\"\"\n{layout}\n\"\"\"\nground = \"\"\"\n{}\n\"\"\"",
            map.ground_rows().join("\n")
        ))?;
    } else {
        print(layout)?;
    }
    match route {
        _ if !arguments.route => Ok(()),
        Some(route) => print(format_args!("route: {} steps from spawn 1 to {target_name}", route.len() - 1)),
        None => print(format_args!("no route from spawn 1 to {target_name}")),
    }
}

fn rows(map: &Map, spawns: &[Tile], route: &[Tile]) -> Vec<String> {
    let mut marks = map.cells.same_size(None);
    for (&tile, mark) in route.iter().zip(std::iter::repeat('*')).chain(spawns.iter().zip('1'..)) {
        marks[tile] = Some(mark);
    }
    map.cells.rows(|tile, _| marks[tile].unwrap_or(map.character(tile)))
}

fn draw(
    mut painter: Painter,
    map: &Map,
    scenery: Scenery,
    cast: Cast,
    route: &[Tile],
    file: &Path,
) -> image::ImageResult<()> {
    let tile_size = LARGEST_TILE.min(LARGEST_PICTURE / map.cells.width().max(map.cells.height()) as u32);
    let mut png = Cursor::new(Vec::new());
    painter.paint(map, scenery, cast, route, tile_size)?.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(files::write(file, png.get_ref())?)
}
