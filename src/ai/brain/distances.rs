//! The long view: how far each tile is from something that an aim wants, with digging counted in.

use super::aims::{Offer, Purpose};
use super::bits::Bits;
use super::situation::Situation;
use crate::ai::Intent;
use crate::rules::ways::{Footing, Way, origins};
use crate::rules::{Dir, Grid, NEVER, SECOND, Ticks, Tile};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How much of the way it offers at a time.
const STRETCH: usize = 6;
const CUT_OFF: u16 = u16::MAX;

#[derive(Default)]
pub struct Distances {
    steps: Grid<u16>,
    stale_at: Ticks,
}

impl Distances {
    /// `None` if no digging would get there.
    pub fn steps_from(&self, tile: Tile) -> Option<u16> {
        self.steps.get(tile).copied().filter(|&steps| steps != CUT_OFF)
    }

    /// Measures from `targets`, if it is time to.
    pub fn refresh(&mut self, situation: &Situation, targets: impl Iterator<Item = Tile>) {
        self.refresh_with(situation, targets, std::iter::empty());
    }

    /// Dijkstra's algorithm. A tile in `at_least` counts as that far away, and so does all behind it.
    pub fn refresh_with(
        &mut self,
        situation: &Situation,
        targets: impl Iterator<Item = Tile>,
        at_least: impl Iterator<Item = (Tile, u16)>,
    ) {
        let (map, now) = (situation.view.map, situation.now);
        if now < self.stale_at {
            return;
        }
        // A large map is measured less often, which keeps the cost a tick level.
        self.stale_at = now + SECOND.max(map.cells.values().len() as Ticks / 64);
        self.steps = map.cells.same_size(CUT_OFF);
        let (mut least, mut open) = (map.cells.same_size(0), BinaryHeap::new());
        at_least.for_each(|(tile, steps)| least[tile] = steps.min(CUT_OFF - 1));
        for target in targets {
            self.steps[target] = 0;
            open.push(Reverse((0_u16, target.x, target.y)));
        }
        while let Some(Reverse((steps, x, y))) = open.pop() {
            origins(Tile::new(x, y), map).for_each(|next| {
                if self.steps.get(next) == Some(&CUT_OFF) && map.may_open(next) {
                    let cost = if map.admits(next, situation.me.is_ghost()) {
                        1
                    } else {
                        1 + situation.weights.crate_steps as u16
                    };
                    self.steps[next] = steps.saturating_add(cost).clamp(least[next], CUT_OFF - 1);
                    open.push(Reverse((self.steps[next], next.x, next.y)));
                }
            });
        }
    }

    /// The next stretch of the way, worth more the further along, and bombs for a crate that bars it.
    pub fn approach(&self, situation: &Situation, intent: Intent, worth: f32) -> Vec<Offer> {
        let (map, per_tile) = (situation.view.map, situation.runner.gait.own.per_tile);
        let (mut way, mut offers) = (Vec::new(), Vec::new());
        for tile in self.shortest_way(situation).take(4 * STRETCH) {
            if !map.admits(tile, situation.me.is_ghost()) {
                offers = bombs_for(tile, situation, intent, worth);
                break;
            } else if situation.danger.safe_from(tile) < NEVER {
                way.push(tile);
            }
            if way.len() == STRETCH {
                break;
            }
        }
        let stretch = way.iter().zip(1..).map(|(&tile, steps): (_, Ticks)| {
            let worth = worth * steps as f32 / way.len() as f32;
            Offer { intent, tile, purpose: Purpose::Stay, worth, ticks: steps * per_tile }
        });
        offers.extend(stretch);
        offers
    }

    /// The tiles of a shortest way from the bot to a target, less the warps that it only passes over.
    fn shortest_way(&self, situation: &Situation) -> impl Iterator<Item = Tile> {
        let map = situation.view.map;
        let is_open = |tile: Tile| map.may_open(tile);
        let landing =
            move |way: Way| way.to.warp(map).filter(|&far| is_open(far)).map_or(way.to, Footing::from);
        let next = move |&from: &Footing| {
            let ways = from.ways(map, Dir::ALL).filter(|way| !way.needs_blocked.is_some_and(is_open));
            let ends = ways.filter(|way| is_open(way.to.tile)).map(|way| {
                // A crate on a warp has to go first.
                let end = landing(way);
                Some((self.steps_from(end.tile)?, if map.is_floor(way.to.tile) { end } else { way.to }))
            });
            let has_arrived = self.steps_from(from.tile) == Some(0) && from.warp(map).is_none();
            ends.flatten().min_by_key(|&(steps, _)| steps).map(|(_, end)| end).filter(|_| !has_arrived)
        };
        std::iter::successors(Some(Footing::of(situation.me)), next).skip(1).map(|footing| footing.tile)
    }
}

/// An offer for each refuge from which a bomb would break `obstacle`, unless one is about to.
fn bombs_for(obstacle: Tile, situation: &Situation, intent: Intent, worth: f32) -> Vec<Offer> {
    let standing = situation.board.window.bits([obstacle]) - situation.hazards.burning_after(situation.now);
    super::aims::bomb_spots(situation, standing, intent, |blast: Bits| {
        if (blast & standing).is_empty() { 0.0 } else { worth }
    })
}
