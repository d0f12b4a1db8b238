//! From the keys a person holds to one input a tick.

use crate::rules::movement::{can_enter, move_player};
use crate::rules::{Dir, Input, Player, Tile, View};
use std::collections::VecDeque;

#[derive(Clone, Debug, Default)]
pub struct Steering {
    /// Oldest first.
    held: Vec<Dir>,
    /// Presses that no tick has seen yet. Each gets a tick, however brief it was.
    taps: VecDeque<Dir>,
    bombs: u8,
    actions: u8,
    /// With two directions held there is one turn a tile, or they would undo each other.
    turned_on: Option<Tile>,
}

impl Steering {
    pub fn tap(&mut self, dir: Dir) {
        self.taps.push_back(dir);
    }

    pub fn press_bomb(&mut self) {
        self.bombs = self.bombs.saturating_add(1);
    }

    pub fn press_action(&mut self) {
        self.actions = self.actions.saturating_add(1);
    }

    pub fn hold(&mut self, is_held: impl Fn(Dir) -> bool) {
        self.held.retain(|&dir| is_held(dir));
        for dir in Dir::ALL.into_iter().filter(|&dir| is_held(dir)) {
            if !self.held.contains(&dir) {
                self.held.push(dir);
                self.turned_on = None;
            }
        }
    }

    /// Forgets presses made while the round was not running.
    pub fn forget_presses(&mut self) {
        (self.bombs, self.actions) = (0, 0);
        self.taps.clear();
    }

    pub fn next_input(&mut self, player: &Player, view: View) -> Input {
        let take = |presses: &mut u8| std::mem::replace(presses, presses.saturating_sub(1)) > 0;
        // A key that is still down gets its tick by being held.
        self.taps.retain(|dir| !self.held.contains(dir));
        let walk = self.taps.pop_front().or_else(|| self.choose(player, view));
        Input { walk, bomb: take(&mut self.bombs), action: take(&mut self.actions), forfeit: false }
    }

    fn choose(&mut self, player: &Player, view: View) -> Option<Dir> {
        let newest = *self.held.last()?;
        let Some(&other) = self.held.iter().rev().find(|dir| dir.crosses(newest) && player.is_alive()) else {
            return Some(newest);
        };
        let facing = player.steered(player.facing);
        let (straight, turn) = if facing.crosses(newest) { (other, newest) } else { (newest, other) };
        let is_open = |dir| can_enter(player, player.tile.step(player.steered(dir)), view.map, view.bombs);
        if is_open(turn) && (self.turned_on != Some(player.tile) || !is_open(straight)) {
            self.turned_on = Some(player.tile);
            return Some(turn);
        }
        // With both blocked, walking on to the centre is the only move that the other cannot undo.
        let moves = |dir: &Dir| {
            let (mut trial, heading) = (*player, player.steered(*dir));
            trial.kit.speed = 1;
            move_player(&mut trial, Some(heading), view.settings, view.map, view.bombs);
            trial.along(heading) > player.along(heading)
        };
        if is_open(straight) {
            Some(straight)
        } else {
            [straight, turn].into_iter().find(moves).or(Some(newest))
        }
    }
}
