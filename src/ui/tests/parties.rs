//! Difficulty, characters, house rules, cups, and how a win is shown.

use super::stored_files::with_files;
use super::*;
use crate::level::Character;
use crate::level::Difficulty::{Beginner, Easy};
use crate::rules::{Bombs, Item, Settings};
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::PlayNextLevel;
use crate::ui::stage::Stage;
use KeyCode::*;

/// The walls close on the bot first, unless the person drops a bomb.
const CELLS: &str = "map.layout = ['2####', '#####', '##1##', '#####', '#####']\nbots.count = 1\nbombs.fuse = 0.2\nround = { countdown = 0, time = 2, sudden_death = 2, wins = 1 }\n";

/// In set-up, with a level of the user's in hand.
pub fn setting_up(text: &str) -> Game {
    let mut game = with_files(&[("mine.toml", text)]);
    let source = Source::at(&game.home.path().join("mine.toml"));
    game.choose("Play");
    game.offer_levels(vec![source]);
    game
}

impl Game {
    fn offer_levels(&mut self, sources: Vec<Source>) {
        self.app.world_mut().resource_mut::<screens::setup::Selection>().sources = sources;
        self.step("Maze", 0);
    }

    pub fn start(&mut self, button: &str) {
        self.choose(button);
        self.until(|game| game.phase() == Phase::Running);
    }

    fn finish(&mut self) {
        self.until(|game| game.page() == "Results" && !game.focused().is_empty());
    }

    fn bots(&self) -> String {
        self.get::<Session>().lineup.names()[1..].join(" ")
    }
}

#[test]
fn auto_moves_up_after_a_win_and_down_after_a_loss() {
    let mut game = setting_up(CELLS);
    game.start("Start");
    assert_eq!(game.bots(), "beginner");
    game.finish();
    assert!(game.words().contains("Next time the bots are easy"));
    assert_eq!(game.another_copy().get::<Preferences>().auto_difficulty, Easy);
    game.start("Rematch");
    assert_eq!(game.bots(), "easy");
    game.tap(&[Space]);
    game.finish();
    assert_eq!(game.get::<Preferences>().auto_difficulty, Beginner);
}

#[test]
fn the_difficulty_control_lasts_across_levels_and_runs() {
    let mut game = Game::at_title();
    game.choose("Play");
    game.step("Bots", 4);
    game.start("Start");
    game.trigger(PlayNextLevel);
    game.until(|game| game.phase() == Phase::Running);
    assert_eq!((game.get::<Stage>().labels.level != "Maze", game.bots().as_str()), (true, "hard hard hard"));
    let mut again = game.another_copy();
    again.choose("Play");
    assert_eq!(again.words_on(again.entry("Bots")), "Bots ◀ hard ▶");
}

#[test]
fn a_difficulty_that_the_user_wrote_takes_effect_until_the_control_is_moved() {
    let mut game = setting_up(&format!("{CORRIDOR}bots.difficulty = 'expert'"));
    assert!(game.words().contains("as the level says") && game.words().contains("expert hunter"));
    game.step("Bots", 1);
    game.start("Start");
    assert_eq!(game.bots(), "beginner");
    std::fs::write(game.level_file(), format!("{CORRIDOR}bots.difficulty = 'normal'")).unwrap();
    game.until(|game| game.bots() == "normal");
}

#[test]
fn a_character_and_a_name_are_remembered_and_emptying_a_seat_changes_nobody() {
    let mut game = Game::at_title();
    game.choose("Play");
    game.in_seats(|game| {
        game.choose("Pip");
        game.step("Character", 2);
        game.type_in("Zoë");
        game.choose("Done");
    });
    let mut game = game.another_copy();
    game.choose("Play");
    game.in_seats(|game| game.step("Ember", -2));
    game.start("Start");
    game.frames(5);
    game.tap(&[Escape, KeyR]);
    let cast = game
        .get::<Session>()
        .last_round
        .as_ref()
        .map(|(_, path)| crate::replay::read(path.as_ref().unwrap()));
    let cast = cast.unwrap().unwrap().labels.cast.into_iter().map(|actor| (actor.character, actor.name));
    let expected = [(Character::Bolt, "Zoë"), (Character::Pip, "Pip"), (Character::Sunny, "Sunny")];
    assert_eq!(Vec::from_iter(cast), expected.map(|(character, name)| (character, name.to_owned())));
}

