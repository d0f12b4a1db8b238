//! What a bot remembers having seen, which in the dark is more than it sees.

use crate::rules::{Bomb, Grid, Side, Sight, Ticks, Tile, View};

#[derive(Default)]
pub struct Recall {
    /// The tiles of triggers that can still happen, each with its trigger's index.
    pub triggers: Vec<(usize, Tile)>,
    /// In the dark, when each tile was last lit.
    pub lit_at: Grid<Ticks>,
}

impl Recall {
    /// Returns the `known` bombs that have passed out of sight, and are still to go off.
    pub fn refresh(&mut self, side: Side, known: &[Bomb], view: View) -> Vec<Bomb> {
        let (now, sight) = (view.round.tick, Sight::of_side(side, view));
        let is_dark = |tile| sight.as_ref().is_some_and(|sight| !sight.shows(tile));
        self.triggers.retain(|&(index, tile)| is_dark(tile) && view.round.triggers.get(index).1.can_happen());
        self.triggers.extend(view.round.triggers.on_show(view.map).map(|(index, tile, _)| (index, tile)));
        if sight.is_some() {
            if self.lit_at.values().is_empty() {
                self.lit_at = view.map.cells.same_size(0);
            }
            view.map
                .cells
                .tiles()
                .filter(|&tile| !is_dark(tile))
                .for_each(|tile| self.lit_at[tile] = now + 1);
        }
        let is_unseen =
            |bomb: &&Bomb| is_dark(bomb.tile) && view.bombs.live.iter().all(|seen| seen.id != bomb.id);
        known.iter().filter(is_unseen).filter(|bomb| bomb.due > now && !bomb.is_moving()).copied().collect()
    }
}
