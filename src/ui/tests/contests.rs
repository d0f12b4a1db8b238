//! Rounds with lives and scores, as a match shows them.

use super::*;
use KeyCode::*;

#[test]
fn someone_who_is_due_back_is_not_offered_the_skip() {
    let mut game = Game::playing(&format!("{CORRIDOR}round.goal = 'knockouts'\nbots.aggression = 0"));
    game.tap(&[Space]);
    game.until(|game| !game.player(0).is_alive());
    game.frames(60);
    game.tap(&[Space]);
    assert!(game.phase() == Phase::Running && !game.words().contains("skip"));
    game.until(|game| game.player(0).is_alive());
}

#[test]
fn the_last_ten_seconds_are_counted_and_level_scores_go_to_overtime() {
    let mut game = Game::playing(&format!("{CORRIDOR}round.goal = 'knockouts'\nround.time = 12"));
    for (words, tick) in [("10\n", 120), ("9\n", 180), ("Overtime!", 721)] {
        game.until(|game| game.words().contains(words));
        assert!(game.tick().abs_diff(tick) <= 2, "{words} at {}", game.tick());
    }
    game.tap(&[Space]);
    game.until(|game| game.phase() == Phase::Tally);
    assert!(game.words().contains("Ember wins the round!") && game.words().contains("-1\n"));
}

#[test]
fn a_new_mount_is_explained_with_its_key() {
    let mut game =
        Game::playing("map.layout = '1e#2'\nbots.count = 1\nround.countdown = 0\nitems.mounts = ['muncher']");
    game.send(KeyD, ButtonState::Pressed, false);
    game.until(|game| game.words().contains("E\n") && game.words().contains("eats the crate ahead"));
}