#[test]
fn house_rules_and_handicaps_change_the_match_and_not_the_file_and_give_way_to_an_edit() {
    let mut game = setting_up(CORRIDOR);
    game.choose("Rules and cup");
    for rule in ["Time", "Bubbles", "Friendly fire", "Revenge", "Tie-break"] {
        game.step(rule, -1);
    }
    game.choose("Back");
    game.in_seats(|game| {
        game.choose("Pip");
        game.step("Handicap", 2);
        game.choose("Done");
    });
    game.start("Start");
    let Settings { time, on_hit, friendly_fire, revenge, tie_break, .. } = *game.get();
    assert_eq!(
        (time, on_hit, friendly_fire, revenge, tie_break),
        (7200, crate::rules::OnHit::Bubble, false, true, true)
    );
    assert_eq!([0, 1].map(|seat| game.player(seat).kit.has(Item::Shield)), [true, false]);
    assert_eq!(game.file("mine.toml"), CORRIDOR);
    std::fs::write(game.level_file(), format!("{CORRIDOR}round.time = 100")).unwrap();
    game.until(|game| game.get::<Settings>().time == 6000);
    assert!(game.get::<Settings>().revenge);
}

#[test]
fn a_cup_plays_several_levels_with_a_running_score_and_leads_back_to_set_up() {
    let mut game =
        with_files(&[("a.toml", CELLS), ("b.toml", CELLS), ("broken.toml", "?"), ("c.toml", CELLS)]);
    game.choose("Play");
    game.offer_levels(Vec::from(
        ["a", "b", "broken", "c"].map(|name| Source::at(&game.home.path().join(format!("{name}.toml")))),
    ));
    game.choose("Rules and cup");
    game.step("Cup", 1);
    game.choose("Back");
    let mut played = Vec::new();
    for (button, title) in
        [("Start", "after 1 of 3"), ("Next level", "after 2 of 3"), ("Next level", "Pip wins the cup!")]
    {
        game.start(button);
        played.push(game.get::<Stage>().labels.level.clone());
        game.tap(if played.len() == 3 { &[Space] } else { &[] });
        game.finish();
        assert!(game.words().contains(title), "{}", game.words());
    }
    played.sort();
    assert_eq!(played, ["a", "b", "c"]);
    assert!(game.words().contains("1 own goal"));
    game.choose("Set-up");
    assert_eq!((game.page(), game.focused().as_str()), ("Setup", "Start"));
}

#[test]
fn a_tied_cup_has_a_decider_between_its_leaders_and_then_offers_another() {
    // The middle cell outlasts the walls. Seat 3 never has it.
    let cells = |corner, middle| {
        format!(
            "map.layout = ['{corner}####', '#####', '##{middle}##', '#####', '####3']\nbots.count = 2\nround = {{ countdown = 0, time = 2, sudden_death = 2, wins = 1 }}"
        )
    };
    let mut game = with_files(&[("a.toml", &cells(2, 1)), ("b.toml", &cells(1, 2))]);
    game.choose("Play");
    game.offer_levels(["a.toml", "b.toml"].map(|name| Source::at(&game.home.path().join(name))).into());
    game.choose("Rules and cup");
    game.step("Cup", 1);
    game.choose("Back");
    for (button, seats, title) in [
        ("Start", 3, "after 1 of 2"),
        ("Next level", 3, "The cup is tied!"),
        ("Play the decider", 2, "Pip wins the cup!"),
    ] {
        game.start(button);
        assert_eq!(game.get::<Players>().0.len(), seats);
        game.finish();
        assert!(game.words().contains(title) && game.words().contains("Bolt"), "{}", game.words());
    }
    game.start("Another cup");
    assert_eq!(game.get::<Session>().table().points, [0; 8]);
}

