use super::*;
use crate::rules::{Map, Settings};
use crate::ui::screens::battle::{LevelWatch, difficulty::PlayHarder};
use crate::ui::stage::Stage;
use std::fs;

const LEVEL: &str = "round.countdown = 0\nbots.count = 0\n";

fn with_fuse(seconds: &str) -> String {
    format!("{LEVEL}bombs.fuse = {seconds}")
}

fn expect_fuse(game: &mut Game, ticks: u32) {
    game.until(|game| game.get::<Settings>().fuse == ticks);
    game.frames(1);
}

#[test]
fn a_save_restarts_the_round_on_the_same_map_and_waits_for_the_player() {
    let mut game = Game::playing(LEVEL);
    let map = game.get::<Map>().clone();
    game.tap(&[KeyCode::Escape]);
    fs::write(game.level_file(), with_fuse("1.5")).unwrap();
    expect_fuse(&mut game, 90);
    assert!(game.words().contains("fuse 2.5 → 1.5"));
    game.frames(100);
    assert_eq!(
        (game.get::<Map>(), game.phase(), game.page(), game.tick()),
        (&map, Phase::Waiting, "None", 0)
    );
    fs::write(game.level_file(), format!("seed = 1000001\n{LEVEL}")).unwrap();
    expect_fuse(&mut game, 150);
    assert_eq!(game.get::<Stage>().labels.map_seed, 1_000_001);
    game.tap(&[KeyCode::KeyN]);
    assert!(game.get::<Stage>().labels.map_seed != 1_000_001 && game.phase() == Phase::Waiting);
    game.tap(&[KeyCode::Space]);
    game.frames(1);
    assert_eq!(game.phase(), Phase::Running);
}

#[test]
fn a_save_that_changes_no_setting_restarts_nothing_even_if_it_truncates_first() {
    let mut game = Game::playing(&with_fuse("2"));
    let scene = game.get::<Stage>().scene;
    fs::write(game.level_file(), "").unwrap();
    game.frames(24);
    fs::write(game.level_file(), with_fuse("2.0 # the same")).unwrap();
    game.frames(10);
    game.until(|game| !game.get::<LevelWatch>().is_settling());
    game.frames(2);
    assert_eq!((game.get::<Stage>().scene, game.phase()), (scene, Phase::Running));
}

#[test]
fn it_survives_saving_by_rename_and_a_file_deleted_and_put_back() {
    let mut game = Game::playing(LEVEL);
    let (file, draft) = (game.level_file().to_owned(), game.home.path().join("draft"));
    fs::write(&draft, with_fuse("2")).unwrap();
    fs::rename(&draft, &file).unwrap();
    expect_fuse(&mut game, 120);
    fs::remove_file(&file).unwrap();
    game.until(|game| game.words().contains("cannot read"));
    fs::write(&file, with_fuse("3")).unwrap();
    expect_fuse(&mut game, 180);
    assert!(!game.words().contains("cannot read"));
}

#[test]
fn a_broken_save_leaves_the_round_running_and_shows_the_error_until_mended() {
    let mut game = Game::playing(&format!("{LEVEL}round.time = 0"));
    let scene = game.get::<Stage>().scene;
    fs::write(game.level_file(), "[bombs]\nfuse = 2,5").unwrap();
    game.until(|game| game.words().contains("write `fuse = 2.5`"));
    game.frames(600);
    assert!(game.words().contains("#1.toml:2:") && game.phase() == Phase::Running);
    fs::write(game.level_file(), format!("{LEVEL}round.time = 0")).unwrap();
    game.until(|game| !game.words().contains("mistake"));
    assert_eq!(game.get::<Stage>().scene, scene);
}

#[test]
fn a_file_that_was_broken_at_the_start_plays_once_mended() {
    let mut game = Game::opening("themes = 1");
    game.until(|game| game.words().contains("did you mean `theme`?"));
    game.tap(&[KeyCode::Space, KeyCode::KeyR, KeyCode::KeyN, KeyCode::Escape, KeyCode::Escape]);
    fs::write(game.level_file(), with_fuse("2")).unwrap();
    expect_fuse(&mut game, 120);
    assert_eq!(game.phase(), Phase::Waiting);
}

#[test]
fn an_edit_to_the_bots_takes_over_from_harder_bots() {
    let mut game = Game::playing(CORRIDOR);
    game.trigger(PlayHarder(1));
    game.until(|game| game.get::<Session>().lineup.names() == ["person", "hard"]);
    fs::write(game.level_file(), format!("{CORRIDOR}bots.difficulty = 'easy'")).unwrap();
    game.until(|game| game.get::<Session>().lineup.names() == ["person", "easy"]);
}
