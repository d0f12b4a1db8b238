//! Not walking into traps: how each move fares against the bombs that opponents could drop next.

use super::situation::{Desk, Situation};
use crate::ai::forecast::Deed;
use crate::ai::outlook::{DOOMED, Peril};
use crate::ai::safe_spans::{Ground, Node, Visit, Walker};
use crate::ai::skill::tune;
use crate::rules::{Dir, Player, Ticks};
use smallvec::{SmallVec, smallvec};
use std::ops::ControlFlow;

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
pub fn threats(situation: &Situation, desk: &mut Desk) -> Vec<Threat> {
    let mut threats = Vec::new();
    if let Some(steps) = situation.skill.wary_steps {
        for foe in situation.near_foes().filter(|foe| situation.view.bombs.spare(foe) > 0) {
            add_threats(situation, foe, steps, desk, &mut threats);
        }
    }
    threats.sort_by_key(|threat| -threat.weight);
    threats.truncate(MAX_THREATS);
    threats
}

fn add_threats(situation: &Situation, foe: &Player, steps: u16, desk: &mut Desk, threats: &mut Vec<Threat>) {
    let Situation { view, me, skill, now, .. } = *situation;
    // The opponent has been walking unseen for as long as the bot takes to react.
    let walker = Walker::of(foe, view.settings, now.saturating_sub(skill.reaction));
    let latest = now + Ticks::from(steps) * walker.per_tile;
    let is_close = |node: &Node, distance| node.tile.manhattan(me.tile) <= distance && view.bombs.at(node.tile).is_none();
    let mut reached: SmallVec<[u32; 32]> = SmallVec::new();
    desk.search.flood(situation.ground, &walker, |index, node| {
        if node.entered > latest {
            return ControlFlow::Break(());
        }
        if is_close(node, if node.tile.in_line_with(me.tile) { u32::from(foe.range()) + 1 } else { 0 }.max(tune(70, 3) as u32)) {
            reached.push(index);
        }
        ControlFlow::Continue(Visit::Expand)
    });
    let drop_at = |node: &Node| situation.drop_by(foe, node.tile, node.entered.max(now) + 1);
    for index in reached {
        let node = desk.search.node(index);
        let weight = 100 * 100 / (100 + tune(71, 25) * i32::from(node.steps));
        threats.push(Threat { deeds: smallvec![drop_at(node)], weight });
        if skill.sees_pairs && view.bombs.spare(foe) > 1 && is_close(node, 2) {
            let earlier = desk.search.ancestry(index).skip(1).filter(|first| is_close(first, 2));
            threats.extend(earlier.map(|first| Threat { deeds: smallvec![drop_at(first), drop_at(node)], weight: weight * tune(72, 50) / 100 }));
        }
    }
}

/// The risk of each of `moves`, after the bot's own `deed` if it has one in mind.
pub fn risks<const N: usize>(situation: &Situation, threats: &[Threat], deed: Option<Deed>, moves: [Move; N], desk: &mut Desk) -> [Peril; N] {
    let own = deed.map(|deed| (situation.now + 1, deed));
    let walker = Walker { margin: 1, ..situation.walker.delayed(own.iter().len() as Ticks) };
    let peril_of = |step: Move, desk: &mut Desk| {
        let ground = Ground { danger: &desk.supposed, ..situation.ground };
        committed(situation, ground, &walker, step).map_or(DOOMED, |after| situation.peril_supposed(&after, desk))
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
    std::array::from_fn(|index| if unthreatened[index] == DOOMED { FATAL } else { worst[index] + average(index) })
}

fn is_barred(ground: Ground, walker: &Walker, dir: Dir) -> bool {
    let crossing = walker.leaves_at[dir as usize];
    ground.barred(walker.tile.step(dir)).is_none_or(|barred| barred.end > 0 && (barred.start..barred.end + walker.to_edge).contains(&crossing))
}

/// Where a move leaves the bot by the time it could react to a threat; `None` if already burnt.
fn committed(situation: &Situation, ground: Ground, walker: &Walker, step: Move) -> Option<Walker> {
    let Some(dir) = step.filter(|&dir| !is_barred(ground, walker, dir)) else {
        return Some(walker.delayed(situation.skill.reaction + tune(73, 3) as Ticks));
    };
    let crossing = walker.leaves_at[dir as usize];
    let is_caught = ground.danger.burns(walker.tile).iter().any(|burn| burn.start < crossing && burn.end > walker.now.max(walker.protected_until));
    (!is_caught && !ground.danger.burns_at(walker.tile.step(dir), crossing)).then(|| walker.entering(walker.tile.step(dir), crossing))
}
