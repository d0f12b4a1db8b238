//! Level tests, and the random levels that other modules' tests share.

mod events;
mod ground;
mod hints;
mod messages;
mod reading;
mod reference;
mod seats;
mod winnable;

use super::events::THINGS;
use super::keys::{KEYS, Key, Kind};
use super::*;
use crate::game::{Deal, Lineup};
use crate::rules::{CurseKind, Item, Start};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

pub fn level(text: &str) -> Level {
    parse("test.toml", text.as_bytes()).unwrap_or_else(|report| panic!("{report}")).0
}

pub fn start_of(level: &Level, seed: u64) -> Start {
    Lineup::new(level, &[], false)
        .unwrap()
        .start(level, Deal { map_seed: seed, play_seed: seed, rotation: 0 })
}

/// A drawn map with everything thrown together, as keys of `[map]`. It has no lone warp.
pub fn jumbled_map(seats: usize) -> impl Strategy<Value = String> {
    let top = proptest::collection::vec(select(&b"..........##++!"[..]), 49);
    let under = proptest::collection::vec(select(&b".....~~~^>v<^>v<_"[..]), 49);
    let places = Just(Vec::from_iter(0..49_usize)).prop_shuffle();
    (top, under, places, 0..=3_usize).prop_map(move |(mut top, mut under, places, pairs)| {
        for (nth, &place) in places[..seats].iter().enumerate() {
            (top[place], under[place]) =
                (b'1' + nth as u8, if under[place] == b'_' { b'.' } else { under[place] });
        }
        for (nth, &place) in places[seats - 1..][..2 * pairs].iter().enumerate() {
            (top[place], under[place]) =
                (if top[place] == b'#' { b'.' } else { top[place] }, b"@&%"[nth / 2]);
        }
        let rows =
            |tiles: &[u8]| Vec::from_iter(tiles.chunks(7).map(|row| str::from_utf8(row).unwrap().to_owned()));
        format!("layout = {:?}, ground = {:?}", rows(&top), rows(&under))
    })
}

/// Entries of `events`, on tiles that are less than `side` across and down.
pub fn any_events(side: i16) -> impl Strategy<Value = String> {
    let tiles = || proptest::collection::vec([0..side, 0..side], 1..4);
    let cause = prop_oneof![
        (0..6).prop_map(|time| format!("time = {time}")),
        tiles().prop_map(|tiles| format!("step = {tiles:?}")),
        tiles().prop_map(|tiles| format!("blast = {tiles:?}, look = 'key'")),
        (1..3).prop_map(|wave| format!("wave = {wave}")),
        (0..20).prop_map(|left| format!("crates_left = {left}")),
    ];
    let thing = prop_oneof![
        4 => select(&THINGS[..7]).prop_map(|word| format!("put = '{word}'")),
        1 => select(&THINGS).prop_map(|word| format!("put = '{word}', say = 'x'")),
        1 => Just("put = 'lit_bomb', range = 3, fuse = 0.5".to_owned()),
        1 => Just("put = 'hound', speed = 9, hits = 2, phases = 2, facing = 'left', drops = 'gem'".to_owned()),
    ];
    let event = (cause, select(&["", "", "repeat = 0.1,", "repeat = 3,"]), thing, tiles(), any::<bool>());
    let event = event.prop_map(|(cause, repeat, thing, tiles, is_anywhere)| {
        let place = if is_anywhere && !thing.contains("floor") {
            format!("count = {}", tiles.len())
        } else {
            format!("at = {tiles:?}")
        };
        format!("{{ {cause}, {repeat} {thing}, {place} }}")
    });
    proptest::collection::vec(event, 0..12).prop_map(|events| events.join(", "))
}

/// A lively level with events, and without monsters, which no forecast follows.
pub fn eventful_level() -> impl Strategy<Value = Level> {
    (lively_level(), any_events(7)).prop_map(|(lively, events)| {
        let mut events = level(&format!("events = [{events}]")).events;
        events.retain(|event| {
            !event.put.as_deref().is_some_and(|put| crate::rules::MonsterKind::NAMES.contains(&put))
        });
        Level { events, ..lively }
    })
}

