//! Curses: what a skull can give, and how it spreads.

use super::{Event, Events, Players, Round, Secrets, Ticks};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// Each one's rule asks `Player::suffers`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CurseKind {
    Slow,
    Reversed,
    ShortRange,
    Dropping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curse {
    pub kind: CurseKind,
    pub until: Ticks,
}

impl CurseKind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A caught curse ends when the original does, so two players cannot keep one alive between them.
pub fn spread_curses(round: &Round, secrets: &Secrets, players: &mut Players, events: &mut Events) {
    for player in &mut players.0 {
        player.curse.take_if(|curse| round.tick >= curse.until);
    }
    for seat in players.in_turn(secrets, round, |player| player.curse.is_some() && player.is_active()) {
        let carrier = players.0[seat];
        for other in &mut players.0 {
            if other.is_active() && other.curse.is_none() && other.touches(&carrier) {
                other.curse = carrier.curse;
                events.push(Event::Infected { seat: other.seat });
            }
        }
    }
}
