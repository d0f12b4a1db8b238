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
        assert!(stood < 33 && turns < 0.85, "{difficulty:?}");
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
    let [mut crates, mut items, mut distance, mut bombs, mut attacks, mut lived] = [[0; 4]; 6];
    watch(Difficulty::Normal, 150, |state| {
        let living = || state.players.0.iter().filter(|player| player.is_alive());
        for player in living().filter(|_| state.round.tick < 30 * SECOND) {
            let seat = player.seat;
            let is_by_foe = living().any(|foe| foe.seat != seat && foe.tile.manhattan(player.tile) <= 3);
            for event in &state.events.0 {
                match *event {
                    Event::CrateHit { by, .. } if by == seat => crates[seat] += 1,
                    Event::Collected { seat: by, .. } if by == seat => items[seat] += 1,
                    Event::Placed { seat: by, .. } if by == seat => {
                        bombs[seat] += 1;
                        attacks[seat] += u32::from(is_by_foe);
                    }
                    _ => {}
                }
            }
            distance[seat] += player.tile.manhattan(player.spawn);
            lived[seat] += 1;
        }
    });
    let per = |sums: [u32; 4], of: [u32; 4], scale: u32| {
        [0, 1, 2].map(|seat| sums[seat] as f32 * scale as f32 / of[seat] as f32)
    };
    let [crates, items] = [crates, items].map(|counts| per(counts, lived, 30 * SECOND));
    let (distance, attacks) = (per(distance, lived, 1), per(attacks, bombs, 100));
    println!(
        "trapper, hunter, hoarder in 30 s: crates {crates:.1?}, items {items:.1?}, tiles from their spawn {distance:.1?}, % of bombs by an opponent {attacks:.0?}"
    );
    assert!(crates[2] > 1.15 * crates[0] && crates[0] > 1.3 * crates[1]);
    assert!(distance[1] > distance[2] && attacks[1] > 1.2 * attacks[2]);
}
