//! The settings and progress files.

use super::*;
use crate::level::Difficulty::{Easy, Expert, Hard};
use crate::ui::base::Notices;
use crate::ui::preferences::{Control, FILE, Preferences, Progress, Scheme};
use serde_json::{Value, json};
use std::fs;

/// Written by a released version. It must never be regenerated.
const GOLDEN: &str = include_str!("../../../tests/golden/settings-1.json");
const PROGRESS: &str = "data/progress.json";

pub fn with_files(files: &[(&str, &str)]) -> Game {
    let home = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        crate::files::write(&home.path().join(name), contents.as_bytes()).unwrap();
    }
    Game::launch(home, Launch::Title)
}

fn with_settings(contents: &str) -> Game {
    with_files(&[(&format!("config/{FILE}"), contents)])
}

impl Game {
    pub fn another_copy(&self) -> Self {
        Self::launch(self.home.clone(), Launch::Title)
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.app.world_mut().resource_mut());
        self.frames(2);
    }

    fn achieve(&mut self, news: &Progress) {
        let folders = self.get::<Folders>().clone();
        assert!(self.app.world_mut().resource_mut::<Progress>().add(news, &folders, &mut Notices::default()));
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }
}

#[test]
fn settings_of_version_1_open_whole_and_their_records_move_to_the_progress_file() {
    let mut expected: Value = serde_json::from_str(GOLDEN).unwrap();
    expected["levels"]["duel"].as_object_mut().unwrap().remove("hardest_beaten");
    let first = with_settings(GOLDEN);
    assert_eq!(first.file("config/settings.json").parse::<Value>().unwrap(), expected);
    assert_eq!(
        first.file(PROGRESS).parse::<Value>().unwrap(),
        json!({"version": 1, "levels": {"duel": {"hardest_beaten": "hard"}}})
    );
    expected.as_object_mut().unwrap().remove("version");
    for newer in
        ["language", "relaxed", "rumble", "difficulty", "auto_difficulty", "house_rules", "items", "seats"]
    {
        expected[newer] = json!(Preferences::default())[newer].clone();
    }
    for game in [&first, &first.another_copy()] {
        assert_eq!(json!(game.get::<Preferences>()), expected);
        assert_eq!(game.get::<Progress>().hardest_beaten("duel"), Some(Hard));
        assert!(!game.words().contains(".json"), "{}", game.words());
    }
}

#[test]
fn records_stay_in_the_settings_while_the_progress_file_cannot_take_them() {
    for obstacle in [("data", "a file where the folder should be"), (PROGRESS, "{\"version\": 2}")] {
        let game = with_files(&[("config/settings.json", GOLDEN), obstacle]);
        assert_eq!(
            (game.file("config/settings.json").as_str(), game.file(obstacle.0).as_str()),
            (GOLDEN, obstacle.1)
        );
        assert_eq!(game.get::<Progress>().hardest_beaten("duel"), Some(Hard));
    }
}

#[test]
fn one_bad_value_costs_that_value_only_and_is_named() {
    let (sound, defaults) =
        (json!(with_settings(GOLDEN).get::<Preferences>()), json!(Preferences::default()));
    for (from, to, lost, named) in [
        (
            "\"music\": 30",
            "\"music\": 101",
            "/music",
            "`music` is 101, and must be a whole number from 0 to 100",
        ),
        ("\"speed\": 70", "\"speed\": \"fast\"", "/speed", "`speed` is \"fast\""),
        ("\"vsync\"", "\"vsink\"", "/vsync", "nothing called `vsink`"),
        ("\"KeyJ\"", "\"Key J\"", "/bindings/keys/0/1", "`bindings.keys[0][1]` is \"Key J\""),
        ("\"KeyO\"", "\"KeyI\"", "/bindings/keys/0/5", "must be an unused key"),
        ("\"West\"", "7", "/bindings/pad/4", "`bindings.pad[4]` is 7"),
    ] {
        let (game, mut expected) = (with_settings(&GOLDEN.replace(from, to)), sound.clone());
        *expected.pointer_mut(lost).unwrap() = defaults.pointer(lost).unwrap().clone();
        assert_eq!(json!(game.get::<Preferences>()), expected);
        assert_eq!(game.get::<Progress>().hardest_beaten("duel"), Some(Hard));
        assert!(game.words().contains(named), "{}", game.words());
    }
    let game = with_settings(&GOLDEN.replace("\"chosen\": 2", "\"chosen\": 0"));
    let duel = &json!(game.get::<Preferences>())["levels"]["duel"];
    assert!(duel["wins"].is_null() && duel["slots"] == sound["levels"]["duel"]["slots"]);
    assert!(game.words().contains("`levels.duel.wins`"));
}

