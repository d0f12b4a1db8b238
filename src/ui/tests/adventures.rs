//! A user's own pack, played from its map.

use super::stored_files::with_files;
use super::*;
use crate::level::Hat;
use crate::level::pack::Pack;
use crate::ui::preferences::{Preferences, Progress, StageRecord};
use crate::ui::screens::adventure::OpenAdventure;
use KeyCode::*;
use serde_json::{Value, json};
use std::fs;

const STAGE: &str = "map.layout = '1..='\nbots.count = 0\nround = { goal = 'exit', countdown = 0, time = 3, medals = [3, 2, 1], hint = 'Go right.' }";

fn trail(extra: &[(&str, &str)]) -> Game {
    let stages = [("trail/one.toml", STAGE), ("trail/two.toml", STAGE), ("trail/three.toml", STAGE)];
    let manifest = ("trail/pack.toml", "stages = ['one', 'two', 'three']\nending = 'Home at last.'");
    let mut game = with_files(&[&stages[..], &[manifest], extra].concat());
    game.open_map();
    game
}

impl Game {
    fn pack(&self) -> Pack {
        Pack::at(&self.home.path().join("trail"))
    }

    fn open_map(&mut self) {
        self.trigger(OpenAdventure(self.pack()));
        self.until(|game| game.page() == "Adventure");
        self.frames(2);
    }

    pub(super) fn run_stage(&mut self, idle_frames: u32) {
        self.until(|game| {
            game.app.world().get_resource::<State<Phase>>().is_some_and(|phase| *phase != Phase::NoLevel)
        });
        if self.phase() == Phase::Waiting {
            self.tap(&[Space]);
        }
        self.until(|game| game.phase() == Phase::Running);
        self.frames(idle_frames);
        self.send(ArrowRight, ButtonState::Pressed, false);
        self.until(|game| game.page() == "Stage");
        self.send(ArrowRight, ButtonState::Released, false);
        self.frames(60);
    }

    fn best(&self, stage: &str) -> Option<u32> {
        self.get::<Progress>().stage(&self.pack().key(), stage).best_ticks
    }
}

#[test]
fn stages_open_in_order_and_lead_to_the_ending() {
    let mut game = trail(&[]);
    game.tap(&[ArrowRight, Enter]);
    assert!(game.page() == "Adventure" && game.words().contains("Finish the stages before it"));
    game.tap(&[ArrowLeft, Enter]);
    game.until(|game| game.words().contains("Go right."));
    for onward in ["Next stage", "Next stage", "The end"] {
        game.run_stage(0);
        for words in ["Gold", "Your way: 3 steps", "The shortest: 3 steps"] {
            assert!(game.words().contains(words), "{}", game.words());
        }
        assert_eq!(game.focused(), onward);
        game.tap(&[Enter]);
    }
    assert!(game.words().contains("Home at last."));
    game.choose("Next");
    assert!(game.words().contains("3 of 3 stages"));
}

#[test]
fn a_slower_run_replaces_neither_the_best_time_nor_its_replay() {
    let mut game = trail(&[]);
    game.tap(&[Enter]);
    game.run_stage(0);
    let best = game.best("one").unwrap();
    game.choose("Try again");
    game.run_stage(50);
    assert!(game.words().contains("Silver") && game.words().contains("Your best is"));
    let kept = game.get::<Folders>().replays().best_runs(&game.pack().key(), "one").remove(0);
    assert_eq!(
        (game.another_copy().best("one"), crate::replay::read(&kept).unwrap().ticks()),
        (Some(best), best)
    );
    game.choose("Best run");
    game.tap(&[Escape]);
    game.until(|game| game.page() == "Stage");
}

#[test]
fn relaxed_gives_shields_and_time_and_a_skip_after_five_losses() {
    let mut game = trail(&[("trail/one.toml", &STAGE.replace("1..=", "1+.="))]);
    game.app.world_mut().resource_mut::<Preferences>().relaxed = true;
    game.tap(&[Enter]);
    for losses in 1..=5 {
        game.run_stage(0);
        assert_eq!((game.tick(), game.player(0).kit.count(crate::rules::Item::Shield)), (360, 2));
        assert_eq!((game.focused().as_str(), game.words().contains("Skip it")), ("Try again", losses == 5));
        game.choose(if losses == 5 { "Skip it" } else { "Try again" });
    }
    game.run_stage(0);
    assert!(game.best("one").is_none() && game.best("two").is_some());
}

