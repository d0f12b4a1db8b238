//! Holding `check` against play: `expert` should finish a random stage that gets no warning.
//! `WINNABLE_LEVELS=FIRST..END` picks which.

use super::soak::{random_level, range_from};
use crate::ai::BotKind;
use crate::game::{Deal, Headless, Lineup};
use crate::level::tests::jumbled_map;
use crate::level::{Difficulty, Level, parse};
use proptest::prelude::*;
use proptest::sample::select;
use rayon::prelude::*;

const TRIES: u64 = 6;

/// One player and no monsters, so that only the map stands in the way.
fn stage_file() -> impl Strategy<Value = String> {
    let maze = (3..7, 3..6, 0.0..0.7, 0.0..1.0, 0.0..0.4, 0.0..0.1, 0..3, 0.0..0.3);
    let maze = maze.prop_map(|(width, height, crates, loops, belts, pits, warps, barrels)| {
        format!(
            "map = {{ width = {}, height = {}, crates = {crates}, loops = {loops}, symmetry = 'none' }}\n\
            ground = {{ belts = {belts}, pits = {pits}, warps = {warps}, barrels = {barrels} }}",
            2 * width + 1,
            2 * height + 1
        )
    });
    let drawn = jumbled_map(1).prop_map(|map| format!("map = {{ {map} }}"));
    (prop_oneof![3 => maze, 1 => drawn], select(&["exit", "crates"]), 0..1000).prop_map(|(map, goal, seed)| {
        format!("seed = {seed}\n{map}\nbots.count = 0\nitems.chance = 0\nround = {{ goal = '{goal}', time = 600 }}")
    })
}

fn is_ever_finished(level: &Level) -> bool {
    let lineup = Lineup::for_arena(level, true, &[BotKind::Brain(Difficulty::Expert)]).unwrap();
    (0..TRIES).any(|play_seed| {
        let deal = Deal { map_seed: level.seed.unwrap(), play_seed, rotation: 0 };
        let mut game = Headless::new(level, &lineup, deal, false);
        game.finish();
        !game.state.round.winners(&game.state.players).is_empty()
    })
}

#[test]
fn expert_finishes_each_stage_that_check_passes() {
    let stages =
        range_from("WINNABLE_LEVELS", 0..40).into_par_iter().map(|seed| random_level(stage_file(), seed));
    let passed = Vec::from_par_iter(
        stages.filter(|(text, _)| parse("", text.as_bytes()).unwrap().1.messages.is_empty()),
    );
    let findings = Vec::from_par_iter(
        passed.par_iter().filter(|(_, level)| !is_ever_finished(level)).map(|(text, _)| text.as_str()),
    );
    println!("{} stages passed, and {} were never finished", passed.len(), findings.len());
    assert!(!passed.is_empty() && findings.is_empty(), "{}", findings.join("\n\n"));
}
