//! The numbers that the rules run on, in ticks and sub-tiles.

use super::{CurseKind, MountKind, SubTiles, TILE, Ticks};
use smallvec::SmallVec;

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
    pub max_shields: u8,
    pub fuse: Ticks,
    pub flame: Ticks,
    /// How long a kicked bomb takes over one tile.
    pub slide: Ticks,
    pub punch_distance: u8,
    /// Protection after a shield or a rescue, counted from when a fresh flame would go out.
    pub grace: Ticks,
    pub curse: Ticks,
    /// What a skull can give; never empty.
    pub curses: SmallVec<[CurseKind; 8]>,
    pub cursed_speed: SubTiles,
    /// Under the fast curse.
    pub rushed_speed: SubTiles,
    pub short_fuse: Ticks,
    pub belt_speed: SubTiles,
    pub belts_carry_players: bool,
    pub barrel_range: u8,
    pub on_hit: OnHit,
    pub bubble: Ticks,
    /// The round is drawn at this tick.
    pub time: Ticks,
    /// False when `time` is only a backstop that players are not shown.
    pub has_clock: bool,
    pub sudden_death: Ticks,
    pub friendly_fire: bool,
    pub revenge: bool,
    /// Whether a round that would be drawn goes to the best score.
    pub tie_break: bool,
    /// 0 is no limit.
    pub lives: u8,
    pub respawn: Ticks,
    /// Whether a knock-out from the cart puts its rider back in.
    pub revenge_returns: bool,
    /// Whether someone who is out comes back when a teammate goes to where they fell.
    pub partners_return: bool,
    /// A score that wins at once, or 0.
    pub target: u32,
    /// How much of the end of `time` is played only while the best scores are level.
    pub overtime: Ticks,
    /// What an egg can give; never empty.
    pub mounts: SmallVec<[MountKind; 8]>,
    /// Each player's bombs for the whole round. `None` is no limit.
    pub supply: Option<u16>,
    /// In tiles, round a side's members and round flames. 0 is everything.
    pub sight: u8,
}

impl Settings {
    /// When the clock that players see runs out.
    pub fn full_time(&self) -> Ticks {
        self.time - self.overtime
    }

    /// How long a belt takes to carry a bomb over one tile.
    pub fn carry(&self) -> Ticks {
        ((TILE + self.belt_speed / 2) / self.belt_speed) as Ticks
    }

    /// How many tiles belts can take a bomb in this long.
    pub fn tiles_carried(&self, ticks: Ticks) -> u32 {
        (ticks + self.carry() / 2) / self.carry()
    }
}
