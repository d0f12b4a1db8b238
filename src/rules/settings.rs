//! The numbers that the rules run on, in ticks and sub-tiles.

use super::{SubTiles, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnHit {
    Die,
    Bubble,
}

/// Speeds are sub-tiles a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Settings {
    pub rules_version: u32,

    pub speed_step: SubTiles,
    pub max_speed: SubTiles,
    pub max_bombs: u8,
    pub max_range: u8,
    pub fuse: Ticks,
    pub flame: Ticks,
    /// How long a kicked bomb takes over one tile.
    pub slide: Ticks,
    pub punch_distance: u8,
    /// Protection after a shield or a rescue, counted from when a fresh flame would go out.
    pub grace: Ticks,
    pub curse: Ticks,
    pub cursed_speed: SubTiles,
    pub on_hit: OnHit,
    pub bubble: Ticks,
    /// The round is drawn at this tick.
    pub time: Ticks,
    /// False when `time` is only a backstop that players are not shown.
    pub has_clock: bool,
    pub sudden_death: Ticks,
}
