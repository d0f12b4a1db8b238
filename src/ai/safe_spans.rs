//! Best-first search over tiles and the spans of time in which they are safe.
//!
//! A node is the earliest entry into one safe span of one tile. Waiting needs no nodes of its own:
//! a step simply enters the next tile later.

use super::pilot::{Route, Step};
use super::{Danger, Span};
use crate::rules::ways::{Footing, Gait, Way, ticks_from};
use crate::rules::{Dir, Grid, Map, NEVER, Player, Terrain, Ticks, Tile, View};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug)]
pub struct Walker {
    pub footing: Footing,
    pub now: Ticks,
    /// By direction, and last for a warp: the first tick at which it can be on the next tile.
    pub leaves_at: [Ticks; 5],
    pub gait: Gait,
    pub protected_until: Ticks,
    /// How long before a tile burns it wants to be gone.
    pub margin: Ticks,
}

fn slot(way: Way) -> usize {
    way.dir.map_or(4, |dir| dir as usize)
}

fn departures(footing: Footing, now: Ticks, map: &Map, ticks: impl Fn(Way) -> Ticks) -> [Ticks; 5] {
    let mut leaves_at = [NEVER; 5];
    footing.ways(map, Dir::ALL).for_each(|way| leaves_at[slot(way)] = now + ticks(way));
    leaves_at
}

impl Walker {
    pub fn at(footing: Footing, now: Ticks, gait: Gait, map: &Map) -> Self {
        let leaves_at = departures(footing, now, map, |way| gait.ticks(footing, way, map));
        Self { footing, now, leaves_at, gait, protected_until: 0, margin: 0 }
    }

    pub fn of(player: &Player, View { settings, map, .. }: View, now: Ticks) -> Self {
        let footing = Footing::of(player);
        let leaves_at = departures(footing, now, map, |way| ticks_from(player, way, settings, map));
        Self {
            footing,
            now,
            leaves_at,
            gait: Gait::of(player, settings),
            protected_until: player.protected_until,
            margin: 0,
        }
    }

    pub fn delayed(self, ticks: Ticks) -> Self {
        Self { leaves_at: self.leaves_at.map(|tick| tick + ticks), ..self }
    }

    /// When it must be off a tile to miss this burn. Protection is no help against a wall.
    fn deadline(&self, burn: Span) -> Ticks {
        let hurts_from = if burn.end == NEVER { burn.start } else { burn.start.max(self.protected_until) };
        if hurts_from >= burn.end { burn.end } else { hurts_from.saturating_sub(self.margin) }
    }
}

/// Where a search takes place.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub map: &'a Map,
    pub danger: &'a Danger,
    /// For each tile, how much time a route will spend to keep off it.
    pub toll: &'a dyn Fn(Tile) -> Ticks,
}

impl<'a> Field<'a> {
    pub fn new(map: &'a Map, danger: &'a Danger) -> Self {
        Self { map, danger, toll: &|_| 0 }
    }

    /// Whether the walker can stay here for good.
    pub fn is_refuge(&self, node: &Node) -> bool {
        let is_passing = || {
            node.parent.is_some()
                && node.footing().warp(self.map).is_some_and(|far| self.ever_admits(far, false))
        };
        node.until == NEVER && !is_passing()
    }

    /// Whether a walker can ever step onto a tile.
    pub fn ever_admits(&self, tile: Tile, is_ghost: bool) -> bool {
        self.hindrances(tile, is_ghost).is_some()
    }

    #[inline]
    fn hindrances(&self, tile: Tile, is_ghost: bool) -> Option<Hindrances<'_>> {
        // A strongbox outlasts the first blast on it, and no plan counts on two.
        if !self.map.may_open(tile) || !is_ghost && self.map.terrain(tile) == Terrain::Strongbox {
            return None;
        }
        let (barred, burns) = self.danger.at(tile).map_or((&[][..], &[][..]), |at| (&at.barred, &at.burns));
        let solid_until = if self.map.admits(tile, is_ghost) { 0 } else { burns.first()?.end };
        Some(Hindrances { solid_until, barred, burns })
    }
}

struct Hindrances<'a> {
    solid_until: Ticks,
    barred: &'a [Span],
    burns: &'a [Span],
}

impl Hindrances<'_> {
    /// When the way is clear of what has blocked it by `tick`. Until then a walker waits at its own
    /// tile's centre, so it still has to get to the edge.
    #[inline]
    fn reopening(&self, tick: Ticks, from_rest: Ticks) -> Ticks {
        let mut clear = if self.solid_until == 0 { 0 } else { self.solid_until + from_rest };
        for span in self.barred {
            if span.start > tick.max(clear) {
                break;
            }
            clear = span.end + from_rest;
        }
        clear
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub tile: Tile,
    side: Option<Dir>,
    is_put_down: bool,
    pub entered: Ticks,
    /// Entering sooner than planned is safe from this tick on.
    pub not_before: Ticks,
    /// The tick by which the walker must be on another tile.
    pub until: Ticks,
    /// The sum of the tolls on the way here.
    tolls: Ticks,
    pub parent: Option<u32>,
    /// Which of the tile's safe spans this is.
    span: u8,
}

impl Node {
    pub fn footing(&self) -> Footing {
        Footing { tile: self.tile, side: self.side }
    }

    /// Its place among its tile's nodes. Those where a warp puts a walker down count from the other end.
    fn bit(&self) -> u64 {
        let span = self.span.min(63);
        if self.is_put_down { 1 << 63 >> span } else { 1 << span }
    }
}

