//! A whole round in one value, and the order of a tick's phases.

use super::closing::{Closing, close_walls};
use super::{
    Bombs, Events, Flames, Inputs, Map, Player, Players, Round, Settings, Side, Tile, bfs_chains,
    bomb_motion, bombs, hits, items, mix, movement, round,
};

/// Everything that decides a round, apart from the inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub settings: Settings,
    pub map: Map,
    /// Each seat's spawn and side.
    pub seats: Vec<(Tile, Side)>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub settings: Settings,
    pub map: Map,
    pub players: Players,
    pub bombs: Bombs,
    pub flames: Flames,
    pub round: Round,
    pub events: Events,
}

/// The parts of a round, borrowed from a `State` or from the app's resources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub settings: &'a Settings,
    pub map: &'a Map,
    pub players: &'a Players,
    pub bombs: &'a Bombs,
    pub flames: &'a Flames,
    pub round: &'a Round,
    pub events: &'a Events,
}

impl State {
    pub fn new(start: &Start) -> Self {
        let Start { settings, map, seats, seed } = start.clone();
        let is_practice = seats.iter().all(|&(_, side)| side == seats[0].1);
        let closing_time = if is_practice { 0 } else { settings.sudden_death };
        let closing = Closing::plan(&map, mix(seed, u64::MAX), settings.time, closing_time);
        let round =
            Round { tick: 0, seed, is_practice, crates_left: map.crates().count(), closing, outcome: None };
        let players = seats.iter().enumerate().map(|(seat, &(spawn, side))| {
            let mut player = Player::new(seat, side, spawn, &settings);
            for &item in &settings.starting_items {
                player.receive(item, &settings, &round);
            }
            player
        });
        let players = Players(players.collect());
        let flames = Flames::new(&map);
        Self { settings, map, players, bombs: Bombs::default(), flames, round, events: Events::default() }
    }

    pub fn view(&self) -> View<'_> {
        let Self { settings, map, players, bombs, flames, round, events } = self;
        View { settings, map, players, bombs, flames, round, events }
    }

    /// One tick. The app runs the same phases as systems, in the same order.
    pub fn step(&mut self, inputs: &Inputs) {
        let Self { settings, map, players, bombs, flames, round, events } = self;
        round::advance_clock(round, events);
        hits::accept_forfeits(settings, round, inputs, players, bombs, events);
        movement::move_players(settings, round, inputs, map, players, bombs, events);
        bombs::place_bombs(settings, round, inputs, map, players, bombs, events);
        bomb_motion::move_bombs(settings, round, map, players, bombs, events);
        close_walls(round.tick, round, map, bombs, events);
        bombs::tick_fuses(round, map, bombs, flames, events);
        bfs_chains::chain_explosions(settings, round, map, bombs, flames, events);
        hits::apply_flames(settings, round, map, flames, players, bombs, events);
        items::collect_items(settings, round, bombs, flames, map, players, events);
        round::judge_round(settings, players, events, round);
    }
}
