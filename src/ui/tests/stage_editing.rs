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
