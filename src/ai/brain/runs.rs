//! The bombs that a player could lay in the next few steps, singly or in pairs.
//! Attack asks this of the bot itself, and defence asks it of opponents.

use super::situation::{Desk, Situation};
use crate::ai::forecast::Deed;
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Node, Visit, Walker};
use crate::rules::{Bomb, Dir, Item, Player, Ticks, Tile};
use smallvec::{SmallVec, smallvec};
use std::ops::ControlFlow;

const MAX_SPOTS: usize = 24;
/// The most steps to each bomb of a pair.
const PAIR_STEPS: u16 = 2;

/// A tile that a player can get to, and the player about to leave it again.
pub struct Spot {
    pub node: Node,
    pub route: Route,
    pub leaving: Walker,
}

pub struct Run<'a> {
    pub first: &'a Spot,
    pub deeds: SmallVec<[(Ticks, Deed); 3]>,
    /// To the last bomb.
    pub steps: u16,
    pub after: Walker,
}

/// Where `walker` can be within `steps` steps, without waiting long.
pub fn spots(situation: &Situation, walker: &Walker, steps: u16, desk: &mut Desk) -> Vec<Spot> {
    let latest = walker.now + Ticks::from(steps) * walker.per_tile + walker.to_edge;
    let mut indices: SmallVec<[u32; MAX_SPOTS]> = SmallVec::new();
    desk.search.flood(situation.ground, walker, |index, node| {
        if node.entered > latest || indices.len() == MAX_SPOTS {
            return ControlFlow::Break(());
        }
        indices.push(index);
        ControlFlow::Continue(if node.steps < steps { Visit::Expand } else { Visit::Skip })
    });
    let spot = |&index: &u32| {
        let node = *desk.search.node(index);
        let mut leaving = *walker;
        if let Some(back) = node.parent.and_then(|parent| node.tile.dir_to(desk.search.node(parent).tile)) {
            leaving = walker.entering(node.tile, node.entered);
            // Having only just crossed, a player can step back almost at once.
            leaving.leaves_at[back as usize] = node.entered + 2;
        }
        Spot { node, route: desk.search.route_to(index), leaving }
    };
    indices.iter().map(spot).collect()
}

/// Each run whose bombs all lie where `matters` says. It is also told whether the bomb is one of a pair.
pub fn runs<'a>(
    situation: &Situation,
    player: &Player,
    spots: &'a [Spot],
    matters: impl Fn(Tile, bool) -> bool,
    desk: &mut Desk,
) -> Vec<Run<'a>> {
    let spare = situation.view.bombs.spare(player);
    let is_useful = |spot: &Spot, paired| {
        situation.view.bombs.at(spot.node.tile).is_none() && matters(spot.node.tile, paired)
    };
    let drop_at =
        |spot: &Spot| situation.drop_by(player, spot.node.tile, spot.node.entered.max(situation.now) + 1);
    let mut runs = Vec::new();
    for first in spots.iter().filter(|spot| spare > 0 && is_useful(spot, false)) {
        let after = first.leaving.delayed(1);
        runs.push(Run { first, deeds: smallvec![drop_at(first)], steps: first.node.steps, after });
        if spare < 2
            || !situation.skill.sees_pairs
            || first.node.steps > PAIR_STEPS
            || !is_useful(first, true)
        {
            continue;
        }
        for second in self::spots(situation, &after, PAIR_STEPS, desk)
            .iter()
            .skip(1)
            .filter(|spot| spot.node.tile != first.node.tile && is_useful(spot, true))
        {
            let deeds = smallvec![drop_at(first), drop_at(second)];
            runs.push(Run {
                first,
                deeds,
                steps: first.node.steps + second.node.steps,
                after: second.leaving.delayed(1),
            });
        }
    }
    runs
}

/// Each kick and punch that can be made from `spots`.
pub fn tricks<'a>(situation: &Situation, player: &Player, spots: &'a [Spot]) -> Vec<Run<'a>> {
    let mut runs = Vec::new();
    let has_tricks = player.kit.has(Item::Kick) || player.kit.has(Item::Punch);
    for (first, dir) in spots.iter().filter(|_| has_tricks).flat_map(|spot| Dir::ALL.map(|dir| (spot, dir))) {
        let (seat, bomb_at, walker) = (player.seat, first.node.tile.step(dir), first.leaving);
        if situation.view.bombs.at(bomb_at).is_none_or(Bomb::is_moving) {
            continue;
        }
        let soonest = first.node.entered.max(situation.now) + 1;
        let mut add = |tick, deed, after| {
            runs.push(Run { first, deeds: smallvec![(tick, deed)], steps: first.node.steps, after })
        };
        if player.kit.has(Item::Punch) {
            add(soonest, Deed::Punch { seat, bomb_at, dir }, walker.delayed(3));
        }
        if player.kit.has(Item::Kick) && situation.view.map.is_floor(bomb_at.step(dir)) {
            // A kick is made from the tile's centre, or from as far past it as the player already is.
            let tick = (walker.leaves_at[dir as usize] + 2).saturating_sub(walker.to_edge).max(soonest);
            let leaves_at = walker.leaves_at.map(|leaves| (leaves + 1).max(tick + walker.to_edge));
            add(tick, Deed::Kick { seat, bomb_at, dir }, Walker { leaves_at, ..walker });
        }
    }
    runs
}