/// Buffers that are reused, so that a search costs what it visits and not the size of the map.
pub struct Search {
    nodes: Vec<Node>,
    /// Estimates and nodes, kept sorted. Nearly every node belongs at the end, so this beats a heap.
    open: Vec<(u64, u32)>,
    /// How many of `open` have been taken.
    taken: usize,
    /// For each tile, which search last reached it and a bit for each safe span visited.
    closed: Grid<(u32, u64)>,
    generation: u32,
    /// Breaks ties between equal routes.
    pub dirs: [Dir; 4],
}

impl Search {
    pub fn new(map: &Map) -> Self {
        Self {
            nodes: Vec::new(),
            open: Vec::new(),
            taken: 0,
            closed: map.cells.same_size((0, 0)),
            generation: 0,
            dirs: Dir::ALL,
        }
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// A node and then each one before it, back to the start.
    pub fn ancestry(&self, index: u32) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(self.node(index)), |node| node.parent.map(|parent| self.node(parent)))
    }

    pub fn route_to(&self, index: u32) -> Route {
        let steps = self.ancestry(index).filter(|node| node.parent.is_some());
        Route::from_last(steps.map(|node| Step {
            to: node.footing(),
            entered: node.entered,
            not_before: node.not_before,
        }))
    }

    /// Visits nodes in order of `estimate` and tolls, then of entry.
    pub fn run(
        &mut self,
        field: Field,
        walker: &Walker,
        estimate: impl Fn(Tile, Ticks) -> Ticks,
        mut visit: impl FnMut(u32, &Node) -> ControlFlow<()>,
    ) {
        self.nodes.clear();
        self.open.clear();
        self.taken = 0;
        self.generation += 1;
        let burns = field.danger.burns(walker.footing.tile);
        let span = burns.iter().take_while(|burn| burn.end <= walker.now.max(walker.protected_until)).count();
        let until = burns.get(span).map_or(NEVER, |&burn| walker.deadline(burn));
        let start = Node {
            tile: walker.footing.tile,
            side: walker.footing.side,
            is_put_down: walker.footing.side.is_none()
                && field.map.grounds.warp_from(walker.footing.tile).is_some(),
            entered: walker.now,
            not_before: 0,
            until,
            tolls: 0,
            parent: None,
            span: span as u8,
        };
        self.push(start, 0);
        while let Some(&(_, index)) = self.open.get(self.taken) {
            self.taken += 1;
            let node = *self.node(index);
            if !self.close(&node) {
                continue;
            }
            if visit(index, &node).is_break() {
                return;
            }
            self.expand(index, field, walker, &estimate);
        }
    }

    fn expand(
        &mut self,
        index: u32,
        field: Field,
        walker: &Walker,
        estimate: &impl Fn(Tile, Ticks) -> Ticks,
    ) {
        let from = *self.node(index);
        let (gait, ground) = (&walker.gait, field.map.ground(from.tile));
        for way in from.footing().ways(field.map, self.dirs) {
            let Footing { tile, side } = way.to;
            let Some(hindrances) = field.hindrances(tile, gait.is_ghost) else { continue };
            let (burns, from_rest) = (hindrances.burns, gait.pace(ground, way.dir).from_rest);
            let soonest = if from.parent.is_none() {
                walker.leaves_at[slot(way)]
            } else {
                from.entered + gait.ticks(from.footing(), way, field.map)
            };
            let far_end = way.needs_blocked.and_then(|far| field.hindrances(far, gait.is_ghost));
            let latest = far_end.map_or(from.until, |far| from.until.min(far.reopening(from.entered, 0)));
            for span in 0..=burns.len() {
                let cooled = span.checked_sub(1).map_or(0, |previous| burns[previous].end);
                let not_before = cooled.max(hindrances.reopening(soonest.max(cooled), from_rest));
                let entered = soonest.max(not_before);
                if entered > latest || entered >= NEVER {
                    break;
                }
                let until = burns.get(span).map_or(NEVER, |&burn| walker.deadline(burn));
                let tolls = from.tolls + (field.toll)(tile);
                let node = Node {
                    tile,
                    side,
                    is_put_down: side.is_none(),
                    entered,
                    not_before,
                    until,
                    tolls,
                    parent: Some(index),
                    span: span as u8,
                };
                if entered < until && !self.is_closed(&node) {
                    self.push(node, estimate(tile, entered) + tolls);
                }
            }
        }
    }

    #[inline]
    fn push(&mut self, node: Node, estimate: Ticks) {
        let mut place = self.open.len();
        let entry = (u64::from(estimate) << 32 | u64::from(node.entered), self.nodes.len() as u32);
        self.open.push(entry);
        while place > self.taken && self.open[place - 1].0 > entry.0 {
            self.open.swap(place - 1, place);
            place -= 1;
        }
        self.nodes.push(node);
    }

    /// Returns whether it was open.
    fn close(&mut self, node: &Node) -> bool {
        let (generation, spans) = self.closed[node.tile];
        let before = if generation == self.generation { spans } else { 0 };
        self.closed[node.tile] = (self.generation, before | node.bit());
        before & node.bit() == 0
    }

    fn is_closed(&self, node: &Node) -> bool {
        let (generation, spans) = self.closed[node.tile];
        generation == self.generation && spans & node.bit() != 0
    }
}
