//! Seeded random keys and clicks, from each way into the game. `MONKEY_SECONDS` says for how long.

use super::Window;
use crate::Home;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use std::collections::BTreeSet;
use std::process::Command;
use std::time::{Duration, Instant};

const STEERING: &str =
    "Up Down Left Right Up Down Left Right Down Down Return Return Return space Escape Tab";
const OTHERS: &str = "a b d e f g h i k l m n r s t w x 7 period quotedbl plus minus slash Home Delete BackSpace \
    F1 F2 F3 F5 ctrl+z ctrl+y ctrl+s ctrl+w ctrl+Left ctrl+Right ctrl+Up ctrl+Down shift+Down shift+Tab";

/// Each start is a command line, and the keys that lead on from it.
const STARTS: [(&str, &str); 12] = [
    ("", "Return"),
    ("jumble --edit", "l"),
    ("adventure --language ja", "Return"),
    ("mine.toml --edit --language zh-Hans", "t"),
    ("--language fr", "Up Up Return"),
    ("mine.toml --language ko", "space"),
    ("games/round-00001.replay", "Up"),
    ("--language es", "Down Down Down Return"),
    ("", "Down Down Return"),
    ("--language de", "Down Down Down Down Return"),
    ("mine.toml --host --language pt-BR", "Return"),
    ("", "Down Down Down Down Down Return"),
];

fn gesture(dice: &mut impl Rng) -> String {
    let mut place =
        || format!("mousemove {} {} sleep 0.05", dice.random_range(0..800), dice.random_range(0..600));
    let (from, to) = (place(), place());
    match dice.random_range(0..10) {
        0..=4 => format!("key {}", STEERING.split(' ').choose(dice).unwrap()),
        5..=6 => format!("key {}", OTHERS.split_whitespace().choose(dice).unwrap()),
        7..=8 => format!("{from} click {}", [1, 1, 1, 3, 4, 5].choose(dice).unwrap()),
        _ => format!("{from} mousedown {0} {to} mouseup {0}", dice.random_range(1..=3)),
    }
}

#[test]
fn nothing_that_is_pressed_stops_the_game_or_spoils_a_file() {
    let seconds = std::env::var("MONKEY_SECONDS").map_or(10, |seconds| seconds.parse().unwrap());
    let home = Home::new();
    home.write("mine.toml", "map = { width = 7, height = 7 }\nround = { time = 5, wins = 1, countdown = 0 }");
    home.run("arena maze --rounds 1 --record games").success();
    let (mut pages, mut gestures, mut spent) = (BTreeSet::new(), 0, Duration::ZERO);
    let (total, mut starts) = (Duration::from_secs(seconds), STARTS.iter().cycle().zip(0..));
    while spent < total {
        let ((line, keys), seed) = starts.next().unwrap();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut window = Window::open(&home, &Vec::from_iter(line.split_whitespace()));
        window.xdotool("search --name Blastmaze windowmove 0 0 windowsize 800 600");
        window.expect("fps");
        window.xdotool(&format!("key --delay 100 {keys}"));
        let began = Instant::now();
        while began.elapsed() < (total / 2).min(Duration::from_secs(30))
            && window.game.0.try_wait().unwrap().is_none()
        {
            window.xdotool(&format!("{} sleep 0.06", gesture(&mut dice)));
            gestures += 1;
        }
        spent += began.elapsed();
        Command::new("kill").arg(window.game.0.id().to_string()).output().unwrap();
        let (status, log) = (window.game.0.wait().unwrap(), Vec::from_iter(&window.log));
        let errors =
            Vec::from_iter(log.iter().filter(|line| line.contains("ERROR") || line.contains("panicked")));
        assert!(
            matches!(status.code(), Some(0 | 130)) && errors.is_empty(),
            "seed {seed}: {}",
            log.join("\n")
        );
        pages.extend(log.iter().filter_map(|line| Some(line.split_once(": page ")?.1.to_owned())));
        log.iter().filter(|line| line.contains("misfit")).for_each(|line| println!("seed {seed}: {line}"));
        let check = crate::err(&home.run("check mine.toml"));
        assert!(
            std::fs::read_to_string(home.path("mine.toml")).unwrap().parse::<toml::Table>().is_ok(),
            "{check}"
        );
    }
    println!("{gestures} gestures, on the pages {pages:?}");
    assert!(!pages.is_empty());
}
