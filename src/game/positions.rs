//! Where everyone is, for drawing them between ticks.

use crate::rules::{Monster, Monsters, Player, Players, SubTiles};

/// A pair of numbers for each player, by seat, and for each monster.
#[derive(Clone, Default)]
pub struct Positions<Unit = SubTiles> {
    pub players: Vec<[Unit; 2]>,
    pub monsters: Vec<[Unit; 2]>,
}

impl Positions {
    pub fn of(players: &Players, monsters: &Monsters) -> Self {
        Self {
            players: players.0.iter().map(Player::whereabouts).collect(),
            monsters: monsters.0.iter().map(Monster::position).collect(),
        }
    }
}
