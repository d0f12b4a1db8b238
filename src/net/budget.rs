//! A limit on how fast the other end of a link may send: a token bucket.

use super::Millis;
use super::protocol::Violation;

pub struct Budget {
    per_second: f32,
    burst: f32,
    left: f32,
    spent_at: Millis,
}

impl Budget {
    pub fn new(per_second: f32, burst: f32) -> Self {
        Self { per_second, burst, left: burst, spent_at: 0 }
    }

    /// Four times what is meant to be sent, and room for those that were held up to arrive together.
    pub fn for_datagrams() -> Self {
        Self::new(240.0, 1200.0)
    }

    pub fn spend(&mut self, cost: f32, now: Millis) -> Result<(), Violation> {
        let earned = now.saturating_sub(self.spent_at) as f32 / 1000.0 * self.per_second;
        (self.left, self.spent_at) = ((self.left + earned).min(self.burst) - cost, now.max(self.spent_at));
        if self.left >= 0.0 { Ok(()) } else { Err(Violation::TooFast) }
    }
}
