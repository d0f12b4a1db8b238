//! Rounds between bots, on the bundled levels and on random ones. `SOAK_ROUNDS=FIRST..END` picks which.

use crate::ai::BotKind;
use crate::game::{Deal, Headless, Lineup, Occupant};
use crate::level::keys::{BROOD_KEYS, EVENT_KEYS, KEYS, Key, SEAT_KEYS};
use crate::level::tests::{any_events, any_file, jumbled_map};
use crate::level::{Difficulty, Level, library, parse};
use crate::replay::Replay;
use crate::rules::{CurseKind, Item, MonsterKind, SECOND, Ticks, mix};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rayon::iter::Either;
use rayon::prelude::*;
use serde_json::json;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Rounds in a row that share a level, since making one costs more than playing it.
const BATCH: u64 = 10;
/// A random level's clock may be an hour long.
const LONGEST_RANDOM: Ticks = 30 * SECOND;

/// Short rounds with every ground, item, curse, monster and goal.
fn mixed_file() -> impl Strategy<Value = String> {
    let maze = (3..9, 3..7, 0.0..0.8, 0.0..1.0).prop_map(|(width, height, crates, loops)| {
        format!("width = {}, height = {}, loops = {loops}, crates = {crates}", 2 * width + 1, 2 * height + 1)
    });
    let ground = (0.0..0.5, 0.0..0.5, 0.0..0.2, 0..=3, 0.0..0.5, 0.5..15.0).prop_map(|(ice, belts, pits, warps, barrels, speed)| {
        format!("ice = {ice}, belts = {belts}, pits = {pits}, warps = {warps}, barrels = {barrels}, belt_speed = {speed}")
    });
    let kit = (0.5..15.0, 1..6, 1..6, subsequence(Item::NAMES, 0..8), 0.2..3.0, 0.05..1.0);
    let kit = kit.prop_map(|(speed, bombs, range, items, fuse, flame)| {
        format!("players = {{ speed = {speed}, bombs = {bombs}, range = {range}, items = {items:?} }}\nbombs = {{ fuse = {fuse}, flame = {flame} }}")
    });
    let goal = select(&[
        "'survive'",
        "'survive'",
        "'survive'",
        "'knockouts'",
        "'paint'",
        "'crown'",
        "'holdout'",
        "'crates'",
        "'monsters'",
        "'exit'",
        "['crates', 'monsters', 'exit']",
    ]);
    let round =
        (goal, 5..25, 0..5, select(&["die", "bubble"]), any::<[bool; 2]>(), select(&["[]", "[[1, 2]]"]));
    let round = round.prop_map(|(goal, time, closing, on_hit, [revenge, friendly], teams)| {
        format!("goal = {goal}, time = {time}, sudden_death = {closing}, on_hit = '{on_hit}', revenge = {revenge}, friendly_fire = {friendly}, teams = {teams}")
    });
    let lives = (select(&["", "", "lives = 0,", "lives = 3,"]), 0.0..4.0, any::<bool>(), 0..20);
    let round = (round, lives).prop_map(|(round, (lives, respawn, returns, target))| {
        format!("{round}, {lives} respawn = {respawn}, revenge_returns = {returns}, target = {target}")
    });
    let monsters = subsequence(MonsterKind::ALL, 0..4);
    let round = (round, select(&[0, 0, 0, 3])).prop_map(|(round, sight)| format!("{round}, sight = {sight}"));
    let events = prop_oneof![Just(String::new()), any_events(7)];
    (prop_oneof![3 => maze, 1 => jumbled_map(4)], ground, kit, round, monsters, events, 0..4).prop_map(|(map, ground, kit, round, monsters, events, bots)| {
        let monsters = Vec::from_iter(monsters.iter().map(|kind| format!("{{ kind = '{}' }}", kind.name()))).join(", ");
        let weights = Vec::from_iter(Item::NAMES.iter().map(|name| format!("{name} = 1"))).join(", ");
        format!(
            "map = {{ {map} }}\nground = {{ {ground} }}\n{kit}\nround = {{ {round} }}\nmonsters = [{monsters}]\nevents = [{events}]\nbots.count = {bots}
            items = {{ chance = 0.7, curses = {:?}, weights = {{ {weights} }} }}",
            CurseKind::NAMES
        )
    })
}