#[test]
fn progress_survives_a_damaged_entry_a_missing_stage_and_a_second_copy() {
    let first = trail(&[]);
    let key = first.pack().key();
    let stages = json!({"one": {"best_ticks": "soon"}, "two": {"best_ticks": 99}, "gone": {"best_ticks": 7}});
    let stored = json!({"version": 1, "packs": {&key: stages}}).to_string();
    crate::files::write(&first.home.path().join("data/progress.json"), stored.as_bytes()).unwrap();
    let (mut one, mut other) = (first.another_copy(), first.another_copy());
    assert!(one.words().contains("best_ticks` is \"soon\""));

    one.open_map();
    one.tap(&[ArrowLeft, ArrowLeft, Enter]);
    one.run_stage(0);
    fs::remove_file(first.home.path().join("trail/two.toml")).unwrap();
    other.open_map();
    other.tap(&[Enter]);
    other.run_stage(0);

    let saved: Value = first.file("data/progress.json").parse().unwrap();
    let bests =
        ["one", "two", "three", "gone"].map(|stage| saved["packs"][&key][stage]["best_ticks"].as_u64());
    assert_eq!(
        bests,
        [one.best("one").unwrap(), 99, other.best("three").unwrap(), 7].map(|ticks| Some(ticks.into()))
    );
}

#[test]
fn two_go_together_from_one_spawn() {
    let mut game = trail(&[]);
    game.choose("One player");
    game.tap(&[Enter]);
    game.run_stage(0);
    assert_eq!((game.player(0).spawn, game.player(0).side), (game.player(1).spawn, game.player(1).side));
    assert!(game.best("one").is_some() && game.player(0).tile == game.player(0).spawn);
}

#[test]
fn a_slower_run_spares_the_best_replay_when_progress_is_lost_or_the_replay_is_newer() {
    let mut game = trail(&[]);
    game.tap(&[Enter]);
    game.run_stage(0);
    let kept = game.get::<Folders>().replays().best_runs(&game.pack().key(), "one").remove(0);
    let best = fs::read(&kept).unwrap();
    for (progress, replay) in
        [("{", best), ("{\"version\": 99}", b"BLASTMAZE\x63\0 from the future".to_vec())]
    {
        fs::write(game.home.path().join("data/progress.json"), progress).unwrap();
        fs::write(&kept, &replay).unwrap();
        let mut later = game.another_copy();
        later.open_map();
        later.tap(&[Enter]);
        later.run_stage(50);
        assert!(later.best("one").is_some() && fs::read(&kept).unwrap() == replay);
    }
}

#[test]
fn a_time_from_before_versions_counts_until_its_stage_is_redrawn_and_is_then_shown_as_old() {
    let first = trail(&[]);
    let stored =
        json!({"version": 1, "packs": {first.pack().key(): {"one": {"best_ticks": 30, "losses": 2}}}});
    crate::files::write(&first.home.path().join("data/progress.json"), stored.to_string().as_bytes())
        .unwrap();
    let preview_of_one = || {
        let mut game = first.another_copy();
        game.open_map();
        game.tap(&[ArrowLeft]);
        game
    };
    assert!(preview_of_one().words().contains("Best: 0:00.5"));
    fs::write(first.home.path().join("trail/one.toml"), STAGE.replace("1..=", "1....=")).unwrap();
    let mut game = preview_of_one();
    assert!(
        game.words().contains("Passed before it changed\n") && game.words().contains("Old version: 0:00.5")
    );
    game.tap(&[Enter]);
    game.run_stage(0);
    assert!(game.words().contains("Your best time!"));
    let words = preview_of_one().words();
    assert!(words.contains("Best: 0:01.") && words.contains("Old version: 0:00.5"), "{words}");
    assert_eq!(game.get::<Progress>().stage(&game.pack().key(), "one").losses, 2);
}

#[test]
fn a_pack_that_is_kept_takes_its_progress_along_and_goes_on_gaining_it() {
    let mut game = trail(&[]);
    game.drop_file(&game.pack().folder);
    game.tap(&[Enter]);
    game.run_stage(0);
    game.tap(&[F6, Enter]);
    game.run_stage(0);
    for stage in ["one", "two"] {
        assert!(game.another_copy().get::<Progress>().stage("trail", stage).is_passed());
        assert_eq!(game.get::<Folders>().replays().best_runs("trail", stage).len(), 1);
    }
}

