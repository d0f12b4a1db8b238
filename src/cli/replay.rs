//! `blastmaze replay`.

use super::{Failure, Outcome, failure, print};
use crate::ai::outside;
use crate::files;
use crate::language::Choice;
use crate::replay::{self, Replay};
use crate::rules::{Cause, Life, Player, State, Ticks, seat_number};
use serde_json::{Value, json};
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .replay file
    file: PathBuf,
    /// The window's language for this run
    #[arg(long, value_name = "TAG", conflicts_with_all = ["verify", "json", "trace"])]
    language: Option<Choice>,
    /// Re-run it without a window, and check its checksums
    #[arg(long)]
    verify: bool,
    /// As --verify, and print the result as JSON
    #[arg(long)]
    json: bool,
    /// As --verify, and print each tick as a line of JSON, as a bot in seat 1 would get it
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// The first tick to trace
    #[arg(long, value_name = "TICK", requires = "trace")]
    from: Option<Ticks>,
    /// The last tick to trace
    #[arg(long, value_name = "TICK", requires = "trace")]
    to: Option<Ticks>,
}

impl Arguments {
    pub fn to_watch(file: PathBuf, language: Option<Choice>) -> Self {
        Self { file, language, verify: false, json: false, trace: false, from: None, to: None }
    }

    /// The ticks to trace, of a round that has `last`.
    fn traced(&self, last: Ticks) -> Result<RangeInclusive<Ticks>, Failure> {
        match (self.from.unwrap_or(0), self.to.unwrap_or(last)) {
            (from, _) if from > last => {
                Err(failure(format_args!("--from is {from}, and the last tick is {last}")))
            }
            (from, to) if from > to => {
                Err(failure(format_args!("--from is {from}, which is after --to {to}")))
            }
            (from, to) => Ok(from..=to.min(last)),
        }
    }
}

pub fn run(arguments: Arguments) -> Outcome {
    let refuse = |error| failure(format_args!("cannot play {}: {error}", files::shown(&arguments.file)));
    let replay = replay::read(&arguments.file).map_err(refuse)?;
    let end = replay.verify().map_err(refuse)?;
    if arguments.trace {
        let mut state = State::new(&replay.start);
        arguments.traced(replay.ticks())?.try_for_each(|tick| {
            replay.run_to(&mut state, tick);
            print(outside::turn(0, state.view()))
        })
    } else if arguments.json {
        print(summary(&replay, &end))
    } else if arguments.verify {
        print(format_args!(
            "ok: {} ticks on {}, and every checksum agrees",
            replay.ticks(),
            replay.labels.level
        ))
    } else {
        #[cfg(feature = "gui")]
        return crate::ui::run(
            crate::ui::Launch::Replay(Box::new(replay), arguments.file),
            arguments.language,
        )
        .map_err(failure);
        #[cfg(not(feature = "gui"))]
        super::no_window()
    }
}

fn summary(replay: &Replay, end: &State) -> Value {
    let winners = end.round.winners(&end.players);
    let outcome = match end.round.outcome {
        None => "unfinished",
        Some(_) if winners.is_empty() => "draw",
        Some(_) => "win",
    };
    let players = end.players.0.iter().zip(&replay.labels.players).map(|(player, name)| json!({"seat": player.seat + 1, "name": name, "team": player.side + 1, "death": death(player)}));
    json!({
        "verified": true,
        "rules": replay.start.settings.rules_version,
        "level": replay.labels.level,
        "seed": replay.labels.map_seed,
        "ticks": replay.ticks(),
        "outcome": outcome,
        "winners": winners,
        "scores": end.round.scores.by_seat(&end.players),
        "players": Value::from_iter(players),
    })
}

fn death(player: &Player) -> Option<Value> {
    let Life::Dead { at, cause } = player.life else { return None };
    let popped_by = if let Cause::Popped { by, .. } = cause { Some(by + 1) } else { None };
    let blame = cause.blame();
    Some(
        json!({"tick": at, "cause": cause.name(), "owner": blame.map(|blame| seat_number(blame.owner)), "set_off_by": blame.map(|blame| seat_number(blame.set_off_by)), "popped_by": popped_by}),
    )
}
