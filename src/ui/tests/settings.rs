use super::*;
use crate::level::tests::level;
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::screens::battle::Setup;

#[test]
fn settings_are_there_on_the_next_run() {
    let mut game = Game::at_title();
    game.choose("Settings");
    game.step("Game speed", -1);
    game.choose("Screen shake");
    let game = Game::launch(game.home, Launch::Title);
    assert_eq!((game.get::<Preferences>().speed, game.get::<Preferences>().shake), (90, false));
}

#[test]
fn rebinding_swaps_a_conflict_refuses_the_games_own_keys_and_takes_effect() {
    let mut game = Game::playing(CORRIDOR);
    game.tap(&[KeyCode::Escape]);
    game.choose("Settings");
    game.choose("Keyboard 1");
    game.tap(&[KeyCode::ArrowDown; 3]);
    for (key, notice) in
        [(KeyCode::KeyR, "uses that one itself"), (KeyCode::Enter, "Bomb on Keyboard 2 is now D")]
    {
        game.tap(&[KeyCode::Enter, key]);
        assert!(game.words().contains(notice), "{}", game.words());
    }
    game.tap(&[KeyCode::Escape, KeyCode::Escape, KeyCode::Escape, KeyCode::Enter]);
    assert_eq!(game.player(0).position(), [375, 0]);
}

#[test]
fn game_speed_slows_the_round() {
    let mut game = Game::playing(CORRIDOR);
    game.app.world_mut().resource_mut::<Preferences>().speed = 50;
    game.frames(1);
    let before = game.tick();
    game.frames(120);
    assert!((game.tick() - before).abs_diff(60) <= 1);
}

#[test]
fn a_choice_is_remembered_for_its_level_until_the_file_changes_that_key() {
    let (mut preferences, source, other) =
        (Preferences::default(), Source::at("a.toml".as_ref()), Source::at("b.toml".as_ref()));
    let mut setup = Setup::usual(&level(""));
    (setup.wins, setup.slots[1]) = (9, Slot::Empty);
    setup.remember(&source, &level(""), &mut preferences);
    assert_eq!(Setup::recall(&other, &level(""), &mut preferences).wins, 3);
    assert_eq!(Setup::recall(&source, &level("bombs.fuse = 1"), &mut preferences), setup);
    assert_eq!(
        Setup::recall(&source, &level("round.wins = 2"), &mut preferences),
        Setup { wins: 2, ..setup }
    );
    assert_eq!(Setup::recall(&source, &level(""), &mut preferences), Setup { wins: 3, ..setup });
}
