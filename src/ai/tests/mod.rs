mod escapes;
mod forecasts;
mod ladder;
mod scenarios;

use super::forecast::{Horizon, predict};
use super::*;
use crate::rules::State;
use crate::rules::tests::*;

fn forecast(state: &State) -> Danger {
    let mut danger = Danger::new(&state.map);
    predict(state.view(), Horizon::announced(state.round.tick), &[], &mut danger);
    danger
}
