//! Trying a stage from the editor, by hand and with bots.

use super::stored_files::with_files;
use super::*;
use crate::ui::preferences::Progress;
use crate::ui::screens::battle::EditLevel;
use KeyCode::*;

const STAGE: &str = "map.layout = '1.......='\nbots.count = 0\n[round]\ngoal = 'exit'\ncountdown = 0\n";

fn editing(text: &str, manifest: &str) -> Game {
    let mut game = with_files(&[("trail/one.toml", text), ("trail/pack.toml", manifest)]);
    let source = Source::at(&game.home.path().join("trail/one.toml"));
    game.trigger(EditLevel { source, home: None });
    game.frames(3);
    game
}

#[test]
fn a_stage_is_played_once_to_its_result_and_sets_no_record() {
    let mut game = editing(&format!("{STAGE}medals = [30, 20, 10]"), "stages = ['one']");
    game.tap(&[F5]);
    game.until(|game| game.phase() == Phase::Running);
    game.send(ArrowRight, ButtonState::Pressed, false);
    game.until(|game| game.page() == "Stage result");
    game.send(ArrowRight, ButtonState::Released, false);
    assert!(
        game.words().contains("Gold  ") && game.words().contains("Your way: 8 steps"),
        "{}",
        game.words()
    );
    game.tap(&[F5]);
    assert!(game.get::<State<Screen>>().0 == "Editor" && *game.get::<Progress>() == Progress::default());
}

#[test]
fn a_battle_is_a_stage_only_in_an_adventure() {
    for (manifest, is_stage) in [("stages = ['one']", true), ("", false)] {
        let mut game = editing(CORRIDOR, manifest);
        game.tap(&[F5]);
        assert_eq!(game.get::<Session>().quest().is_some(), is_stage);
    }
}

#[test]
fn the_bot_test_suggests_medal_times_and_writes_them_into_the_level() {
    let mut game = editing(STAGE, "");
    game.holding(ControlLeft, &[KeyT]);
    assert!(game.words().contains("no medal times yet"));
    game.tap(&[KeyT]);
    game.until(|game| game.words().contains("Suggested medal times"));
    game.holding(ControlLeft, &[KeyT, KeyS]);
    let (level, warnings) = Source::at(&game.home.path().join("trail/one.toml")).load().unwrap();
    let [bronze, silver, gold] = level.round.medals.unwrap();
    assert!(bronze > silver && silver > gold && (2.0..=4.0).contains(&gold) && warnings.messages.is_empty());
    assert!(!game.words().contains("The level has changed since"));
}