#[test]
fn settings_as_other_programs_save_them_are_the_same_settings() {
    let saved = format!("\u{feff}{GOLDEN}")
        .replace(": 30,", ": 30.0,")
        .replace(": 2}", ": 2.0}")
        .replace('\n', "\r\n");
    assert_eq!(with_settings(&saved).get::<Preferences>(), with_settings(GOLDEN).get::<Preferences>());
}

#[test]
fn a_stored_right_shift_is_kept_though_it_is_no_longer_the_default() {
    let second_button =
        |game: Game| game.get::<Preferences>().bindings.name(Scheme::Keys(1), Control::Action);
    assert_eq!(second_button(with_settings(&GOLDEN.replace("ControlRight", "ShiftRight"))), "Right Shift");
    assert_eq!(second_button(Game::at_title()), "/");
}

#[test]
fn a_file_that_is_not_json_is_set_aside_with_the_line_and_the_reason() {
    for (damaged, reason) in
        [("{\n\"music\": 1,\n}", "trailing comma at line 3"), ("[]", "not a JSON object"), ("", "EOF")]
    {
        let mut game = with_settings(damaged);
        assert!(game.words().contains("settings file is damaged") && game.words().contains(reason));
        assert_eq!(*game.get::<Preferences>(), Preferences::default());
        game.prefer(|preferences| preferences.music = 10);
        assert_eq!(game.file("config/settings-damaged.json"), damaged);
        assert_eq!(game.another_copy().get::<Preferences>().music, 10);
    }
}

#[test]
fn a_newer_or_unreadable_file_is_left_alone_and_not_called_damaged() {
    for (name, said) in
        [("config/settings.json", "newer Blastmaze"), ("config/settings.json/inner", "cannot be read")]
    {
        let mut game = with_files(&[(name, "{\"version\": 2}")]);
        assert!(game.words().contains(said) && !game.words().contains("damaged"));
        game.prefer(|preferences| preferences.music = 10);
        assert_eq!(game.file(name), "{\"version\": 2}");
    }
}

#[test]
fn two_running_copies_keep_each_others_changes() {
    let mut one = with_settings(GOLDEN);
    let mut other = one.another_copy();
    one.prefer(|preferences| (preferences.music, preferences.levels) = (10, default()));
    one.prefer(|preferences| _ = preferences.bindings.bind_key(0, Control::Bomb, KeyCode::KeyB));
    one.achieve(&Progress::of_win("maze", Expert));
    other.prefer(|preferences| preferences.speed = 50);
    other.prefer(|preferences| _ = preferences.bindings.bind_key(0, Control::Action, KeyCode::KeyC));
    other.achieve(&Progress::of_win("maze", Easy));
    other.achieve(&Progress::of_win("chain", Easy));

    let next = one.another_copy();
    let Preferences { music, speed, levels, bindings, .. } = next.get();
    assert_eq!((*music, *speed, levels.len()), (10, 50, 0));
    assert_eq!(
        [Control::Bomb, Control::Action].map(|control| bindings.name(Scheme::Keys(0), control)),
        ["B", "C"]
    );
    assert_eq!(
        ["maze", "chain", "duel"].map(|level| next.get::<Progress>().hardest_beaten(level)),
        [Expert, Easy, Hard].map(Some)
    );
}
