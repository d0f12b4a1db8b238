//! The forecast's result: for each tile, when it burns and when a bomb bars it.

use crate::rules::{Grid, Map, Ticks, Tile};
use smallvec::SmallVec;

/// The ticks from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: Ticks,
    pub end: Ticks,
}

impl Span {
    pub fn contains(self, tick: Ticks) -> bool {
        (self.start..self.end).contains(&tick)
    }
}

#[derive(Clone, Debug, Default)]
pub struct TileDanger {
    pub tile: Tile,
    /// In order, and never touching. A closing wall is a span that ends `NEVER`.
    pub burns: SmallVec<[Span; 2]>,
    /// While a bomb bars entry; in order too.
    pub barred: SmallVec<[Span; 2]>,
}

/// Sparse, so that clearing it costs the same on any size of map.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Danger {
    /// One more than the tile's place in `tiles`, or 0.
    slots: Grid<u16>,
    tiles: Vec<TileDanger>,
}

impl Danger {
    pub fn new(map: &Map) -> Self {
        Self { slots: map.cells.same_size(0), tiles: Vec::new() }
    }

    pub fn tiles(&self) -> &[TileDanger] {
        &self.tiles
    }

    pub fn at(&self, tile: Tile) -> Option<&TileDanger> {
        self.tiles.get(usize::from(self.slots[tile]).wrapping_sub(1))
    }

    pub fn burns(&self, tile: Tile) -> &[Span] {
        self.at(tile).map_or(&[], |danger| &danger.burns)
    }

    #[cfg(test)]
    pub fn burns_at(&self, tile: Tile, tick: Ticks) -> bool {
        self.burns(tile).iter().any(|span| span.contains(tick))
    }

    /// The tick from which this tile will not burn again.
    pub fn safe_from(&self, tile: Tile) -> Ticks {
        self.burns(tile).last().map_or(0, |span| span.end)
    }

    pub(super) fn clear(&mut self) {
        for danger in self.tiles.drain(..) {
            self.slots[danger.tile] = 0;
        }
    }

    /// Flames must be added in order of their start; a wall may then be added at any tick.
    pub(super) fn burn(&mut self, tile: Tile, span: Span) {
        append(&mut self.entry(tile).burns, span);
    }

    /// As `burn`, at any tick.
    pub(super) fn insert(&mut self, tile: Tile, span: Span) {
        let burns = &mut self.entry(tile).burns;
        *burns = merged(burns, &[span]);
    }

    pub(super) fn bar(&mut self, tile: Tile, span: Span) {
        append(&mut self.entry(tile).barred, span);
    }

    /// Adds all of another forecast, so that a plan is sound under either.
    pub(super) fn merge(&mut self, other: &Self) {
        for theirs in &other.tiles {
            let ours = self.entry(theirs.tile);
            (ours.burns, ours.barred) =
                (merged(&ours.burns, &theirs.burns), merged(&ours.barred, &theirs.barred));
        }
    }

    fn entry(&mut self, tile: Tile) -> &mut TileDanger {
        if self.slots[tile] == 0 {
            self.tiles.push(TileDanger { tile, ..TileDanger::default() });
            self.slots[tile] = self.tiles.len() as u16;
        }
        &mut self.tiles[usize::from(self.slots[tile]) - 1]
    }
}

fn merged(ours: &[Span], theirs: &[Span]) -> SmallVec<[Span; 2]> {
    let (mut all, mut spans) = ([ours, theirs].concat(), SmallVec::new());
    all.sort_by_key(|span| span.start);
    all.into_iter().for_each(|span| append(&mut spans, span));
    spans
}

/// Merges `span` with those that it touches.
fn append(spans: &mut SmallVec<[Span; 2]>, mut span: Span) {
    while let Some(last) = spans.last().filter(|last| last.end >= span.start) {
        span = Span { start: span.start.min(last.start), end: span.end.max(last.end) };
        spans.pop();
    }
    spans.push(span);
}
