//! Changing level files and packs from within the game. The text of the file is the only state.

mod controls;
mod document;
mod draft;
mod drawing;
mod events;
mod history;
pub mod keeping;
mod linking;
mod lists;
pub mod managing;
mod merge;
mod monsters;
mod open_file;
pub mod packs;
mod recovery;
mod resizing;
mod sections;
mod selection;
mod shapes;
mod sketch;
mod stroke;
mod tables;
#[cfg(test)]
mod tests;
pub mod trash;

pub use controls::Control;
pub use draft::Draft;
pub use events::{Event, EventBrush};
pub use history::{History, Version, VersionKind};
pub use linking::Link;
pub use open_file::{Contents, FileProblem, News, OpenFile};
pub use recovery::Recovery;
pub use resizing::Growth;
pub use sections::Section;
pub use selection::Clip;
pub use shapes::{Area, Shape};
pub use sketch::{Brush, Sketch};
pub use stroke::{Action, Stroke};
pub use tables::{List, Table};
