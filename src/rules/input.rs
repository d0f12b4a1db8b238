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

    /// Its direction, without its presses.
    pub const fn held(self) -> Self {
        Self { walk: self.walk, ..Self::IDLE }
    }
}

/// One tick's inputs, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Inputs(pub [Input; MAX_SEATS]);

impl Inputs {
    /// With the buttons that `other` presses too.
    pub fn with_presses_of(mut self, other: &Self) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            (own.bomb, own.action) = (own.bomb || other.bomb, own.action || other.action);
        }
        self
    }

    /// Less the buttons that `other` presses.
    pub fn without_presses_of(mut self, other: &Self) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            (own.bomb, own.action) = (own.bomb && !other.bomb, own.action && !other.action);
        }
        self
    }
}
