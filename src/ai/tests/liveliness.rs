//! How bots look to a watcher. With `--nocapture` these print the figures of docs/measurements.md.

use crate::game::arena::Arena;
use crate::game::{Headless, Lineup};
use crate::level::Difficulty;
use crate::level::tests::level;
use crate::rules::{Dir, Event, MAX_SEATS, SECOND, State, Ticks};

/// Shows `watch` each tick of four-bot rounds on the default maze, until the walls close.
fn watch(difficulty: Difficulty, rounds: u64, mut watch: impl FnMut(&State)) {
    let (level, lineup) = (level(""), Lineup::of_bots(difficulty, 4));
    for round in 0..rounds {
        let mut game = Headless::new(&level, &lineup, Arena::new(&level, &lineup, 11).deal(round), false);
        while !game.is_over() && !game.state.round.closing.is_under_way(game.state.round.tick) {
            game.step(|_| ());
            watch(&game.state);
        }
    }
}

#[test]
fn bots_keep_moving_and_do_not_stand_on_each_other() {
    for difficulty in Difficulty::ALL {
        let [mut ticks, mut shared, mut longest, mut lived, mut stood, mut turned_back]: [Ticks; 6] = [0; 6];
        let (mut together, mut last) = ([[0; MAX_SEATS]; MAX_SEATS], [([0, 0], Dir::Down); MAX_SEATS]);
        watch(difficulty, 40, |state| {
            let living = || state.players.0.iter().filter(|player| player.is_alive());
            let mut is_shared = false;
            for player in living() {
                for other in living().filter(|other| other.seat > player.seat) {
                    // Two whom bombs have shut in together cannot part.
                    let is_shut_in = player
                        .tile
                        .neighbours()
                        .iter()
                        .all(|&tile| !state.map.is_floor(tile) || state.danger_at(tile));
                    let spell = &mut together[player.seat][other.seat];
                    *spell = if other.tile == player.tile { *spell + Ticks::from(!is_shut_in) } else { 0 };
                    (longest, is_shared) = (longest.max(*spell), is_shared || other.tile == player.tile);
                }
                let (position, facing) =
                    std::mem::replace(&mut last[player.seat], (player.position(), player.facing));
                lived += 1;
                stood += Ticks::from(position == player.position());
                turned_back += Ticks::from(facing == player.facing.opposite());
            }
            (ticks, shared) = (ticks + 1, shared + Ticks::from(is_shared));
        });
        let (shared, stood, turns) = (
            100.0 * shared as f32 / ticks as f32,
            100 * stood / lived,
            (turned_back * SECOND) as f32 / lived as f32,
        );
        println!(
            "{difficulty:?}: shared {shared:.1}%, for at most {longest} ticks; still {stood}%; {turns:.2} turns back a second"
        );
        assert!(shared < 8.0 && longest <= 2 * SECOND, "{difficulty:?}");
    }
}

impl State {
    fn danger_at(&self, tile: crate::rules::Tile) -> bool {
        self.flames.burns(tile)
            || self.bombs.live.iter().any(|bomb| crate::rules::bfs_chains::covers(bomb, &self.map, tile))
    }
}

#[test]
fn each_style_shows() {
    let (mut crates, mut distance, mut lived) = ([0; 4], [0; 4], [0; 4]);
    watch(Difficulty::Normal, 150, |state| {
        let living =
            || state.players.0.iter().filter(|player| player.is_alive() && state.round.tick < 30 * SECOND);
        for player in living() {
            let own_crates = state
                .events
                .0
                .iter()
                .filter(|event| matches!(event, Event::CrateHit { by, .. } if *by == player.seat));
            crates[player.seat] += own_crates.count() as u32;
            distance[player.seat] += player.tile.manhattan(player.spawn);
            lived[player.seat] += 1;
        }
    });
    let [crates, distance] = [crates.map(|count| count * 30 * SECOND), distance]
        .map(|sums| [0, 1, 2].map(|seat| sums[seat] as f32 / lived[seat] as f32));
    println!("trapper, hunter, hoarder in 30 s: crates {crates:.1?}, tiles from their spawn {distance:.1?}");
    assert!(crates[2] > crates[1] && distance[1] > distance[2]);
}
