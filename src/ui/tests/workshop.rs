//! The editor by its keys, its pages, and files that are dropped on the window.

use super::*;
use crate::level::Level;
use crate::rules::{Flames, Map, Tile};
use crate::ui::screens::workshop::Editor;
use crate::ui::stage::OwnArt;
use KeyCode::*;
use bevy::window::WindowCloseRequested;
use std::fs;

const ROOM: &str =
    "# Mine\nbots.count = 1\nmap.layout = '''\n1....\n..+..\n....2\n'''\n\n\nround.countdown = 0\n";

impl Game {
    fn editing(text: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("mine.toml");
        fs::write(&file, text).unwrap();
        let mut game = Self::launch(home, Launch::Editor(Source::at(&file)));
        game.frames(3);
        game
    }

    pub(super) fn holding(&mut self, held: KeyCode, keys: &[KeyCode]) {
        self.send(held, ButtonState::Pressed, false);
        self.tap(keys);
        self.send(held, ButtonState::Released, false);
        self.frames(2);
    }

    #[track_caller]
    fn tap_until(&mut self, key: KeyCode, is_done: fn(&Self) -> bool) {
        let is_reached = (0..100).any(|_| {
            self.tap(&[key]);
            is_done(self)
        });
        assert!(is_reached, "{}", self.words());
    }

    fn rows(&self) -> Vec<String> {
        self.get::<Editor>().sketch.rows()
    }

    fn level(&self) -> &Level {
        self.get::<Editor>().file.draft.level()
    }

    fn stored(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    pub(super) fn drop_file(&mut self, path: &Path) {
        let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.to_owned() };
        self.app.world_mut().write_message(dropped);
        self.frames(4);
    }
}

#[test]
fn a_stroke_is_one_step_to_undo_and_one_key_plays_the_level_and_comes_back() {
    let mut game = Game::editing(ROOM);
    game.tap(&[ArrowUp]);
    game.holding(Space, &[ArrowRight, ArrowRight]);
    assert_eq!(game.rows()[0], "1.###");
    game.holding(ControlLeft, &[KeyZ]);
    assert_eq!(game.rows()[0], "1....");
    game.holding(ControlLeft, &[KeyY]);
    game.tap(&[F5]);
    game.until(|game| game.phase() == Phase::Running);
    assert!(game.get::<Map>().is_wall(Tile::new(3, 0)));
    assert_eq!(game.stored("mine.toml"), ROOM.replace("1....", "1.###"));
    game.tap(&[F5]);
    game.holding(ControlLeft, &[KeyZ]);
    assert!(game.rows()[0] == "1...." && !game.app.world().contains_resource::<Session>());
}

#[test]
fn a_selection_is_made_moved_cut_and_pasted_by_keys() {
    let mut game = Game::editing(ROOM);
    game.tap(&[KeyS]);
    game.holding(Space, &[ArrowLeft]);
    game.holding(Space, &[ArrowUp]);
    assert_eq!(game.rows(), ["1.+..", ".....", "....2"]);
    game.holding(ControlLeft, &[KeyX, KeyV]);
    game.tap(&[ArrowDown, ArrowDown, Space]);
    assert_eq!(game.rows(), ["1....", ".....", "..+.2"]);
    game.holding(ControlLeft, &[KeyV]);
    game.tap(&[ArrowUp, Escape]);
    assert_eq!((game.rows()[1].as_str(), game.page()), (".....", Page::NONE.0));
    game.holding(ControlLeft, &[KeyZ, KeyZ, KeyZ]);
    assert_eq!(game.get::<Editor>().file.draft.text(), ROOM);
}

#[test]
fn a_new_size_is_shown_with_what_it_cuts_off_before_it_is_taken() {
    let mut game = Game::editing(ROOM);
    for (answer, rows) in [("Cancel", &["1....", "..+..", "....2"][..]), ("Resize", &[".1...2"])] {
        game.tap(&[KeyZ]);
        [("Top", -1), ("Top", -1), ("Left", 1)].into_iter().for_each(|(edge, by)| game.step(edge, by));
        assert!(game.words().contains("6 by 1\n") && game.words().contains("This cuts off 1 crate."));
        game.choose(answer);
        assert_eq!(game.rows(), rows);
    }
}

