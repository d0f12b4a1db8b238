//! A guest's clock: the host's beats, and as far ahead of them as its inputs need to be.

use crate::net::{Millis, beats};

/// How much faster or slower than real time it may run in play. Nobody notices this.
const SLEW: f64 = 0.02;
/// It jumps when it is this many milliseconds behind, or ahead, as slewing would take too long.
const MOST_BEHIND: f64 = 150.0;
const MOST_AHEAD: f64 = 500.0;

#[derive(Default)]
pub struct Clock {
    now: Millis,
    /// What is added to `now`, and what the host says should be.
    offset: Option<f64>,
    wanted: Option<f64>,
    /// The last one begun.
    whole_beat: i64,
}

impl Clock {
    pub fn aim_for(&mut self, offset: i64) {
        self.wanted = Some(offset as f64);
    }

    /// `None` until the host has answered.
    pub fn beat(&self) -> Option<f64> {
        Some(beats(f64::from(self.now) + self.offset?))
    }

    /// Returns whether a new beat has begun. Outside play there is nothing to disturb, so it is simply set.
    pub fn advance(&mut self, now: Millis, is_playing: bool) -> bool {
        let most = SLEW * f64::from(now.saturating_sub(self.now));
        self.now = now;
        self.offset = match (self.offset, self.wanted) {
            (Some(offset), Some(wanted))
                if is_playing && (-MOST_AHEAD..MOST_BEHIND).contains(&(wanted - offset)) =>
            {
                Some(wanted.clamp(offset - most, offset + most))
            }
            (_, wanted) => wanted,
        };
        let beat = self.beat().unwrap_or(beats(now.into())).floor() as i64;
        std::mem::replace(&mut self.whole_beat, beat) != beat
    }
}
