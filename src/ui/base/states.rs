//! Where the user is. These are names and not enums, so that each screen declares its own.

use bevy::prelude::*;

/// What the board is showing.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const LOADING: Self = Self("Loading");
    pub const UNLOADABLE: Self = Self("Unloadable");
    pub const LOADED: Self = Self("Loaded");
}

/// The menu that is open over the board.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Page(pub &'static str);

impl Page {
    pub const NONE: Self = Self("None");
}
