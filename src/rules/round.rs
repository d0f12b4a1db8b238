//! The round's clock and its outcome.

use super::closing::Closing;

use super::{Event, Events, Player, Players, Settings, Side, Ticks};

/// What wins a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Goal {
    /// Being the last side standing. Only under this goal do walls close in.
    #[default]
    Survive,
    /// Clearing the last crate.
    Crates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Draw,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Round {
    pub tick: Ticks,
    pub goal: Goal,
    pub crates_left: usize,
    pub closing: Closing,
    pub outcome: Option<Outcome>,
}

impl Round {
    pub fn is_winner(&self, player: &Player) -> bool {
        self.outcome == Some(Outcome::Won(player.side))
    }

    /// Their seats as users see them, from 1.
    pub fn winners(&self, players: &Players) -> Vec<usize> {
        players.0.iter().filter(|player| self.is_winner(player)).map(|player| player.seat + 1).collect()
    }
}

pub fn advance_clock(round: &mut Round, events: &mut Events) {
    round.tick += 1;
    events.0.clear();
}

pub fn judge_round(settings: &Settings, players: &Players, events: &Events, round: &mut Round) {
    let cleared = events.0.iter().filter(|event| matches!(event, Event::CrateCleared { .. })).count();
    round.crates_left -= cleared;
    let mut sides = players.0.iter().filter(|player| player.is_alive()).map(|player| player.side);
    round.outcome = round.outcome.or(match sides.next() {
        None => Some(Outcome::Draw),
        Some(side) => {
            let is_met = match round.goal {
                Goal::Survive => sides.all(|other| other == side),
                Goal::Crates => cleared > 0 && round.crates_left == 0,
            };
            if is_met {
                Some(Outcome::Won(side))
            } else {
                (round.tick >= settings.time).then_some(Outcome::Draw)
            }
        }
    });
}
