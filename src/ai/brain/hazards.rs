//! The forecast within a bot's window, as sets of tiles, to which supposed bombs can be added cheaply.

use super::bits::{Bits, Place};
use super::board::Board;
use super::perception::OTHERS_REMOTE_DUE;
use crate::ai::{Danger, Span};
use crate::rules::{Bomb, NEVER, Ticks, View};

/// Tiles that burn together. Those that a wall takes end `NEVER`.
#[derive(Clone, Copy)]
pub struct Burn {
    pub tiles: Bits,
    pub span: Span,
    /// False for where a monster could be, which breaks no crate and lights no bomb.
    pub is_fire: bool,
}

/// A bomb at rest, real or supposed.
#[derive(Clone, Copy)]
pub struct LaidBomb {
    pub bomb: Bomb,
    pub place: Place,
    pub blast: Bits,
    /// From when it lies there until it goes off.
    pub span: Span,
}

#[derive(Clone, Default)]
pub struct Hazards {
    pub burns: Vec<Burn>,
    /// While a bomb bars a tile.
    pub bars: Vec<(Place, Span)>,
    /// The reach of others' remote bombs, which may be crossed and is no place to stay.
    pub remote_reach: Bits,
    bombs: Vec<LaidBomb>,
    flame: Ticks,
    /// Blasts after this come too late to matter.
    horizon: Ticks,
}

impl Hazards {
    pub fn read(danger: &Danger, board: &Board, horizon: Ticks, view: View) -> Self {
        let now = view.round.tick;
        let mut hazards = Self { flame: view.settings.flame, horizon, ..Self::default() };
        for tile in danger.tiles() {
            let Some(place) = board.window.place(tile.tile) else { continue };
            hazards.bars.extend(tile.barred.iter().filter(|span| span.end > now).map(|&span| (place, span)));
            for &span in &tile.burns {
                match hazards.burns.iter_mut().rev().find(|burn| burn.span == span) {
                    Some(burn) => burn.tiles.add(place),
                    None => hazards.burns.push(Burn { tiles: Bits::one(place), span, is_fire: true }),
                }
            }
        }
        for &bomb in view.bombs.live.iter().filter(|bomb| !bomb.is_moving()) {
            let blast = board.blast(&bomb, view);
            hazards.remote_reach |= blast.only_if(bomb.due == OTHERS_REMOTE_DUE);
            let end = danger.at(bomb.tile).and_then(|at| at.barred.first()).map_or(NEVER, |span| span.end);
            let laid = |place| LaidBomb { bomb, place, blast, span: Span { start: 0, end } };
            hazards.bombs.extend(board.window.place(bomb.tile).map(laid));
        }
        hazards.remote_reach = hazards.chained(hazards.remote_reach, now);
        hazards
    }

    pub fn add_monsters(&mut self, tiles: Bits, span: Span) {
        self.burns.push(Burn { tiles, span, is_fire: false });
    }

    /// These hazards and one more bomb. Those that it sets off keep their later burns too, to be safe.
    pub fn with(&self, mut laid: LaidBomb) -> Self {
        laid.span.end = laid.span.end.min(self.next_fire(laid.place, laid.span.start));
        let (tick, flame) = (laid.span.end, self.flame);
        let tiles = self.chained(laid.blast, tick).only_if(tick <= self.horizon);
        let burn = Burn { tiles, span: Span { start: tick, end: tick + flame }, is_fire: true };
        Self {
            burns: [&self.burns[..], &[burn]].concat(),
            bars: [&self.bars[..], &[(laid.place, laid.span)]].concat(),
            bombs: [&self.bombs[..], &[laid]].concat(),
            ..*self
        }
    }

    /// When fire next reaches a tile, from `tick` on.
    pub fn next_fire(&self, place: Place, tick: Ticks) -> Ticks {
        let burns =
            self.burns.iter().filter(|burn| burn.is_fire && burn.span.end > tick && burn.tiles.has(place));
        burns.map(|burn| burn.span.start.max(tick)).min().unwrap_or(NEVER)
    }

    /// All that will burn after `tick`.
    pub fn burning_after(&self, tick: Ticks) -> Bits {
        self.burns.iter().filter(|burn| burn.span.end > tick).fold(Bits::NONE, |all, burn| all | burn.tiles)
    }

    pub fn is_barred(&self, place: Place, tick: Ticks) -> bool {
        self.bars.iter().any(|&(barred, span)| barred == place && span.contains(tick))
    }

    pub fn bomb_on(&self, place: Place, tick: Ticks) -> Option<&LaidBomb> {
        self.bombs.iter().find(|laid| laid.place == place && laid.span.contains(tick))
    }

    /// With all that fire on these tiles would set off.
    fn chained(&self, mut tiles: Bits, tick: Ticks) -> Bits {
        let mut before = Bits::NONE;
        while tiles != before {
            before = tiles;
            for laid in self.bombs.iter().filter(|laid| laid.span.contains(tick) && before.has(laid.place)) {
                tiles |= laid.blast;
            }
        }
        tiles
    }
}