/// The first file that the game accepts, from those that this seed gives.
pub fn random_level(files: impl Strategy<Value = String>, seed: u64) -> (String, Level) {
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    let mut texts = std::iter::repeat_with(|| files.new_tree(&mut runner).unwrap().current());
    texts.find_map(|text| parse("soak.toml", text.as_bytes()).ok().map(|(level, _)| (text, level))).unwrap()
}

fn level_of_batch(batch: u64) -> (String, Level) {
    if batch % 4 == 1 { random_level(any_file(), batch) } else { random_level(mixed_file(), batch) }
}

/// Like `0..600`, from an environment variable.
pub fn range_from(variable: &str, usual: Range<u64>) -> Range<u64> {
    std::env::var(variable).map_or(usual, |text| {
        let (first, end) = text.split_once("..").unwrap();
        first.parse().unwrap()..end.parse().unwrap()
    })
}

/// Returns how many ticks it took.
fn play(level: &Level, round: u64, limit: Ticks) -> u64 {
    let mut lineup = Lineup::for_arena(level, false, &[]).unwrap();
    for (seat, occupant) in lineup.occupants.iter_mut().enumerate() {
        // The best bots cost ten times as much, so they get fewer seats.
        *occupant = Occupant::Bot(match mix(round, seat as u64) % 16 {
            0 => BotKind::Brain(Difficulty::Expert),
            1 => BotKind::Brain(Difficulty::Hard),
            2..=3 => BotKind::Simple,
            other => BotKind::Brain(Difficulty::ALL[other as usize % 3]),
        });
    }
    let is_sampled = round.is_multiple_of(BATCH);
    let mut game =
        Headless::new(level, &lineup, Deal { map_seed: round, play_seed: round, rotation: 0 }, is_sampled);
    while !game.is_over() && game.state.round.tick < limit {
        game.step(|_| ());
    }
    if let Some(replay) = game.take_replay() {
        assert!(Replay::from_bytes(&replay.to_bytes()).unwrap().verify().unwrap() == game.state);
    }
    game.state.round.tick.into()
}

#[test]
fn no_round_panics_and_each_sampled_replay_verifies() {
    let Range { start: first, end } = range_from("SOAK_ROUNDS", 0..600);
    let bundled = Vec::from_iter(library::all().into_iter().filter(library::Source::is_bundled));
    let (ticks, failures): (Vec<u64>, Vec<String>) =
        (first / BATCH..end.div_ceil(BATCH)).into_par_iter().partition_map(|batch| {
            let ((name, level), limit) = match batch % 40 {
                0 => {
                    let source = &bundled[batch as usize / 40 % bundled.len()];
                    ((source.name.clone(), source.load().unwrap().0), Ticks::MAX)
                }
                _ => (level_of_batch(batch), LONGEST_RANDOM),
            };
            let rounds = batch * BATCH..(batch + 1) * BATCH;
            match catch_unwind(AssertUnwindSafe(|| {
                rounds.clone().map(|round| play(&level, round, limit)).sum::<u64>()
            })) {
                Ok(ticks) => Either::Left(ticks),
                Err(_) => Either::Right(format!("rounds {rounds:?}, on\n{name}\n")),
            }
        });
    println!(
        "rounds {first}..{end}: {} ticks, on {} bundled levels and random ones",
        ticks.iter().sum::<u64>(),
        bundled.len()
    );
    assert!(failures.is_empty(), "{}", failures.concat());
}

/// So that a new rule cannot go without meeting the forecast, the bots and replays.
#[test]
fn the_soaks_random_levels_set_every_key() {
    let (usual, levels) =
        (json!(Level::default()), Vec::from_iter((1..400).map(|batch| json!(level_of_batch(batch).1))));
    let is_left_out =
        |key: &&Key| key.name != "format" && levels.iter().all(|level| key.of(level) == key.of(&usual));
    let is_in_a_seat = |key: &Key| {
        let seats = levels.iter().filter_map(|level| level["seat"].as_object());
        seats.flat_map(|seats| seats.values()).any(|seat| seat.get(key.name).is_some())
    };
    let left_out = KEYS.iter().filter(is_left_out).chain(SEAT_KEYS.iter().filter(|key| !is_in_a_seat(key)));
    let is_listed = |key: &Key| {
        let entries = levels.iter().filter_map(|level| level[key.heading].as_array());
        entries.flatten().any(|entry| entry.get(key.name).is_some())
    };
    let left_out = left_out.chain(BROOD_KEYS.iter().chain(&EVENT_KEYS).filter(|key| !is_listed(key)));
    assert_eq!(Vec::from_iter(left_out.map(|key| key.name)), [""; 0]);
}