#[test]
fn a_switch_takes_gates_until_esc_and_a_click_on_it_opens_its_settings() {
    let mut game = Game::editing(ROOM);
    game.tap_until(Tab, |game| game.words().contains("Switch\n"));
    game.tap(&[Space, ArrowRight, Space, ArrowUp, Space, Escape]);
    assert_eq!(
        (game.rows(), game.page()),
        (["1..|.", "...|.", "....2"].map(String::from).into(), Page::NONE.0)
    );
    game.tap(&[ArrowLeft, ArrowDown, Space]);
    assert!(game.words().contains("switch at [2, 1]: floor on 2 tiles"), "{}", game.words());
    game.choose("put");
    game.choose("hound");
    game.step("hits", 1);
    assert!(
        game.get::<Editor>()
            .file
            .draft
            .text()
            .ends_with("put = \"hound\"\nat = [[3, 1], [3, 0]]\nhits = 2\n")
    );
    game.choose("Delete this event");
    assert!(game.level().events.is_empty());
}

#[test]
fn an_event_with_no_tiles_is_added_from_the_list_and_given_some_on_the_board() {
    let mut game = Game::editing(ROOM);
    game.tap(&[KeyJ]);
    game.choose("Add an event on a clock");
    game.tap(&[Escape, KeyJ]);
    game.choose("10 s: 1 crate, anywhere");
    game.tap_until(ArrowDown, |game| game.focused().starts_with("at "));
    game.tap(&[Enter]);
    game.tap(&[ArrowUp, Space, Escape]);
    assert_eq!(game.level().events[0].at, Some(vec![Tile::new(2, 0)]));
    game.tap(&[KeyE]);
    game.holding(ControlLeft, &[KeyZ, KeyZ]);
    assert!(game.level().events.is_empty() && game.words().contains("Add an event on a clock"));
}

#[test]
fn leaving_or_closing_with_unsaved_work_asks_first() {
    let mut game = Game::editing(ROOM);
    game.tap(&[Space]);
    game.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    game.frames(3);
    assert!(game.page() == "Unsaved" && game.app.should_exit().is_none());
    game.tap(&[Escape, Escape]);
    game.choose("Leave the editor");
    game.choose("Throw them away");
    assert_eq!((game.page(), &*game.stored("mine.toml")), ("Workshop", ROOM));

    let mut game = Game::editing(ROOM);
    game.tap(&[Space]);
    game.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    game.frames(3);
    let entity = game.entry("Save");
    game.app.world_mut().trigger(Activate { entity });
    game.app.world_mut().flush();
    assert!(game.app.should_exit().is_some() && game.stored("mine.toml").contains("..#.."));
}

#[test]
fn an_outside_save_shows_at_once_beside_what_was_painted() {
    let mut game = Game::editing(ROOM);
    game.tap(&[Space]);
    fs::write(game.home.path().join("mine.toml"), format!("{ROOM}bombs.fuse = 0.1\n")).unwrap();
    game.until(|game| game.words().contains("Merged with what was saved outside: fuse 2.5 → 0.1"));
    assert!(game.rows()[1] == "..#.." && game.words().contains("cannot outrun their first bomb"));
    fs::write(game.home.path().join("mine.toml"), format!("{ROOM}bombs.fuse = oops\n")).unwrap();
    game.until(|game| game.words().contains("only a text editor can mend"));
    assert!(game.words().contains("Error on line 11") && game.words().contains("11 | bombs.fuse = oops"));
    game.holding(ControlLeft, &[KeyS]);
    assert!(game.stored("mine.toml").ends_with("oops\n"));
}

#[test]
fn a_trial_bomb_goes_off_and_leaves_the_level_as_it_was() {
    let mut game = Game::editing(ROOM);
    game.tap(&[KeyX, ArrowLeft, Space]);
    game.until(|game| game.get::<Flames>().burns(Tile::new(2, 1)));
    game.until(|game| !game.get::<Map>().is_crate(Tile::new(2, 1)));
    game.until(|game| game.get::<Map>().is_crate(Tile::new(2, 1)));
    assert!(!game.get::<Editor>().file.has_unsaved_work());
}

