//! Many rounds between bots, in parallel, and their statistics.

use super::{Deal, Headless, Lineup};
use crate::ai::Patience;
use crate::level::{Level, MAX_SEED};
use crate::replay::Replay;
use crate::rules::{Event, Life, Outcome, State, Ticks, mix};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// One tick in this many is timed. It shares no factor with any rhythm of the bots'.
const TIMED_TICKS: Ticks = 7;

pub struct Arena<'a> {
    pub level: &'a Level,
    pub lineup: &'a Lineup,
    pub seed: u64,
    /// Fixes the map.
    pub map_seed: Option<u64>,
    pub is_recorded: bool,
    pub patience: Patience,
    /// Once this is false, rounds stop where they are. One on a large map with no clock can take hours.
    pub is_wanted: &'a (dyn Fn() -> bool + Sync),
}

#[derive(serde::Serialize)]
pub struct RoundResult {
    /// The map's.
    pub seed: u64,
    pub ticks: Ticks,
    pub winners: Vec<usize>,
    /// The earliest first.
    pub deaths: Vec<Death>,
    /// By seat, its side's.
    pub scores: Vec<i32>,
}

#[derive(serde::Serialize)]
pub struct Death {
    /// Its seat, from 1.
    pub bot: usize,
    pub tick: Ticks,
    pub cause: &'static str,
    #[serde(skip)]
    #[cfg(feature = "gui")]
    pub tile: crate::rules::Tile,
}

/// What a finished round hands to its caller.
pub struct Finished {
    pub round: u64,
    pub result: RoundResult,
    pub replay: Option<Replay>,
    pub complaints: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub rounds: u64,
    pub draws: u64,
    pub ticks: u64,
    pub sudden_death_rounds: u64,
    pub wins_by_spawn: Vec<u64>,
    pub bots: Vec<Record>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub wins: u64,
    pub kills: u64,
    pub deaths: u64,
    pub own_bomb_deaths: u64,
    pub crates: u64,
    pub forfeits: u64,
    pub thinking: Durations,
}

/// How often each whole number of microseconds was measured.
#[derive(Clone, Debug, Default)]
pub struct Durations {
    /// Counted apart because nearly all are, and the count is on the arena's hot path.
    under_one: u64,
    longer: BTreeMap<u64, u64>,
}

impl Durations {
    pub fn add(&mut self, duration: Duration) {
        match duration.as_micros() as u64 {
            0 => self.under_one += 1,
            micros => *self.longer.entry(micros).or_default() += 1,
        }
    }

    pub fn p99_micros(&self) -> u64 {
        let mut slower = (self.under_one + self.longer.values().sum::<u64>()) / 100;
        for (&micros, &count) in self.longer.iter().rev() {
            if count > slower {
                return micros;
            }
            slower -= count;
        }
        0
    }
}

impl<'a> Arena<'a> {
    pub fn new(level: &'a Level, lineup: &'a Lineup, seed: u64) -> Self {
        let map_seed = level.seed.filter(|_| lineup.is_quest);
        Self {
            level,
            lineup,
            seed,
            map_seed,
            is_recorded: false,
            patience: Patience::default(),
            is_wanted: &|| true,
        }
    }

    pub fn deal(&self, round: u64) -> Deal {
        let seed = mix(self.seed, round);
        let spawns = if self.lineup.is_quest { 1 } else { self.lineup.occupants.len() as u64 };
        Deal {
            map_seed: self.map_seed.unwrap_or_else(|| self.lineup.seed_to_deal(seed & MAX_SEED, self.level)),
            play_seed: mix(seed, u64::MAX),
            rotation: (round % spawns) as usize,
        }
    }

    /// Plays on the current thread pool. Stops at the first error from `finished`.
    pub fn run<E: Send>(
        &self,
        rounds: u64,
        finished: impl Fn(Finished) -> Result<(), E> + Sync,
    ) -> Result<Tally, E> {
        let seats = self.lineup.occupants.len();
        let empty = || Tally {
            wins_by_spawn: vec![0; seats],
            bots: vec![Record::default(); seats],
            ..Tally::default()
        };
        let play = |mut tally, round| finished(self.play(round, &mut tally)).map(|()| tally);
        (0..rounds)
            .into_par_iter()
            .try_fold(empty, play)
            .try_reduce(empty, |left, right| Ok(left.merged(right)))
    }

