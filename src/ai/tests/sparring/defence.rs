//! Not walking into traps: how each move fares against the bombs that opponents could drop next.

use super::runs::{runs, spots, tricks};
use super::situation::{Scratch, Situation};
use crate::ai::forecast::Deed;
use crate::ai::safe_spans::{Field, Walker};
use crate::ai::tests::sparring::outlook::{DOOMED, Peril};
use crate::rules::ways::Footing;
use crate::rules::{Dir, Item, Player, Ticks, Tile};
use smallvec::SmallVec;

const MAX_THREATS: usize = 16;
/// An opponent who has been led is taken to be this far on from where the bot thinks.
const LEAD_ERROR: Ticks = 3;
/// How much less likely a threat is, in percent, for each step it takes and for a second bomb.
const DOUBT_PER_STEP: i32 = 40;
const DOUBT_OF_A_PAIR: i32 = 50;
/// The risk of a trap that would kill the opponent who lays it too.
const SUICIDE_RISK: Peril = 150;
/// The risk of standing in the reach of someone's remote bomb.
const REMOTE_RISK: Peril = 600;
const SQUEEZE_RISK: Peril = 2;
/// On top of its reaction time, how long a bot that stands still takes to get going.
const START_UP: Ticks = 8;
/// The risk of a move that dies even if nobody does anything.
pub const FATAL: Peril = 100 * DOOMED;

/// A step, or standing still.
pub type Move = Option<Dir>;
pub const MOVES: [Move; 5] = [None, Some(Dir::Up), Some(Dir::Right), Some(Dir::Down), Some(Dir::Left)];

/// Bombs that an opponent could drop, and how likely that seems, in percent.
pub struct Threat {
    deeds: SmallVec<[(Ticks, Deed); 3]>,
    weight: i32,
    /// The opponent, about to get away from them; `None` if doomed anyway.
    after: Option<Walker>,
}

/// The likeliest threats first.
pub fn threats(situation: &Situation, steps: u16, scratch: &mut Scratch) -> Vec<Threat> {
    let mut threats = Vec::new();
    for foe in situation.feared_foes() {
        add_threats(situation, foe, steps, scratch, &mut threats);
    }
    threats.sort_by_key(|threat| -threat.weight);
    threats.truncate(MAX_THREATS);
    threats
}

fn add_threats(
    situation: &Situation,
    foe: &Player,
    steps: u16,
    scratch: &mut Scratch,
    threats: &mut Vec<Threat>,
) {
    let Situation { view, me, skill, now, .. } = *situation;
    // The opponent has been walking unseen for as long as the bot takes to react.
    let walker =
        Walker::of(foe, view, now.saturating_sub(if skill.leads { LEAD_ERROR } else { skill.reaction }));
    let sees_tricks = skill.sees_pairs && (foe.kit.has(Item::Kick) || foe.kit.has(Item::Punch));
    if view.bombs.spare(foe) == 0 && !sees_tricks {
        return;
    }
    let has_much_to_lose = situation.peril_now(&walker, scratch) < DOOMED;
    let spots = spots(situation, &walker, steps, scratch);
    let tricks = if sees_tricks { tricks(situation, foe, &spots) } else { Vec::new() };
    let matters = |tile: Tile, paired| {
        let reach = if paired {
            2
        } else if tile.in_line_with(me.tile) {
            3.max(u32::from(foe.range()) + 1)
        } else {
            3
        };
        tile.manhattan(me.tile) <= reach
    };
    threats.extend(runs(situation, foe, &spots, matters, scratch).into_iter().chain(tricks).map(|run| {
        let doubt =
            100 + DOUBT_PER_STEP * i32::from(run.steps) + DOUBT_OF_A_PAIR * (run.deeds.len() as i32 - 1);
        let mut deeds = run.deeds;
        // A remote bomb can go off as soon as its owner is round a corner.
        for (tick, deed) in deeds.iter_mut().filter(|_| foe.kit.has(Item::Remote)) {
            if let Deed::Drop(bomb) = deed {
                bomb.due = bomb.due.min(*tick + 2 * walker.gait.own.per_tile + 2);
            }
        }
        Threat { deeds, weight: 100 * 100 / doubt, after: has_much_to_lose.then_some(run.after) }
    }));
}

