//! A real window under Xvfb, worked by real key presses. The game's debug log says what happened.

mod languages;
mod machines;
mod monkey;
#[cfg(feature = "network")]
mod together;

use crate::{Home, err, json, out};
use assert_cmd::assert::OutputAssertExt;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Software rendering is slow enough without a second window beside it.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

const NO_VULKAN: [(&str, &str); 2] = [("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];

struct Running(Child);

impl Drop for Running {
    /// By a signal that lets Xvfb clear its lock and socket away.
    fn drop(&mut self) {
        let _ = Command::new("kill").arg(self.0.id().to_string()).output();
        let _ = self.0.wait();
    }
}

#[track_caller]
fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

struct Screen {
    display: String,
    _server: Running,
    turn: Rc<MutexGuard<'static, ()>>,
}

impl Screen {
    fn new() -> Self {
        Self::of("1280x720x24")
    }

    /// Width, height and bits a pixel.
    fn of(mode: &str) -> Self {
        Self::in_turn(Rc::new(ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner)), mode)
    }

    fn in_turn(turn: Rc<MutexGuard<'static, ()>>, mode: &str) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", mode])
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("Xvfb is needed; scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server, turn }
    }

    /// A Wayland screen whose one window is made to fill it. Its socket is in `home`.
    fn kiosk(home: &Home) -> Self {
        let turn = Rc::new(ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner));
        let server = Command::new("weston")
            .args(["--no-config", "--backend=headless-backend.so", "--use-pixman", "--shell=kiosk-shell.so"])
            .args(["--width=1366", "--height=768", "--socket=wayland"])
            .env("XDG_RUNTIME_DIR", home.path(""))
            .stderr(Stdio::null())
            .spawn();
        let server = Running(server.expect("Weston is needed; scripts/test installs it"));
        let socket = home.path("wayland");
        wait_until("Weston starts", || socket.exists());
        Self { display: socket.display().to_string(), _server: server, turn }
    }

    fn variable(&self) -> &str {
        if self.display.starts_with(':') { "DISPLAY" } else { "WAYLAND_DISPLAY" }
    }
}

struct Window {
    game: Running,
    log: Receiver<String>,
    screen: Screen,
}

impl Window {
    fn open(home: &Home, arguments: &[&str]) -> Self {
        Self::open_with(home, arguments, &[])
    }

    fn open_with(home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let window = Self::launch(Screen::new(), home, arguments, variables);
        window.xdotool("search --sync --onlyvisible --name Blastmaze windowfocus --sync");
        window
    }

    fn launch(screen: Screen, home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = home.command(arguments);
        command
            .env(screen.variable(), &screen.display)
            .env("XDG_RUNTIME_DIR", home.path(""))
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env("RUST_LOG", "error,iroh=off,blastmaze=debug")
            .env("NO_COLOR", "1")
            .envs(variables.iter().copied())
            .env("PATH", home.path("bin"))
            .env("ALSA_CONFIG_PATH", home.path("no-sound.conf"))
            .stderr(Stdio::piped());
        let mut game = Running(command.spawn().unwrap());
        let (lines, log) = channel();
        let stderr = BufReader::new(game.0.stderr.take().unwrap());
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });
        Self { game, log, screen }
    }

    fn xdotool(&self, line: &str) -> String {
        let mut command = Command::new("timeout");
        command.args(["60", "xdotool"]).args(line.split(' ')).env("DISPLAY", &self.screen.display);
        out(&command.assert().success())
    }

    /// The next line of the log that has this in it.
    #[track_caller]
    fn expect(&self, wanted: &str) -> String {
        self.until(wanted).lines().last().unwrap_or_default().to_owned()
    }

    /// The log, up to and with the next line that has this in it.
    #[track_caller]
    fn until(&self, wanted: &str) -> String {
        let (deadline, mut passed) = (Instant::now() + Duration::from_secs(60), String::new());
        while let Ok(line) = self.log.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            passed += &format!("{line}\n");
            if line.contains(wanted) {
                return passed;
            }
        }
        panic!("the game never logged {wanted:?}, only:\n{passed}");
    }

    /// A page takes no presses until it has been seen. Frame times are logged every two seconds.
    fn let_it_draw(&self) {
        self.expect("fps");
        self.expect("fps");
    }

    #[track_caller]
    fn press(&self, keys: &str, wanted: &str) {
        self.xdotool(&format!("key --delay 60 {keys}"));
        self.expect(wanted);
    }
}

/// Seat 1 walks over an item to a dead end, where their own bomb ends the match.
const DEAD_END: &str =
    "map.layout = '1.r.#2'\nbots.count = 1\nround = { wins = 1, countdown = 1, sudden_death = 0 }";

