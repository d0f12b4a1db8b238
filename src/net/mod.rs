//! Play between computers. docs/formats.md gives the protocol, and docs/architecture.md the reasons.
//!
//! A `Host` seals each tick's inputs on a deadline. Each `Guest` follows those, and predicts the ticks that are
//! not sealed yet. Both are state machines with no socket and no clock: `sockets` runs them for real, and the
//! tests over a simulated link. Whoever opens a room takes part in it as one more guest.

mod budget;
mod client;
pub mod guest;
pub mod host;
mod packing;
pub mod protocol;
mod roster_changes;
#[cfg(any(test, fuzzing))]
pub mod simulation;
#[cfg_attr(not(feature = "network"), path = "no_sockets.rs")]
mod sockets;
#[cfg(test)]
mod tests;

pub use client::{Client, Hosting, Reach};
pub use roster_changes::roster_changes;
pub use sockets::{Invitation, NearbyRooms, close_all};

use crate::rules::SECOND;
use std::sync::Arc;

/// Since this machine's host or guest began. No two machines agree on it.
pub type Millis = u32;
/// Sixtieths of a second since the host began. It seals one tick of a round in each.
pub type Beat = u32;

/// What crosses a link, in either direction.
#[derive(Clone, Debug)]
pub enum Packet {
    /// Messages arrive whole and in order.
    Message(Arc<[u8]>),
    /// Datagrams may be lost, or overtake each other.
    Datagram(Vec<u8>),
    /// The link ends, after the messages that came before.
    Close,
}

fn beats(millis: f64) -> f64 {
    millis * f64::from(SECOND) / 1000.0
}
