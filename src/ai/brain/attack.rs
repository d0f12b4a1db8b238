//! Finding the bomb, kick or punch that leaves opponents least room to survive.

use super::runs::{Spot, runs, spots};
use super::situation::{Desk, Situation};
use crate::ai::forecast::Deed;
use crate::ai::outlook::{DOOMED, Peril};
use crate::ai::pilot::Route;
use crate::ai::safe_spans::Walker;
use crate::ai::skill::tune;
use crate::rules::bfs_chains::covers;
use crate::rules::{Bomb, Dir, NEVER, Player, Ticks};
use smallvec::SmallVec;

/// How long a teammate is given to react; they may be a person who is looking elsewhere.
const MATE_REACTION: Ticks = 36;

/// A walk and then a deed.
pub struct Strike {
    pub route: Route,
    pub deed: Deed,
    pub worth: Peril,
}

/// Weighs deeds by how they change everyone's peril.
pub struct Scales<'a> {
    situation: &'a Situation<'a>,
    others: SmallVec<[(&'a Player, Peril); 4]>,
    own: Peril,
}

impl<'a> Scales<'a> {
    pub fn new(situation: &'a Situation<'a>, desk: &mut Desk) -> Self {
        let others = situation
            .neighbours()
            .map(|other| (other, situation.peril_now(&surprised(situation, other, situation.now), desk)))
            .collect();
        Self { situation, others, own: situation.peril_now(&situation.walker, desk) }
    }

    /// The peril that `deeds` add to opponents, and take off a doomed bot. `None` if that is under
    /// `least`, or if they would doom a teammate or the bot, which ends up as `after`.
    pub fn weigh(
        &self,
        deeds: &[(Ticks, Deed)],
        after: &Walker,
        least: Peril,
        desk: &mut Desk,
    ) -> Option<Peril> {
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
    let may_drop = may_drop && view.bombs.spare(me) > 0;
    let has_tricks = (me.kit.kick || me.kit.punch) && !view.bombs.live.is_empty();
    if !may_drop && !has_tricks {
        return None;
    }
    let spots = spots(situation, &situation.walker, skill.trap_steps, desk);
    let threatens = |tile, paired| {
        let bomb = Bomb { tile, ..Bomb::of(me, NEVER) };
        let is_close =
            |foe: &Player| foe.tile.manhattan(tile) <= if paired { tune(69, 2) } else { tune(66, 3) } as u32;
        may_drop
            && situation.near_foes().any(|foe| is_close(foe) || !paired && covers(&bomb, view.map, foe.tile))
    };
    let runs = runs(situation, me, &spots, threatens, desk);
    let mut best: Option<Strike> = None;
    let mut try_deeds = |first: &Spot, steps: u16, deeds: &[(Ticks, Deed)], after: Walker| {
        // The longer it takes, the less likely the opponent is still there.
        let doubt = 100 + tune(63, 30) * i32::from(steps) + tune(64, 30) * (deeds.len() as i32 - 1);
        let to_beat = best.as_ref().map_or(skill.least_gain, |best| best.worth + 1);
        if let Some(worth) = scales.weigh(deeds, &after, (to_beat * doubt + 99) / 100, desk) {
            best = Some(Strike { route: first.route.clone(), deed: deeds[0].1, worth: worth * 100 / doubt });
        }
    };
    for run in runs {
        try_deeds(run.first, run.steps, &run.deeds, run.after);
    }
    for (spot, dir) in spots.iter().filter(|_| has_tricks).flat_map(|spot| Dir::ALL.map(|dir| (spot, dir))) {
        let (seat, bomb_at, walker) = (me.seat, spot.node.tile.step(dir), spot.leaving);
        if view.bombs.at(bomb_at).is_none_or(Bomb::is_moving) {
            continue;
        }
        if me.kit.punch {
            try_deeds(
                spot,
                spot.node.steps,
                &[(spot.node.entered + 1, Deed::Punch { seat, bomb_at, dir })],
                walker.delayed(3),
            );
        }
        if me.kit.kick {
            // A kick is made from the tile's centre.
            let tick = (walker.leaves_at[dir as usize] + 2)
                .saturating_sub(walker.to_edge)
                .max(spot.node.entered.max(now) + 1);
            let after = Walker { leaves_at: [tick + walker.to_edge; 4], ..walker };
            try_deeds(spot, spot.node.steps, &[(tick, Deed::Kick { seat, bomb_at, dir })], after);
        }
    }
    best
}
