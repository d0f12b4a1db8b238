//! Levels that are legal and cannot be won, and settings that do nothing.

use super::*;
use crate::rules::bfs_solver::Distances;
use crate::rules::{Goal, Tile};

const STAGE: &str = "bots.count = 0\nround.goal = 'exit'\n";
const BELT_MAZE: &str =
    "map = { width = 11, height = 9, loops = 0, symmetry = 'none' }\nground.belts = 0.3\n";

fn warnings(text: &str) -> String {
    parse("test.toml", text.as_bytes()).unwrap().1.to_string()
}

#[test]
fn a_stage_that_cannot_be_won_says_why() {
    for (map, problem) in [
        ("map.layout = ['1.<<<+=', '.######']", "belts carry every bomb away from the crate at [5, 0]"),
        ("map.layout = ['1.<<<+=k', '.#######']", "belts carry every bomb away"),
        (&format!("seed = 5\n{BELT_MAZE}"), "choose another `seed`"),
        (
            "map = { layout = ['1.@#+.=', '...#...'], ground = ['....@..', '.......'] }",
            "twin is under a crate",
        ),
        (
            "map.layout = ['1...=', '.#...']\nmonsters = [{ kind = 'hound', at = [[0, 0]] }]",
            "hits the player on spawn 1",
        ),
        ("map.layout = ['1.........=', '.#.........']\nround.time = 2", "the exit takes 3 seconds or more"),
        ("map.layout = ['1..+++=', '.######']\nround.time = 9", "the exit takes 11 seconds or more"),
    ] {
        let said = warnings(&format!("{STAGE}{map}"));
        assert!(said.contains(problem), "{map}\n{said}");
    }
    assert!(warnings("bots.count = 1\nmap.layout = ['1..=.', '.#..2']").contains("it never opens"));
}

#[test]
fn one_that_only_looks_so_gets_no_warning() {
    for map in [
        "map.layout = ['1.>>>+=', '.######']",
        "map.layout = ['1..<+=', '.#####']",
        "map.layout = ['1k<<<+=', '.######']",
        "map = { layout = ['1.@._+=', '...####'], ground = ['.....@.', '.......'] }",
        BELT_MAZE,
    ] {
        assert_eq!(warnings(&format!("{STAGE}{map}")), "", "{map}");
    }
}

#[test]
fn no_route_goes_through_a_warp_onto_a_crate() {
    let (map, spawns) =
        level(&format!("{STAGE}map = {{ layout = '1.@#+.=', ground = '....@..' }}")).recipe().terrain(0, 1);
    assert_eq!(Distances::through_crates(spawns[0], &map).route_to(Tile::new(6, 0)), None);
}

#[test]
fn no_map_is_dealt_whose_exit_belts_bar_and_other_seeds_are_kept() {
    let maze = level(&format!("{STAGE}{BELT_MAZE}"));
    let is_barred = |level: &Level, seed| {
        level
            .barring_crate(Goal::from_words(&["exit"]).unwrap(), seed, &level.recipe().terrain(seed, 1))
            .is_some()
    };
    assert!(is_barred(&maze, 5));
    for seed in 0..200 {
        let dealt = Lineup::new(&maze, &[], true).unwrap().seed_to_deal(seed, &maze);
        assert!(!is_barred(&maze, dealt));
        assert_eq!(dealt == seed, !is_barred(&maze, seed));
    }
}

#[test]
fn a_setting_warns_until_the_level_has_what_it_is_about() {
    for (setting, missing) in [
        ("ground.belt_speed = 9", "ground.belts = 0.1"),
        ("ground.barrel_range = 9", "ground.barrels = 0.1"),
        ("round.bubble_time = 9", "round.on_hit = 'bubble'"),
        ("items.curse_fuse = 5", "items.curses = ['short_fuse']"),
        ("items.chance = 0\nitems.curse_time = 5", "seat.2.items = ['skull']"),
        ("items.chance = 0\nbombs.kick_speed = 5", "players.items = ['kick']"),
        ("round.friendly_fire = false", "round.teams = [[1, 2]]"),
    ] {
        assert!(warnings(setting).contains("has no effect, because"), "{setting}");
        assert_eq!(warnings(&format!("{setting}\n{missing}")), "");
    }
    assert!(warnings(&format!("{STAGE}round.sudden_death = 20")).contains("`sudden_death` has no effect"));
}

#[test]
fn on_every_endless_floor_bombs_can_open_a_way_to_the_exit_and_to_every_monster() {
    for (seed, depth) in (0..40).flat_map(|seed| (1..=30).map(move |depth| (seed, depth + seed as u32))) {
        let floor = endless::load(depth, seed);
        let crate::rules::Start { map, seats, monsters, goal, .. } = start_of(&floor, floor.seed.unwrap());
        let spawn = seats[0].spawn;
        let bombing = crate::level::digging::Bombing::with(seats[0].outfit.bare_kit(), &floor.settings());
        let dug = bombing.unwrap().dig(&floor.opened(&map, &[spawn]), spawn);
        let has_way_out = map.grounds.exits().iter().any(|&exit| dug.is_reached[exit]);
        let can_hit_all = monsters.iter().all(|&(_, tile)| dug.is_reached[tile] || dug.is_burnt[tile]);
        let tasks = goal.tasks();
        assert!((has_way_out || !tasks.exit) && (can_hit_all || !tasks.monsters), "{} of {seed}", floor.name);
    }
}
