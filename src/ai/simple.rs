//! The textbook bot, kept as a yardstick: it reacts at once, and has no sense of time.

use super::Intent;
use super::pilot::{Route, Step};
use crate::rules::bfs_chains::{covers, for_each_covered};
use crate::rules::bfs_solver::Distances;
use crate::rules::movement::can_enter;
use crate::rules::ways::Footing;
use crate::rules::{Bomb, Grid, Input, Item, Player, Seat, Ticks, Tile, View};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const RETHINK: Ticks = 8;

pub struct SimpleBot {
    seat: Seat,
    rng: Xoshiro256PlusPlus,
    pub intent: Intent,
    pub route: Route,
}

impl SimpleBot {
    pub fn new(seat: Seat, seed: u64) -> Self {
        Self {
            seat,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            intent: Intent::Wait,
            route: Route::default(),
        }
    }

    pub fn play(&mut self, view: View) -> Input {
        let me = &view.players.0[self.seat];
        if !me.is_active() {
            return Input::ACTION;
        }
        let stepped = self.route.advance(me);
        if (stepped || !view.events.0.is_empty() || view.round.tick.is_multiple_of(RETHINK))
            && let Some(press) = self.think(me, view)
        {
            return press;
        }
        self.route.input(me, view)
    }

    fn think(&mut self, me: &Player, view: View) -> Option<Input> {
        let lines = blast_lines(view, |_| true);
        let walkable = |tile| can_enter(me, tile, view.map, view.bombs) && !view.flames.burns(tile);

        if lines[me.tile] {
            // It has no sense of time, so it runs through another bomb's line only if it must.
            let others = blast_lines(view, |bomb| !covers(bomb, view.map, me.tile));
            let clear = Distances::from(Footing::of(me), view.map, |tile| walkable(tile) && !others[tile]);
            let _ = [clear, Distances::from(Footing::of(me), view.map, walkable)]
                .iter()
                .any(|ways| self.head_for(Intent::Flee, ways, |tile| !lines[tile]));
            return None;
        }
        if view.bombs.live.iter().any(|bomb| bomb.owner == me.seat && bomb.is_remote()) {
            return Some(Input::ACTION);
        }
        let foes = || view.players.0.iter().filter(|other| other.is_alive() && other.side != me.side);
        let by_crate =
            |tile: Tile| tile.neighbours().into_iter().any(|next| view.map.is_crate(next) && !lines[next]);
        let has_exit = |tile: Tile| {
            let bomb = Bomb { tile, ..Bomb::of(me, 0) };
            let near = Distances::within(u16::from(bomb.range) + 1, tile, view.map, |tile| {
                walkable(tile) && !lines[tile]
            });
            near.order.iter().any(|&exit| !covers(&bomb, view.map, exit))
        };
        let foe_in_line = foes().any(|foe| covers(&Bomb::of(me, 0), view.map, foe.tile));
        if view.bombs.is_armed(me)
            && view.map.is_floor(me.tile)
            && (by_crate(me.tile) || foe_in_line)
            && has_exit(me.tile)
        {
            return Some(Input::BOMB);
        }
        let safely = Distances::from(Footing::of(me), view.map, |tile| walkable(tile) && !lines[tile]);
        let _ = self.head_for(Intent::Collect, &safely, |tile| {
            view.map.loose_item(tile).is_some_and(|item| item != Item::Skull)
        }) || self.head_for(Intent::Dig, &safely, |tile| by_crate(tile) && has_exit(tile))
            || self.head_for(Intent::Hunt, &safely, |tile| foes().any(|foe| foe.tile == tile));
        None
    }

    /// Takes the shortest way to one of the nearest wanted tiles. Returns whether there is one.
    fn head_for(&mut self, intent: Intent, distances: &Distances, wanted: impl Fn(Tile) -> bool) -> bool {
        let least =
            distances.order.iter().find(|&&tile| wanted(tile)).and_then(|&tile| distances.steps_to(tile));
        let nearest: Vec<Tile> = distances
            .order
            .iter()
            .copied()
            .filter(|&tile| distances.steps_to(tile) == least && wanted(tile))
            .collect();
        let held = self.route.steps().last().map(|step| &step.to.tile).filter(|goal| nearest.contains(goal));
        let tiles = held.or_else(|| nearest.choose(&mut self.rng)).and_then(|&goal| distances.route_to(goal));
        self.intent = if tiles.is_some() { intent } else { Intent::Wait };
        let steps =
            tiles.iter().flatten().skip(1).map(|&tile| Step { to: tile.into(), entered: 0, not_before: 0 });
        self.route = Route::from_last(steps.collect::<Vec<_>>().into_iter().rev());
        tiles.is_some()
    }
}

/// Every tile that a chosen bomb covers, whatever its timer, and those where a wall is announced.
fn blast_lines(view: View, is_chosen: impl Fn(&Bomb) -> bool) -> Grid<bool> {
    let mut lines = view.map.cells.same_size(false);
    for bomb in view.bombs.live.iter().filter(|bomb| is_chosen(bomb)) {
        for_each_covered(bomb, view.map, |tile, _| lines[tile] = true);
    }
    let walls = view.round.closing.announced(view.round.tick).iter().map(|wall| wall.tile);
    for tile in walls.chain(view.flames.all().iter().map(|flame| flame.tile)) {
        lines[tile] = true;
    }
    lines
}
