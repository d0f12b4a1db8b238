//! Who or what got a player, in pictures.

use crate::level::Character;
use crate::picture::sheets::objects;
use crate::replay::Actor;
use crate::rules::{Cause, Life, Player, Players};
use crate::ui::widgets::{each, icon, monster, portrait, row};
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Downfall {
    cause: Cause,
    /// Anyone else who had a hand in it.
    culprit: Option<Character>,
    victim: Character,
}

impl Downfall {
    pub fn of(player: &Player, players: &Players, cast: &[Actor]) -> Option<Self> {
        let Life::Dead { cause, .. } = player.life else { return None };
        let teammate = cause.players_blame().map(|blame| blame.owner).filter(|&owner| owner != player.seat);
        let culprit = players.killer_of(player).or(teammate).map(|seat| cast[seat].character);
        Some(Self { cause, culprit, victim: cast[player.seat].character })
    }

    /// It reads from left to right: who, how, and to whom.
    pub fn picture(self, size: f32) -> impl Bundle {
        let means = match self.cause {
            Cause::Blast(_) if self.culprit.is_none() && self.cause.players_blame().is_some() => {
                icon(objects::OOPS, size)
            }
            Cause::Blast(_) => icon(objects::BLAST_ICON, size),
            Cause::Popped { .. } => icon(objects::BUBBLE, size),
            Cause::Wall => icon(objects::WALL_ICON, size),
            Cause::Monster(kind) => monster(kind, size),
            Cause::Forfeit => icon(objects::KNOCKED_OUT, size),
        };
        let victim = portrait(self.victim, size).tint(Color::srgb(0.72, 0.68, 0.8));
        let pictures = self.culprit.map(|culprit| portrait(culprit, size)).into_iter().chain([means, victim]);
        (row(0.0), Children::spawn(each(pictures)))
    }
}
