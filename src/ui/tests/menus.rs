use super::*;
use crate::ui::stage::Stage;
use KeyCode::*;
use bevy::text::EditableText;

#[test]
fn the_focus_wraps_round_and_is_where_it_was_on_coming_back() {
    let mut game = Game::at_title();
    assert_eq!(game.focused(), "Play");
    game.tap(&[ArrowUp]);
    assert_eq!(game.focused(), "Quit");
    game.tap(&[KeyW, NumpadEnter, ArrowDown, ArrowLeft]);
    assert_eq!((game.page(), game.focused().as_str()), ("Settings", "Effects ◀ 80% ▶"));
    game.tap(&[Escape, Escape]);
    assert_eq!((game.page(), game.focused().as_str()), ("Title", "Settings"));
}

#[test]
fn a_move_and_a_confirmation_in_one_frame_keep_their_order() {
    let mut game = Game::at_title();
    for key in [ArrowDown, Enter] {
        game.send(key, ButtonState::Pressed, false);
    }
    game.frames(1);
    assert_eq!(game.page(), "Adventure");
}

#[test]
fn the_grid_of_levels_opens_on_the_one_in_hand_and_chooses_another() {
    let mut game = Game::at_title();
    game.tap(&[Enter, ArrowDown, ArrowRight]);
    let second = game.focused().replace(['◀', '▶'], "");
    game.tap(&[Enter]);
    assert!(game.page() == "Levels" && game.focused().starts_with(second.trim()));
    game.tap(&[ArrowLeft, Enter]);
    assert_eq!((game.page(), game.focused().as_str()), ("Setup", "◀ Maze ▶"));
}

impl Game {
    pub fn type_in(&mut self, typed: &str) {
        let world = self.app.world_mut();
        *world.query::<&mut EditableText>().single_mut(world).unwrap() = EditableText::new(typed);
        self.frames(1);
    }
}

#[test]
fn a_typed_seed_gives_its_map_and_one_too_large_is_refused() {
    let mut game = Game::at_title();
    game.tap(&[Enter]);
    for (typed, page) in [("9999999999999999", "Setup"), ("4711", "None")] {
        game.choose("Rules and cup");
        game.type_in(typed);
        game.choose("Back");
        game.choose("Start");
        assert_eq!(game.page(), page);
    }
    assert!(game.words().contains("the largest seed is 9007199254740991"));
    game.until(|game| game.get::<Stage>().labels.map_seed == 4711);
}

#[test]
fn a_page_leaves_nothing_behind() {
    let mut game = Game::playing(CORRIDOR);
    game.tap(&[Escape]);
    let counts = [(); 3].map(|()| {
        for page in ["How to play", "Settings"] {
            game.choose(page);
            game.tap(&[Escape]);
        }
        game.app.world().entities().count_spawned()
    });
    assert_eq!(counts[1], counts[2]);
}
