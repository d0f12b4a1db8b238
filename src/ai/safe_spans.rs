//! Best-first search over tiles and the spans of time in which they are safe.
//!
//! A node is the earliest entry into one safe span of one tile. Waiting needs no nodes of its own:
//! a step simply enters the next tile later.

use super::pilot::{Route, Step};
use super::{Danger, Span};
use crate::rules::movement::{ticks_per_tile, ticks_to_leave};
use crate::rules::{Dir, Grid, HALF_TILE, Map, NEVER, Player, Settings, Terrain, Ticks, Tile};

use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug)]
pub struct Walker {
    pub tile: Tile,
    pub now: Ticks,
    /// By direction, the first tick at which it can be on the next tile.
    pub leaves_at: [Ticks; 4],
    pub per_tile: Ticks,
    /// From a tile's centre onto the next tile.
    pub to_edge: Ticks,
    pub protected_until: Ticks,
    /// How long before a tile burns it wants to be gone.
    pub margin: Ticks,
}

impl Walker {
    pub fn at_centre(tile: Tile, now: Ticks, per_tile: Ticks) -> Self {
        let to_edge = per_tile / 2 + 1;
        Self { tile, now, leaves_at: [now + to_edge; 4], per_tile, to_edge, protected_until: 0, margin: 0 }
    }

    pub fn of(player: &Player, settings: &Settings, now: Ticks) -> Self {
        let speed = player.speed(settings);
        Self {
            tile: player.tile,
            now,
            leaves_at: Dir::ALL.map(|dir| now + ticks_to_leave(player, dir, speed)),
            per_tile: ticks_per_tile(speed),
            // A player rarely stops exactly on a centre, which can cost one more tick.
            to_edge: (HALF_TILE / speed + 2) as Ticks,
            protected_until: player.protected_until,
            margin: 0,
        }
    }

    pub fn delayed(self, ticks: Ticks) -> Self {
        Self { leaves_at: self.leaves_at.map(|tick| tick + ticks), ..self }
    }

    /// The same walker, having just entered `tile` at `tick`.
    pub fn entering(self, tile: Tile, tick: Ticks) -> Self {
        Self { tile, now: tick, leaves_at: [tick + self.per_tile; 4], ..self }
    }

    /// When it must be off a tile to miss this burn. Protection is no help against a wall.
    fn deadline(&self, burn: Span) -> Ticks {
        let hurts_from = if burn.end == NEVER { burn.start } else { burn.start.max(self.protected_until) };
        if hurts_from >= burn.end { burn.end } else { hurts_from.saturating_sub(self.margin) }
    }
}

/// Where a search takes place.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub map: &'a Map,
    pub danger: &'a Danger,
    /// Tiles that may be crossed but are no place to stay.
    pub shunned: Option<&'a Grid<bool>>,
}

impl Ground<'_> {
    pub fn is_shunned(&self, tile: Tile) -> bool {
        self.shunned.is_some_and(|shunned| shunned[tile])
    }

    /// Whether the walker can stay here for good.
    pub fn is_refuge(&self, node: &Node) -> bool {
        node.until == NEVER && !self.is_shunned(node.tile)
    }

    /// Whether a walker can ever step onto a tile.
    pub fn ever_admits(&self, tile: Tile) -> bool {
        self.hindrances(tile).is_some()
    }

    /// The first tick from `tick` on at which a walker can cross onto a tile, bombs and crates allowing.
    pub fn opens(&self, tile: Tile, tick: Ticks, walker: &Walker) -> Ticks {
        self.hindrances(tile).map_or(NEVER, |hindrances| tick.max(hindrances.reopening(tick, walker)))
    }

    #[inline]
    fn hindrances(&self, tile: Tile) -> Option<Hindrances<'_>> {
        let terrain = self.map.terrain(tile);
        if terrain == Terrain::Wall {
            return None;
        }
        let (barred, burns) = self.danger.at(tile).map_or((&[][..], &[][..]), |at| (&at.barred, &at.burns));
        let solid_until = if terrain == Terrain::Floor { 0 } else { burns.first()?.end };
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
    fn reopening(&self, tick: Ticks, walker: &Walker) -> Ticks {
        let mut clear = if self.solid_until == 0 { 0 } else { self.solid_until + walker.to_edge };
        for span in self.barred {
            if span.start > tick.max(clear) {
                break;
            }
            clear = span.end + walker.to_edge;
        }
        clear
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub tile: Tile,
    pub entered: Ticks,
    /// Entering sooner than planned is safe from this tick on.
    pub not_before: Ticks,
    /// The tick by which the walker must be on another tile.
    pub until: Ticks,
    pub steps: u16,
    pub parent: Option<u32>,
    /// Which of the tile's safe spans this is.
    span: u8,
}

