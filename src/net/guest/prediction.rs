//! Two states: the sealed one, and the one that is shown, which is run on from it with guessed inputs.

use super::event_filter::EventFilter;
use crate::game::Positions;
use crate::rules::{Event, Inputs, State, SubTiles, TILE};

/// In tiles. A larger correction is a warp or a comeback, and is not smoothed.
const LONGEST_DRIFT: f32 = 4.0;
/// Drift halves in this many seconds, and shrinks no faster than so many tiles a second.
const HALF_LIFE: f32 = 0.05;
const FASTEST_CORRECTION: f32 = 6.0;

pub struct Prediction {
    pub sealed: State,
    pub shown: State,
    /// Where everyone was one tick before the shown one.
    pub before: Positions,
    /// How far from their place to draw each, in tiles, so that a correction is a glide and not a jump.
    pub drift: Positions<f32>,
    pub events: EventFilter,
    before_sealed: Positions,
    /// The tick that was shown last, and where everyone was then thought to be.
    last_shown: Option<(u32, Positions)>,
}

impl Prediction {
    pub fn new(state: State) -> Self {
        let before = Positions::of(&state.players, &state.monsters);
        Self {
            shown: state.clone(),
            sealed: state,
            before_sealed: before.clone(),
            before,
            drift: Positions::default(),
            events: EventFilter::default(),
            last_shown: None,
        }
    }

    pub fn seal(&mut self, inputs: &Inputs) {
        self.before_sealed = Positions::of(&self.sealed.players, &self.sealed.monsters);
        self.sealed.step(inputs);
        self.events.add_sealed(self.sealed.round.tick, &self.sealed.events.0);
        measure_drift(&self.sealed, &mut self.last_shown, &mut self.drift);
    }

    /// Starts a prediction: `guess` runs it on, and `finish` ends it.
    pub fn rewind(&mut self) {
        self.shown.clone_from(&self.sealed);
        self.before.clone_from(&self.before_sealed);
        self.events.rewind();
    }

    /// Runs a tick in which nobody dies, and the round does not end. Returns false if it would have.
    pub fn guess(&mut self, inputs: &Inputs) -> bool {
        let state = &mut self.shown;
        // Or a death that is taken back would leave its items lying about.
        state.players.0.iter_mut().for_each(|player| player.carried.fill(0));
        let (players, scores, crown) = (state.players.clone(), state.round.scores, state.round.crown);
        self.before = Positions::of(&state.players, &state.monsters);
        state.step(inputs);
        let mut is_taken_back = false;
        for event in &state.events.0 {
            // They stop where they were hit. If the guess was wrong, stopping short of the flame is a good one.
            if let Event::Died { seat } | Event::Trapped { seat } = *event {
                (state.players.0[seat], is_taken_back) = (players.0[seat], true);
            }
        }
        if is_taken_back {
            (state.round.scores, state.round.crown) = (scores, crown);
        }
        self.events.add_predicted(state.round.tick, &state.events.0);
        measure_drift(state, &mut self.last_shown, &mut self.drift);
        let has_ended = state.round.outcome.take().is_some();
        // An ending that came of a death has been taken back with it.
        !has_ended || is_taken_back
    }

    pub fn finish(&mut self) {
        self.last_shown =
            Some((self.shown.round.tick, Positions::of(&self.shown.players, &self.shown.monsters)));
    }

    pub fn fade_drift(&mut self, seconds: f32) {
        for [x, y] in self.drift.players.iter_mut().chain(&mut self.drift.monsters) {
            let length = x.hypot(*y).max(f32::EPSILON);
            let left = 0.5_f32.powf(seconds / HALF_LIFE).max(1.0 - FASTEST_CORRECTION * seconds / length);
            (*x, *y) = (*x * left, *y * left);
        }
    }
}

/// On coming again to the tick that was last shown, adds how wrong that was to the drift.
fn measure_drift(state: &State, last_shown: &mut Option<(u32, Positions)>, drift: &mut Positions<f32>) {
    if let Some((_, thought)) = last_shown.take_if(|(tick, _)| *tick == state.round.tick) {
        let known = Positions::of(&state.players, &state.monsters);
        add_errors(&mut drift.players, &thought.players, &known.players);
        add_errors(&mut drift.monsters, &thought.monsters, &known.monsters);
    }
}

fn add_errors(drifts: &mut Vec<[f32; 2]>, thought: &[[SubTiles; 2]], known: &[[SubTiles; 2]]) {
    drifts.resize(known.len(), [0.0; 2]);
    for ((drift, thought), known) in drifts.iter_mut().zip(thought).zip(known) {
        let [x, y] = [0, 1].map(|axis| drift[axis] + (thought[axis] - known[axis]) as f32 / TILE as f32);
        *drift = if x.hypot(y) <= LONGEST_DRIFT { [x, y] } else { [0.0; 2] };
    }
}
