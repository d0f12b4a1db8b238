//! Renaming, copying, moving and deleting levels from the workshop's lists.

use super::stored_files::with_files;
use super::*;
use crate::ui::preferences::Progress;
use KeyCode::*;
use bevy::input_focus::FocusCause;
use bevy::text::EditableText;

impl Game {
    fn manage(&mut self, level: &str, action: &str) {
        let line = self.entry(level);
        self.app.world_mut().resource_mut::<InputFocus>().set(line, FocusCause::Navigated);
        self.tap(&[KeyM]);
        self.choose(action);
    }

    fn answer(&mut self, words: &str) {
        let world = self.app.world_mut();
        *world.query::<&mut EditableText>().single_mut(world).unwrap() = EditableText::new(words);
        self.choose("OK");
        self.frames(3);
    }

    fn has_level(&self, path: &str) -> bool {
        self.get::<Folders>().levels().join(path).exists()
    }
}

#[test]
fn a_level_is_listed_by_its_name_and_is_renamed_copied_deleted_brought_back_and_moved() {
    let mut game = with_files(&[("data/levels/a.toml", "name = 'Old cave'")]);
    game.choose("Workshop");
    game.manage("Old cave", "Rename");
    game.answer("New cave");
    assert!(game.page() == "Workshop" && game.has_level("new-cave.toml") && !game.has_level("a.toml"));
    game.manage("New cave", "Duplicate");
    game.manage("New cave copy", "Delete");
    assert!(!game.has_level("new-cave-copy.toml"));
    game.choose("Deleted levels");
    game.choose("New cave copy");
    game.manage("New cave copy", "Add to a pack");
    game.choose("A new pack");
    assert!(game.page() == "Workshop" && game.has_level("my-pack/new-cave-copy.toml"));
}

#[test]
fn a_renamed_stage_keeps_its_record() {
    let stage = "map.layout = '1..='\nbots.count = 0\nround = { goal = 'exit', countdown = 0 }";
    let mut game = with_files(&[
        ("data/levels/trail/pack.toml", "stages = ['one']"),
        ("data/levels/trail/one.toml", stage),
    ]);
    game.choose("Workshop");
    game.choose("trail");
    game.choose("Play");
    game.tap(&[Enter]);
    game.run_stage(0);

    let mut game = Game::launch(game.home.clone(), Launch::Title);
    game.choose("Workshop");
    game.choose("trail");
    game.manage("stage 1", "Rename");
    game.answer("Way in");
    assert!(game.words_on(game.entry("stage 1")).contains("Way in"));
    assert!(game.get::<Progress>().stage("trail", "way-in").is_passed());
    assert_eq!(game.get::<Folders>().replays().best_runs("trail", "way-in").len(), 1);
}

#[test]
fn the_m_key_is_the_one_with_an_m_on_it() {
    let mut game = Game::at_title();
    game.choose("Workshop");
    let line = game.entry("Maze");
    game.app.world_mut().resource_mut::<InputFocus>().set(line, FocusCause::Navigated);
    for (key_code, on_azerty, page) in [(KeyM, ",", "Workshop"), (Semicolon, "m", "Manage")] {
        game.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Character(on_azerty.into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
        game.frames(2);
        assert_eq!(game.page(), page);
    }
}
