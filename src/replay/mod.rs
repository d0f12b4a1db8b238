//! Replays: a round's start and every input, with checksums to prove that it re-runs the same.

mod body;
mod checksum;
mod checksum_1;
mod checksum_2;
mod checksum_3;
mod file;
mod format_1;
mod format_3;
pub mod recorder;
pub mod store;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "gui"))]
pub mod timeline;

pub use checksum::checksum;
#[cfg(any(test, fuzzing))]
pub use file::unwrap;
pub use file::{EXTENSION, ReplayError, is_replay, read};
pub use format_3::{pack as pack_input, unpack as unpack_input};

use crate::level::{Character, Hat, Theme};
use crate::rules::{Inputs, SECOND, Seat, Secrets, Start, State, Ticks, View};

const CHECKSUM_EVERY: Ticks = 5 * SECOND;

/// What a replay shows that the rules do not need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    pub level: String,
    pub theme: Theme,
    pub map_seed: u64,
    /// By seat: `person`, or a bot's name. Only ever shown.
    pub players: Vec<String>,
    pub people: Vec<Seat>,
    /// By seat.
    pub cast: Vec<Actor>,
}

/// Who a seat is, on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Actor {
    pub character: Character,
    pub name: String,
    pub hat: Option<Hat>,
}

impl From<Character> for Actor {
    fn from(character: Character) -> Self {
        Self { character, name: character.name().to_owned(), hat: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub start: Start,
    pub labels: Labels,
    /// A byte a seat a tick.
    inputs: Vec<u8>,
    /// Of the state after every `CHECKSUM_EVERY` ticks.
    checksums: Vec<u32>,
    last_checksum: u32,
}

impl Replay {
    pub fn begin(start: Start, labels: Labels) -> Self {
        Self { start, labels, inputs: Vec::new(), checksums: Vec::new(), last_checksum: 0 }
    }

    /// Adds a tick: its inputs, and the state that they led to.
    pub fn record(&mut self, inputs: &Inputs, after: View, secrets: &Secrets) {
        self.record_inputs(inputs);
        self.record_outcome(after, secrets);
    }

    fn record_inputs(&mut self, inputs: &Inputs) {
        self.inputs.extend(inputs.0[..self.start.seats.len()].iter().copied().map(format_3::pack));
    }

    fn record_outcome(&mut self, after: View, secrets: &Secrets) {
        if after.round.tick.is_multiple_of(CHECKSUM_EVERY) {
            self.checksums.push(checksum(after, secrets));
        }
    }

    /// Call with the last state recorded, before saving.
    pub fn seal(&mut self, last: &State) {
        self.last_checksum = checksum(last.view(), &last.secrets);
        // The last tick may have been cut short before its outcome was recorded.
        self.checksums.resize((self.ticks() / CHECKSUM_EVERY) as usize, self.last_checksum);
    }

    pub fn ticks(&self) -> Ticks {
        (self.inputs.len() / self.start.seats.len()) as Ticks
    }

    /// The inputs that lead from `tick` to the next; `None` at the end.
    pub fn inputs_after(&self, tick: Ticks) -> Option<Inputs> {
        let bytes = self.inputs.chunks_exact(self.start.seats.len()).nth(tick as usize)?;
        let mut inputs = Inputs::default();
        for (input, &byte) in inputs.0.iter_mut().zip(bytes) {
            *input = format_3::unpack(byte);
        }
        Some(inputs)
    }

    /// Runs `state` on to `tick`, or to the end.
    pub fn run_to(&self, state: &mut State, tick: Ticks) {
        while let Some(inputs) = self.inputs_after(state.round.tick).filter(|_| state.round.tick < tick) {
            state.step(&inputs);
        }
    }

    /// Plays it all, shows `watch` the state after each tick, and returns the last.
    pub fn play_through(&self, mut watch: impl FnMut(&State)) -> State {
        let mut state = State::new(&self.start);
        while let Some(inputs) = self.inputs_after(state.round.tick) {
            state.step(&inputs);
            watch(&state);
        }
        state
    }

    /// From the top. To go to many, use a `Timeline`.
    pub fn state_at(&self, tick: Ticks) -> State {
        let mut state = State::new(&self.start);
        self.run_to(&mut state, tick);
        state
    }

    /// Re-runs the round, and returns its last state if every checksum agrees.
    pub fn verify(&self) -> Result<State, ReplayError> {
        self.verified_states(|_| true)
    }

    /// As `verify`. `passed` sees the state at each checksum, and can stop it there by returning false.
    fn verified_states(&self, mut passed: impl FnMut(&State) -> bool) -> Result<State, ReplayError> {
        let mut state = State::new(&self.start);
        let periodic = (1..).map(|nth| nth * CHECKSUM_EVERY).zip(self.checksums.iter().copied());
        for (tick, recorded) in periodic.chain([(self.ticks(), self.last_checksum)]) {
            self.run_to(&mut state, tick);
            if checksum(state.view(), &state.secrets) != recorded {
                return Err(ReplayError::Diverged(tick));
            }
            if !passed(&state) {
                break;
            }
        }
        Ok(state)
    }
}
