//! `blastmaze arena`.

use super::{Failure, Outcome, failure, load_for, parse_bot, print, seed_parser};
use crate::ai::{BotKind, Patience};
use crate::files::{self, note};
use crate::game::arena::{Arena, Finished, RoundResult, Tally};
use crate::game::{Lineup, seats_given};
use crate::replay::EXTENSION;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// A broken outside bot forfeits every round, for the same reason.
const MOST_COMPLAINTS: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's name or a file's path
    level: OsString,
    /// Seat a bot in place of the level's: beginner, easy, normal, hard, expert, idle, simple, DIFFICULTY:FILE for
    /// other weights, or exec:COMMAND
    #[arg(long = "bot", value_name = "BOT", value_parser = parse_bot)]
    bots: Vec<BotKind>,
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    rounds: u64,
    /// Each round's seed is derived from this; otherwise from the level's seed, or 0
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
    /// How many rounds to play at once; otherwise one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Write a replay of each round into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// How long an outside bot may take over an answer; otherwise 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_think_time)]
    think_time: Option<Duration>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

fn parse_think_time(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

pub fn run(arguments: &Arguments) -> Outcome {
    let level = load_for(seats_given(&arguments.bots), &arguments.level)?;
    let is_stage = crate::level::pack::of_stage(&crate::level::library::find(&arguments.level)?).is_some();
    let lineup = Lineup::for_arena(&level, is_stage, &arguments.bots).map_err(failure)?;
    let seed = arguments.seed.or(level.seed).unwrap_or(0);
    let patience = arguments.think_time.map(Patience::Wait).unwrap_or_default();
    let arena =
        Arena { is_recorded: arguments.record.is_some(), patience, ..Arena::new(&level, &lineup, seed) };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.jobs.map_or(0, usize::from))
        .build()
        .map_err(failure)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rounds, {eta} left").map_err(failure)?;
    let progress = ProgressBar::new(arguments.rounds).with_style(style);
    let (began, complaints) = (Instant::now(), AtomicUsize::new(0));
    let (keep, kept) = mpsc::channel();
    let tally = pool.install(|| {
        arena.run(arguments.rounds, |finished| {
            wrap_up(&finished, arguments, &progress, &complaints)?;
            if arguments.json {
                keep.send((finished.round, finished.result)).map_err(failure)?;
            }
            Ok::<_, Failure>(())
        })
    });
    progress.finish_and_clear();
    let (tally, seconds) = (tally?, began.elapsed().as_secs_f64());
    if arguments.json {
        let results: std::collections::BTreeMap<u64, RoundResult> = kept.try_iter().collect();
        print(to_json(&tally, results.into_values().collect(), &lineup.names(), seconds))
    } else {
        print(table(&tally, &lineup.names(), seconds))
    }
}

fn wrap_up(
    finished: &Finished,
    arguments: &Arguments,
    progress: &ProgressBar,
    complaints: &AtomicUsize,
) -> Result<(), Failure> {
    let number = finished.round + 1;
    for complaint in finished.complaints.iter().filter(|_| complaints.fetch_add(1, Relaxed) < MOST_COMPLAINTS)
    {
        progress.suspend(|| note(format_args!("round {number}: {complaint}")));
    }
    if let Some((replay, folder)) = finished.replay.as_ref().zip(arguments.record.as_ref()) {
        // A folder that holds an earlier run keeps it.
        let path = files::unused_path(folder, &format!("round-{number:05}"), EXTENSION);
        files::write_new(&path, &replay.to_bytes())
            .map_err(|error| failure(format_args!("cannot write {}: {error}", files::shown(&path))))?;
    }
    progress.inc(1);
    Ok(())
}

fn to_json(tally: &Tally, results: Vec<RoundResult>, names: &[String], seconds: f64) -> Value {
    let bots = tally.bots.iter().zip(names).map(|(bot, name)| {
        json!({"name": name, "wins": bot.wins, "kills": bot.kills, "deaths": bot.deaths, "own_bomb_deaths": bot.own_bomb_deaths, "crates": bot.crates, "forfeits": bot.forfeits})
    });
    json!({
        "rounds": tally.rounds,
        "draws": tally.draws,
        "ticks": tally.ticks,
        "sudden_death_rounds": tally.sudden_death_rounds,
        "wins_by_spawn": tally.wins_by_spawn,
        "bots": Value::from_iter(bots),
        "results": results,
        "timing": {"seconds": seconds, "think_p99_us": Value::from_iter(tally.bots.iter().map(|bot| bot.thinking.p99_micros()))},
    })
}

fn table(tally: &Tally, names: &[String], seconds: f64) -> String {
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).max("spawn 1".len());
    let row =
        |name: &str, count: u64, of: u64| format!("{name:<width$}  {count:>6}  {:<24}", share(count, of));
    let mut lines = vec![format!(
        "{:<width$}  {:>6}  {:<24}  {:>6}  {:>6}  {:>8}  {:>7}",
        "bot", "wins", "share (95% interval)", "kills", "deaths", "own bomb", "crates"
    )];
    for (bot, name) in tally.bots.iter().zip(names) {
        lines.push(format!(
            "{}  {:>6}  {:>6}  {:>8}  {:>7}",
            row(name, bot.wins, tally.rounds),
            bot.kills,
            bot.deaths,
            bot.own_bomb_deaths,
            bot.crates
        ));
    }
    lines.extend([row("draws", tally.draws, tally.rounds), String::new()]);
    let wins = tally.wins_by_spawn.iter().sum();
    lines.extend(
        tally
            .wins_by_spawn
            .iter()
            .zip(1..)
            .map(|(&count, spawn)| row(&format!("spawn {spawn}"), count, wins)),
    );
    let Tally { rounds, sudden_death_rounds, ticks, .. } = *tally;
    let (noun, average) = (if rounds == 1 { "round" } else { "rounds" }, ticks / rounds / 60);
    lines.push(format!("\n{rounds} {noun} of {average} s on average, {sudden_death_rounds} of them into sudden death, played in {seconds:.1} s"));
    let quitters = tally.bots.iter().zip(names).filter(|(bot, _)| bot.forfeits > 0);
    lines.extend(quitters.map(|(bot, name)| format!("{name} forfeited {} of them", bot.forfeits)));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A percentage with its Wilson score interval, which stays sound near 0% and 100%.
fn share(count: u64, of: u64) -> String {
    const Z: f64 = 1.96;
    if of == 0 {
        return "-".to_owned();
    }
    let (count, of) = (count as f64, of as f64);
    let spread = Z * (count * (of - count) / of + Z * Z / 4.0).sqrt();
    let [low, high] =
        [-spread, spread].map(|spread| (100.0 * (count + Z * Z / 2.0 + spread) / (of + Z * Z)).abs());
    format!("{:5.1}% ({low:.1} to {high:.1})", 100.0 * count / of)
}

#[test]
fn a_share_has_its_wilson_interval() {
    assert_eq!(share(50, 100), " 50.0% (40.4 to 59.6)");
    assert_eq!(share(0, 10), "  0.0% (0.0 to 27.8)");
}
