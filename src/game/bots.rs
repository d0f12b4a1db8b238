//! The bots of one round, by seat.

use super::{Deal, Lineup, Occupant};
use crate::ai::outside::OutsideBot;
use crate::ai::{Bot, BotKind, Patience};
use crate::level::Level;
use crate::replay::Labels;
use crate::rules::{Inputs, Seat, State, View, mix};

#[derive(Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Bots(pub Vec<(Seat, Bot)>);

impl Bots {
    pub fn seat(lineup: &Lineup, level: &Level, deal: Deal, view: View, patience: Patience) -> Self {
        // Each bot's stream is apart from the rules', and from the others'.
        let seed = |seat: Seat| mix(!deal.play_seed, seat as u64);
        let cast = lineup.cast(level);
        let bots = lineup.occupants.iter().enumerate().filter_map(|(seat, occupant)| match occupant {
            Occupant::Person => None,
            Occupant::Bot(kind) => Some((
                seat,
                Bot::new(
                    kind,
                    seat,
                    level.personality(lineup.seat_in_file(seat), cast[seat].character),
                    seed(seat),
                    view,
                    patience,
                ),
            )),
        });
        Self(bots.collect())
    }

    /// For seats that were dealt to people, in a round of which only the `labels` are known.
    pub fn in_place_of(seats: &[Seat], kind: &BotKind, labels: &Labels, seed: u64, view: View) -> Self {
        let bot = |&seat: &Seat| {
            let personality = Level::default().personality(seat, labels.cast[seat].character);
            (seat, Bot::new(kind, seat, personality, mix(seed, seat as u64), view, Patience::PlayOn))
        };
        Self(seats.iter().map(bot).collect())
    }

    /// What each presses in this tick, from what its side can see. `answered` is called as each finishes thinking.
    pub fn play(&mut self, view: View, mut answered: impl FnMut(Seat)) -> Inputs {
        let mut inputs = Inputs::default();
        for (seat, bot) in &mut self.0 {
            let seen = State::seen_by(view.players.0[*seat].side, view);
            inputs.0[*seat] = bot.play(seen.as_ref().map_or(view, State::view));
            answered(*seat);
        }
        inputs
    }

    fn outside(&mut self) -> impl Iterator<Item = &mut OutsideBot> {
        self.0
            .iter_mut()
            .filter_map(|(_, bot)| if let Bot::Outside(outside) = bot { Some(&mut **outside) } else { None })
    }

    pub fn set_patience(&mut self, patience: Patience) {
        self.outside().for_each(|outside| outside.patience = patience);
    }

    /// Tells outside bots the result, for a round that will have no more ticks.
    pub fn dismiss(&mut self, view: View) {
        self.outside().for_each(|outside| outside.dismiss(view));
    }

    /// Why outside bots have forfeited since this was last asked.
    pub fn complaints(&mut self) -> Vec<String> {
        self.outside().filter_map(|outside| outside.complaint.take()).collect()
    }
}
