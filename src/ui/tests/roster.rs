//! Joining, picking characters, and choosing the goal, the teams and the items.

use super::parties::setting_up;
use super::*;
use crate::level::Character::{Ember, Pip, Sunny, Tusk};
use crate::rules::{Goal, Item, Map};
use GamepadButton::{DPadRight, West};
use KeyCode::*;

fn at_setup() -> Game {
    let mut game = Game::at_title();
    game.choose("Play");
    game
}

#[test]
fn three_join_and_pick_at_once_while_one_of_them_works_the_menu() {
    let mut game = at_setup();
    assert!(game.words().contains("/\n") && game.words().contains("join on the keyboard"));
    let pad = game.plug_in();
    game.tap(&[Slash]);
    game.push(pad, West, 1);
    assert!(!game.words().contains("join on the keyboard"));
    // The first picks from Start and goes down to the level. The others' presses stay their own.
    game.tap(&[KeyA, KeyS, ArrowLeft]);
    game.push(pad, DPadRight, 1);
    assert_eq!(game.focused(), "◀ Maze ▶");
    game.start("Start");
    let cast = Vec::from_iter(game.get::<Session>().lineup.cast.iter().map(|actor| actor.character));
    assert_eq!((game.get::<Session>().devices.len(), &cast[..3]), (3, &[Tusk, Pip, Sunny][..]));
    assert!(!cast[..3].contains(&Ember));
}

#[test]
fn two_against_two_is_one_press_and_puts_two_people_together() {
    let mut game = at_setup();
    game.tap(&[Slash]);
    game.choose("Teams");
    assert!(game.words().contains("2 against 2"));
    game.start("Start");
    assert_eq!(game.get::<Session>().lineup.sides(), [0, 0, 1, 1]);
}

#[test]
fn a_goal_is_chosen_for_any_level_and_gives_way_to_an_edit() {
    let mut game = setting_up(&format!("{CORRIDOR}round.time = 0"));
    game.step("last one standing", 2);
    game.start("Start");
    assert_eq!((game.get::<Round>().goal, game.player(0).lives), (Goal::Paint, None));
    assert!(game.get::<crate::rules::Settings>().has_clock, "nothing else could end it");
    std::fs::write(game.level_file(), format!("{CORRIDOR}round.goal = 'crown'")).unwrap();
    game.until(|game| game.get::<Round>().goal == Goal::Crown);
}

#[test]
fn holding_out_takes_a_level_with_monsters_and_another_goal_brings_the_first_back() {
    let mut game = at_setup();
    game.step("last one standing", -1);
    assert!(game.words().contains("Last Stand"));
    game.step("Be alive", -1);
    assert!(game.words().contains("Maze\n") && game.words().contains("Wear the crown for longest *"));
}

#[test]
fn items_are_switched_on_and_off_and_that_is_remembered() {
    let mut game = setting_up(
        "map.layout = '1kK+++++++#2'\nbots.count = 1\nitems = { chance = 1, weights = { kick = 1 } }",
    );
    game.choose("Items");
    game.choose("kick");
    game.choose("egg");
    game.choose("Back");
    game.start("Start");
    let (map, secrets) = (game.get::<Map>(), game.get::<crate::rules::Secrets>());
    let hidden = Vec::from_iter(map.crates().filter_map(|tile| secrets.hidden_at(tile)));
    assert!(
        map.loose_items().count() == 0 && !hidden.is_empty() && hidden.iter().all(|&item| item == Item::Egg)
    );
    let remembered = game.another_copy().get::<preferences::Preferences>().items.clone();
    assert_eq!(Vec::from_iter(remembered), [(Item::Kick, false), (Item::Egg, true)]);
}

#[test]
fn the_goal_and_the_teams_go_along_to_other_levels_and_whoever_joins_a_holdout_is_a_teammate() {
    let mut game = at_setup();
    game.step("last one standing", 2);
    game.choose("Teams");
    game.step("Maze", 1);
    assert!(game.words().contains("Brawl") && game.words().contains("Score the most knock-outs"));
    game.step("Brawl", 1);
    assert!(game.words().contains("Paint the most floor *") && game.words().contains("2 against 2"));

    let mut game = at_setup();
    let pads = [game.plug_in(), game.plug_in()];
    pads.into_iter().for_each(|pad| game.push(pad, West, 1));
    game.step("last one standing", -1);
    game.start("Start");
    assert_eq!(game.get::<Session>().lineup.sides(), [0, 0, 0]);
}
