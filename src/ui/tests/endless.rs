use super::stored_files::with_files;
use super::*;
use crate::game::plugin::People;
use crate::game::{Bots, Deal, Lineup};
use crate::level::Difficulty::Expert;
use crate::level::endless;
use crate::rules::Item;
use crate::rules::Secrets;
use crate::ui::preferences::Progress;
use KeyCode::*;

/// Version 1 of the file.
const SAVED: &str = r#"{"version": 1, "run": {"date": null, "seed": 5, "depth": 2, "score": 300, "offers": [],
    "gear": [{"speed": 375, "bombs": 2, "range": 2, "items": ["shield", "shield", "shield", "bomb"]}]}}"#;

impl Game {
    fn start_run(&mut self, which: &str) {
        self.choose("Endless");
        self.choose(which);
        self.start_floor();
    }

    fn start_floor(&mut self) {
        self.until(|game| game.phase() == Phase::Waiting);
        self.tap(&[Space]);
        self.until(|game| game.phase() == Phase::Running);
    }

    fn land(&mut self) {
        self.until(|game| game.page() == "Landing");
        self.frames(60);
    }

    /// An expert's presses take the place of the person's.
    fn clear_floor(&mut self) {
        let level = &self.get::<Session>().level;
        let (lineup, deal) =
            (Lineup::of_bots(Expert, 1), Deal { map_seed: level.seed.unwrap(), play_seed: 1, rotation: 0 });
        let state = crate::rules::State::new(&lineup.start(level, deal));
        let bots = Bots::seat(&lineup, level, deal, state.view(), default());
        self.app.insert_resource(bots).insert_resource(People::default());
        self.land();
    }

    /// By standing on bombs.
    fn lose_floor(&mut self) {
        while self.page() != "Landing" {
            self.tap(&[Space]);
        }
        self.frames(60);
    }
}

#[test]
fn a_run_is_left_and_taken_up_with_its_score_and_its_choice_until_a_hit_ends_it() {
    let mut game = with_files(&[("data/runs.json", SAVED)]);
    game.start_run("Go on with your run: floor 2");
    assert_eq!((game.player(0).kit.bombs, game.player(0).kit.count(Item::Shield)), (3, 3));
    game.clear_floor();
    let (kit, offered) = (game.player(0).kit, game.focused());
    assert!(game.words().contains("Floor 2 cleared") && game.words().contains("Floor +200"));

    let mut later = game.another_copy();
    later.choose("Endless");
    later.choose("Go on with your run: floor 3");
    later.frames(2);
    assert_eq!(later.focused(), offered);
    later.tap(&[Enter]);
    later.start_floor();
    let mut again = game.another_copy();
    again.start_run("Go on with your run: floor 3");
    assert!(again.get::<Secrets>() == later.get::<Secrets>(), "its gem and its monsters fall out alike");
    let upgrade = Item::ALL.iter().find(|item| offered.starts_with(item.name())).unwrap();
    let upgraded = kit.with(*upgrade, later.get());
    assert!(upgraded != kit && !later.player(0).kit.has(Item::Gem));
    assert_eq!(later.player(0).kit.with(Item::Gem, later.get()), upgraded.with(Item::Gem, later.get()));

    later.lose_floor();
    assert!(later.words().contains("The run ends on floor 3") && later.words().contains("best score yet"));
    let mut last = game.another_copy();
    last.choose("Endless");
    assert!(last.words().contains("Your best: floor 3") && !last.words().contains("Go on"));
    assert!(last.get::<Progress>().best_score("deepest") >= 500);
}

#[test]
fn the_daily_run_has_the_floors_of_its_date_and_losing_the_first_is_no_record_and_costs_no_saved_run() {
    let (mut game, before) = (with_files(&[("data/runs.json", SAVED)]), jiff::Zoned::now().date());
    game.start_run("Daily run");
    let of_date = |date| endless::load(1, endless::daily_seed(date));
    assert!([before, jiff::Zoned::now().date()].map(of_date).contains(&game.get::<Session>().level));
    game.lose_floor();
    assert!(game.words().contains(": floor 1, ") && !game.words().contains("yet!"), "{}", game.words());
    game.choose("Leave");
    assert!(game.words().contains("Streak: 1 day") && game.words().contains("Go on with your run"));
}

#[test]
fn a_saved_run_that_cannot_be_played_is_named_and_left_as_it_is() {
    let damaged = SAVED.replace("\"depth\": 2", "\"depth\": 0");
    let mut game = with_files(&[("data/runs.json", &damaged)]);
    game.choose("Endless");
    assert!(game.words().contains("In runs.json, `run`") && !game.words().contains("Go on"));
    assert_eq!(game.file("data/runs.json"), damaged);
}