#[test]
fn a_file_with_errors_survives_every_tool_and_is_left_as_it_is() {
    for text in [
        "map.height = 8\nground.ice = 0.5\nname = ",
        "map.layout = '1..'\nbots.count = 7\nround.teams = [[1, 8], [1]]",
        "map = { layout = '1.#2', ground = ['~', '@'] }\nbots.count = 1",
        "monsters = [{ kind = 'blob', at = [[99, 99]] }, { kind = 'wisp', count = 200 }]",
    ] {
        let mut game = Game::editing(text);
        assert!(game.get::<Editor>().file.draft.error().is_some(), "{text}");
        for keys in [&[KeyR, KeyW][..], &[KeyX, Space], &[KeyB, Delete], &[KeyT], &[KeyG]] {
            game.tap(keys);
            game.frames(5);
        }
        assert_eq!(game.stored("mine.toml"), text);
    }
}

#[test]
fn a_new_maze_is_carved_before_it_is_shown_and_bots_test_it() {
    let mut game = Game::editing("round = { time = 3 }\nbots.difficulty = 'beginner'");
    let floors = |game: &Game| {
        game.get::<Map>().cells.tiles().filter(|&tile| !game.get::<Map>().is_wall(tile)).count()
    };
    game.tap(&[KeyG]);
    assert!(floors(&game) < 20 && game.get::<Players>().0.is_empty());
    game.until(|game| game.get::<Players>().0.len() == 4);
    game.tap(&[KeyR, KeyT]);
    game.until(|game| game.words().contains("200 of 200 rounds"));
    assert!(
        ["Spawn 4 wins", "Draws", "0:0", "to spawn 2"].iter().all(|words| game.words().contains(words)),
        "{}",
        game.words()
    );
}

#[test]
fn set_up_and_pause_open_a_copy_of_a_bundled_level_whose_settings_have_controls() {
    let mut game = Game::at_title();
    game.choose("Play");
    game.choose("For level makers");
    game.choose("Edit this level");
    game.tap(&[KeyL]);
    game.choose("bombs");
    game.step("fuse", 1);
    game.holding(ControlLeft, &[KeyS]);
    assert!(game.stored("data/levels/my-maze.toml").contains("\nfuse = 2.75              # seconds\n"));
    game.tap(&[Escape]);
    game.holding(ControlLeft, &[KeyW]);
    game.choose("Start");
    game.until(|game| game.phase() == Phase::Countdown);
    game.tap(&[Escape]);
    game.choose("Edit this level");
    assert_eq!((&*game.level().name, game.level().bombs.fuse), ("My Maze", 2.5));
}

#[test]
fn set_up_comes_back_from_the_editor_on_the_same_level_as_it_now_is() {
    let mut game = Game::at_title();
    let file = game.home.path().join("mine.toml");
    fs::write(&file, "description = 'Before'").unwrap();
    game.app.insert_resource(screens::setup::GivenLevel { source: Source::at(&file), seed: None });
    game.choose("Play");
    game.step("Maze", -1);
    assert!(game.words().contains("Before"));
    game.choose("For level makers");
    game.choose("Edit this level");
    fs::write(&file, "description = 'After'").unwrap();
    game.holding(ControlLeft, &[KeyW]);
    assert!(game.words().contains("After"), "{}", game.words());
}

#[test]
fn a_pack_is_made_from_the_workshop() {
    let mut game = Game::at_title();
    game.choose("Workshop");
    game.choose("New pack");
    for _ in 0..2 {
        game.choose("Add a stage");
        game.holding(ControlLeft, &[KeyW]);
    }
    game.step("Stage 2", -1);
    assert!(game.stored("data/levels/my-pack/pack.toml").contains("stages = [\"stage-2\", \"stage-1\"]"));
    game.choose("Play");
    assert!(game.page() == "Adventure" && game.words().contains("My pack"));
}

