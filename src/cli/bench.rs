//! `blastmaze bench`: real games on one core, with the level built into this binary's defaults.

use super::{Outcome, print};
use crate::ai::Danger;
use crate::ai::forecast::{Horizon, predict};
use crate::game::arena::{Arena, Durations};
use crate::game::{Deal, Headless, Lineup};
use crate::level::library;
use crate::level::{Difficulty, Level, MonsterKeys, Seats, parse_for};
use crate::net::guest::Prediction;
use crate::replay::Replay;
use crate::rules::MAX_SEATS;
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::{MonsterKind, SECOND, State, Ticks};
use serde_json::{Value, json};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Each measurement repeats for at least this long.
const SPELL: Duration = Duration::from_secs(1);
/// 255 × 255 has 9.9 times the tiles of 81 × 81.
const SIDES: [i16; 2] = [81, 255];
const LARGE_MAP_TICKS: Ticks = 150 * SECOND;
/// As many bombs and flames on the board as there can be.
const CROWDED: &str = "map = { width = 31, height = 31, crates = 0, loops = 1 }
bombs = { fuse = 30, flame = 10 }
round = { time = 40, sudden_death = 0 }
[players]
speed = 15
max_speed = 15
bombs = 20
max_bombs = 20
range = 50
max_range = 50
items = ['pierce', 'kick', 'punch']";

/// Slow, shielded players who cannot stop dropping bombs, so that hundreds of flames lie on their tiles. The crates that
/// keep arriving make the forecast step through every tick with the players in it.
const DEEP_FLAMES: &str = "map = { width = 15, height = 15, crates = 0 }
bombs.flame = 10
round = { time = 15, sudden_death = 0 }
players = { range = 15, speed = 1, items = ['shield', 'skull'] }
items = { shield_time = 30, curses = ['dropping'], curse_time = 30 }
events = [{ time = 1, repeat = 0.1, put = 'crate', count = 1 }]";

#[derive(clap::Args)]
pub struct Arguments {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let [small, large] = SIDES.map(|side| Costs::of(&square(side)));
    let figures = [
        ("rules_ticks_per_second", rules_alone()),
        ("arena_normal_ticks_per_second", arena(Difficulty::Normal, 200)),
        ("arena_expert_ticks_per_second", arena(Difficulty::Expert, 20)),
        ("largest_map_tick_p99_ms", large.round.tick_p99 * 1e3),
        ("most_monsters_tick_p99_ms", TimedRound::play(&haunted(), 1).tick_p99 * 1e3),
        ("most_bombs_tick_p99_ms", worst_tick_p99(CROWDED) * 1e3),
        ("deepest_flames_tick_p99_ms", worst_tick_p99(DEEP_FLAMES) * 1e3),
        ("thirty_ticks_again_p99_ms", rollback_p99() * 1e3),
        ("ten_times_the_tiles_generate_ratio", large.generate / small.generate),
        ("ten_times_the_tiles_forecast_ratio", large.forecast / small.forecast),
        ("ten_times_the_tiles_tick_ratio", large.round.tick / small.round.tick),
    ]
    .map(|(name, figure)| {
        (name, if figure > 1000.0 { figure.round() } else { (figure * 1000.0).round() / 1000.0 })
    });
    if arguments.json {
        return print(Value::from_iter(figures.map(|(name, figure)| (name, json!(figure)))));
    }
    figures
        .into_iter()
        .try_for_each(|(name, figure)| print(format_args!("{:<36} {figure:>12}", name.replace('_', " "))))
}

/// Seconds for one run of `work`.
fn timed(mut work: impl FnMut()) -> f64 {
    let (began, mut runs) = (Instant::now(), 0);
    while began.elapsed() < SPELL {
        work();
        runs += 1;
    }
    began.elapsed().as_secs_f64() / f64::from(runs)
}

fn rules_alone() -> f64 {
    let (level, lineup) = (Level::default(), Lineup::of_bots(Difficulty::Normal, 4));
    let arena = Arena::new(&level, &lineup, 0);
    let replays: Vec<Replay> = (0..40)
        .filter_map(|round| Headless::new(&level, &lineup, arena.deal(round), true).finish())
        .collect();
    let seconds = timed(|| {
        for replay in &replays {
            black_box(replay.state_at(replay.ticks()));
        }
    });
    f64::from(replays.iter().map(Replay::ticks).sum::<Ticks>()) / seconds
}