/// The risk of each of `moves`, after the bot's own `deed` if it has one in mind.
pub fn risks<const N: usize>(
    situation: &Situation,
    threats: &[Threat],
    deed: Option<Deed>,
    moves: [Move; N],
    scratch: &mut Scratch,
) -> [Peril; N] {
    let own = deed.map(|deed| (situation.now + 1, deed));
    let walker = Walker { margin: 1, ..situation.walker.delayed(own.iter().len() as Ticks) };
    let peril_of = |step: Move, scratch: &mut Scratch| {
        let field = Field { danger: &scratch.supposed, ..situation.field };
        committed(situation, field, &walker, step)
            .map_or(DOOMED, |after| situation.peril_supposed(&after, scratch))
    };
    situation.suppose(own.as_slice(), scratch);
    let unthreatened = moves.map(|step| {
        let field = Field { danger: &scratch.supposed, ..situation.field };
        if step.is_some_and(|dir| is_barred(field, &walker, dir)) { DOOMED } else { peril_of(step, scratch) }
    });
    let cramp = if situation.skill.values_room { cramp(situation, &walker, moves, scratch) } else { [0; N] };
    let (mut worst, mut total) = (unthreatened, [0; N]);
    for threat in threats.iter().filter(|_| unthreatened.iter().any(|&peril| peril < DOOMED)) {
        let mut deeds = threat.deeds.clone();
        deeds.insert_many(0, own);
        situation.suppose(&deeds, scratch);
        let mut is_suicide = None;

        for index in (0..N).filter(|&index| unthreatened[index] < DOOMED) {
            let mut risk = peril_of(moves[index], scratch);
            if risk == DOOMED
                && *is_suicide.get_or_insert_with(|| {
                    threat.after.is_some_and(|after| situation.peril_supposed(&after, scratch) == DOOMED)
                })
            {
                risk = SUICIDE_RISK;
            }
            risk = risk * threat.weight / 100;
            worst[index] = worst[index].max(risk);
            total[index] += risk;
        }
    }
    let average = |index: usize| total[index] / threats.len().max(1) as Peril;
    let exposure = |step: Move| {
        if situation.field.is_shunned(step.map_or(walker.footing.tile, |dir| walker.footing.tile.step(dir))) {
            REMOTE_RISK
        } else {
            0
        }
    };
    std::array::from_fn(|index| {
        if unthreatened[index] == DOOMED {
            FATAL
        } else {
            worst[index] + average(index) + exposure(moves[index]) + cramp[index]
        }
    })
}

/// How short of room each move leaves the bot, under the latest supposition.
fn cramp<const N: usize>(
    situation: &Situation,
    walker: &Walker,
    moves: [Move; N],
    scratch: &mut Scratch,
) -> [Peril; N] {
    let field = Field { danger: &scratch.supposed, ..situation.field };
    let foes = situation.feared_foes().map(|foe| Walker::of(foe, situation.view, situation.now));
    scratch.claims.stake(&mut scratch.search, field, foes);
    moves.map(|step| {
        let squeeze = |after| scratch.claims.squeeze(&mut scratch.search, field, &after);
        committed(situation, field, walker, step).map_or(100, squeeze) * SQUEEZE_RISK
    })
}

fn is_barred(field: Field, walker: &Walker, dir: Dir) -> bool {
    let crossing = walker.leaves_at[dir as usize];
    field.opens(walker.footing.tile.step(dir), crossing, walker) > crossing
}

/// Where a move leaves the bot by the time it could react to a threat; `None` if already burnt.
fn committed(situation: &Situation, field: Field, walker: &Walker, step: Move) -> Option<Walker> {
    let Some(dir) = step.filter(|&dir| !is_barred(field, walker, dir)) else {
        return Some(walker.delayed(situation.skill.reaction + START_UP));
    };
    let crossing = walker.leaves_at[dir as usize];
    let is_caught = field
        .danger
        .burns(walker.footing.tile)
        .iter()
        .any(|burn| burn.start < crossing && burn.end > walker.now.max(walker.protected_until));
    (!is_caught && !field.danger.burns_at(walker.footing.tile.step(dir), crossing)).then(|| {
        walker.entering(
            Footing { tile: walker.footing.tile.step(dir), side: Some(dir.opposite()) },
            crossing,
            field.map,
        )
    })
}
