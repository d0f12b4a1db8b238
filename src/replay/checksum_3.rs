//! The checksum under rules 3: that of rules 2, and all of the state that it leaves out.
//!
//! A later addition goes in only while it is in use, so that stored checksums stay as they are.

use super::checksum::Encoder;
use super::checksum_2;
use super::format_3::codes;
use crate::rules::{Cause, Life, Player, Round, Secrets, View};

pub fn checksum(view: View, secrets: &Secrets) -> u32 {
    let mut encoder = Encoder::default();
    encoder.put([checksum_2::checksum(view, secrets).into()]);
    encoder.round_3(view.round);
    view.players.0.iter().for_each(|player| encoder.player_3(player));
    encoder.finish()
}

impl Encoder {
    fn round_3(&mut self, round: &Round) {
        self.put(round.destroyed.map(i64::from));
        self.put([round.is_exit_open.into()]);
    }

    fn player_3(&mut self, player: &Player) {
        let monster = match player.life {
            Life::Bubbled { monster, .. } | Life::Dead { cause: Cause::Popped { monster, .. }, .. } => {
                monster
            }
            Life::Dead { cause: Cause::Monster(kind), .. } => Some(kind),
            Life::Active | Life::Dead { .. } => None,
        };
        self.bytes(monster.map_or("", codes::monster).chars());
    }
}
