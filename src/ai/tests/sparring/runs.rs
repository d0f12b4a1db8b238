//! The bombs that a player could lay in the next few steps, singly or in pairs.
//! Attack asks this of the bot itself, and defence asks it of opponents.

use super::situation::{Scratch, Situation};
use crate::ai::forecast::Deed;
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Node, Visit, Walker};
use crate::rules::{Dir, Item, Player, Ticks, Tile};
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

pub struct Attack<'a> {
    pub first: &'a Spot,
    pub deeds: SmallVec<[(Ticks, Deed); 3]>,
    /// To the last bomb.
    pub steps: u16,
    pub after: Walker,
}

/// Where `walker` can be within `steps` steps, without waiting long.
pub fn spots(situation: &Situation, walker: &Walker, steps: u16, scratch: &mut Scratch) -> Vec<Spot> {
    let latest = walker.now + Ticks::from(steps) * walker.gait.own.per_tile + walker.gait.own.from_rest;
    let mut indices: SmallVec<[u32; MAX_SPOTS]> = SmallVec::new();
    scratch.search.flood(situation.field, walker, |index, node| {
        if node.entered > latest || indices.len() == MAX_SPOTS {
            return ControlFlow::Break(());
        }
        indices.push(index);
        ControlFlow::Continue(if node.steps < steps { Visit::Expand } else { Visit::Skip })
    });
    let spot = |&index: &u32| {
        let node = *scratch.search.node(index);
        let mut leaving = *walker;
        if node.parent.is_some() {
            leaving = walker.entering(node.footing(), node.entered, situation.view.map);
            // Having only just crossed, a player can step back almost at once.
            if let Some(back) = node.footing().side {
                leaving.leaves_at[back as usize] = node.entered + 2;
            }
        }
        Spot { node, route: scratch.search.route_to(index), leaving }
    };
    indices.iter().map(spot).collect()
}

/// Each run whose bombs all lie where `matters` says. It is also told whether the bomb is one of a pair.
pub fn runs<'a>(
    situation: &Situation,
    player: &Player,
    spots: &'a [Spot],
    matters: impl Fn(Tile, bool) -> bool,
    scratch: &mut Scratch,
) -> Vec<Attack<'a>> {
    let spare = situation.view.bombs.spare(player);
    let is_useful = |spot: &Spot, paired| {
        situation.view.bombs.at(spot.node.tile).is_none()
            && situation.view.map.is_floor(spot.node.tile)
            && matters(spot.node.tile, paired)
    };
    let drop_at =
        |spot: &Spot| situation.drop_by(player, spot.node.tile, spot.node.entered.max(situation.now) + 1);
    let mut runs = Vec::new();
    for first in spots.iter().filter(|spot| spare > 0 && is_useful(spot, false)) {
        let after = first.leaving.delayed(1);
        runs.push(Attack { first, deeds: smallvec![drop_at(first)], steps: first.node.steps, after });
        if spare < 2
            || !situation.skill.sees_pairs
            || first.node.steps > PAIR_STEPS
            || !is_useful(first, true)
        {
            continue;
        }
        for second in self::spots(situation, &after, PAIR_STEPS, scratch)
            .iter()
            .skip(1)
            .filter(|spot| spot.node.tile != first.node.tile && is_useful(spot, true))
        {
            let deeds = smallvec![drop_at(first), drop_at(second)];
            runs.push(Attack {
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
pub fn tricks<'a>(situation: &Situation, player: &Player, spots: &'a [Spot]) -> Vec<Attack<'a>> {
    let mut runs = Vec::new();
    let has_tricks = player.kit.has(Item::Kick) || player.kit.has(Item::Punch);
    for (first, dir) in spots.iter().filter(|_| has_tricks).flat_map(|spot| Dir::ALL.map(|dir| (spot, dir))) {
        let (seat, bomb_at, walker) = (player.seat, first.node.tile.step(dir), first.leaving);
        if situation.view.bombs.at(bomb_at).is_none_or(|bomb| !bomb.can_be_kicked()) {
            continue;
        }
        let soonest = first.node.entered.max(situation.now) + 1;
        let mut add = |tick, deed, after| {
            runs.push(Attack { first, deeds: smallvec![(tick, deed)], steps: first.node.steps, after })
        };
        if player.kit.has(Item::Punch) {
            add(soonest, Deed::Punch { seat, bomb_at, dir }, walker.delayed(3));
        }
        if player.kit.has(Item::Kick) && situation.view.map.is_floor(bomb_at.step(dir)) {
            // A kick is made from the tile's centre, or from as far past it as the player already is.
            let tick =
                (walker.leaves_at[dir as usize] + 2).saturating_sub(walker.gait.own.from_rest).max(soonest);
            let leaves_at = walker.leaves_at.map(|leaves| (leaves + 1).max(tick + walker.gait.own.from_rest));
            add(tick, Deed::Kick { seat, bomb_at, dir }, Walker { leaves_at, ..walker });
        }
    }
    runs
}
