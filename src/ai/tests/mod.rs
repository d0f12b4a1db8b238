mod escapes;
mod examples;
mod forecasts;
mod ladder;
mod liveliness;
mod odd_levels;
mod quests;
mod scenarios;

use super::forecast::{Horizon, predict};
use super::*;
use crate::ai::BotKind;
use crate::game::Lineup;
use crate::game::arena::{Arena, Tally};
use crate::level::tests::level;
use crate::rules::State;
use crate::rules::tests::*;

fn play(text: &str, bots: &[BotKind], rounds: u64) -> Tally {
    let level = level(text);
    Arena::new(&level, &Lineup::new(&level, bots, false).unwrap(), 11)
        .run(rounds, |_| Ok::<(), ()>(()))
        .unwrap()
}

fn forecast(state: &State) -> Danger {
    let mut danger = Danger::new(&state.map);
    predict(state.view(), Horizon::announced(state.round.tick), &[], &mut danger);
    danger
}