/// Through the arena itself, statistics and all.
fn arena(difficulty: Difficulty, rounds: u64) -> f64 {
    let (level, lineup) = (Level::default(), Lineup::of_bots(difficulty, 4));
    let arena = Arena::new(&level, &lineup, 0);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("one thread can be started");
    let began = Instant::now();
    let Ok(tally) = one_core.install(|| arena.run::<std::convert::Infallible>(rounds, |_| Ok(())));
    tally.ticks as f64 / began.elapsed().as_secs_f64()
}

fn square(side: i16) -> Level {
    let mut level = Level::default();
    (level.map.width, level.map.height) = (side, side);
    level
}

/// The largest map, open enough for the most monsters to roam.
fn haunted() -> Level {
    let mut level = square(SIDES[1]);
    let kinds = MonsterKind::ALL.iter().cycle().take(MAX_MONSTERS);
    level.monsters = kinds.map(|&kind| MonsterKeys::one(kind)).collect();
    level.map.crates = 0.2;
    level
}

/// The worst of a few rounds, since a lucky blast can clear the board early.
fn worst_tick_p99(level: &str) -> f64 {
    let (level, _) = parse_for(Seats::OfFile, "bench.toml", level.as_bytes()).expect("it is a valid level");
    (1..=3).map(|seed| TimedRound::play(&level, seed).tick_p99).fold(0.0, f64::max)
}

/// What a guest does to predict 30 ticks, at every moment of a round, on the bundled level where that takes longest.
fn rollback_p99() -> f64 {
    let bundled = library::loose().into_iter().filter(library::Source::is_bundled);
    let p99 = |(level, _): (Level, _)| {
        let lineup = Lineup::of_bots(Difficulty::Normal, level.recipe().max_seats().min(MAX_SEATS));
        let replay =
            Headless::new(&level, &lineup, eight_experts(1).1, true).finish().expect("it is recorded");
        let (mut prediction, mut times) = (Prediction::new(replay.state_at(0)), Durations::default());
        for tick in 0..replay.ticks() {
            let began = Instant::now();
            prediction.rewind();
            (tick..tick + 30)
                .filter_map(|tick| replay.inputs_after(tick))
                .for_each(|inputs| _ = prediction.guess(&inputs));
            prediction.finish();
            times.add(began.elapsed());
            prediction.seal(&replay.inputs_after(tick).unwrap_or_default());
        }
        times.p99_micros() as f64 / 1e6
    };
    bundled.flat_map(|source| source.load()).map(p99).fold(0.0, f64::max)
}

fn eight_experts(seed: u64) -> (Lineup, Deal) {
    (Lineup::of_bots(Difficulty::Expert, 8), Deal { map_seed: seed, play_seed: seed, rotation: 0 })
}

/// A whole round, sudden death included. Times are in seconds.
struct TimedRound {
    tick: f64,
    tick_p99: f64,
    midgame: State,
}

impl TimedRound {
    fn play(level: &Level, seed: u64) -> Self {
        let (lineup, deal) = eight_experts(seed);
        let mut game = Headless::new(level, &lineup, deal, false);
        let (mut ticks, mut total, mut midgame) = (Durations::default(), Duration::ZERO, game.state.clone());
        while !game.is_over() {
            let began = Instant::now();
            game.step(|_| ());
            let took = began.elapsed();
            ticks.add(took);
            total += took;
            // With no bomb about, there is nothing to forecast.
            if game.state.round.tick <= LARGE_MAP_TICKS / 3 && game.state.bombs.live.len() >= 2 {
                midgame = game.state.clone();
            }
        }
        let tick = total.as_secs_f64() / f64::from(game.state.round.tick);
        Self { tick, tick_p99: ticks.p99_micros() as f64 / 1e6, midgame }
    }
}

/// What grows with the map, in seconds.
struct Costs {
    generate: f64,
    forecast: f64,
    round: TimedRound,
}

impl Costs {
    fn of(level: &Level) -> Self {
        let ((lineup, deal), round) = (eight_experts(1), TimedRound::play(level, 1));
        let generate = timed(|| drop(black_box(lineup.start(level, deal))));
        let (midgame, mut danger) = (&round.midgame, Danger::new(&round.midgame.map));
        let forecast = timed(|| {
            predict(black_box(midgame.view()), Horizon::announced(midgame.round.tick), &[], &mut danger);
        });
        Self { generate, forecast, round }
    }
}