/// Small, short and full of items and ground, so that random play meets every rule.
pub fn lively_level() -> impl Strategy<Value = Level> {
    let maze = (3..6, 3..6, 0.0..0.6).prop_map(|(width, height, crates)| {
        format!("width = {}, height = {}, loops = 0.8, crates = {crates}", 2 * width + 1, 2 * height + 1)
    });
    let shares = select(&["", "ice = 0.3, belts = 0.3, pits = 0.1, warps = 2, barrels = 0.3,"]);
    let map = (prop_oneof![maze, jumbled_map(8)], shares, 0.5..15.0, select(&["all", "all", "bombs"]));
    let party = select(&[
        "",
        "",
        "friendly_fire = false, revenge = true, tie_break = 'score',",
        "revenge = true, revenge_returns = true,",
    ]);
    let goal = select(&["survive", "survive", "survive", "knockouts", "paint", "crown", "holdout"]);
    let party = (party, goal, select(&["", "", "lives = 0,", "lives = 2,"]), 0.0..3.0).prop_map(
        |(party, goal, lives, respawn)| format!("{party} goal = '{goal}', {lives} respawn = {respawn},"),
    );
    let round = (select(&["die", "bubble"]), select(&["[]", "[[1, 2]]"]), 0..12, party);
    let numbers = (2..8, 0.5..15.0, 1..5, 0.2..3.0, 0.05..1.0, 1.0..30.0);
    (map, round, numbers, subsequence(Item::NAMES, 0..9)).prop_map(|(map, round, numbers, items)| {
        let ((map, shares, belt_speed, carries), (on_hit, teams, closing, party)) = (map, round);
        let (bots, speed, bombs, fuse, flame, kick) = numbers;
        let weights = Vec::from_iter(Item::NAMES.iter().map(|name| format!("{name} = 1"))).join(", ");
        level(&format!(
            "map = {{ {map} }}
            ground = {{ {shares} belt_speed = {belt_speed}, belt_carries = '{carries}' }}
            players = {{ speed = {speed}, bombs = {bombs}, items = {items:?}, max_shields = 2 }}
            bombs = {{ fuse = {fuse}, flame = {flame}, kick_speed = {kick} }}
            bots.count = {bots}
            items = {{ chance = 0.8, shield_time = 3, curse_time = 3, curses = {:?}, weights = {{ {weights} }} }}
            round = {{ {party} time = 12, sudden_death = {closing}, on_hit = '{on_hit}', bubble_time = 2, teams = {teams} }}",
            CurseKind::NAMES,
        ))
    })
}

/// A value that the key accepts, often at an end of its range.
fn any_value(key: &Key) -> BoxedStrategy<String> {
    let number = |least: f64, most: f64| {
        prop_oneof![Just(least), Just(most), least..=most, least..=least + (most - least) / 20.0]
    };
    match key.kind {
        Kind::Whole(least, most) => {
            number(least as f64, if key.heading == "map" { 31.0 } else { most as f64 })
                .prop_map(|value| value.round().to_string())
                .boxed()
        }
        Kind::Number(least, most) | Kind::ZeroOr(least, most) => {
            number(least, most).prop_map(|value| value.to_string()).boxed()
        }
        Kind::Word(words) => select(words).prop_map(|word| format!("'{word}'")).boxed(),
        Kind::Difficulties => select(&Difficulty::NAMES).prop_map(|word| format!("'{word}'")).boxed(),
        Kind::Items => subsequence(Item::NAMES, 0..=10).prop_map(|items| format!("{items:?}")).boxed(),
        Kind::Pool(words) => subsequence(words, 1..=words.len()).prop_map(|pool| format!("{pool:?}")).boxed(),
        Kind::GroundDrawing => Just("'~>>@.@<<'".to_owned()).boxed(),
        Kind::Weights => select(&["{}", "{ skull = 1 }", "{ remote = 9, kick = 1000, punch = 500 }"])
            .prop_map(str::to_owned)
            .boxed(),
        Kind::Teams => select(&["[[1, 2]]", "[[1], [], [2, 3]]"]).prop_map(str::to_owned).boxed(),
        Kind::Layout => select(&[
            "'12345678'",
            "['1#2+', '3?4u', '5678']",
            "['1', '2', '3', '4', 'M', 'k']",
            "['1$2|', '3Dd4']",
        ])
        .prop_map(str::to_owned)
        .boxed(),
        Kind::Goals => select(&[
            "'survive'",
            "'crates'",
            "'exit'",
            "['monsters', 'exit']",
            "'knockouts'",
            "'paint'",
            "'crown'",
            "'holdout'",
        ])
        .prop_map(str::to_owned)
        .boxed(),
        Kind::Medals => Just("[90, 60.5, 40]".to_owned()).boxed(),
        Kind::Monsters | Kind::Tiles => select(&[
            "[{ kind = 'hound', count = 9 }, { kind = 'king' }]",
            "[{ kind = 'wisp', at = [[0, 0]] }]",
            "[{ kind = 'drake', hits = 20, phases = 2, speed = 15 }, { kind = 'beetle', facing = 'up', drops = 'egg' }]",
        ])
        .prop_map(str::to_owned)
        .boxed(),
        Kind::Events => any_events(1).prop_map(|events| format!("[{events}]")).boxed(),
        Kind::Switch => any::<bool>().prop_map(|is_on| is_on.to_string()).boxed(),
        Kind::Stages | Kind::Names => unreachable!("only a pack has them"),
        Kind::Seats => select(&[
            "{}",
            "{ 1 = { speed = 9.5, items = ['kick'] }, 2 = { range = 9, character = 'Pip' } }",
            "{ 1 = { bombs = 9, reaction = 0, aggression = 3, greed = 0, caution = 0.5 } }",
        ])
        .prop_map(str::to_owned)
        .boxed(),
        Kind::Text(..) => Just("'x'".to_owned()).boxed(),
    }
}

/// A file that sets some keys. It may contradict itself.
pub fn any_file() -> impl Strategy<Value = String> {
    let lines = KEYS.iter().map(|key| {
        let value = any_value(key);
        let path = if key.heading.is_empty() {
            key.name.to_owned()
        } else {
            format!("{}.{}", key.heading, key.name)
        };
        proptest::option::weighted(
            match key.name {
                "layout" => 0.2,
                "ground" => 0.02,
                _ => 0.45,
            },
            value,
        )
        .prop_map(move |value| value.map(|value| format!("{path} = {value}\n")).unwrap_or_default())
    });
    lines.collect::<Vec<_>>().prop_map(|lines| lines.concat())
}
