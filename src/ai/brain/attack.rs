//! Finding the bomb, kick or punch that leaves opponents least room to survive.

use super::situation::{Desk, Situation};
use crate::ai::forecast::Deed;
use crate::ai::outlook::{DOOMED, Peril};
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Node, Visit, Walker};
use crate::ai::skill::tune;
use crate::rules::bfs_chains::covers;
use crate::rules::{Bomb, Dir, NEVER, Player, Ticks};
use smallvec::SmallVec;
use std::ops::ControlFlow;

/// How long a teammate is given to react; they may be a person who is looking elsewhere.
const MATE_REACTION: Ticks = 36;
const MAX_SPOTS: usize = 24;

/// A walk and then a deed.
pub struct Strike {
    pub route: Route,
    pub deed: Deed,
    pub worth: Peril,
}

/// Somewhere the bot can get to, with how.
struct Spot {
    node: Node,
    route: Route,
    /// The spot before this one on the way, and the direction of it.
    previous: Option<usize>,
    back: Option<Dir>,
}

/// Weighs deeds by how they change everyone's peril.
pub struct Scales<'a> {
    situation: &'a Situation<'a>,
    others: SmallVec<[(&'a Player, Peril); 4]>,
    own: Peril,
}

impl<'a> Scales<'a> {
    pub fn new(situation: &'a Situation<'a>, desk: &mut Desk) -> Self {
        let others = situation.neighbours().map(|other| (other, situation.peril_now(&surprised(situation, other, situation.now), desk))).collect();
        Self { situation, others, own: situation.peril_now(&situation.walker, desk) }
    }

    /// The peril that `deeds` add to opponents, and take off a doomed bot. `None` if that is under
    /// `least`, or if they would doom a teammate or the bot, which ends up as `after`.
    pub fn weigh(&self, deeds: &[(Ticks, Deed)], after: &Walker, least: Peril, desk: &mut Desk) -> Option<Peril> {
        let situation = self.situation;
        situation.suppose(deeds, desk);
        let mut worth = if self.own == DOOMED { 2 * DOOMED } else { 0 };
        for &(other, before) in self.others.iter().filter(|&&(_, before)| before < DOOMED) {
            let added = situation.peril_supposed(&surprised(situation, other, deeds[0].0), desk) - before;
            if other.side != situation.me.side {
                worth += added;
            } else if added > 30 {
                return None;
            }
        }
        (worth >= least && situation.peril_supposed(after, desk) < DOOMED).then_some(worth)
    }
}

/// Someone else as a walker who starts to run only after noticing a deed at `tick`.
fn surprised(situation: &Situation, other: &Player, tick: Ticks) -> Walker {
    let walker = Walker::of(other, situation.view.settings, situation.now);
    if !situation.is_on_refuge(other) {
        walker.delayed(tune(60, 0) as Ticks)
    } else if other.side == situation.me.side {
        walker.delayed(tick - situation.now + MATE_REACTION)
    } else {
        walker.delayed((tick - situation.now).min(tune(61, 24) as Ticks) + tune(62, 12) as Ticks)
    }
}

pub fn best_strike(scales: &Scales, may_drop: bool, desk: &mut Desk) -> Option<Strike> {
    let situation = scales.situation;
    let Situation { view, me, skill, now, .. } = *situation;
    let spare = if may_drop { view.bombs.spare(me) } else { 0 };
    let has_tricks = (me.kit.kick || me.kit.punch) && !view.bombs.live.is_empty();
    if spare == 0 && !has_tricks {
        return None;
    }
    let spots = spots(situation, desk);
    let mut best: Option<Strike> = None;
    let mut try_deeds = |first: &Spot, last: &Spot, deeds: &[(Ticks, Deed)], after: Walker| {
        // The longer it takes, the less likely the opponent is still there.
        let doubt = 100 + tune(63, 30) * i32::from(last.node.steps) + tune(64, 30) * (deeds.len() as i32 - 1);
        let to_beat = best.as_ref().map_or(if spare == 1 && me.kit.bombs > 1 { skill.least_gain + tune(65, 0) } else { skill.least_gain }, |best| best.worth + 1);
        if let Some(worth) = scales.weigh(deeds, &after, (to_beat * doubt + 99) / 100, desk) {
            best = Some(Strike { route: first.route.clone(), deed: deeds[0].1, worth: worth * 100 / doubt });
        }
    };
    let threatens = |spot: &Spot| {
        let bomb = Bomb { tile: spot.node.tile, ..Bomb::of(me, NEVER) };
        let is_vacant = view.bombs.at(bomb.tile).is_none();
        is_vacant && situation.near_foes().any(|foe| foe.tile.manhattan(bomb.tile) <= tune(66, 3) as u32 || covers(&bomb, view.map, foe.tile))
    };
    let drop_at = |spot: &Spot, later: Ticks| situation.drop_by(me, spot.node.tile, spot.node.entered + 1 + later);
    for spot in &spots {
        if spare > 0 && threatens(spot) {
            try_deeds(spot, spot, &[drop_at(spot, 0)], leaving(situation, spot, 1));
            let earlier = std::iter::successors(spot.previous, |&index| spots[index].previous).map(|index| &spots[index]);
            for first in earlier.filter(|first| spare > 1 && skill.sees_pairs && threatens(first)) {
                try_deeds(first, spot, &[drop_at(first, 0), drop_at(spot, 1)], leaving(situation, spot, 2));
            }
        }
        for dir in Dir::ALL.into_iter().filter(|_| has_tricks) {
            let (seat, bomb_at) = (me.seat, spot.node.tile.step(dir));
            if view.bombs.at(bomb_at).is_none_or(Bomb::is_moving) {
                continue;
            }
            if me.kit.punch {
                try_deeds(spot, spot, &[(spot.node.entered + 1, Deed::Punch { seat, bomb_at, dir })], leaving(situation, spot, 3));
            }
            if me.kit.kick {
                // A kick is made from the tile's centre.
                let walker = leaving(situation, spot, 0);
                let tick = (walker.leaves_at[dir as usize] + 2).saturating_sub(walker.to_edge).max(spot.node.entered.max(now) + 1);
                let after = Walker { leaves_at: [tick + walker.to_edge; 4], ..walker };
                try_deeds(spot, spot, &[(tick, Deed::Kick { seat, bomb_at, dir })], after);
            }
        }
    }
    best
}

fn spots(situation: &Situation, desk: &mut Desk) -> Vec<Spot> {
    let Situation { walker, skill, now, .. } = *situation;
    let latest = now + Ticks::from(skill.trap_steps) * walker.per_tile + walker.to_edge;
    let mut indices = Vec::new();
    desk.search.flood(situation.ground, &walker, |index, node| {
        if node.entered > latest || indices.len() == MAX_SPOTS {
            return ControlFlow::Break(());
        }
        indices.push(index);
        ControlFlow::Continue(if node.steps < skill.trap_steps { Visit::Expand } else { Visit::Skip })
    });
    let spot = |&index: &u32| {
        let node = *desk.search.node(index);
        let back = node.parent.and_then(|parent| node.tile.dir_to(desk.search.node(parent).tile));
        Spot { node, route: desk.search.route_to(index), back, previous: indices.iter().position(|&other| Some(other) == node.parent) }
    };
    indices.iter().map(spot).collect()
}

/// The bot about to leave a spot, having spent `ticks` there.
fn leaving(situation: &Situation, spot: &Spot, ticks: Ticks) -> Walker {
    let Node { tile, entered, steps, .. } = spot.node;
    if steps == 0 {
        return situation.walker.delayed(ticks);
    }
    let mut walker = situation.walker.entering(tile, entered);
    // Having only just crossed, it can step back almost at once.
    if let Some(back) = spot.back {
        walker.leaves_at[back as usize] = entered + 2;
    }
    walker.delayed(ticks)
}
