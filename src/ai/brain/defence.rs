//! Not walking into traps: how each move fares against the bombs that opponents could drop next.

use super::runs::{runs, spots};
use super::situation::{Desk, Situation};
use crate::ai::forecast::Deed;
use crate::ai::outlook::{DOOMED, Peril};
use crate::ai::safe_spans::{Ground, Walker};
use crate::ai::skill::tune;
use crate::rules::{Dir, Player, Ticks, Tile};
use smallvec::SmallVec;

const MAX_THREATS: usize = 28;
/// The risk of a move that dies even if nobody does anything.
pub const FATAL: Peril = 100 * DOOMED;

/// A step, or standing still.
pub type Move = Option<Dir>;
pub const MOVES: [Move; 5] = [None, Some(Dir::Up), Some(Dir::Right), Some(Dir::Down), Some(Dir::Left)];

/// Bombs that an opponent could drop, and how likely that seems, in percent.
pub struct Threat {
    deeds: SmallVec<[(Ticks, Deed); 3]>,
    weight: i32,
}

/// The likeliest threats first.
pub fn threats(situation: &Situation, steps: u16, desk: &mut Desk) -> Vec<Threat> {
    let mut threats = Vec::new();
    for foe in situation.near_foes().filter(|foe| situation.view.bombs.spare(foe) > 0) {
        add_threats(situation, foe, steps, desk, &mut threats);
    }
    threats.sort_by_key(|threat| -threat.weight);
    threats.truncate(tune(75, MAX_THREATS as i32) as usize);
    threats
}

fn add_threats(situation: &Situation, foe: &Player, steps: u16, desk: &mut Desk, threats: &mut Vec<Threat>) {
    let Situation { view, me, skill, now, .. } = *situation;
    // The opponent has been walking unseen for as long as the bot takes to react.
    let walker = Walker::of(
        foe,
        view.settings,
        now.saturating_sub(if skill.leads { tune(94, 3) as Ticks } else { skill.reaction }),
    );
    let spots = spots(situation, &walker, steps, desk);
    let matters = |tile: Tile, paired| {
        let reach = if paired {
            tune(74, 2) as u32
        } else if tile.in_line_with(me.tile) {
            3.max(u32::from(foe.range()) + 1)
        } else {
            tune(70, 3) as u32
        };
        tile.manhattan(me.tile) <= reach
    };
    threats.extend(runs(situation, foe, &spots, matters, desk).into_iter().map(|run| {
        let doubt = 100 + tune(71, 40) * i32::from(run.steps) + tune(72, 50) * (run.deeds.len() as i32 - 1);
        Threat { deeds: run.deeds, weight: 100 * 100 / doubt }
    }));
}

/// The risk of each of `moves`, after the bot's own `deed` if it has one in mind.
pub fn risks<const N: usize>(
    situation: &Situation,
    threats: &[Threat],
    deed: Option<Deed>,
    moves: [Move; N],
    desk: &mut Desk,
) -> [Peril; N] {
    let own = deed.map(|deed| (situation.now + 1, deed));
    let walker = Walker { margin: 1, ..situation.walker.delayed(own.iter().len() as Ticks) };
    let peril_of = |step: Move, desk: &mut Desk| {
        let ground = Ground { danger: &desk.supposed, ..situation.ground };
        committed(situation, ground, &walker, step)
            .map_or(DOOMED, |after| situation.peril_supposed(&after, desk))
    };
    situation.suppose(own.as_slice(), desk);
    let unthreatened = moves.map(|step| {
        let ground = Ground { danger: &desk.supposed, ..situation.ground };
        if step.is_some_and(|dir| is_barred(ground, &walker, dir)) { DOOMED } else { peril_of(step, desk) }
    });
    let (mut worst, mut total) = (unthreatened, [0; N]);
    for threat in threats.iter().filter(|_| unthreatened.iter().any(|&peril| peril < DOOMED)) {
        let mut deeds = threat.deeds.clone();
        deeds.insert_many(0, own);
        situation.suppose(&deeds, desk);
        for index in (0..N).filter(|&index| unthreatened[index] < DOOMED) {
            let risk = peril_of(moves[index], desk) * threat.weight / 100;
            worst[index] = worst[index].max(risk);
            total[index] += risk;
        }
    }
    let average = |index: usize| total[index] / threats.len().max(1) as Peril;
    std::array::from_fn(
        |index| if unthreatened[index] == DOOMED { FATAL } else { worst[index] + average(index) },
    )
}

fn is_barred(ground: Ground, walker: &Walker, dir: Dir) -> bool {
    let crossing = walker.leaves_at[dir as usize];
    ground.barred(walker.tile.step(dir)).is_none_or(|barred| {
        barred.end > 0 && (barred.start..barred.end + walker.to_edge).contains(&crossing)
    })
}

/// Where a move leaves the bot by the time it could react to a threat; `None` if already burnt.
fn committed(situation: &Situation, ground: Ground, walker: &Walker, step: Move) -> Option<Walker> {
    let Some(dir) = step.filter(|&dir| !is_barred(ground, walker, dir)) else {
        return Some(walker.delayed(situation.skill.reaction + tune(73, 3) as Ticks));
    };
    let crossing = walker.leaves_at[dir as usize];
    let is_caught = ground
        .danger
        .burns(walker.tile)
        .iter()
        .any(|burn| burn.start < crossing && burn.end > walker.now.max(walker.protected_until));
    (!is_caught && !ground.danger.burns_at(walker.tile.step(dir), crossing))
        .then(|| walker.entering(walker.tile.step(dir), crossing))
}
