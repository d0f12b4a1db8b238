//! Finding the bomb, kick or punch that leaves opponents least room to survive.

use super::runs::{Spot, runs, spots, tricks};
use super::situation::{Desk, Situation};
use crate::ai::forecast::Deed;
use crate::ai::outlook::{DOOMED, Peril};
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Ground, Walker};
use crate::rules::bfs_chains::covers;
use crate::rules::{Bomb, Item, NEVER, Player, Ticks};
use smallvec::SmallVec;

/// How long a teammate is given to react; they may be a person who is looking elsewhere.
const MATE_REACTION: Ticks = 36;
/// The most peril that a deed may add to a teammate.
const MATE_PERIL: Peril = 30;
const FOE_REACTION: Ticks = 12;
/// How long an opponent who is safe is expected to stay put.
const FOE_LINGERS: Ticks = 24;
/// Of driving an opponent to where the next bomb can shut them in.
const SQUEEZE_WORTH: Peril = 3;
const DOUBT_OF_A_PAIR: i32 = 30;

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
                worth += self.worth_against(other, before, added, deeds, after, desk);
            } else if added > MATE_PERIL {
                return None;
            }
        }
        (worth >= least && situation.peril_supposed(after, desk) < DOOMED).then_some(worth)
    }

    /// What the supposed `deeds` are worth against one opponent.
    fn worth_against(
        &self,
        foe: &Player,
        before: Peril,
        added: Peril,
        deeds: &[(Ticks, Deed)],
        after: &Walker,
        desk: &mut Desk,
    ) -> Peril {
        let situation = self.situation;
        let Situation { view, me, skill, now, .. } = *situation;
        if before + added == DOOMED {
            let is_certain = situation.peril_supposed(&Walker::of(foe, view.settings, now), desk) == DOOMED;
            return if is_certain { added } else { skill.hope };
        }
        let walker = surprised(situation, foe, deeds[0].0);
        // Standing until it happens adds peril by itself, even if the moved bomb changes nothing.
        let is_trick = !matches!(deeds[0].1, Deed::Drop(_));
        if added > 0 && is_trick && situation.peril_now(&walker, desk) >= before + added {
            return 0;
        }
        let can_follow_up = usize::from(view.bombs.spare(me)) > deeds.len();
        if !(skill.values_room && added > 0 && can_follow_up) {
            return added;
        }
        let ground = Ground { danger: &desk.supposed, ..situation.ground };
        desk.claims.stake(&mut desk.search, ground, std::iter::once(*after));
        added + SQUEEZE_WORTH * desk.claims.squeeze(&mut desk.search, ground, &walker)
    }
}

/// Someone else as a walker who starts to run only after noticing a deed at `tick`.
fn surprised(situation: &Situation, other: &Player, tick: Ticks) -> Walker {
    let walker = Walker::of(other, situation.view.settings, situation.now);
    if !situation.is_on_refuge(other) {
        walker
    } else if other.side == situation.me.side {
        walker.delayed(tick - situation.now + MATE_REACTION)
    } else {
        walker.delayed((tick - situation.now).min(FOE_LINGERS) + FOE_REACTION)
    }
}

pub fn best_strike(scales: &Scales, may_drop: bool, desk: &mut Desk) -> Option<Strike> {
    let situation = scales.situation;
    let Situation { view, me, skill, .. } = *situation;
    let may_drop = may_drop && view.bombs.spare(me) > 0;
    let has_tricks = (me.kit.has(Item::Kick) || me.kit.has(Item::Punch)) && !view.bombs.live.is_empty();
    if !may_drop && !has_tricks {
        return None;
    }
    let spots = spots(situation, &situation.walker, skill.trap_steps, desk);
    let threatens = |tile, paired| {
        let bomb = Bomb { tile, ..Bomb::of(me, NEVER) };
        let is_close = |foe: &Player| foe.tile.manhattan(tile) <= if paired { 2 } else { 3 };
        may_drop
            && situation.near_foes().any(|foe| is_close(foe) || !paired && covers(&bomb, view.map, foe.tile))
    };
    let runs = runs(situation, me, &spots, threatens, desk);
    let mut best: Option<Strike> = None;
    let mut try_deeds = |first: &Spot, steps: u16, deeds: &[(Ticks, Deed)], after: Walker| {
        // The longer it takes, the less likely the opponent is still there.
        let doubt =
            100 + skill.doubt_per_step * i32::from(steps) + DOUBT_OF_A_PAIR * (deeds.len() as i32 - 1);
        let to_beat = best.as_ref().map_or(skill.least_gain, |best| best.worth + 1);
        if let Some(worth) = scales.weigh(deeds, &after, (to_beat * doubt + 99) / 100, desk) {
            best = Some(Strike { route: first.route.clone(), deed: deeds[0].1, worth: worth * 100 / doubt });
        }
    };
    for run in runs.into_iter().chain(tricks(situation, me, &spots)) {
        try_deeds(run.first, run.steps, &run.deeds, run.after);
    }
    best
}
