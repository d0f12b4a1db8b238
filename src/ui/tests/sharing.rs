//! Zips, and a level's own music.

use super::*;
use crate::assets;
use crate::files::archive;
use crate::level::Theme;
use crate::ui::sound::{OwnTune, Tune};
use KeyCode::*;
use std::fs;

const STAGE: &str = "map.layout = '1..='\nbots.count = 0\nround = { goal = 'exit', countdown = 0 }";

fn jingle() -> Vec<u8> {
    assets::read("sounds/medal.ogg".as_ref()).unwrap().into()
}

impl Game {
    fn plays(&self, tune: Tune) -> bool {
        self.get::<OwnTune>().or(Tune::Battle(Theme::Garden)) == Some(tune)
    }
}

#[test]
fn a_levels_own_music_is_followed_through_each_save_and_bad_music_gives_way_to_the_themes() {
    let mut game = Game::playing(CORRIDOR);
    let file = game.level_file().with_extension("music.ogg");
    for (bytes, problem) in [(vec![7; 999], "it is damaged"), (vec![0; 17 << 20], "limit of 16 MiB")] {
        fs::write(&file, jingle()).unwrap();
        game.until(|game| game.plays(Tune::Own));
        fs::write(&file, bytes).unwrap();
        game.until(|game| game.words().contains(problem));
        assert!(game.plays(Tune::Battle(Theme::Garden)));
    }
}

#[test]
fn a_dropped_zip_plays_with_its_music_and_its_records_last_and_go_with_a_kept_copy() {
    let mut game = Game::at_title();
    let zip = game.home.path().join("Gift.ZIP");
    let files = [
        ("in/pack.toml", b"stages = ['one']".into()),
        ("in/one.toml", STAGE.into()),
        ("in/music.ogg", jingle()),
    ];
    fs::write(&zip, archive::build(&files.map(|(name, bytes)| (name.to_owned(), bytes))).unwrap()).unwrap();
    game.drop_file(&zip);
    game.tap(&[Enter]);
    game.until(|game| game.plays(Tune::Own));
    game.run_stage(0);

    let mut again = Game::launch(game.home.clone(), Launch::Title);
    again.drop_file(&zip);
    again.tap(&[F6]);
    let progress = again.get::<crate::ui::preferences::Progress>();
    assert!(progress.stage("Gift", "one").is_passed());
    assert_eq!(fs::read(again.get::<Folders>().levels().join("Gift/music.ogg")).unwrap(), jingle());

    fs::write(&zip, b"PK\x03\x04").unwrap();
    again.drop_file(&zip);
    assert!(again.words().contains("the zip is damaged"));
}

#[test]
fn a_bundled_pack_is_copied_in_the_workshop_and_the_copy_is_saved_as_a_zip() {
    let mut game = Game::at_title();
    game.choose("Workshop");
    game.choose("a bundled pack");
    game.choose("Edit a copy");
    game.step("stage 1", 1);
    game.entry("Add a stage");
    game.choose("Save as a zip");
    let [zip] =
        crate::files::with_extension(&game.get::<Folders>().data.join("zips"), "zip").try_into().unwrap();
    assert_eq!(crate::level::pack::Pack::at(&zip).manifest().unwrap().stages[1], "first-steps");
    assert!(game.words().contains(&crate::files::shown(&zip)));
}

#[test]
fn the_examples_are_played_from_the_workshop_and_leave_the_adventure_on_the_title() {
    let mut game = Game::at_title();
    game.choose("Workshop");
    game.choose("Examples");
    game.choose("Play");
    assert!(game.get::<Session>().request.source.name.starts_with("examples/"));
    game.trigger(crate::ui::screens::battle::LeaveMatch);
    game.choose("Adventure");
    game.choose("Skip");
    assert!(
        game.words().contains("First Steps") && !game.words().contains("Another adventure"),
        "{}",
        game.words()
    );
}
