//! The level file: its keys, their validation, and the messages about them.

pub mod bundle;
mod changes;
mod character;
mod clock;
mod coherence;
mod contents;
mod convert;
mod cursed_start;
mod diagnostic;
mod digging;
#[cfg(any(test, feature = "gui"))]
pub mod editing;
#[cfg(any(test, feature = "gui"))]
pub mod endless;
mod event_checks;
pub mod events;
mod fluent;
mod fullwidth;
mod goals;
mod ground;
mod guess;
mod hat;
pub mod keys;
#[cfg(any(test, feature = "gui"))]
pub mod labels;
mod layout;
pub mod library;
mod manifest;
#[cfg(any(test, feature = "gui"))]
mod medals;
pub mod music;
pub mod pack;
mod parse;
mod personality;
mod playability;
mod schema;
mod scoring;
mod syntax;
mod tables;
mod template;
#[cfg(test)]
pub mod tests;
mod translation;
mod unfolding;
mod unused;
mod values;
#[cfg(any(test, feature = "gui"))]
mod version;
mod winnable;

pub use changes::changes;
pub use character::{Character, Wishes};
pub use diagnostic::{Diagnostic, Report, nearest};
pub use events::MonsterKeys;
pub use fluent::read_window_words;
pub use hat::Hat;
pub use keys::MAX_SEED;
#[cfg(any(test, feature = "gui"))]
pub use medals::Medal;
#[cfg(any(test, feature = "gui"))]
pub use parse::parse;
pub use parse::{Seats, parse_for};
pub use personality::Personality;
pub use schema::{CarryWord, Difficulty, Level, Theme};
#[cfg(feature = "gui")]
pub use schema::{HitWord, TieWord};
pub use template::template;
#[cfg(feature = "gui")]
pub use version::StageVersion;