#[test]
fn the_player_moves_a_bomb_goes_off_and_the_round_ends() {
    let home = Home::new();
    home.write("level.toml", DEAD_END);
    let window = Window::open(&home, &["level.toml"]);
    window.expect("round running");
    window.xdotool("keydown Right");
    window.expect("Collected { seat: 0, item: Range, tile: Tile { x: 2, y: 0 } }");
    window.xdotool("keyup Right");
    window.press("space", "Placed { seat: 0");
    window.expect("Exploded");
    let saved = window.expect("replay saved");
    let replay =
        json(home.command(&["replay", saved.split('"').nth(1).unwrap(), "--verify", "--json"]).assert());
    assert_eq!((&replay["winners"][0], &replay["players"][0]["death"]["owner"]), (&2.into(), &1.into()));

    home.write("level.toml", format!("{DEAD_END}\nbombs.fuse = 1.5"));
    window.expect("reloaded level.toml: fuse 2.5 → 1.5");
}

#[test]
fn from_the_title_through_set_up_a_match_pause_and_results_and_back() {
    let home = Home::new();
    home.write(".local/share/blastmaze/levels/mine.toml", DEAD_END);
    let mut window = Window::open(&home, &[]);
    window.expect("page Title");
    window.let_it_draw();
    window.press("Return", "page Setup");
    window.let_it_draw();
    window.press("Down sleep 1 key Left sleep 1 key Up Return", "round running");
    window.press("Escape", "page Pause");
    window.let_it_draw();
    window.press("Return", "back to None");
    window.press("space", "page Results");
    window.let_it_draw();
    window.press("Escape", "page Title");
    window.let_it_draw();
    window.xdotool("key --delay 60 Up Return");
    assert!(window.game.0.wait().unwrap().success());
}

#[test]
fn the_pointer_chooses_an_entry_when_it_moves_and_not_when_the_window_does() {
    let home = Home::new();
    let window = Window::open(&home, &[]);
    window.let_it_draw();
    window
        .xdotool("search --name Blastmaze windowmove 90 20 windowunmap --sync windowmap --sync windowfocus");
    window.let_it_draw();
    window.press("Return", "page Setup");
    window.let_it_draw();
    window.press("Escape", "back to Title");
    window.xdotool("sleep 1 mousemove 650 310 sleep 1");
    window.press("Return", "page Adventure");
}

#[test]
fn entity_counts_do_not_grow_over_many_rounds() {
    let home = Home::new();
    let level = "seed = 1\nplayers = { bombs = 3, speed = 8 }\nbombs.fuse = 0.8\nitems.chance = 1\nround = { countdown = 0, wins = 99 }";
    home.write("level.toml", level);
    let window = Window::open(&home, &["level.toml", "--watch"]);
    // Each round is left in full swing, with its bombs, debris and sounds about.
    let mut counts: Vec<u32> = Vec::new();
    for _ in 0..16 {
        counts.push(window.expect("round dealt").rsplit(' ').next().unwrap().parse().unwrap());
        window.expect("CrateCleared");
        window.xdotool("key r");
    }
    let [early, late] = [&counts[2..6], &counts[12..]].map(|counts| counts.iter().sum::<u32>() / 4);
    assert!(late <= early + 30, "{counts:?}");
}

#[test]
fn without_a_display_or_a_driver_there_is_one_plain_sentence() {
    let home = Home::new();
    let message = err(&home.run("maze").code(1));
    assert!(message.starts_with("error: there is no display") && message.lines().count() == 1, "{message}");
    let screen = Screen::new();
    let no_driver = home
        .command(&["maze"])
        .env("DISPLAY", &screen.display)
        .envs(NO_VULKAN)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
        .assert();
    let message = err(&no_driver.code(1));
    assert!(
        message.starts_with("error: no usable graphics driver") && message.lines().count() == 1,
        "{message}"
    );
}

#[test]
fn without_vulkan_it_draws_with_opengl() {
    let home = Home::new();
    let window = Window::open_with(&home, &["jumble", "--watch"], &NO_VULKAN);
    window.expect("drawing with gl");
    window.expect("Exploded");
}

#[test]
fn a_signal_in_mid_round_saves_its_replay_which_plays_when_named_like_a_level() {
    for signal in ["-INT", "-TERM"] {
        let home = Home::new();
        let mut window = Window::open(&home, &["maze", "--watch"]);
        window.expect("Placed");
        Command::new("kill").args([signal, &window.game.0.id().to_string()]).assert().success();
        assert_eq!(window.game.0.wait().unwrap().code(), Some(130));
        drop(window);
        let mut saved = std::fs::read_dir(home.path(".local/share/blastmaze/replays/recent")).unwrap();
        let file = saved.next().unwrap().unwrap().path();
        let file = file.to_str().unwrap();
        assert_eq!(json(home.command(&["replay", file, "--json"]).assert())["outcome"], "unfinished");
        Window::open(&home, &[file]).expect("replay at tick 0");
    }
}

