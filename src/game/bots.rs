//! The bots of one round, by seat.

use super::{Deal, Lineup, Occupant};
use crate::ai::{Bot, Patience};
use crate::rules::{Seat, View, mix};

#[derive(Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Bots(pub Vec<(Seat, Bot)>);

impl Bots {
    pub fn seat(lineup: &Lineup, deal: Deal, view: View, patience: Patience) -> Self {
        // Each bot's stream is apart from the rules', and from the others'.
        let seed = |seat: Seat| mix(!deal.play_seed, seat as u64);
        let bots = lineup.occupants.iter().enumerate().filter_map(|(seat, occupant)| match occupant {
            Occupant::Person => None,
            Occupant::Bot(kind) => Some((seat, Bot::new(kind, seat, seed(seat), view, patience))),
        });
        Self(bots.collect())
    }

    /// From now on the round runs ahead of the clock, but gives outside bots the time they had.
    pub fn wait_for_answers(&mut self) {
        for (_, bot) in &mut self.0 {
            if let Bot::Outside(outside) = bot {
                outside.patience = Patience::OneTick;
            }
        }
    }

    /// Why outside bots have forfeited since this was last asked.
    pub fn complaints(&mut self) -> Vec<String> {
        self.0.iter_mut().filter_map(|(_, bot)| bot.take_complaint()).collect()
    }
}
