//! The long view: how far each tile is from where a bot ultimately wants to be.

use super::senses::{ENDGAME, spiral_is_plain};
use crate::rules::bfs_solver::Distances;
use crate::rules::ways::{Footing, Gait, origins};
use crate::rules::{Grid, Item, Map, NEVER, Player, SECOND, Ticks, Tile, View};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Digging through a crate, or getting over a curse, takes about as long as this many steps.
const CRATE_STEPS: u16 = 8;
pub const CUT_OFF: u16 = u16::MAX;

pub struct Compass {
    steps: Grid<u16>,
    stale_at: Ticks,
    /// It points to where the closing walls end, and not to opponents or crates.
    pub points_inward: bool,
    /// When a wall takes the tile that it points to.
    pub last_stand: Ticks,
}

impl Compass {
    pub fn new(map: &Map) -> Self {
        Self { steps: map.cells.same_size(CUT_OFF), stale_at: 0, points_inward: false, last_stand: NEVER }
    }

    pub fn steps(&self, tile: Tile) -> u16 {
        self.steps[tile]
    }

    /// On the rim of a warp, the only ways on are through it and back.
    pub fn steps_of(&self, player: &Player, map: &Map) -> u16 {
        let footing = Footing::of(player);
        match (footing.warp(map).filter(|&far| map.is_floor(far)), footing.side) {
            (Some(far), Some(side)) => {
                self.steps[far].min(self.steps[player.tile.step(side)]).saturating_add(1)
            }
            _ => self.steps[player.tile],
        }
    }

    /// A large map is measured less often, which keeps the cost a tick level.
    pub fn refresh(&mut self, view: View, me: &Player, reads_spiral: bool) {
        let now = view.round.tick;
        let points_inward = spiral_is_plain(view);
        if now < self.stale_at && points_inward == self.points_inward {
            return;
        }
        self.points_inward = points_inward;
        let reads_spiral = reads_spiral || now + ENDGAME + 2 * SECOND >= view.settings.time;
        let is_pressing = points_inward && reads_spiral || view.round.goal.monsters || view.round.goal.exit;
        let lasts = if is_pressing {
            SECOND / 2
        } else if points_inward {
            SECOND
        } else {
            2 * SECOND
        };
        self.stale_at = now + lasts.max(self.steps.values().len() as Ticks / 64);
        if points_inward {
            let walls = view.round.closing.pending();

            let reach = Distances::without_crates(me.tile, view.map);
            let last = walls.iter().rev().find(|wall| reach.steps_to(wall.tile).is_some());
            self.last_stand = last.map_or(NEVER, |wall| wall.falls_at);
            if reads_spiral {
                let mut at_least = view.map.cells.same_size(0);
                let per_tile = Gait::of(me, view.settings).own.per_tile;
                for wall in walls {
                    at_least[wall.tile] = (self.last_stand.saturating_sub(wall.falls_at) / per_tile)
                        .min(Ticks::from(CUT_OFF - 1)) as u16;
                }
                self.measure(
                    view.map,
                    last.map(|wall| wall.tile).into_iter(),
                    Some(&at_least),
                    me.is_ghost(),
                );
            } else {
                let middle = Tile::new(view.map.cells.width() / 2, view.map.cells.height() / 2);
                let inmost = reach.order.iter().copied().min_by_key(|tile| tile.manhattan(middle));
                self.last_stand = view.settings.time;
                self.measure(view.map, inmost.into_iter(), None, me.is_ghost());
            }
        } else if view.round.is_exit_open {
            self.measure(view.map, view.map.grounds.exits().iter().copied(), None, me.is_ghost());
        } else if view.round.goal.monsters && view.monsters.living().next().is_some() {
            self.measure(view.map, view.monsters.living().map(|monster| monster.tile), None, me.is_ghost());
        } else if view.round.goal.crates {
            self.measure(view.map, view.map.crates(), None, me.is_ghost());
        } else {
            let foes = view.players.0.iter().filter(|other| other.is_alive() && other.side != me.side);
            self.measure(view.map, foes.map(|foe| foe.tile), None, me.is_ghost());
        }
    }

    /// Dijkstra's algorithm. A tile that a wall takes early counts as that far away, and so does
    /// all that lies behind it: the way there has to be walked before it is cut.
    fn measure(
        &mut self,
        map: &Map,
        targets: impl Iterator<Item = Tile>,
        at_least: Option<&Grid<u16>>,
        is_ghost: bool,
    ) {
        self.steps = map.cells.same_size(CUT_OFF);
        let mut open = Frontier::default();
        for target in targets {
            self.steps[target] = 0;
            open.near.push_back((0, target));
        }
        while let Some((steps, tile)) = open.pop() {
            // A `for` loop over this iterator is several times slower.
            origins(tile, map).for_each(|next| {
                if self.steps.get(next) == Some(&CUT_OFF) && map.may_open(next) {
                    let cost = if !map.admits(next, is_ghost) || map.loose_item(next) == Some(Item::Skull) {
                        CRATE_STEPS
                    } else {
                        1
                    };
                    let least = at_least.map_or(0, |at_least| at_least[next]);
                    self.steps[next] = steps.saturating_add(cost).clamp(least, CUT_OFF - 1);
                    if self.steps[next] == steps + 1 {
                        open.near.push_back((steps + 1, next));
                    } else {
                        open.far.push(Reverse((self.steps[next], next.x, next.y)));
                    }
                }
            });
        }
    }
}

/// Most steps cost one, and those come in order by themselves, so only the rest pay for a heap.
#[derive(Default)]
struct Frontier {
    near: VecDeque<(u16, Tile)>,
    far: BinaryHeap<Reverse<(u16, i16, i16)>>,
}

impl Frontier {
    fn pop(&mut self) -> Option<(u16, Tile)> {
        let far_steps = self.far.peek().map_or(CUT_OFF, |far| far.0.0);
        let near = self.near.pop_front_if(|&mut (steps, _)| steps <= far_steps);
        near.or_else(|| self.far.pop().map(|Reverse((steps, x, y))| (steps, Tile::new(x, y))))
    }
}
