//! Standing in the way of its own bomb, so that a belt does not take it from the crates that it would break.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;
use crate::rules::{Bomb, Ground};

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    let Situation { view, me, now, weights, ref board, .. } = *situation;
    let hold = |bomb: &Bomb| {
        let Ground::Belt(dir) = view.map.ground(bomb.tile) else { return None };
        let let_go = situation.blast_after_belts(bomb, bomb.due.saturating_sub(now));
        let is_needed =
            (let_go & board.breakable).is_empty() && !(board.blast(bomb, view) & board.breakable).is_empty();
        is_needed.then(|| Offer::visit(bomb.tile.step(dir), situation, Intent::Dig, weights.hold))
    };
    view.bombs.live.iter().filter(|bomb| bomb.owner == me.seat).filter_map(hold).collect()
}