#[test]
fn a_stage_remembers_its_gem_after_a_run_without_it() {
    let mut game = trail(&[("trail/one.toml", &STAGE.replace("1..=", "1.d="))]);
    let has_gem = |game: &Game| game.get::<Progress>().stage(&game.pack().key(), "one").gem;
    game.tap(&[Enter]);
    game.run_stage(0);
    assert!(has_gem(&game));
    fs::write(game.home.path().join("trail/one.toml"), STAGE).unwrap();
    game.tap(&[Escape]);
    game.open_map();
    game.tap(&[ArrowLeft, Enter]);
    game.run_stage(0);
    let stored = fs::read_to_string(game.home.path().join("data/progress.json")).unwrap();
    assert!(has_gem(&game) && stored.contains("\"gem\": true"), "{stored}");
}

#[test]
fn the_ending_is_not_told_to_someone_who_skipped_the_last_stage() {
    let manifest = ("trail/pack.toml", "stages = ['one']\nending = 'Home at last.'");
    let mut game = trail(&[manifest, ("trail/one.toml", &STAGE.replace("1..=", "1+.="))]);
    game.app.world_mut().resource_mut::<Preferences>().relaxed = true;
    game.tap(&[Enter]);
    for losses in 1..=5 {
        game.run_stage(0);
        game.choose(if losses == 5 { "Skip it" } else { "Try again" });
    }
    assert!(game.words().contains("slipped past") && !game.words().contains("Home at last."));
}

#[test]
fn the_opening_is_told_once_a_paragraph_at_a_time_and_worlds_have_their_names() {
    let manifest = "stages = ['one', 'two']\nworlds = ['The Hills']\nopening = \"First.\\n\\nSecond.\"";
    let snowy = format!("theme = 'frost'\n{STAGE}");
    let mut game =
        with_files(&[("trail/one.toml", STAGE), ("trail/two.toml", &snowy), ("trail/pack.toml", manifest)]);
    game.trigger(OpenAdventure(game.pack()));
    for words in ["First.", "Second."] {
        game.until(|game| game.words().contains(words));
        game.choose("Next");
    }
    game.frames(2);
    assert!(
        game.page() == "Adventure"
            && game.words().contains("The Hills")
            && game.words().contains("The Snows")
    );
    game.tap(&[ArrowUp, ArrowDown]);
    assert_eq!(game.focused(), "One player");
    game.tap(&[ArrowUp]);
    assert!(game.words().contains("2-1  "));
}

#[test]
fn a_gem_earns_a_hat_that_is_worn_in_play_and_in_replays_and_outlasts_its_stage() {
    let mut game = trail(&[("trail/one.toml", &STAGE.replace("1..=", "1.d="))]);
    game.tap(&[Enter]);
    game.run_stage(0);
    assert!(game.words().contains("New hat: Straw hat"));
    game.choose("Next stage");
    game.run_stage(0);
    let (_, path) = game.get::<Session>().last_round.clone().unwrap();
    assert_eq!(crate::replay::read(&path.unwrap()).unwrap().labels.cast[0].hat, Some(Hat::Straw));

    fs::remove_file(game.home.path().join("trail/one.toml")).unwrap();
    let mut later = game.another_copy();
    later.open_map();
    later.choose("Hats");
    for (peg, worn) in [("Tiara", Some(Hat::Straw)), ("Straw", None), ("Straw", Some(Hat::Straw))] {
        later.choose(peg);
        assert_eq!(later.get::<Preferences>().cast(default(), |_| true)[0].hat, worn);
    }
}

#[test]
fn a_secret_stage_comes_after_the_ending_and_opens_for_gems_and_medals() {
    let manifest = ("trail/pack.toml", "stages = ['one', 'two']\nsecret = true");
    let mut game = trail(&[manifest, ("trail/one.toml", &STAGE.replace("'1..='", "['d1.=']"))]);
    assert!(!game.words().contains("The Island"));
    game.tap(&[Enter]);
    game.run_stage(0);
    game.choose("The end");
    assert!(game.words().contains("It opens for 1 gem and 1 medal."), "{}", game.words());
    game.choose("Back to the map");
    game.tap(&[ArrowRight, Enter]);
    assert!(game.page() == "Adventure" && game.words().contains("The Island"));

    let gem = StageRecord { gem: true, ..default() };
    let news = Progress::of_stage(&game.pack().key(), "one", gem);
    game.app.world_mut().resource_mut::<Progress>().keep_best(&news);
    game.tap(&[Enter]);
    game.run_stage(0);
    assert!(game.best("two").is_some());
}
