//! Paint: each blast colours what it covers.

use super::flames::Flame;
use super::{Flames, Goal, Grid, Map, NOBODY, Players, Round, Settings, Side, Tile};
use std::sync::Arc;

/// Under any other goal it has no tiles. Shared, because forecasts clone the round often.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paint(Arc<Grid<Option<Side>>>);

impl Paint {
    pub fn bare(map: &Map) -> Self {
        Self(Arc::new(map.cells.same_size(None)))
    }

    pub fn at(&self, tile: Tile) -> Option<Side> {
        *self.0.get(tile)?
    }

    pub(super) fn retain(&mut self, is_kept: impl Fn(Tile) -> bool) {
        let grid = Arc::make_mut(&mut self.0);
        grid.tiles().filter(|&tile| !is_kept(tile)).for_each(|tile| grid[tile] = None);
    }

    pub fn painted(&self) -> impl Iterator<Item = (Tile, Side)> {
        self.0.tiles().filter_map(|tile| Some((tile, self.0[tile]?)))
    }
}

impl Round {
    pub(super) fn unpaint(&mut self, tile: Tile) {
        if let Some(side) = self.paint.at(tile) {
            Arc::make_mut(&mut self.paint.0)[tile] = None;
            self.scores.add(side, -1);
        }
    }
}

/// A crate's tile is painted with the rest, as the blast is about to make it floor.
#[inline(always)]
pub fn spread_paint(settings: &Settings, map: &Map, players: &Players, flames: &Flames, round: &mut Round) {
    if round.goal != Goal::Paint {
        return;
    }
    let until = round.tick + settings.flame;
    let is_players = |flame: &&Flame| flame.blame.owner != NOBODY;
    let new = flames.all().iter().rev().take_while(|flame| flame.until == until).filter(is_players);
    for flame in new.filter(|flame| map.may_open(flame.tile)) {
        let side = players.0[flame.blame.owner].side;
        let mut together = flames.on(flame.tile).take_while(|other| other.until == until).filter(is_players);
        let colour = together.all(|other| players.0[other.blame.owner].side == side).then_some(side);
        let before = std::mem::replace(&mut Arc::make_mut(&mut round.paint.0)[flame.tile], colour);
        before.into_iter().for_each(|side| round.scores.add(side, -1));
        colour.into_iter().for_each(|side| round.scores.add(side, 1));
    }
}
