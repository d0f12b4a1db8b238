//! A level written out in full, with a comment on every key.

use super::keys::{BROOD_KEYS, EVENT_KEYS, KEYS, Key, Kind, SEAT_KEYS, written};
use super::layout::legend;
use super::schema::{Difficulties, Level};
use serde_json::{Value, json};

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
    for key in KEYS.iter().filter(|key| !matches!(key.kind, Kind::Monsters | Kind::Events | Kind::Seats)) {
        if key.heading != std::mem::replace(&mut heading, key.heading) {
            text += &format!("\n[{heading}]");
        }
        text += &format!("\n# {} ({}).\n", key.purpose(), key.kind.allowed());
        if matches!(key.kind, Kind::Layout) {
            text += &commented(&legend());
        }
        text += &setting(key, level, key.of(&values), key.of(&defaults));
    }
    let seats = values["seat"].as_object().into_iter().flatten();
    let seats = seats.map(|(seat, values)| (format!("[seat.{seat}]"), values));
    let sample = ("[seat.2]", json!({"bombs": 3, "character": "Tusk"}));
    text += &tables("One seat's own settings", &SEAT_KEYS, seats, sample);
    let listed = |name: &'static str| {
        values[name].as_array().into_iter().flatten().map(move |values| (format!("[[{name}]]"), values))
    };
    let sample = ("[[monsters]]", json!({"kind": "blob", "count": 3}));
    text += &tables("Monsters, one kind under each heading", &BROOD_KEYS, listed("monsters"), sample);
    let sample = ("[[events]]", json!({"time": 30, "repeat": 10, "put": "lit_bomb", "count": 2}));
    text + &tables("Things that happen, each with one cause", &EVENT_KEYS, listed("events"), sample)
}

/// Headings that can be given several times, or else a sample of one. They come last, as each takes the
/// lines after it.
fn tables<'a>(
    purpose: &str,
    keys: &[Key],
    given: impl Iterator<Item = (String, &'a Value)>,
    sample: (&str, Value),
) -> String {
    let purposes =
        keys.iter().map(|key| format!("# {}: {} ({}).\n", key.name, key.purpose(), key.kind.allowed()));
    let table = |heading: &str, values: &Value| {
        let lines = keys
            .iter()
            .filter_map(|key| Some(format!("{} = {}\n", key.name, written(values.get(key.name)?))));
        format!("{heading}\n{}", String::from_iter(lines))
    };
    let given = Vec::from_iter(given.map(|(heading, values)| table(&heading, values)));
    let tables = if given.is_empty() {
        commented(&table(sample.0, &sample.1))
    } else {
        format!("\n{}", given.join("\n"))
    };
    format!("\n# {purpose}.\n{}{tables}", String::from_iter(purposes))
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
        "reaction" if value.is_null() => commented(&line(&0.4.into())),
        "supply" if value.is_null() => commented(&line(&10.into())),
        "seed" if value.is_null() => commented(&line(&7.into())),
        "sudden_death" if level.round.sudden_death.is_none() => commented(&line(value)),
        "lives" if level.round.lives.is_none() => commented(&line(value)),
        "count" if matches!(level.bots.difficulty, Difficulties::Each(_)) => commented(&line(value)),
        _ if value.is_null() => commented(&line(default)),
        _ => line(value),
    }
}

fn commented(lines: &str) -> String {
    lines.lines().map(|line| format!("# {line}\n")).collect()
}
