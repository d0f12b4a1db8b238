//! Checks on events: that their tiles are on the map, that each can happen, and that each key does something.

use super::diagnostic::Diagnostics;
use super::events::EventKeys;
use super::parse::Places;
use super::schema::Level;
use super::unfolding::Unfolded;
use crate::rules::generate::Shape;
use crate::rules::triggers::{Thing, Trigger, When};
use crate::rules::{Map, Terrain, Tile};

/// The errors.
pub fn check_tiles(level: &Level, places: &Places, found: &mut Diagnostics) {
    let (width, height) = match level.recipe().shape {
        Shape::Maze { width, height, .. } => (width, height),
        Shape::Drawn(layout) => (layout.map.cells.width(), layout.map.cells.height()),
    };
    for (index, event) in level.events.iter().enumerate() {
        for (name, tiles) in [("step", &event.step), ("blast", &event.blast), ("at", &event.at)] {
            if let Some(tile) = tiles.iter().flatten().find(|tile| tile.x >= width || tile.y >= height) {
                let last = Tile::new(width - 1, height - 1);
                let help = format!(
                    "`{name}` counts tiles across and then down, from [0, 0] at the top left to {last}"
                );
                found.error(places.of_event(index, name), format!("{tile} is outside the map"), help);
            }
        }
    }
}

/// The warnings. Each of `maps` is one that the level can deal, and `unfolded` what events make of it.
pub fn check(
    level: &Level,
    maps: &[(Map, Vec<Tile>)],
    unfolded: &[Unfolded],
    places: &Places,
    found: &mut Diagnostics,
) {
    let (triggers, (map, spawns)) = (level.triggers(), &maps[0]);
    for (index, (event, trigger)) in level.events.iter().zip(&triggers).enumerate() {
        let never =
            unfolded.iter().all(|one| !one.can_happen[index]).then(|| impossible(trigger, &unfolded[0].map));
        let misplaced = || unfolded.iter().find_map(|one| misplaced(trigger, spawns, &one.map));
        if let Some(Fault { key, tile, problem, help }) =
            never.or_else(misplaced).or_else(|| idle_key(event, trigger))
        {
            found.warn(places.of_event(index, key), problem, help);
            tile.into_iter().for_each(|tile| found.pin(tile));
        }
    }
    let mut is_shut = map.cells.same_size(true);
    triggers.iter().flat_map(Trigger::opens).for_each(|&tile| is_shut[tile] = false);
    if let Some(gate) = map.cells.tiles().find(|&tile| map.terrain(tile) == Terrain::Gate && is_shut[tile]) {
        let help = format!(
            "add an [[events]] with a cause, `put = \"floor\"` and `at = [{gate}]`, or draw a wall (#)"
        );
        found.warn(places.of("layout"), format!("no event opens the gate at {gate}"), help);
        found.pin(gate);
    }
}

struct Fault {
    /// The one to point at.
    key: &'static str,
    tile: Option<Tile>,
    problem: String,
    help: &'static str,
}

fn impossible(trigger: &Trigger, map: &Map) -> Fault {
    let tile = trigger.tiles().first().copied();
    let is_walled = |tiles: &[Tile]| tiles.iter().all(|&tile| map.is_wall(tile));
    let (key, reason, help) = match &trigger.when {
        When::Time(_) => (
            "time",
            "the round is over before then".to_owned(),
            "make it sooner, or raise `time` under [round]",
        ),
        When::Step(tiles) | When::Blast(tiles) if is_walled(tiles) => (
            if trigger.needs_blast() { "blast" } else { "step" },
            format!("{} is a wall", tiles[0]),
            "tiles are counted across and then down, from 0 at the top left",
        ),
        When::Step(tiles) => (
            "step",
            format!("nobody can get to {}", tiles[0]),
            "open a way to it; a key cannot lie behind its own door",
        ),
        When::Blast(tiles) => (
            "blast",
            format!("no blast can reach {}", tiles[0]),
            "move it into line with some floor, or raise `range`",
        ),
        When::Wave(1) => (
            "wave",
            "no monsters can be beaten before it".to_owned(),
            "put [[monsters]] within reach, or start the first wave with `time`",
        ),
        When::Wave(wave) => (
            "wave",
            format!("{wave} waves cannot be beaten before it"),
            "each wave needs an earlier event that puts monsters, so number them without gaps",
        ),
        When::CratesLeft(_) => (
            "crates_left",
            "more crates than that are out of reach".to_owned(),
            "raise `crates_left`, or open a way to them",
        ),
    };
    Fault { key, tile, problem: format!("this event can never happen, because {reason}"), help }
}

fn misplaced(trigger: &Trigger, spawns: &[Tile], map: &Map) -> Option<Fault> {
    let thing = trigger.thing()?;
    let needs_floor =
        !matches!(thing, Thing::Terrain(terrain) if terrain.is_wall() || terrain == Terrain::Floor);
    let fault = |&tile: &Tile| {
        let (problem, help) = if needs_floor && !map.may_open(tile) {
            (
                format!("{tile} has no room for what this event puts"),
                "things wait until their tile is bare floor, so choose another",
            )
        } else if thing == Thing::WALL && trigger.when == When::Time(0) && spawns.contains(&tile) {
            (
                format!("this wall crushes the player on the spawn at {tile} as the round starts"),
                "move one of the two",
            )
        } else {
            return None;
        };
        Some(Fault { key: "at", tile: Some(tile), problem, help })
    };
    trigger.targets().iter().find_map(fault)
}

fn idle_key(event: &EventKeys, trigger: &Trigger) -> Option<Fault> {
    let (thing, breed) = (trigger.thing(), &event.breed);
    if thing.is_none() && trigger.say.is_empty() {
        let (problem, tile) = ("this event does nothing".to_owned(), trigger.tiles().first().copied());
        return Some(Fault { key: "", tile, problem, help: "give it a `put` or a `say`" });
    }
    let for_things = [("at", event.at.is_some()), ("count", event.count.is_some())];
    let for_bombs = [("range", event.range.is_some()), ("fuse", event.fuse.is_some())];
    let for_monsters = [
        ("speed", breed.speed.is_some()),
        ("hits", breed.hits.is_some()),
        ("facing", breed.facing.is_some()),
        ("drops", breed.drops.is_some()),
    ];
    let groups = [
        (
            &[("look", event.look.is_some())][..],
            !trigger.tiles().is_empty(),
            "its cause is not `step` or `blast`",
        ),
        (&for_things, thing.is_some(), "there is no `put`"),
        (&for_bombs, matches!(thing, Some(Thing::LitBomb { .. })), "it puts no \"lit_bomb\""),
        (&for_monsters, trigger.puts_monsters(), "it puts no monster"),
        (
            &[("phases", breed.phases.is_some())],
            matches!(thing, Some(Thing::Monster(put)) if put.kind.is_boss()),
            "it puts no boss",
        ),
    ];
    groups.into_iter().filter(|&(_, applies, _)| !applies).find_map(|(keys, _, reason)| {
        let &(key, _) = keys.iter().find(|&&(_, is_given)| is_given)?;
        let problem = format!("`{key}` has no effect, because {reason}");
        Some(Fault { key, tile: None, problem, help: "take it out, or put a # before it" })
    })
}
