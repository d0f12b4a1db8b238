//! The long view: how far each tile is from where a bot ultimately wants to be.

use super::senses::spiral_is_plain;
use super::situation::Situation;
use crate::rules::{Grid, Map, SECOND, Terrain, Ticks, Tile};
use std::collections::VecDeque;

/// Digging through a crate takes about as long as this many steps.
const CRATE_STEPS: u16 = 5;
pub const CUT_OFF: u16 = u16::MAX;

pub struct Compass {
    steps: Grid<u16>,
    stale_at: Ticks,
    /// It points to where the closing walls end, and not to opponents or crates.
    pub points_inward: bool,
}

impl Compass {
    pub fn new(map: &Map) -> Self {
        Self { steps: map.cells.same_size(CUT_OFF), stale_at: 0, points_inward: false }
    }

    pub fn steps(&self, tile: Tile) -> u16 {
        self.steps[tile]
    }

    /// A large map is measured less often, which keeps the cost a tick level.
    pub fn refresh(&mut self, situation: &Situation) {
        let Situation { view, now, .. } = *situation;
        let last_wall = view.round.closing.pending().last().filter(|_| spiral_is_plain(view));
        if now < self.stale_at && last_wall.is_some() == self.points_inward {
            return;
        }
        self.points_inward = last_wall.is_some();
        self.stale_at = now + SECOND.max(self.steps.values().len() as Ticks / 64);
        match last_wall {
            Some(wall) => self.measure(view.map, [wall.tile].into_iter()),
            None if view.round.is_practice => self.measure(view.map, view.map.crates()),
            None => self.measure(view.map, situation.foes().map(|foe| foe.tile)),
        }
    }

    /// Dijkstra's algorithm. With only two costs, two queues stay sorted without a heap.
    fn measure(&mut self, map: &Map, targets: impl Iterator<Item = Tile>) {
        self.steps = map.cells.same_size(CUT_OFF);
        let mut floors: VecDeque<Tile> = targets.collect();
        let mut crates = VecDeque::new();
        for &target in &floors {
            self.steps[target] = 0;
        }
        loop {
            let front = |queue: &VecDeque<Tile>| queue.front().map_or(CUT_OFF, |&tile| self.steps[tile]);
            let nearer = if front(&floors) <= front(&crates) { &mut floors } else { &mut crates };
            let Some(tile) = nearer.pop_front() else { break };
            for next in tile.neighbours() {
                let (queue, cost) = match map.terrain(next) {
                    Terrain::Wall => continue,
                    Terrain::Floor => (&mut floors, 1),
                    Terrain::Crate => (&mut crates, CRATE_STEPS),
                };
                if self.steps[next] == CUT_OFF {
                    self.steps[next] = self.steps[tile].saturating_add(cost).min(CUT_OFF - 1);
                    queue.push_back(next);
                }
            }
        }
    }
}
