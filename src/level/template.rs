//! A level written out in full, with a comment on every key.

use super::keys::{BROOD_KEYS, KEYS, Key, Kind, written};
use super::layout::legend;
use super::schema::{Difficulties, Level};
use serde_json::Value;

const INTRODUCTION: &str = "\
# A Blastmaze level. Play it with `blastmaze FILE`, and keep the game open while you edit:
# each save restarts the round with your changes. Every setting is optional, and a line
# that starts with # is a comment.
";

const SAMPLE_LAYOUT: &str = "\
###########
#1.??5??.3#
#.#?#.#?#.#
#??+.k.+??#
#7#.#B#.#8#
#..+.p.+..#
#.#?#.#?#.#
#4.??6??.2#
###########
";

const SAMPLE_GROUND: &str = "\
...........
.~~~~~~~~~.
...........
.@.>>>>>.@.
...........
...<<<<<...
...........
.~~~~~~~~~.
...........
";

pub fn template(level: &Level) -> String {
    let (values, defaults) = (level.to_json(), Level::default().to_json());
    let mut text = INTRODUCTION.to_owned();
    let mut heading = "";
    for key in KEYS.iter().filter(|key| !matches!(key.kind, Kind::Monsters)) {
        if key.heading != std::mem::replace(&mut heading, key.heading) {
            text += &format!("\n[{heading}]");
        }
        text += &format!("\n# {} ({}).\n", key.purpose, key.kind.allowed());
        if matches!(key.kind, Kind::Layout) {
            text += &commented(&legend());
        }
        text += &setting(key, level, key.of(&values), key.of(&defaults));
    }
    text + &monsters(&values["monsters"])
}

/// They come last, as each heading takes the lines after it.
fn monsters(broods: &Value) -> String {
    let purposes =
        BROOD_KEYS.iter().map(|key| format!("# {}: {} ({}).\n", key.name, key.purpose, key.kind.allowed()));
    let brood = |brood: &Value| {
        let lines = BROOD_KEYS
            .iter()
            .filter_map(|key| Some(format!("{} = {}\n", key.name, written(brood.get(key.name)?))));
        format!("[[monsters]]\n{}", String::from_iter(lines))
    };
    let broods = Vec::from_iter(broods.as_array().into_iter().flatten().map(brood));
    let sample = || commented(&brood(&serde_json::json!({"kind": "blob", "count": 3})));
    let broods = if broods.is_empty() { sample() } else { broods.join("\n") };
    format!("\n# Monsters, one kind under each heading.\n{}{broods}", String::from_iter(purposes))
}

/// A key that is unset, or that follows from another, is shown commented out.
fn setting(key: &Key, level: &Level, value: &Value, default: &Value) -> String {
    let line = |value: &Value| format!("{} = {}\n", key.name, written(value));
    // A ground drawing may have any character in it.
    let drawing = |rows: &str| {
        format!("{} = \"\"\"\n{}\"\"\"\n", key.name, rows.replace('\\', "\\\\").replace('"', "\\\""))
    };
    match key.name {
        "layout" => value.as_str().map_or_else(|| commented(&drawing(SAMPLE_LAYOUT)), drawing),
        "ground" => value.as_str().map_or_else(|| commented(&drawing(SAMPLE_GROUND)), drawing),
        "medals" if value.is_null() => commented(&line(&[90, 60, 40].into())),
        "seed" if value.is_null() => commented(&line(&7.into())),
        "sudden_death" if level.round.sudden_death.is_none() => commented(&line(value)),
        "count" if matches!(level.bots.difficulty, Difficulties::Each(_)) => commented(&line(value)),
        _ if value.is_null() => commented(&line(default)),
        _ => line(value),
    }
}

fn commented(lines: &str) -> String {
    lines.lines().map(|line| format!("# {line}\n")).collect()
}
