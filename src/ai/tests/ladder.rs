//! A small seeded ladder. The bounds are loose: docs/measurements.md has the real table.

use super::*;
use crate::game::arena::Arena;
use crate::game::{Headless, Lineup};
use crate::level::tests::level;
use crate::rules::SECOND;
use Difficulty::{Beginner, Easy, Expert, Hard, Normal};

#[test]
fn each_level_beats_the_one_below() {
    for pair in [[Easy, Beginner], [Normal, Easy], [Hard, Normal], [Expert, Hard]] {
        // Three standard errors below 70%.
        let tally = play("", &pair.map(BotKind::Brain), 200);
        assert!(tally.bots[0].wins >= 120, "{pair:?}: {} of 200", tally.bots[0].wins);
    }
}

#[test]
fn expert_beats_three_simple_bots() {
    let tally = play("", &[BotKind::Brain(Expert), BotKind::Simple, BotKind::Simple, BotKind::Simple], 40);
    assert!(tally.bots[0].wins >= 32, "{} of 40", tally.bots[0].wins);
}

#[test]
fn every_level_beats_an_idle_opponent_and_never_kicks_itself_to_death() {
    for difficulty in Difficulty::ALL {
        for extra in ["", "players.items = ['kick', 'punch']"] {
            let text = format!(
                "round.sudden_death = 0\nitems.weights = {{ bomb = 9, range = 9, speed = 5 }}\n{extra}"
            );
            let bot = &play(&text, &[BotKind::Brain(difficulty), BotKind::Idle], 100).bots[0];
            assert_eq!(bot.deaths, 0, "{difficulty:?} {extra}");
            assert!(bot.wins >= 97, "{difficulty:?} {extra}: {} of 100", bot.wins);
        }
    }
}

#[test]
fn alone_a_bot_never_dies_and_clears_every_crate() {
    let no_skulls = "round.time = 0\nitems.weights = { bomb = 9, range = 9, speed = 9, kick = 3, punch = 3, pierce = 3, remote = 3 }\n";
    for extra in ["", "players = { bombs = 6, range = 6 }", "map.loops = 0\nplayers.speed = 7.13"] {
        for difficulty in Difficulty::ALL {
            let tally = play(&format!("{no_skulls}{extra}"), &[BotKind::Brain(difficulty)], 40);
            assert_eq!((tally.bots[0].deaths, tally.bots[0].wins), (0, 40), "{difficulty:?} {extra}");
        }
    }
}

#[test]
fn bots_do_not_circle_each_other_without_bombing() {
    for (text, difficulty) in [("", Expert), ("players.items = ['remote']", Hard)] {
        let (level, lineup) = (level(text), Lineup::of_bots(difficulty, 4));
        let arena = Arena::new(&level, &lineup, 11);
        for round in 0..10 {
            let mut game = Headless::new(&level, &lineup, arena.deal(round), false);
            let mut quiet = 0;
            // Later, walls can part the bots for good.
            while !game.is_over() && !game.state.round.closing.has_begun() {
                game.step(|_| ());
                quiet = if game.state.bombs.live.is_empty() { quiet + 1 } else { 0 };
                assert!(quiet < 15 * SECOND, "{difficulty:?} {text}: round {round}");
            }
        }
    }
}

#[test]
fn hard_beats_easy_under_each_goal_with_a_score() {
    for goal in ["knockouts", "paint", "crown"] {
        let wins =
            play(&format!("round = {{ goal = '{goal}', time = 90 }}"), &[Hard, Easy].map(BotKind::Brain), 60)
                .bots[0]
                .wins;
        assert!(wins >= 42, "{goal}: {wins} of 60");
    }
}
