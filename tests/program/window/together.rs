//! Two real windows in one room, over loopback.

use super::{Screen, Window, wait_until};
use crate::Home;
use std::path::Path;

/// Each seat has an item to its right, and no way out of its own bomb.
const CELLS: &str =
    "map.layout = '1r#2b'\nbots.count = 1\nround = { wins = 1, countdown = 1, sudden_death = 0 }";

#[test]
fn two_windows_play_each_other_and_save_the_same_replay() {
    let [hosts_home, guests_home] = [Home::new(), Home::new()];
    hosts_home.write("level.toml", CELLS);
    let screen = Screen::of("800x600x24");
    let other_screen = Screen::in_turn(screen.turn.clone(), "800x600x24");
    let host = Window::launch(screen, &hosts_home, &["level.toml", "--host"], &[]);
    let opened = host.expect("the invitation is");
    let guest =
        Window::launch(other_screen, &guests_home, &["--join", opened.rsplit(' ').next().unwrap()], &[]);
    host.expect("has joined");
    for window in [&guest, &host] {
        window.xdotool("search --sync --onlyvisible --name Blastmaze windowfocus --sync");
        window.let_it_draw();
    }
    host.press("Return", "round running");
    guest.expect("round running");
    for (window, other, seat) in [(&guest, &host, 1), (&host, &guest, 0)] {
        window.xdotool("keydown Right sleep 1 keyup Right");
        other.expect(&format!("Collected {{ seat: {seat}"));
    }
    guest.xdotool("key space");
    let replays = [&host, &guest].map(|window| {
        window.expect("Placed { seat: 1");
        let saved = window.expect("replay saved");
        window.expect("page Results");
        std::fs::read(Path::new(saved.split('"').nth(1).unwrap())).unwrap()
    });
    assert!(replays[0] == replays[1]);
    drop(host);
    guest.expect("page Parted");
}

#[test]
fn a_guest_that_is_interrupted_leaves_no_copy_of_the_level() {
    let (hosts_home, guests_home, scratch) = (Home::new(), Home::new(), tempfile::tempdir().unwrap());
    let screen = Screen::of("800x600x24");
    let other_screen = Screen::in_turn(screen.turn.clone(), "800x600x24");
    let host = Window::launch(screen, &hosts_home, &["--host"], &[]);
    let opened = host.expect("the invitation is");
    let join = ["--join", opened.rsplit(' ').next().unwrap()];
    let guest =
        Window::launch(other_screen, &guests_home, &join, &[("TMPDIR", scratch.path().to_str().unwrap())]);
    let folders = || std::fs::read_dir(scratch.path()).unwrap().count();
    wait_until("the level arrives", || folders() == 1);
    drop(guest);
    assert_eq!(folders(), 0);
}
