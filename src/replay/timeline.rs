//! A replay run through once on a thread of its own, which verifies it and keeps states along the way.
//! Going to any tick is then a short run from the state before it, however long the round.

use super::{CHECKSUM_EVERY, Replay};
use crate::rules::{State, Ticks};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Of all the states that are kept, which comes to about 60 MB. A large map gets fewer of them.
const MOST_TILES: usize = 8_000_000;

/// Its thread stops when it is dropped.
pub struct Timeline(Arc<Mutex<Progress>>);

struct Progress {
    /// In order, and never empty.
    states: Vec<State>,
    verified_to: Ticks,
    fault: Option<String>,
}

impl Timeline {
    pub fn of(replay: Arc<Replay>) -> Self {
        let progress = Progress { states: vec![State::new(&replay.start)], verified_to: 0, fault: None };
        let timeline = Self(Arc::new(Mutex::new(progress)));
        let wanted = Arc::downgrade(&timeline.0);
        let most_states = MOST_TILES / replay.start.map.cells.values().len();
        let gap = replay.ticks().div_ceil(most_states as Ticks).max(CHECKSUM_EVERY);
        std::thread::spawn(move || {
            let timeline = || wanted.upgrade().map(Self);
            let run = || {
                replay.verified_states(|state| timeline().map(|timeline| timeline.pass(state, gap)).is_some())
            };
            // A crash leaves a replay that crashes again.
            let fault = match catch_unwind(AssertUnwindSafe(run)) {
                Ok(verified) => verified.err().map(|error| error.to_string()),
                Err(_) => Some("it is of a round that made the game crash".to_owned()),
            };
            if let Some(timeline) = timeline() {
                timeline.progress().fault = fault;
            }
        });
        timeline
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn pass(&self, state: &State, gap: Ticks) {
        let mut progress = self.progress();
        progress.verified_to = state.round.tick;
        if progress.states.last().is_some_and(|last| state.round.tick >= last.round.tick + gap) {
            progress.states.push(state.clone());
        }
    }

    pub fn verified_to(&self) -> Ticks {
        self.progress().verified_to
    }

    /// Why the replay cannot be played to its end, once that is known.
    pub fn fault(&self) -> Option<String> {
        self.progress().fault.clone()
    }

    /// The latest that is kept from no later than `tick`.
    pub fn state_before(&self, tick: Ticks) -> State {
        let states = &self.progress().states;
        states[states.partition_point(|state| state.round.tick <= tick) - 1].clone()
    }
}

#[test]
fn any_tick_is_a_short_run_away_and_an_altered_replay_is_found_out() {
    let replay = super::tests::recorded("round.time = 30");
    let finished = |replay: &Replay| {
        let timeline = Timeline::of(Arc::new(replay.clone()));
        while timeline.verified_to() < replay.ticks() && timeline.fault().is_none() {
            std::thread::yield_now();
        }
        timeline
    };
    let timeline = finished(&replay);
    for tick in [0, 299, 300, 301, 1000, replay.ticks()] {
        let mut state = timeline.state_before(tick);
        assert!(tick - state.round.tick < CHECKSUM_EVERY);
        replay.run_to(&mut state, tick);
        assert!(state == replay.state_at(tick));
    }
    let altered = Replay { last_checksum: !replay.last_checksum, ..replay };
    assert!(finished(&altered).fault().unwrap().contains("does not play as it was recorded"));
}
