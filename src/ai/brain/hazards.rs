//! The forecast within a bot's window, to which supposed bombs can be added and taken back cheaply.

use super::bits::{Bits, Place};
use super::board::Board;
use crate::ai::{Danger, Span};
use crate::rules::{NEVER, Ticks, View};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Tiles that burn together. Those that a wall takes end `NEVER`.
#[derive(Clone, Copy)]
pub struct Burn {
    pub tiles: Bits,
    pub span: Span,
    /// False for where a monster could be, which breaks no crate and lights no bomb.
    pub is_fire: bool,
}

/// A bomb at rest, which a supposed blast could set off early.
#[derive(Clone, Copy)]
struct Fuse {
    place: Place,
    cover: Bits,
    span: Span,
}

#[derive(Default)]
pub struct Hazards {
    pub burns: Vec<Burn>,
    /// While a bomb bars a tile.
    pub bars: Vec<(Place, Span)>,
    /// In reach of someone else's remote bomb: they may be crossed, and are no place to stay.
    pub shunned: Bits,
    fuses: Vec<Fuse>,
    flame: Ticks,
    /// Blasts after this come too late to matter.
    horizon: Ticks,
    /// How many hazards have been looked at, which is what a thought's budget counts.
    pub work: Work,
}

/// A count that queries can add to. It is atomic only because bots are a Bevy resource.
#[derive(Default)]
pub struct Work(AtomicUsize);

impl Work {
    pub fn get(&self) -> usize {
        self.0.load(Relaxed)
    }

    pub fn set(&self, work: usize) {
        self.0.store(work, Relaxed);
    }

    pub fn add(&self, work: usize) {
        self.set(self.get() + work);
    }
}

/// How much to keep when suppositions are taken back.
#[derive(Clone, Copy)]
pub struct Mark([usize; 3]);

impl Hazards {
    pub fn read(&mut self, danger: &Danger, board: &Board, horizon: Ticks, view: View) {
        self.undo(Mark([0; 3]));
        (self.flame, self.horizon, self.shunned) = (view.settings.flame, horizon, Bits::NONE);
        for tile in danger.tiles() {
            let Some(place) = board.window.place(tile.tile) else { continue };
            self.bars.extend(
                tile.barred.iter().filter(|span| span.end > view.round.tick).map(|&span| (place, span)),
            );
            // A fire that is out matters only for the crate that it has cleared.
            let lingers = if board.breakable.has(place) { 60 } else { 0 };
            for &span in tile.burns.iter().filter(|span| span.end + lingers > view.round.tick) {
                match self.burns.iter_mut().rev().find(|burn| burn.span == span) {
                    Some(burn) => burn.tiles.add(place),
                    None => self.burns.push(Burn { tiles: Bits::one(place), span, is_fire: true }),
                }
            }
        }
        for bomb in view.bombs.live.iter().filter(|bomb| !bomb.is_moving()) {
            let cover = board.cover(bomb, view);
            if bomb.due >= NEVER - 1 {
                self.shunned |= cover;
            }
            let Some(place) = board.window.place(bomb.tile) else { continue };
            let end =
                danger.at(bomb.tile).and_then(|tile| tile.barred.first()).map_or(NEVER, |span| span.end);
            self.fuses.push(Fuse { place, cover, span: Span { start: 0, end } });
        }
        self.shunned = self.chained(self.shunned, view.round.tick);
    }

    pub fn haunt(&mut self, tiles: Bits, span: Span) {
        if !tiles.is_empty() && span.start < span.end {
            self.burns.push(Burn { tiles, span, is_fire: false });
        }
    }

    pub fn mark(&self) -> Mark {
        Mark([self.burns.len(), self.bars.len(), self.fuses.len()])
    }

    pub fn undo(&mut self, Mark([burns, bars, fuses]): Mark) {
        self.burns.truncate(burns);
        self.bars.truncate(bars);
        self.fuses.truncate(fuses);
    }

    /// When fire next reaches a tile, from `tick` on.
    pub fn next_burn(&self, place: Place, tick: Ticks) -> Ticks {
        let burns =
            self.burns.iter().filter(|burn| burn.is_fire && burn.span.end > tick && burn.tiles.has(place));
        burns.map(|burn| burn.span.start.max(tick)).min().unwrap_or(NEVER)
    }

    /// All that will burn after `tick`.
    pub fn doomed(&self, tick: Ticks) -> Bits {
        self.burns.iter().filter(|burn| burn.span.end > tick).fold(Bits::NONE, |all, burn| all | burn.tiles)
    }

    pub fn has_bomb(&self, place: Place, tick: Ticks) -> bool {
        self.bars.iter().any(|&(barred, span)| barred == place && span.contains(tick))
    }

    /// Supposes a bomb that lies on `place` for `span`, unless a chain cuts that short.
    pub fn drop(&mut self, place: Place, cover: Bits, span: Span) {
        let span = Span { end: span.end.min(self.next_burn(place, span.start)), ..span };
        self.bars.push((place, span));
        self.fuses.push(Fuse { place, cover, span });
        self.explode(cover, span.end);
    }

    /// Supposes a blast. The bombs that it sets off keep their later burns too, which errs on the safe side.
    pub fn explode(&mut self, tiles: Bits, tick: Ticks) {
        let tiles = self.chained(tiles, tick);
        if tick <= self.horizon {
            self.burns.push(Burn {
                tiles,
                span: Span { start: tick, end: tick + self.flame },
                is_fire: true,
            });
        }
    }

    /// With all that fire on these tiles would set off.
    fn chained(&self, mut tiles: Bits, tick: Ticks) -> Bits {
        let mut before = Bits::NONE;
        while tiles != before {
            before = tiles;
            self.work.add(self.fuses.len());
            for fuse in self.fuses.iter().filter(|fuse| fuse.span.contains(tick) && before.has(fuse.place)) {
                tiles |= fuse.cover;
            }
        }
        tiles
    }
}
