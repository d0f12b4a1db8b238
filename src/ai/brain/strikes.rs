//! What a deed is worth: the peril that it adds to opponents.

use super::flood::{DOOMED, Peril, Runner};
use super::hazards::Hazards;
use super::situation::{Other, Situation};
use crate::rules::Ticks;
use smallvec::SmallVec;

/// The worth of a trap that the quickest reaction would escape.
const HOPE: Peril = 260;
/// Of a blast that reaches someone who is standing still.
const SITTING_TARGET: Peril = 60;
const FOE_REACTION: Ticks = 9;
/// How long an opponent who is safe is expected to stay put.
const FOE_LINGERS: Ticks = 36;
const MATE_REACTION: Ticks = 36;
/// The most peril that a deed may add to a teammate.
const MATE_PERIL: Peril = 30;

/// Everyone's peril as things stand.
pub struct Appraiser(SmallVec<[(Peril, bool); 4]>);

impl Appraiser {
    pub fn new(situation: &Situation, hazards: &Hazards) -> Self {
        let doomed = hazards.doomed(situation.now) | hazards.shunned;
        let stands = |other: &Other| {
            let is_at_ease = !doomed.has(other.runner.place);
            (
                situation.peril(hazards, surprised(situation, other, is_at_ease, situation.now, false)),
                is_at_ease,
            )
        };
        Self(situation.others.iter().map(stands).collect())
    }

    /// The worth of a deed at `tick` that leads to `supposed`, and leaves the bot as `after`.
    /// `None` if it endangers a teammate.
    pub fn worth(
        &self,
        situation: &Situation,
        supposed: &Hazards,
        tick: Ticks,
        after: Runner,
        has_more: bool,
    ) -> Option<Peril> {
        let mut worth = 0;
        for (other, &(before, is_at_ease)) in
            situation.others.iter().zip(&self.0).filter(|(_, (before, _))| *before < DOOMED)
        {
            let fire = supposed.next_burn(other.runner.place, tick);
            let is_sprung = fire < tick + situation.view.settings.fuse / 2;
            let runner = surprised(situation, other, is_at_ease, tick, is_sprung);
            let is_sitting = other.is_dozing && is_at_ease && fire <= tick + situation.view.settings.fuse;
            let added = situation.peril(supposed, runner) - before;
            if !other.is_foe {
                if is_sitting || added > MATE_PERIL {
                    return None;
                }
            } else if other.is_dozing && is_at_ease && !is_sitting {
                // Hemming in someone who is going nowhere gains nothing.
            } else if before + added == DOOMED {
                worth += if situation.peril(supposed, other.runner) == DOOMED { added } else { HOPE };
            } else {
                worth += added + if is_sitting { SITTING_TARGET } else { 0 };
                if added > 0 && has_more && situation.skill.depth > 1 {
                    // It drives them to where the next bomb can shut them in.
                    worth += situation.flood(supposed, runner).squeeze(&[after]) * 5 / 2;
                }
            }
        }
        Some(worth)
    }
}

/// Someone who is safe where they stand starts to run only after noticing a deed at `tick`.
fn surprised(situation: &Situation, other: &Other, is_at_ease: bool, tick: Ticks, is_sprung: bool) -> Runner {
    let wait = tick - situation.now;
    other.runner.delayed(match (is_at_ease, other.is_foe) {
        (false, _) => 0,
        (true, false) => wait + MATE_REACTION,
        (true, true) if is_sprung || other.is_dozing => wait + FOE_REACTION,
        (true, true) => wait.min(FOE_LINGERS) + FOE_REACTION,
    })
}
