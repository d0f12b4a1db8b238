//! What a seat presses in one tick. People, bots and replays all play through this.

use super::{Dir, MAX_SEATS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub walk: Option<Dir>,
    pub bomb: bool,
    /// The second button: needle, punch or remote.
    pub action: bool,
    pub forfeit: bool,
}

impl Input {
    pub const IDLE: Self = Self { walk: None, bomb: false, action: false, forfeit: false };
    pub const BOMB: Self = Self { bomb: true, ..Self::IDLE };
    pub const ACTION: Self = Self { action: true, ..Self::IDLE };
    pub const FORFEIT: Self = Self { forfeit: true, ..Self::IDLE };

    pub const fn walk(dir: Dir) -> Self {
        Self { walk: Some(dir), ..Self::IDLE }
    }
}

/// One tick's inputs, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Inputs(pub [Input; MAX_SEATS]);
