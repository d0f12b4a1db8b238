//! Curses: what a skull can give, and how it spreads.

use super::{Event, Events, Map, Player, Players, Round, Secrets, Ticks};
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
    Fast,
    ShortFuse,
    NoBombs,
    /// It is spent in the tick that it is picked up.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curse {
    pub kind: CurseKind,
    pub until: Ticks,
}

impl CurseKind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A caught curse ends when the original does, so two players cannot keep one alive between them.
#[inline(always)]
pub fn spread_curses(round: &Round, secrets: &Secrets, players: &mut Players, events: &mut Events) {
    if players.0.iter().all(|player| player.curse.is_none()) {
        return;
    }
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

/// Nobody in a crate takes part, since the other might not be a ghost.
#[inline(always)]
pub fn swap_places(round: &Round, secrets: &Secrets, map: &Map, players: &mut Players, events: &mut Events) {
    let can_swap = |player: &Player| player.is_alive() && !player.is_airborne() && map.is_floor(player.tile);
    for seat in players.in_turn(secrets, round, |player| player.suffers(CurseKind::Swap)) {
        players.0[seat].curse = None;
        let mut others = players.in_turn(secrets, round, |other| other.seat != seat && can_swap(other));
        let Some(other) = others.next().filter(|_| can_swap(&players.0[seat])) else { continue };
        let before = [players.0[other], players.0[seat]];
        for (moved, Player { tile, offset, has_warped, .. }) in [seat, other].into_iter().zip(before) {
            players.0[moved] = Player { tile, offset, has_warped, gliding: None, ..players.0[moved] };
        }
        events.push(Event::Swapped { seats: [seat, other] });
    }
}
