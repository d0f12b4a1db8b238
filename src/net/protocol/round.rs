//! What goes with a round's replay: who has each seat, and the score so far.

use super::{Look, PlayerId};
use crate::net::Beat;
use crate::rules::{MAX_SEATS, Side};
use serde::{Deserialize, Serialize};

/// All about a round that its replay does not say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundInfo {
    /// Counts the room's rounds, from 1.
    pub round: u32,
    /// Tick N is sealed N beats after this.
    pub starts_at: Beat,
    /// By seat. The host's bots have the others.
    pub players: [Option<PlayerId>; MAX_SEATS],
    pub standing: MatchScore,
}

/// How the match stood before this round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchScore {
    pub rounds: u16,
    pub wins: [u16; MAX_SEATS],
    pub wins_needed: u16,
    pub cup: Option<CupStanding>,
}

/// How the cup stood before this match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupStanding {
    pub levels: u8,
    pub leg: u8,
    /// Everyone in the cup, with their side and their points.
    pub table: Vec<(Look, Side, u16)>,
    /// In a decider, who sits in each of its seats.
    pub finalists: Option<Vec<u8>>,
}

impl CupStanding {
    pub(super) fn is_sound(&self) -> bool {
        let finalists = self.finalists.as_deref().unwrap_or_default();
        self.leg < self.levels
            && self.table.len().max(finalists.len()) <= MAX_SEATS
            && finalists.iter().all(|&seat| usize::from(seat) < self.table.len())
    }
}
