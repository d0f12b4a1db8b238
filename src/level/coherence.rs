//! Checks that span several keys, and the values that follow from others.

use super::diagnostic::Diagnostics;
use super::parse::{Places, Seats};
use super::schema::{Difficulties, GroundKeys, Level, MapKeys};
use crate::rules::items::Gain;

/// The keys whose values can make an error here.
pub const KEYS: [&str; 11] = [
    "width",
    "height",
    "ground",
    "time",
    "sudden_death",
    "count",
    "difficulty",
    "layout",
    "teams",
    "goal",
    "target",
];

pub fn check(level: &mut Level, seats: Seats, places: &Places, found: &mut Diagnostics) {
    settle_size(&mut level.map, places, found);
    check_ground_shares(level, places, found);
    settle_seats(level, seats, places, found);
    super::goals::check_monsters(level, places, found);
    super::event_checks::check_tiles(level, places, found);
    check_starting_items(level, places, found);
    super::scoring::check(level, places, found);
    let time = level.round.time;
    match level.round.sudden_death {
        Some(closing) if closing > 0.0 && time == 0.0 => {
            found.warn(
                places.of("sudden_death"),
                "there is no sudden death without a clock",
                "set `time`, or take `sudden_death` out",
            );
        }
        Some(closing) if closing > time => {
            let problem = format!("`sudden_death` is {closing} seconds, and the whole round only {time}");
            found.error(
                places.of("sudden_death"),
                problem,
                "make it no more than `time`, or take it out to get 30% of `time`",
            );
        }
        _ => {}
    }
    if level.items.chance > 0.0 && level.items.weights.values().all(|&weight| weight == 0) {
        found.warn(
            places.of("weights"),
            "every weight is 0, so no crate hides an item",
            "give an item a weight, or set `chance = 0`",
        );
    }
}

fn check_starting_items(level: &Level, places: &Places, found: &mut Diagnostics) {
    let settings = level.settings();
    let mut kit = level.outfit().bare_kit();
    for &item in &level.players.items {
        let before = kit;
        kit = kit.with(item, &settings);
        let cap = match item.description().gain {
            Gain::OneBomb => "max_bombs",
            Gain::OneRange | Gain::FullRange => "max_range",
            Gain::OneShield => "max_shields",
            Gain::OneSpeed => "max_speed",
            Gain::Ability | Gain::Replacing(_) | Gain::Curse | Gain::Mount => continue,
        };
        if kit == before {
            let problem = format!("a starting \"{}\" does nothing, because `{cap}` is reached", item.name());
            return found.warn(places.of("items"), problem, format!("raise `{cap}`, or take the item out"));
        }
    }
}

fn check_ground_shares(level: &Level, places: &Places, found: &mut Diagnostics) {
    let GroundKeys { ice, belts, pits, warps, barrels, .. } = level.ground;
    let given =
        [("ice", ice), ("belts", belts), ("pits", pits), ("warps", warps as f64), ("barrels", barrels)];
    let unused = Vec::from_iter(given.into_iter().filter(|&(_, amount)| amount > 0.0).map(|(name, _)| name));
    if level.map.layout.is_some() && !unused.is_empty() {
        found.warn(
            places.of_any(&unused),
            format!("`layout` draws the map, so these have no effect: {}", unused.join(", ")),
            "draw them into the layout instead",
        );
    }
}

fn settle_size(map: &mut MapKeys, places: &Places, found: &mut Diagnostics) {
    if let Some(rows) = &map.layout {
        let is_crates_unused = map.crates != Level::default().map.crates && !rows.contains('?');
        let unused: Vec<&str> = Level::MAZE_KEYS
            .into_iter()
            .chain(is_crates_unused.then_some("crates"))
            .filter(|name| places.of(name).is_some())
            .collect();
        if !unused.is_empty() {
            found.warn(
                places.of_any(&unused),
                format!("`layout` draws the map, so these have no effect: {}", unused.join(", ")),
                "take them out, or put a # before each",
            );
        }
        *map = MapKeys {
            layout: map.layout.take(),
            ground: map.ground.take(),
            crates: map.crates,
            ..Level::default().map
        };
    }
    for (name, side) in [("width", &mut map.width), ("height", &mut map.height)] {
        if *side % 2 == 0 {
            found.warn(
                places.of(name),
                format!("`{name}` {side} is rounded up to {}", *side + 1),
                "a maze needs an odd size to have a wall all round",
            );
            *side += 1;
        }
    }
}

fn settle_seats(level: &mut Level, whose: Seats, places: &Places, found: &mut Diagnostics) {
    if let Difficulties::Each(list) = &level.bots.difficulty {
        if places.of("count").is_some() && level.bots.count != list.len() {
            let problem = format!("`count` is {}, and `difficulty` lists {}", level.bots.count, list.len());
            found.error(
                places.of("count"),
                problem,
                "make them agree, or take `count` out and the list sets it",
            );
        }
        level.bots.count = list.len();
    }
    let seats = level.bots.count + 1;
    let spawns = level.recipe().max_seats();
    if seats > spawns && whose == Seats::OfFile {
        let problem = format!("the layout has too few spawns: {spawns}, for {seats} players");
        let fewer = match level.bots.difficulty {
            Difficulties::All(_) => format!("set `count = {}` under [bots]", spawns - 1),
            Difficulties::Each(_) => format!("list only {} in `difficulty`", spawns - 1),
        };
        found.error(places.of("layout"), problem, format!("draw spawns up to {seats}, or {fewer}"));
    }
    if let Some(seat) = level.seat.keys().find(|&&seat| seat > seats && whose == Seats::OfFile) {
        found.warn(
            places.of("seat"),
            format!("[seat.{seat}] has no effect, as there are only {seats} seats"),
            "seat 1 is you and the bots follow; raise `count` under [bots]",
        );
    }
    let characters = level.characters();
    if let Some(twice) = (0..characters.len())
        .find_map(|seat| characters[seat].filter(|_| characters[..seat].contains(&characters[seat])))
    {
        found.warn(
            places.of("seat"),
            format!("two seats ask for {}, and only the first gets that character", twice.name()),
            "give the other a different `character`",
        );
    }
    let named = level.round.teams.concat();
    for (index, seat) in named.iter().enumerate() {
        if *seat > seats && whose == Seats::OfFile {
            found.error(
                places.of("teams"),
                format!("a team names seat {seat}, and there are only {seats} seats"),
                "seat 1 is you and the bots follow; raise `count` or change the team",
            );
        } else if named[..index].contains(seat) {
            found.error(
                places.of("teams"),
                format!("seat {seat} is named twice in `teams`"),
                "a seat can be in one team",
            );
        }
    }
    if seats > 1
        && level.goal() == crate::rules::Goal::Survive
        && whose == Seats::OfFile
        && level.round.teams.iter().any(|team| team.len() == seats)
    {
        found.warn(
            places.of("teams"),
            "everyone is in one team",
            "with no opponent the round is practice, until the crates are gone",
        );
    }
}
