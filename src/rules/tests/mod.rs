//! Rule tests, and the drawn boards that other modules' tests share.

mod blasts;
mod bosses;
mod bubbles;
mod curses;
mod darkness;
mod ground;
mod invariants;
mod items;
mod lives;
mod monsters;
mod mounts;
mod party;
mod rounds;
mod scores;
mod supply;
mod tricks;
mod triggers;
mod walking;
mod ways;

use super::*;
use crate::level::Level;
use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

pub const DOWN: Input = Input::walk(Dir::Down);
pub const LEFT: Input = Input::walk(Dir::Left);
pub const RIGHT: Input = Input::walk(Dir::Right);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn at(x: i16, y: i16) -> Tile {
    Tile::new(x, y)
}

/// A drawn board's settings, and what its players start with.
pub struct Tweaks {
    settings: Settings,
    pub outfit: Outfit,
}

impl std::ops::Deref for Tweaks {
    type Target = Settings;
    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl std::ops::DerefMut for Tweaks {
    fn deref_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }
}

/// Rows are separated by spaces, and each digit is a seat that plays alone.
pub fn start(rows: &str, tweak: impl FnOnce(&mut Tweaks)) -> Start {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let mut map = Map::filled(rows[0].len() as i16, rows.len() as i16, Cell::FLOOR);
    let (mut spawns, mut ground) = (Vec::new(), map.cells.same_size(Ground::Plain));
    for (tile, character) in map.cells.tiles().zip(rows.concat().chars()) {
        match character.to_digit(10) {
            Some(seat) => spawns.push((seat, tile)),
            None => (map.cells[tile], ground[tile]) = read_tile(character).unwrap(),
        }
    }
    let map = Map::new(map.cells, ground);
    spawns.sort_by_key(|&(seat, _)| seat);
    let level = Level::default();
    let mut tweaks =
        Tweaks { settings: Settings { sudden_death: 0, ..level.settings() }, outfit: level.outfit() };
    tweak(&mut tweaks);
    let Tweaks { settings, outfit } = tweaks;
    let goal = if spawns.len() > 1 { Goal::Survive } else { Goal::CRATES };
    let seats =
        spawns.into_iter().zip(0..).map(|((_, spawn), side)| Entrant { spawn, side, outfit: outfit.clone() });
    Start { settings, goal, map, seats: seats.collect(), monsters: Vec::new(), triggers: Vec::new(), seed: 1 }
}

pub fn board(rows: &str) -> State {
    board_with(rows, |_| ())
}

pub fn board_with(rows: &str, tweak: impl FnOnce(&mut Tweaks)) -> State {
    State::new(&start(rows, tweak))
}

/// With no limit on lives, unless `tweak` sets one.
pub fn contest(goal: Goal, rows: &str, tweak: impl FnOnce(&mut Tweaks)) -> State {
    let start = start(rows, |settings| {
        (settings.lives, settings.overtime) = (0, super::scores::OVERTIME);
        tweak(settings)
    });
    State::new(&Start { goal, ..start })
}

/// From a level's text, alone and with no items by chance. Rows are separated by spaces.
pub fn written(rows: &str, rest: &str) -> State {
    let (rows, bots) = (Vec::from_iter(rows.split(' ')), usize::from(rows.contains('2')));
    let text = format!("map.layout = {rows:?}\nbots.count = {bots}\nitems.chance = 0\n{rest}");
    State::new(&crate::level::tests::start_of(&crate::level::tests::level(&text), 1))
}

pub fn equipped(rows: &str, items: &[Item]) -> State {
    board_with(rows, |settings| settings.outfit.items = items.to_vec())
}

impl State {
    pub fn play(&mut self, ticks: Ticks, inputs: &[Input]) {
        let mut all = Inputs::default();
        all.0[..inputs.len()].copy_from_slice(inputs);
        for _ in 0..ticks {
            self.step(&all);
        }
    }

    /// Puts ground under the board, from rows like its own.
    pub fn over(mut self, rows: &str) -> Self {
        let mut ground = self.map.cells.same_size(Ground::Plain);
        for (tile, character) in ground.tiles().zip(rows.replace(' ', "").chars()) {
            ground[tile] = Ground::from_char(character).unwrap();
        }
        self.map = Map::new(self.map.cells, ground);
        self
    }

    pub fn bomb_tiles(&self) -> Vec<Tile> {
        self.bombs.live.iter().map(|bomb| bomb.tile).collect()
    }

    pub fn wait(&mut self, ticks: Ticks) {
        self.play(ticks, &[]);
    }

    /// A bomb of the last seat's.
    pub fn plant(&mut self, tile: Tile, range: u8, fuse: Ticks) {
        let owner = self.players.0.len().saturating_sub(1);
        self.bombs.place(Bomb::plain(owner, tile, range, self.round.tick + fuse)).unwrap();
    }

    /// A blast of this seat's on one tile and those beside it, in the next tick.
    pub fn blast(&mut self, owner: Seat, tile: Tile) {
        self.bombs.place(Bomb::plain(owner, tile, 1, self.round.tick + 1)).unwrap();
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players.0[seat]
    }

    /// The map in layout characters, with `*` on what burns.
    pub fn drawing(&self) -> String {
        self.map
            .cells
            .rows(|tile, _| if self.flames.burns(tile) { '*' } else { self.map.character(tile) })
            .join(" ")
    }
}

/// Players who mash the buttons, holding each direction for a while.
pub fn mash(inputs: &mut Inputs, rng: &mut Xoshiro256PlusPlus) {
    for input in &mut inputs.0 {
        if rng.random_ratio(1, 12) {
            input.walk = Dir::ALL.choose(rng).copied().filter(|_| rng.random_ratio(7, 8));
        }
        (input.bomb, input.action) = (rng.random_ratio(1, 40), rng.random_ratio(1, 15));
    }
}