#[test]
fn what_is_dropped_opens_and_is_kept_without_overwriting_anything() {
    let (mut game, elsewhere) = (Game::at_title(), tempfile::tempdir().unwrap());
    let file = elsewhere.path().join("gift.toml");
    fs::write(&file, ROOM).unwrap();
    for kept in ["gift.toml", "gift-2.toml"] {
        game.drop_file(&file);
        game.until(|game| game.phase() == Phase::Waiting);
        game.tap(&[F6]);
        assert_eq!(game.stored(&format!("data/levels/{kept}")), ROOM);
    }
    fs::write(elsewhere.path().join("pack.toml"), "name = 'Gifts'\nstages = ['gift', '../gift']").unwrap();
    game.drop_file(elsewhere.path());
    assert!(
        game.page() == "Adventure" && game.words().contains("Gifts") && game.words().contains("Keep a copy")
    );

    let replay = crate::files::with_extension(Path::new("tests/golden"), "replay").remove(0);
    game.drop_file(&replay);
    game.tap(&[F6]);
    assert_eq!((game.get::<State<Screen>>().0, game.get::<Folders>().replays().list().len()), ("Replay", 1));
    game.drop_file(Path::new("README.md"));
    assert!(game.words().contains("README.md is not a level"));
}

#[test]
fn a_levels_own_picture_is_followed_through_each_save_and_a_bad_one_is_explained() {
    let mut game = Game::playing(CORRIDOR);
    let file = game.level_file().with_extension("theme.png");
    let sheet = crate::assets::read("sprites/themes/frost.png".as_ref()).unwrap();
    let small = crate::assets::read("sprites/icon.png".as_ref()).unwrap();
    for (bytes, problem) in [
        (&small[..], "it is 128 by 128"),
        (&sheet[..9000], "it is damaged"),
        (&vec![0; 17 << 20], "limit of 16 MiB"),
    ] {
        fs::write(&file, &sheet).unwrap();
        game.until(|game| game.get::<OwnArt>().picture.is_some());
        fs::write(&file, bytes).unwrap();
        game.until(|game| game.words().contains(problem));
        assert!(game.words().contains("1792 by 576") && game.get::<OwnArt>().picture.is_none());
    }
}

#[test]
fn a_long_list_of_levels_is_built_a_sheet_at_a_time() {
    let mut game = Game::at_title();
    let folder = game.get::<Folders>().levels();
    fs::create_dir_all(&folder).unwrap();
    (1..=600).for_each(|number| fs::write(folder.join(format!("level-{number}.toml")), "").unwrap());
    game.choose("Workshop");
    let shown =
        |game: &Game| ["level-250\n", "level-251\n", "level-600\n"].map(|name| game.words().contains(name));
    assert_eq!(shown(&game), [true, false, false]);
    game.choose("More");
    assert!(shown(&game) == [false, true, false] && game.words().contains("251 to 500 of"));
    game.choose("level-300");
    assert!(game.get::<Editor>().file.source.path.ends_with("level-300.toml"));
}

#[test]
fn a_drawn_map_gives_way_to_a_maze_only_when_asked_twice_and_can_be_got_back() {
    let text = format!("{ROOM}monsters = [{{ kind = 'blob', at = [[3, 1]] }}]\n");
    let mut game = Game::editing(&text);
    game.tap(&[KeyG, F5, Enter, KeyL]);
    game.choose("map");
    game.step("layout", 1);
    assert_eq!((game.page(), game.stored("mine.toml")), ("Remove drawing", text.clone()));
    game.choose("Replace it with a maze");
    game.holding(ControlLeft, &[KeyS]);
    assert!(!game.stored("mine.toml").contains("..+..") && game.level().monsters.len() == 1);
    game.tap(&[Escape, KeyV, Enter]);
    game.holding(ControlLeft, &[KeyS]);
    assert_eq!(game.stored("mine.toml"), text);
}

#[test]
fn work_that_was_not_saved_is_offered_by_the_workshop_and_by_its_level() {
    let mut game = Game::editing(ROOM);
    game.tap(&[Space]);
    let mut at_title = Game::launch(game.home.clone(), Launch::Title);
    assert!(at_title.words().contains("not saved last time"));
    at_title.choose("Workshop");
    at_title.choose("carry on");
    assert_eq!(at_title.rows()[1], "..#..");

    let mut again =
        Game::launch(game.home.clone(), Launch::Editor(Source::at(&game.home.path().join("mine.toml"))));
    again.frames(3);
    again.choose("Leave it in Earlier versions");
    assert_eq!(again.rows()[1], "..+..");
    again.tap(&[KeyV, Enter]);
    assert_eq!(again.rows()[1], "..#..");
}
