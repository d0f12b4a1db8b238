//! What a level asks of the bot in one seat.

use super::convert::ticks;
use super::{Character, Level};
use crate::rules::{Seat, Ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Personality {
    /// It decides the bot's style.
    pub character: Character,
    /// `None` leaves it to the difficulty.
    pub reaction: Option<Ticks>,
    /// Each of these is times the bot's own.
    pub aggression: f32,
    pub greed: f32,
    pub caution: f32,
}

impl Level {
    pub fn personality(&self, seat: Seat, character: Character) -> Personality {
        let (all, own) = (&self.bots, self.seat.get(&(seat + 1)).cloned().unwrap_or_default());
        Personality {
            character,
            reaction: own.reaction.or(all.reaction).map(ticks),
            aggression: own.aggression.unwrap_or(all.aggression) as f32,
            greed: own.greed.unwrap_or(all.greed) as f32,
            caution: own.caution.unwrap_or(all.caution) as f32,
        }
    }
}

#[test]
fn a_seats_own_keys_come_before_those_for_all_bots() {
    let level =
        super::tests::level("bots = { reaction = 0.5, greed = 2 }\nseat.3 = { greed = 0, caution = 3 }");
    let of = |seat| level.personality(seat, Character::Pip);
    assert_eq!((of(1).reaction, of(1).greed, of(1).caution), (Some(30), 2.0, 1.0));
    assert_eq!((of(2).reaction, of(2).greed, of(2).caution), (Some(30), 0.0, 3.0));
}
