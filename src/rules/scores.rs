//! Each side's score, under the goals that have one.

use super::{Events, Goal, Life, MAX_SEATS, Players, Round, SECOND, Side, Ticks};

/// How long sides that are level when time is up have, for one of them to lead.
pub const OVERTIME: Ticks = 30 * SECOND;

/// By side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    pub points: [i32; MAX_SEATS],
    /// Of opponents, under any goal, for the tie-break.
    pub knock_outs: [u32; MAX_SEATS],
    /// With the crown on. Only whole seconds score.
    pub crowned_for: [Ticks; MAX_SEATS],
}

impl Scores {
    pub fn of(&self, side: Side) -> i32 {
        self.points[usize::from(side)]
    }

    /// Each seat's side's.
    pub fn by_seat(&self, players: &Players) -> Vec<i32> {
        players.0.iter().map(|player| self.of(player.side)).collect()
    }

    /// The side that is still in, and is ahead of all others that are.
    pub fn leader(&self, players: &Players) -> Option<Side> {
        let best = players.sides_in().max_by_key(|&side| self.of(side))?;
        players.sides_in().all(|side| side == best || self.of(side) < self.of(best)).then_some(best)
    }

    pub(super) fn add(&mut self, side: Side, points: i32) {
        self.points[usize::from(side)] += points;
    }

    /// Under `holdout`.
    pub(super) fn count_the_living(&mut self, players: &Players) {
        self.points.fill(0);
        players.0.iter().filter(|player| player.is_alive()).for_each(|player| self.add(player.side, 1));
    }
}

#[inline(always)]
pub fn keep_score(players: &Players, events: &Events, round: &mut Round) {
    let scores = &mut round.scores;
    let victims = || events.deaths().map(|seat| &players.0[seat]);
    for killer in victims().filter_map(|victim| players.killer_of(victim)) {
        scores.knock_outs[usize::from(players.0[killer].side)] += 1;
    }
    match round.goal {
        // Paint is counted as it is spread.
        Goal::Survive | Goal::Quest(_) | Goal::Paint => {}
        Goal::Knockouts => {
            for victim in victims() {
                let was_bombed =
                    matches!(victim.life, Life::Dead { cause, .. } if cause.players_blame().is_some());
                match players.killer_of(victim) {
                    Some(killer) => scores.add(players.0[killer].side, 1),
                    None => scores.add(victim.side, -i32::from(was_bombed)),
                }
            }
        }
        Goal::Crown => {
            if let Some(side) = players.crown_wearer().map(|wearer| usize::from(wearer.side)) {
                scores.crowned_for[side] += 1;
                scores.points[side] = (scores.crowned_for[side] / SECOND) as i32;
            }
        }
        Goal::Holdout => scores.count_the_living(players),
    }
}
