//! A round between bots, with no app around it.

use super::{Bots, Deal, Lineup, UNCLOCKED_LIMIT};
use crate::ai::Patience;
use crate::level::Level;
use crate::replay::Replay;
use crate::rules::{Seat, State};

pub struct Headless {
    pub state: State,
    pub bots: Bots,
    replay: Option<Replay>,
}

impl Headless {
    pub fn new(level: &Level, lineup: &Lineup, deal: Deal, is_recorded: bool) -> Self {
        let mut start = lineup.start(level, deal);
        if !start.settings.has_clock {
            start.settings.time = UNCLOCKED_LIMIT;
        }
        let state = State::new(&start);
        let bots = Bots::seat(lineup, level, deal, state.view(), Patience::default());
        Self { state, bots, replay: is_recorded.then(|| Replay::begin(start, lineup.labels(level, deal))) }
    }

    pub fn is_over(&self) -> bool {
        self.state.round.outcome.is_some()
    }

    /// One tick. `answered` is called as each living bot finishes thinking.
    pub fn step(&mut self, mut answered: impl FnMut(Seat)) {
        let players = &self.state.players.0;
        let inputs = self.bots.play(self.state.view(), |seat| {
            if players[seat].is_alive() {
                answered(seat);
            }
        });
        self.state.step(&inputs);
        if self.is_over() {
            self.bots.dismiss(self.state.view());
        }
        if let Some(replay) = &mut self.replay {
            replay.record(&inputs, self.state.view(), &self.state.secrets);
        }
    }

    /// Plays what is left of the round, and returns its replay if it was recorded.
    pub fn finish(&mut self) -> Option<Replay> {
        while !self.is_over() {
            self.step(|_| ());
        }
        self.take_replay()
    }

    /// Stops recording, and returns what has been played.
    pub fn take_replay(&mut self) -> Option<Replay> {
        let mut replay = self.replay.take()?;
        replay.seal(&self.state);
        Some(replay)
    }
}