    fn play(&self, round: u64, tally: &mut Tally) -> Finished {
        let deal = self.deal(round);
        let mut game = Headless::new(self.level, self.lineup, deal, self.is_recorded);
        game.bots.set_patience(self.patience);
        let mut deaths = Vec::new();
        while !game.is_over() && (self.is_wanted)() {
            // Reading the clock costs more than most ticks do, so it is read on a sample of them.
            let mut since = game.state.round.tick.is_multiple_of(TIMED_TICKS).then(Instant::now);
            game.step(|seat| {
                if let Some(since) = &mut since {
                    let now = Instant::now();
                    tally.bots[seat].thinking.add(now - std::mem::replace(since, now));
                }
            });
            tally.count_tick(&game.state, &mut deaths);
        }
        deaths.sort_by_key(|death| (death.tick, death.bot));
        tally.count(&game.state, deal.rotation);
        let State { round: end, players, .. } = &game.state;
        let result = RoundResult {
            seed: deal.map_seed,
            ticks: end.tick,
            winners: end.winners(players),
            deaths,
            scores: end.scores.by_seat(players),
        };
        Finished { round, result, replay: game.take_replay(), complaints: game.bots.complaints() }
    }
}

impl Tally {
    fn count_tick(&mut self, State { players, events, .. }: &State, deaths: &mut Vec<Death>) {
        for event in &events.0 {
            if let &Event::CrateHit { by, .. } = event {
                self.bots.get_mut(by).into_iter().for_each(|record| record.crates += 1);
            }
        }
        for victim in events.deaths().map(|seat| &players.0[seat]) {
            let (Life::Dead { at, cause }, record) = (victim.life, &mut self.bots[victim.seat]) else {
                continue;
            };
            record.deaths += 1;
            record.own_bomb_deaths +=
                u64::from(cause.blame().is_some_and(|blame| blame.owner == victim.seat));
            players.killer_of(victim).into_iter().for_each(|killer| self.bots[killer].kills += 1);
            deaths.push(Death {
                bot: victim.seat + 1,
                tick: at,
                cause: cause.name(),
                #[cfg(feature = "gui")]
                tile: victim.tile,
            });
        }
    }

    fn count(&mut self, end: &State, rotation: usize) {
        self.rounds += 1;
        self.ticks += u64::from(end.round.tick);
        self.draws += u64::from(end.round.outcome == Some(Outcome::Draw));
        self.sudden_death_rounds += u64::from(end.round.closing.has_begun());
        for player in &end.players.0 {
            if end.round.is_winner(player) {
                self.bots[player.seat].wins += 1;
                self.wins_by_spawn[(player.seat + rotation) % end.players.0.len()] += 1;
            }
            self.bots[player.seat].forfeits += u64::from(player.has_forfeited());
        }
    }

    fn merged(mut self, other: Self) -> Self {
        self.rounds += other.rounds;
        self.draws += other.draws;
        self.ticks += other.ticks;
        self.sudden_death_rounds += other.sudden_death_rounds;
        for (wins, more) in self.wins_by_spawn.iter_mut().zip(other.wins_by_spawn) {
            *wins += more;
        }
        for (record, more) in self.bots.iter_mut().zip(other.bots) {
            record.wins += more.wins;
            record.kills += more.kills;
            record.deaths += more.deaths;
            record.own_bomb_deaths += more.own_bomb_deaths;
            record.crates += more.crates;
            record.forfeits += more.forfeits;
            record.thinking.under_one += more.thinking.under_one;
            for (micros, count) in more.thinking.longer {
                *record.thinking.longer.entry(micros).or_default() += count;
            }
        }
        self
    }
}

#[test]
fn a_round_stops_in_the_middle_once_it_is_not_wanted() {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
    let (level, lineup, asked) =
        (Level::default(), Lineup::of_bots(crate::level::Difficulty::Easy, 2), AtomicU32::new(0));
    let is_wanted = || asked.fetch_add(1, Relaxed) < 10;
    let arena = Arena { is_wanted: &is_wanted, ..Arena::new(&level, &lineup, 1) };
    assert_eq!(arena.run(1, |finished| Err(finished.result.ticks)).unwrap_err(), 10);
}
