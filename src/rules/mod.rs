//! The rules of a round: plain functions over plain parts, in whole ticks and sub-tiles.
//!
//! Stored replays re-run this code. A change in behaviour needs a new [`RULES_VERSION`], and the
//! old behaviour must stay selectable by `Settings::rules_version`. An addition that is inert when a level
//! does not use it needs only a name in the replay format's `additions`.

pub mod barrel_chains;
pub mod bfs_chains;
pub mod bfs_solver;
pub mod bomb_motion;
pub mod bombs;
pub mod buttons;
pub mod closing;
pub mod crown;
pub mod curses;
mod dice;
mod event;
pub mod flames;
pub mod generate;
mod goal;
mod grid;
mod ground;
pub mod hits;
mod input;
pub mod items;
mod kit;
pub mod lives;
mod map;
pub mod monsters;
pub mod mounts;
pub mod movement;
mod nearest;
pub mod paint;
mod phases;
pub mod pickups;
mod player;
pub mod revenge;
pub mod round;
pub mod scores;
mod secrets;
mod settings;
mod sight;
mod state;
pub mod supply;
#[cfg(test)]
pub mod tests;
pub mod triggers;
pub mod ways;

pub use bombs::{Bomb, BombId, Bombs, Motion};
pub use curses::{Curse, CurseKind};
pub use dice::mix;
pub use event::{Event, Events};
pub use flames::{Blame, Flames};
pub use goal::{Ending, Goal, Tasks};
pub use grid::{Dir, Grid, Tile};
pub use ground::{Ground, GroundKind, Grounds, Sign};
pub use input::{Input, Inputs};
pub use items::Item;
pub use kit::{Kit, Outfit};
pub use map::{Cell, Map, Terrain, read_tile};
pub use monsters::{Breed, Monster, MonsterKind, Monsters};
pub use mounts::MountKind;
pub(crate) use phases::phases;
pub use player::{Cause, Life, NOBODY, Player, Players, Seat, Side, seat_number};
pub use round::{Outcome, Round};
pub use secrets::Secrets;
pub use settings::{OnHit, Settings};
pub use sight::Sight;
pub use state::{Entrant, Start, State, View};
#[cfg(test)]
pub use {event::EventKind, player::CauseKind};

/// A moment in a round, or a length of time, in sixtieths of a second.
pub type Ticks = u32;
/// A distance in 6,000ths of a tile, which makes a speed of 0.01 tiles a second one unit a tick.
pub type SubTiles = i32;

pub const RULES_VERSION: u32 = 3;
pub const SECOND: Ticks = 60;
/// Later than any round lasts, with room to add to it.
pub const NEVER: Ticks = Ticks::MAX / 4;
/// Even a round without a clock stops here, so that its replay has a bounded size.
pub const LONGEST_ROUND: Ticks = 4 * 60 * 60 * SECOND;
pub const TILE: SubTiles = 6000;
pub const HALF_TILE: SubTiles = TILE / 2;
pub const MAX_SEATS: usize = 8;
pub const MAX_SIDE: usize = 255;