/// What a visitor wants done with a node.
pub enum Visit {
    Expand,
    Skip,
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
            tile: node.tile,
            entered: node.entered,
            not_before: node.not_before,
        }))
    }

    /// Visits nodes in order of entry.
    pub fn flood(
        &mut self,
        ground: Ground,
        walker: &Walker,
        visit: impl FnMut(u32, &Node) -> ControlFlow<(), Visit>,
    ) {
        self.run::<true>(ground, walker, |_, entered| entered, visit);
    }

    /// Visits nodes in order of `estimate`, then of entry. In a flood, the first way found to a node
    /// is the quickest, so it is closed at once.
    pub fn run<const IS_FLOOD: bool>(
        &mut self,
        ground: Ground,
        walker: &Walker,
        estimate: impl Fn(Tile, Ticks) -> Ticks,
        mut visit: impl FnMut(u32, &Node) -> ControlFlow<(), Visit>,
    ) {
        self.nodes.clear();
        self.open.clear();
        self.taken = 0;
        self.generation += 1;
        let burns = ground.danger.burns(walker.tile);
        let span = burns.iter().take_while(|burn| burn.end <= walker.now.max(walker.protected_until)).count();
        let until = burns.get(span).map_or(NEVER, |&burn| walker.deadline(burn));
        let start = Node {
            tile: walker.tile,
            entered: walker.now,
            not_before: 0,
            until,
            steps: 0,
            parent: None,
            span: span as u8,
        };
        self.push::<IS_FLOOD>(start, 0);
        while let Some(&(_, index)) = self.open.get(self.taken) {
            self.taken += 1;
            let node = *self.node(index);
            if !IS_FLOOD && !self.close(node.tile, node.span) {
                continue;
            }
            match visit(index, &node) {
                ControlFlow::Break(()) => return,
                ControlFlow::Continue(Visit::Skip) => {}
                ControlFlow::Continue(Visit::Expand) => {
                    self.expand::<IS_FLOOD>(index, ground, walker, &estimate)
                }
            }
        }
    }

    fn expand<const IS_FLOOD: bool>(
        &mut self,
        index: u32,
        ground: Ground,
        walker: &Walker,
        estimate: &impl Fn(Tile, Ticks) -> Ticks,
    ) {
        let from = *self.node(index);
        for dir in self.dirs {
            let tile = from.tile.step(dir);
            let Some(hindrances) = ground.hindrances(tile) else { continue };
            let burns = hindrances.burns;
            let soonest = if from.parent.is_none() {
                walker.leaves_at[dir as usize]
            } else {
                from.entered + walker.per_tile
            };
            for span in 0..=burns.len() {
                let cooled = span.checked_sub(1).map_or(0, |previous| burns[previous].end);
                let not_before = cooled.max(hindrances.reopening(soonest.max(cooled), walker));
                let entered = soonest.max(not_before);
                if entered > from.until || entered >= NEVER {
                    break;
                }
                let until = burns.get(span).map_or(NEVER, |&burn| walker.deadline(burn));
                if entered < until && !self.is_closed(tile, span as u8) {
                    let node = Node {
                        tile,
                        entered,
                        not_before,
                        until,
                        steps: from.steps.saturating_add(1),
                        parent: Some(index),
                        span: span as u8,
                    };
                    self.push::<IS_FLOOD>(node, estimate(tile, entered));
                }
            }
        }
    }

    #[inline]
    fn push<const IS_FLOOD: bool>(&mut self, node: Node, estimate: Ticks) {
        if IS_FLOOD {
            self.close(node.tile, node.span);
        }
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
    fn close(&mut self, tile: Tile, span: u8) -> bool {
        let (generation, spans) = self.closed[tile];
        let before = if generation == self.generation { spans } else { 0 };
        self.closed[tile] = (self.generation, before | bit(span));
        before & bit(span) == 0
    }

    fn is_closed(&self, tile: Tile, span: u8) -> bool {
        let (generation, spans) = self.closed[tile];
        generation == self.generation && spans & bit(span) != 0
    }
}

fn bit(span: u8) -> u64 {
    1 << span.min(63)
}