#[test]
fn every_screen_survives_any_size_of_window() {
    let home = Home::new();
    // Too large to show whole, so the camera follows and there is a minimap.
    let level = "map = { width = 41, height = 41 }\nbots.count = 0\nround = { countdown = 0, time = 0 }";
    home.write(".local/share/blastmaze/levels/mine.toml", level);
    let window = Window::open(&home, &[]);
    let squeeze = || {
        for size in ["50 720", "1 1", "1280 3", "20000 40", "800 600"] {
            window.xdotool(&format!("search --name Blastmaze windowsize {size} sleep 0.4"));
        }
        window.log.try_iter().for_each(drop);
        window.expect("fps");
    };
    window.expect("page Title");
    squeeze();
    window.press("Return", "page Setup");
    squeeze();
    window.press("Down sleep 1 key Left sleep 1 key Up Return", "round running");
    squeeze();
    window.press("Escape", "page Pause");
    squeeze();
    window.press("Up Return", "page Title");
    window.let_it_draw();
    window.press("Down Down Down Down Down Down Return", "page Replays");
    squeeze();
    window.press("Return", "replay at tick 0");
    squeeze();
    window.xdotool("key Escape");
    window.let_it_draw();
    window.press("Escape", "back to Title");
    window.let_it_draw();
    window.press("Up Up Return", "page Workshop");
    window.let_it_draw();
    window.press("Return", "editing");
    squeeze();
}

#[test]
fn the_first_window_fits_the_screen_and_what_the_machine_lacks_is_said_once() {
    let home = Home::new();
    home.write(".config/blastmaze/settings.json", "{\"music\": 101}");
    let mut window = Window::open(&home, &[]);
    let mut log = Vec::new();
    while log.iter().filter(|line: &&String| line.contains("fps")).count() < 2 {
        log.push(window.expect(""));
    }
    for said in ["`music` is 101", "Drawing without a graphics card", "There is no sound device"] {
        assert_eq!(log.iter().filter(|line| line.contains(said)).count(), 1, "{log:#?}");
    }
    assert!(!log.iter().any(|line| line.contains("ALSA lib")), "{log:#?}");
    assert!(window.xdotool("search --name Blastmaze getwindowgeometry").contains("1101x619"));
    assert_eq!(window.game.0.try_wait().unwrap(), None);
}

#[test]
fn a_level_is_painted_with_the_mouse_saved_and_played() {
    let home = Home::new();
    let level =
        "# Mine\r\nbots.count = 0\r\nround.countdown = 0\r\nmap.layout = ['1....', '.....', '....+']\r\n";
    home.write("level.toml", level);
    let window = Window::open(&home, &["level.toml", "--edit"]);
    window.expect("editing");
    window.xdotool("search --name Blastmaze windowmove 0 0 windowsize 1280 720");
    window.let_it_draw();
    // Tiles are 158 pixels across, and the middle one is at 758, 352.
    let at = |x: i32, y: i32| format!("mousemove {} {} sleep 0.3", 758 + 158 * (x - 2), 352 + 158 * (y - 1));
    window.xdotool(&format!("{} mousedown 1 {} mouseup 1", at(0, 1), at(3, 1)));
    window.xdotool(&format!("{} click 3", at(2, 1)));
    window.xdotool("mousemove 134 377 sleep 0.5 click 1 sleep 0.5");
    window.xdotool(&format!("{} click 1", at(2, 0)));
    window.xdotool("mousemove 1215 25 sleep 0.5 click 1");
    window.expect("round running");
    let saved = std::fs::read_to_string(home.path("level.toml")).unwrap();
    assert_eq!(saved, level.replace("'1....', '.....'", "'1.r..', '##.#.'"));
    window.xdotool("keydown Right");
    window.expect("Collected { seat: 0, item: Range");
    window.xdotool("keyup Right");
    window.press("F5", "editing");
}

#[test]
fn a_text_editor_is_given_the_files_path_and_the_round_waits_for_it() {
    let home = Home::new();
    home.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened\nexit 3");
    Command::new("chmod").arg("+x").arg(home.path("bin/xdg-open")).assert().success();
    let window = Window::open(&home, &[]);
    window.let_it_draw();
    window.press("Return", "page Setup");
    window.let_it_draw();
    window.press("Up Return", "page Maker");
    window.let_it_draw();
    window.press("Down Return", "levels/my-maze.toml. Each save");
    assert!(window.expect("No editor would open").contains("levels/my-maze.toml"));
    assert!(std::fs::read_to_string(home.path("opened")).unwrap().ends_with("levels/my-maze.toml\n"));
    // Longer than the countdown.
    let mut samples = 0;
    while samples < 3 {
        let line = window.expect("");
        assert!(!line.contains("round running"));
        samples += u32::from(line.contains("fps"));
    }
}
