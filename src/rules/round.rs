//! The round's clock and its outcome.

use super::closing::Closing;
use super::dice::Dice;
use super::{Event, Events, Player, Players, Settings, Side, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last side standing, or a practising side that cleared every crate.
    Won(Side),
    Draw,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Round {
    pub tick: Ticks,
    pub seed: u64,
    /// There is only one side, and its aim is to clear the crates.
    pub is_practice: bool,
    pub crates_left: usize,
    pub closing: Closing,
    pub outcome: Option<Outcome>,
}

impl Round {
    pub(super) fn dice(&self) -> Dice {
        Dice::new(self.seed, self.tick)
    }

    pub fn is_winner(&self, player: &Player) -> bool {
        self.outcome == Some(Outcome::Won(player.side))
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
        Some(side) if round.is_practice && cleared > 0 && round.crates_left == 0 => Some(Outcome::Won(side)),
        Some(side) if !round.is_practice && sides.all(|other| other == side) => Some(Outcome::Won(side)),
        Some(_) => (round.tick >= settings.time).then_some(Outcome::Draw),
    });
}
