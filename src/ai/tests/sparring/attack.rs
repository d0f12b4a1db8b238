//! Finding the bomb, kick or punch that leaves opponents least room to survive.

use super::runs::{Spot, runs, spots, tricks};
use super::situation::{Scratch, Situation};
use crate::ai::forecast::Deed;
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Field, Walker};
use crate::ai::tests::sparring::outlook::{DOOMED, Peril};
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
pub struct Appraiser<'a> {
    situation: &'a Situation<'a>,
    others: SmallVec<[(&'a Player, Peril); 4]>,
    own: Peril,
}

impl<'a> Appraiser<'a> {
    pub fn new(situation: &'a Situation<'a>, scratch: &mut Scratch) -> Self {
        let others = situation
            .neighbours()
            .map(|other| (other, situation.peril_now(&surprised(situation, other, situation.now), scratch)))
            .collect();
        Self { situation, others, own: situation.peril_now(&situation.walker, scratch) }
    }

    /// The peril that `deeds` add to opponents, and take off a doomed bot. `None` if that is under
    /// `least`, or if they would doom a teammate or the bot, which ends up as `after`.
    pub fn weigh(
        &self,
        deeds: &[(Ticks, Deed)],
        after: &Walker,
        least: Peril,
        scratch: &mut Scratch,
    ) -> Option<Peril> {
        let situation = self.situation;
        situation.suppose(deeds, scratch);
        let mut worth = if self.own == DOOMED { 2 * DOOMED } else { 0 };
        for &(other, before) in self.others.iter().filter(|&&(_, before)| before < DOOMED) {
            let added = situation.peril_supposed(&surprised(situation, other, deeds[0].0), scratch) - before;
            if other.side != situation.me.side {
                worth += self.worth_against(other, before, added, deeds, after, scratch);
            } else if added > MATE_PERIL {
                return None;
            }
        }
        (worth >= least && situation.peril_supposed(after, scratch) < DOOMED).then_some(worth)
    }

    /// What the supposed `deeds` are worth against one opponent.
    fn worth_against(
        &self,
        foe: &Player,
        before: Peril,
        added: Peril,
        deeds: &[(Ticks, Deed)],
        after: &Walker,
        scratch: &mut Scratch,
    ) -> Peril {
        let situation = self.situation;
        let Situation { view, me, skill, now, .. } = *situation;
        if before + added == DOOMED {
            let is_certain = situation.peril_supposed(&Walker::of(foe, view, now), scratch) == DOOMED;
            return if is_certain { added } else { skill.hope };
        }
        let walker = surprised(situation, foe, deeds[0].0);
        // Standing until it happens adds peril by itself, even if the moved bomb changes nothing.
        let is_trick = !matches!(deeds[0].1, Deed::Drop(_));
        if added > 0 && is_trick && situation.peril_now(&walker, scratch) >= before + added {
            return 0;
        }
        let can_follow_up = usize::from(view.bombs.spare(me)) > deeds.len();
        if !(skill.values_room && added > 0 && can_follow_up) {
            return added;
        }
        let field = Field { danger: &scratch.supposed, ..situation.field };
        scratch.claims.stake(&mut scratch.search, field, std::iter::once(*after));
        added + SQUEEZE_WORTH * scratch.claims.squeeze(&mut scratch.search, field, &walker)
    }
}

/// Someone else as a walker who starts to run only after noticing a deed at `tick`.
fn surprised(situation: &Situation, other: &Player, tick: Ticks) -> Walker {
    let walker = Walker::of(other, situation.view, situation.now);
    if !situation.is_on_refuge(other) {
        walker
    } else if other.side == situation.me.side {
        walker.delayed(tick - situation.now + MATE_REACTION)
    } else {
        walker.delayed((tick - situation.now).min(FOE_LINGERS) + FOE_REACTION)
    }
}

pub fn best_strike(appraiser: &Appraiser, may_drop: bool, scratch: &mut Scratch) -> Option<Strike> {
    let situation = appraiser.situation;
    let Situation { view, me, skill, .. } = *situation;
    let may_drop = may_drop && view.bombs.is_armed(me);
    let has_tricks = (me.kit.has(Item::Kick) || me.kit.has(Item::Punch)) && !view.bombs.live.is_empty();
    if !may_drop && !has_tricks {
        return None;
    }
    let spots = spots(situation, &situation.walker, skill.trap_steps, scratch);
    let threatens = |tile, paired| {
        let bomb = Bomb { tile, ..Bomb::of(me, NEVER) };
        let is_close = |foe: &Player| foe.tile.manhattan(tile) <= if paired { 2 } else { 3 };
        may_drop
            && situation.near_foes().any(|foe| is_close(foe) || !paired && covers(&bomb, view.map, foe.tile))
    };
    let runs = runs(situation, me, &spots, threatens, scratch);
    let mut best: Option<Strike> = None;
    let mut try_deeds = |first: &Spot, steps: u16, deeds: &[(Ticks, Deed)], after: Walker| {
        // The longer it takes, the less likely the opponent is still there.
        let doubt =
            100 + skill.doubt_per_step * i32::from(steps) + DOUBT_OF_A_PAIR * (deeds.len() as i32 - 1);
        let to_beat = best.as_ref().map_or(skill.least_gain, |best| best.worth + 1);
        if let Some(worth) = appraiser.weigh(deeds, &after, (to_beat * doubt + 99) / 100, scratch) {
            best = Some(Strike { route: first.route.clone(), deed: deeds[0].1, worth: worth * 100 / doubt });
        }
    };
    for run in runs.into_iter().chain(tricks(situation, me, &spots)) {
        try_deeds(run.first, run.steps, &run.deeds, run.after);
    }
    best
}