#[test]
fn the_deciding_blast_is_shown_again_and_tapping_on_skips_nothing() {
    let lengths = [false, true].map(|is_tapping| {
        let mut game = Game::playing(&CELLS.replace("time = 2, sudden_death = 2", "time = 9"));
        game.frames(60);
        game.tap(&[Space]);
        let (mut phases, mut frames) = (Vec::new(), 0);
        while game.page() != "Results" {
            if is_tapping && frames % 30 == 0 {
                game.send(Space, ButtonState::Pressed, false);
                game.send(Space, ButtonState::Released, false);
            }
            game.frames(1);
            frames += 1;
            phases.push(game.phase());
        }
        phases.dedup();
        assert_eq!(phases, [Phase::Running, Phase::RoundOver, Phase::Again, Phase::Tally, Phase::MatchOver]);
        assert!(game.words().contains("Ember wins the match!") && game.words().contains("1 own goal"));
        frames
    });
    assert_eq!(lengths[0], lengths[1]);
}

#[test]
fn a_press_that_is_meant_skips_the_slow_motion_to_the_true_ending() {
    let mut game = Game::playing(&CELLS.replace("time = 2, sudden_death = 2", "time = 9"));
    game.frames(60);
    game.tap(&[Space]);
    game.until(|game| game.phase() == Phase::Again);
    assert!(game.player(0).is_alive());
    game.tap(&[Space]);
    assert!(game.phase() == Phase::Tally && game.words().contains("Ember wins the round!"));
}

#[test]
fn under_revenge_the_bomb_key_lobs_and_the_skip_is_in_the_pause_menu() {
    let mut game = Game::playing(
        "map.layout = ['1#.#2', '##.##', '##.#3']\nbots.count = 2\nround = { countdown = 0, revenge = true, time = 60 }",
    );
    game.tap(&[Space]);
    game.until(|game| game.words().contains("ride the edge"));
    game.tap(&[Space]);
    assert!(game.phase() == Phase::Running && game.get::<Bombs>().live.iter().any(|bomb| bomb.owner == 0));
    game.tap(&[Escape]);
    game.choose("Skip to the result");
    game.until(|game| game.phase() == Phase::RoundOver);
}

#[test]
fn bubbles_a_new_item_and_a_needle_are_explained_with_their_key() {
    let mut game =
        Game::opening("map.layout = '1n#2'\nbots.count = 1\nround = { countdown = 1, on_hit = 'bubble' }");
    game.until(|game| game.words().contains("traps you in a bubble"));
    game.until(|game| game.phase() == Phase::Running);
    game.send(KeyD, ButtonState::Pressed, false);
    let is_told =
        |game: &Game| game.words().contains("E\n") && game.words().contains("gets you out of a bubble");
    game.until(is_told);
    game.until(|game| !is_told(game));
    game.tap(&[Space]);
    game.until(|game| game.player(0).is_bubbled());
    assert!(is_told(&game));
}

#[test]
fn the_grid_reads_one_sheet_of_two_thousand_levels_and_names_them_by_their_files() {
    let mut game =
        with_files(&[("level-0.toml", ""), ("level-18.toml", "description = 'The second sheet.'")]);
    game.choose("Play");
    game.offer_levels(Vec::from_iter(
        (0..2000).map(|nth| Source::at(&game.home.path().join(format!("level-{nth}.toml")))),
    ));
    game.choose("level-0");
    assert!(game.words().contains("Your levels, 1 of 112") && !game.words().contains("level-18"));
    game.choose("More");
    game.choose("level-18");
    assert!(game.page() == "Setup" && game.words().contains("The second sheet."));
    game.choose("level-18");
    game.choose("Random");
    assert!(game.page() == "Setup" && !game.words().contains("The second sheet."));
}

#[test]
fn replays_are_listed_with_their_winner() {
    let mut game = Game::playing(CELLS);
    game.finish();
    game.choose("Title");
    game.choose("Replays");
    game.until(|game| game.words().contains("Pip wins the round!"));
    assert!(game.words().contains("2 players"));
}
