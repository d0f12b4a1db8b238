//! A round being recorded. However the program ends, what has been played is saved.

use super::Replay;
use super::store::Store;
use crate::files::note;
use crate::rules::{Inputs, Secrets, View};
use std::io;
use std::panic::catch_unwind;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// `None` once it has been saved.
type Unsaved = Mutex<Option<(Replay, Store)>>;

/// So that a signal's thread can save them without waiting for a frame that may never come.
static RECORDING: Mutex<Vec<Weak<Unsaved>>> = Mutex::new(Vec::new());

pub struct Recorder(Arc<Unsaved>);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Saves every round in progress, before an exit that runs no destructors.
pub fn save_all() {
    for unsaved in lock(&RECORDING).iter().filter_map(Weak::upgrade) {
        drop(Recorder(unsaved));
    }
}

impl Recorder {
    pub fn new(replay: Replay, store: Store) -> Self {
        let unsaved = Arc::new(Mutex::new(Some((replay, store))));
        let mut recording = lock(&RECORDING);
        recording.retain(|other| other.strong_count() > 0);
        recording.push(Arc::downgrade(&unsaved));
        Self(unsaved)
    }

    /// Before the tick is run, so that one which panics is in the replay.
    pub fn record_inputs(&self, inputs: &Inputs) {
        if let Some((replay, _)) = &mut *lock(&self.0) {
            replay.record_inputs(inputs);
        }
    }

    pub fn record_outcome(&self, after: View, secrets: &Secrets) {
        if let Some((replay, _)) = &mut *lock(&self.0) {
            replay.record_outcome(after, secrets);
        }
    }

    /// For a round that is played elsewhere: takes all that `sealed` has of it.
    pub fn follow(&self, sealed: &Replay) {
        if let Some((replay, _)) = &mut *lock(&self.0)
            && replay.ticks() != sealed.ticks()
        {
            replay.inputs.clone_from(&sealed.inputs);
            replay.checksums.clone_from(&sealed.checksums);
        }
    }

    /// The replay and where it went; `None` if nothing was played, or it is saved already.
    pub fn save(&self) -> Option<(Replay, io::Result<PathBuf>)> {
        // Held until the file is written, so that an exit waits for it.
        let mut unsaved = lock(&self.0);
        let (mut replay, store) = unsaved.take().filter(|(replay, _)| replay.ticks() > 0)?;
        // If the rules panicked they will again, and that is the replay most worth saving.
        let last = catch_unwind(|| replay.state_at(replay.ticks()));
        replay.seal(&last.unwrap_or_else(|_| replay.state_at(0)));
        let path = store.save(&replay, jiff::Timestamp::now());
        Some((replay, path))
    }
}

/// Neither Cmd-Q nor a panic gives Bevy a last frame: they only drop the world.
impl Drop for Recorder {
    fn drop(&mut self) {
        if let Some((_, Err(error))) = self.save() {
            note(format_args!("warning: this round's replay could not be saved: {error}"));
        }
    }
}
