//! How bots look to a watcher. With `--nocapture` these print their figures.

use crate::game::arena::Arena;
use crate::game::{Headless, Lineup};
use crate::level::Difficulty;
use crate::level::tests::level;
use crate::rules::{Event, MountKind, SECOND, State, Ticks};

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
fn four_of_any_difficulty_fight_it_out_and_keep_a_bomb_down_most_of_the_time() {
    for difficulty in Difficulty::ALL {
        let (mut ticks, mut quiet) = (0, 0);
        watch(difficulty, 20, |state| {
            (ticks, quiet) =
                (ticks + 1, quiet + Ticks::from(state.bombs.live.is_empty() && state.flames.all().is_empty()))
        });
        println!(
            "{difficulty:?}: {} s a round, {}% of it with no bomb down",
            ticks / 20 / SECOND,
            100 * quiet / ticks
        );
        assert!(quiet < ticks / 2 && ticks < 20 * 100 * SECOND, "{difficulty:?}");
    }
}

#[test]
fn each_style_shows() {
    let [mut crates, mut bombs, mut attacks, mut lived] = [[0; 4]; 4];
    watch(Difficulty::Normal, 150, |state| {
        let living = || state.players.0.iter().filter(|player| player.is_alive());
        for player in living().filter(|_| state.round.tick < 30 * SECOND) {
            let seat = player.seat;
            let is_by_foe = living().any(|foe| foe.seat != seat && foe.tile.manhattan(player.tile) <= 3);
            for event in &state.events.0 {
                match *event {
                    Event::CrateHit { by, .. } if by == seat => crates[seat] += 1,
                    Event::Placed { seat: by, .. } if by == seat => {
                        bombs[seat] += 1;
                        attacks[seat] += u32::from(is_by_foe);
                    }
                    _ => {}
                }
            }
            lived[seat] += 1;
        }
    });
    let per = |sums: [u32; 4], of: [u32; 4], scale: u32| {
        [0, 1, 2].map(|seat| sums[seat] as f32 * scale as f32 / of[seat] as f32)
    };
    let crates = per(crates, lived, 30 * SECOND);
    let attacks = per(attacks, bombs, 100);
    println!(
        "trapper, hunter, hoarder in 30 s: crates {crates:.1?}, % of bombs by an opponent {attacks:.0?}"
    );
    assert!(crates[2] > 1.1 * crates[1]);
    assert!(attacks[1] > 1.1 * attacks[2]);
}

#[test]
fn eight_who_start_close_together_seldom_trap_each_other_while_they_dig() {
    let (level, lineup) =
        (level("map = { width = 21, height = 15, loops = 0.85 }"), Lineup::of_bots(Difficulty::Normal, 8));
    let has_early_death = |&round: &u64| {
        let mut game = Headless::new(&level, &lineup, Arena::new(&level, &lineup, 11).deal(round), false);
        (0..10 * SECOND).for_each(|_| game.step(|_| ()));
        !game.state.players.0.iter().all(|player| player.is_alive())
    };
    assert!((0..40).filter(has_early_death).count() <= 10);
}

#[test]
fn bots_do_each_mounts_trick() {
    for kind in MountKind::NAMES {
        let (level, lineup) = (
            level(&format!("players.items = ['egg']\nitems.mounts = ['{kind}']")),
            Lineup::of_bots(Difficulty::Normal, 4),
        );
        let mut tricks = 0;
        for round in 0..10 {
            let mut game = Headless::new(&level, &lineup, Arena::new(&level, &lineup, 11).deal(round), false);
            while !game.is_over() && game.state.round.tick < 60 * SECOND {
                game.step(|_| ());
                tricks += game
                    .state
                    .events
                    .0
                    .iter()
                    .filter(|event| matches!(event, Event::TrickBegan { .. }))
                    .count();
            }
        }
        println!("{kind}: {tricks} tricks in ten rounds");
        assert!(tricks >= 40, "{kind}: {tricks}");
    }
}
