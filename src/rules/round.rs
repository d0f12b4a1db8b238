//! The round's clock, its goal and its outcome.

use super::closing::{Closing, Wall};
use super::paint::Paint;
use super::scores::Scores;
use super::triggers::{Thing, Triggers};
use super::{
    Ending, Event, Events, Goal, Ground, Life, MAX_SEATS, Map, Monsters, NEVER, Player, Players, Secrets,
    Settings, Side, Ticks, Tile,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Draw,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Round {
    pub tick: Ticks,
    pub goal: Goal,
    pub crates_left: usize,
    /// By side, how many crates and monsters it has destroyed, of those that the goal or the tie-break counts.
    pub destroyed: [u32; MAX_SEATS],
    pub is_exit_open: bool,
    pub closing: Closing,
    pub scores: Scores,
    pub paint: Paint,
    /// Where it lies, while nobody wears it.
    pub crown: Option<Tile>,
    pub triggers: Triggers,
    /// Whether it was lost for want of bombs.
    pub is_out_of_bombs: bool,
    pub outcome: Option<Outcome>,
}

impl Round {
    pub fn is_winner(&self, player: &Player) -> bool {
        self.outcome == Some(Outcome::Won(player.side))
    }

    /// The closing walls that fall by `tick`, and those that triggers have marked.
    pub fn walls_by(&self, tick: Ticks) -> impl Iterator<Item = Wall> {
        let marked = self.triggers.announced().filter(|&(thing, _)| thing == Thing::WALL);
        let marked = marked.map(|(_, mark)| Wall { tile: mark.tile, falls_at: mark.due });
        self.closing.falling_by(tick).iter().copied().chain(marked)
    }

    /// Their seats as users see them, from 1.
    pub fn winners(&self, players: &Players) -> Vec<usize> {
        players.0.iter().filter(|player| self.is_winner(player)).map(|player| player.seat + 1).collect()
    }

    /// A trigger's bombs have no owner on the board.
    fn credit(&mut self, seat: super::Seat, players: &Players) {
        if let Some(player) = players.0.get(seat) {
            self.destroyed[usize::from(player.side)] += 1;
        }
    }

    /// Whether nothing that the goal names is left to destroy.
    pub(super) fn is_cleared(&self, monsters: &Monsters) -> bool {
        let tasks = self.goal.tasks();
        let has_monsters = || monsters.living().next().is_some() || self.triggers.has_monsters_to_come();
        !(tasks.crates && self.crates_left > 0 || tasks.monsters && has_monsters())
    }
}

#[inline(always)]
pub fn advance_clock(round: &mut Round, events: &mut Events) {
    round.tick += 1;
    events.0.clear();
}

#[inline(always)]
pub fn judge_round(
    settings: &Settings,
    secrets: &Secrets,
    map: &Map,
    players: &Players,
    monsters: &Monsters,
    round: &mut Round,
    events: &mut Events,
) {
    let breaks_ties = settings.tie_break && round.goal.ending() == Ending::LastStanding;
    let is_cleared = count_destruction(breaks_ties, players, round, events) && round.is_cleared(monsters);
    if is_cleared && round.goal.tasks().exit && !round.is_exit_open {
        round.is_exit_open = true;
        events.push(Event::ExitOpened);
    }
    let mut sides = players.sides_in();
    let verdict = match (sides.next(), round.goal.ending()) {
        (_, Ending::BestScore) => by_score(settings, players, round),
        (None, _) => Some(Outcome::Draw),
        (Some(side), Ending::LastStanding) => sides.all(|other| other == side).then_some(Outcome::Won(side)),
        (_, Ending::TasksDone) if round.is_exit_open => first_out(secrets, map, players, round),
        (_, Ending::TasksDone) => is_cleared.then(|| most_destructive(players, round)),
    };
    let verdict = match verdict.or((round.tick >= settings.time).then_some(Outcome::Draw)) {
        Some(Outcome::Draw) if breaks_ties => Some(by_tie_break(players, round)),
        verdict => verdict,
    };
    round.outcome = round.outcome.or(verdict);
}

/// Returns whether a task has got any further in this tick.
#[inline(always)]
fn count_destruction(breaks_ties: bool, players: &Players, round: &mut Round, events: &Events) -> bool {
    let (tasks, mut has_progressed) = (round.goal.tasks(), false);
    for &event in &events.0 {
        match event {
            Event::CrateCleared { .. } => {
                (round.crates_left, has_progressed) = (round.crates_left - 1, has_progressed || tasks.crates)
            }
            Event::Arrived { over, .. } => has_progressed |= tasks.crates && over.is_crate(),
            Event::CrateHit { by, .. } if tasks.crates || breaks_ties => round.credit(by, players),
            Event::MonsterDied { by, .. } if tasks.monsters => {
                has_progressed = true;
                by.into_iter().for_each(|by| round.credit(by, players));
            }
            _ => {}
        }
    }
    has_progressed
}

fn first_out(secrets: &Secrets, map: &Map, players: &Players, round: &Round) -> Option<Outcome> {
    let is_out = |player: &Player| {
        let is_on_exit = map.ground(player.tile) == Ground::Exit && map.is_floor(player.tile);
        is_on_exit && player.is_active() && !player.is_airborne()
    };
    players.in_turn(secrets, round, is_out).next().map(|seat| Outcome::Won(players.0[seat].side))
}

fn by_score(settings: &Settings, players: &Players, round: &Round) -> Option<Outcome> {
    let score = |side| round.scores.of(side);
    let is_on_target =
        |&side: &Side| round.goal != Goal::Holdout && (1..=score(side)).contains(&(settings.target as i32));
    // Even with the blast that takes its last life.
    if let won @ Outcome::Won(_) =
        best_of(players.0.iter().map(|player| player.side).filter(is_on_target), score)
    {
        return Some(won);
    }
    let is_time_up = settings.has_clock && round.tick >= settings.full_time();
    let has_rivals = players.has_rivals();
    match round.scores.leader(players) {
        _ if players.sides_in().next().is_none() => {
            Some(if has_rivals { best_of(last_to_go(players), score) } else { Outcome::Draw })
        }
        _ if is_time_up && round.goal == Goal::Holdout && !players.0.iter().any(Player::is_alive) => {
            Some(Outcome::Draw)
        }
        Some(leader) => {
            let is_last = has_rivals && players.sides_in().all(|side| side == leader);
            (is_last || is_time_up).then_some(Outcome::Won(leader))
        }
        None => None,
    }
}

/// Among the sides that are still in.
fn most_destructive(players: &Players, round: &Round) -> Outcome {
    best_of(players.sides_in(), |side| round.destroyed[usize::from(side)])
}

/// Most knock-outs and then most crates.
fn by_tie_break(players: &Players, round: &Round) -> Outcome {
    best_of(last_to_go(players), |side| {
        (round.scores.knock_outs[usize::from(side)], round.destroyed[usize::from(side)])
    })
}

/// The sides that are still in or, if none is, those that went out last.
fn last_to_go(players: &Players) -> impl Iterator<Item = Side> + Clone {
    let out_at = |player: &Player| match player.life {
        Life::Dead { at, .. } if !player.is_in() => at,
        _ => NEVER,
    };
    let latest = players.0.iter().map(out_at).max();
    players.0.iter().filter(move |player| Some(out_at(player)) == latest).map(|player| player.side)
}

/// A tie is a draw.
fn best_of<Score: Ord>(sides: impl Iterator<Item = Side> + Clone, score: impl Fn(Side) -> Score) -> Outcome {
    let best = sides.clone().max_by_key(|&side| score(side));
    let is_alone = |&best: &Side| sides.clone().all(|side| side == best || score(side) < score(best));
    best.filter(is_alone).map_or(Outcome::Draw, Outcome::Won)
}
