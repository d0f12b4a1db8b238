//! Playing rounds: seating, the headless loop, the arena, and the same round as a Bevy plugin.

pub mod arena;
mod bots;
#[cfg(feature = "gui")]
pub mod entities;
#[cfg(feature = "gui")]
mod handicap;
mod headless;
mod lineup;
#[cfg(feature = "gui")]
pub mod plugin;
mod positions;
#[cfg(feature = "gui")]
pub mod run;
pub mod steering;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "gui"))]
mod twist;

pub use bots::Bots;
#[cfg(feature = "gui")]
pub use handicap::Handicap;
pub use headless::Headless;
pub use lineup::{Deal, Lineup, Occupant, random_seed, seats_given};
pub use positions::Positions;
#[cfg(any(test, feature = "gui"))]
pub use {lineup::LineupError, twist::Twist};

use crate::rules::{SECOND, Ticks};

/// How long bots may play on by themselves in a round without a clock.
pub const UNCLOCKED_LIMIT: Ticks = 10 * 60 * SECOND;
