//! How near a round with scores is to its end, for the clock, the banner and the sound.

use crate::rules::{Round, SECOND, Settings};

const COUNTED: u32 = 10;

/// The seconds on the clock, which starts again for overtime. With no clock they count up.
pub fn seconds(round: &Round, settings: &Settings) -> u32 {
    let end = if is_overtime(round, settings) { settings.time } else { settings.full_time() };
    (if settings.has_clock { end.saturating_sub(round.tick) } else { round.tick }).div_ceil(SECOND)
}

pub fn is_overtime(round: &Round, settings: &Settings) -> bool {
    round.tick > settings.full_time()
}

/// While the last ten are being counted down.
pub fn last_seconds(round: &Round, settings: &Settings) -> Option<u32> {
    let left = seconds(round, settings);
    (settings.overtime > 0 && round.outcome.is_none() && (1..=COUNTED).contains(&left)).then_some(left)
}

/// Whether walls are closing, or the scores are about to be final.
pub fn is_urgent(round: &Round, settings: &Settings) -> bool {
    round.closing.is_under_way(round.tick)
        || is_overtime(round, settings)
        || last_seconds(round, settings).is_some()
}
