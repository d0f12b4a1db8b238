//! Changing level files and packs from within the game. The text of the file is the only state.

mod controls;
mod document;
mod draft;
mod drawing;
pub mod keeping;
mod lists;
mod open_file;
pub mod packs;
mod sketch;
#[cfg(test)]
mod tests;

pub use controls::{Control, Section};
pub use draft::Draft;
pub use open_file::{News, OpenFile};
pub use sketch::{Brush, Sketch};
