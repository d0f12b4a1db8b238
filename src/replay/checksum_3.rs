//! The checksum under rules 3: that of rules 2, and all of the state that it leaves out.
//!
//! A later addition goes in only while it is in use, so that stored checksums stay as they are.

use super::checksum::Encoder;
use super::checksum_2;
use super::format_3::codes;
use crate::rules::lives::Comeback;
use crate::rules::mounts::Mount;
use crate::rules::scores::Scores;
use crate::rules::triggers::{Mark, Status};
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
        let Round {
            tick: _,
            goal: _,
            crates_left: _,
            closing: _,
            outcome: _,
            is_out_of_bombs: _,
            triggers,
            destroyed,
            is_exit_open,
            scores,
            paint,
            crown,
        } = round;
        let Scores { points, knock_outs, crowned_for } = scores;
        self.put(points.map(i64::from));
        [destroyed, knock_outs, crowned_for].iter().for_each(|counts| self.put(counts.map(i64::from)));
        self.put([(*is_exit_open).into()]);
        crown.iter().for_each(|&tile| self.tile(tile));
        for (tile, side) in paint.painted() {
            self.tile(tile);
            self.put([side.into()]);
        }
        for (_, Status { happened_at, ready_at, marks }) in triggers.iter() {
            self.put([triggers.waves(), happened_at.unwrap_or(0), *ready_at].map(i64::from));
            for &Mark { tile, due } in marks {
                self.tile(tile);
                self.put([due.into()]);
            }
        }
    }

    fn player_3(&mut self, player: &Player) {
        #[rustfmt::skip]
        let &Player {
            seat: _, side: _, spawn: _, starting_kit: _, tile: _, offset: _, facing: _, gliding: _,
            has_warped: _, kit: _, carried: _, curse: _, protected_until: _, cart: _, is_hidden: _,
            life, has_lobbed, lives, comeback, wears_crown, mount, supply,
        } = player;
        self.put([has_lobbed.into(), lives.map_or(-1, i64::from), wears_crown.into()]);
        supply.into_iter().for_each(|left| self.put([left.into()]));
        if let Some(Comeback { at, near, marked }) = comeback {
            self.put([at.into()]);
            marked.into_iter().chain([near]).for_each(|tile| self.tile(tile));
        }
        if let Some(Mount { kind, hatched_at, trick_began, ready_at }) = mount {
            self.bytes(codes::mount(kind).chars());
            self.put([hatched_at, trick_began.unwrap_or(0), ready_at].map(i64::from));
        }
        let monster = match life {
            Life::Bubbled { monster, .. } | Life::Dead { cause: Cause::Popped { monster, .. }, .. } => {
                monster
            }
            Life::Dead { cause: Cause::Monster(kind), .. } => Some(kind),
            Life::Active | Life::Dead { .. } => None,
        };
        self.bytes(monster.map_or("", codes::monster).chars());
    }
}
