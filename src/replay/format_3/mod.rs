//! Reading and writing format 3. Format 2 is the same with no additions, and is read here too.
//!
//! Writing takes every live value apart in full, so that a new field cannot go unstored. A later one is
//! optional, and goes in `additions`.

mod additions;
pub mod codes;
mod triggers;

use super::body::{self, invalid, printable, require, require_ranges};
use super::checksum::dir_code;
use super::{Actor, Labels, Replay, ReplayError};
use crate::level::{Character, Theme};
use crate::rules::{
    Breed, CurseKind, Dir, Entrant, Ground, Input, Item, Map, MountKind, OnHit, Outfit, RULES_VERSION,
    Settings, Start, Tile,
};
use additions::Added;
use serde::{Deserialize, Serialize};
use triggers::{StoredBreed, StoredTrigger};

const LONGEST_NAME: usize = 20;
const FOUR_HOURS: u32 = 864_000;

#[derive(Serialize, Deserialize)]
struct Header {
    rules: u32,
    #[serde(default)]
    needs: Vec<String>,
    level: String,
    theme: String,
    map_seed: u64,
    /// In hexadecimal, because JSON readers round large numbers.
    seed: String,
    goal: String,
    settings: Numbers,
    rows: Vec<String>,
    ground: Vec<String>,
    seats: Vec<StoredSeat>,
    #[serde(default)]
    monsters: Vec<(String, [i16; 2])>,
    /// One for each of `monsters`, unless all are as usual.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    breeds: Vec<StoredBreed>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    events: Vec<StoredTrigger>,
    checksums: Vec<u32>,
    last_checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    player: String,
    is_person: bool,
    spawn: [i16; 2],
    side: u8,
    speed: i32,
    bombs: u8,
    range: u8,
    /// A letter each.
    items: String,
    /// Left out, they are the seat's usual character and its name.
    character: Option<String>,
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hat: Option<String>,
}

/// Left out, each is off.
#[derive(Default, Serialize, Deserialize)]
struct PartyRules {
    spares_teammates: bool,
    revenge: bool,
    tie_break: bool,
}

/// Declares the stored numbers, each with the range that keeps the rules sound.
macro_rules! numbers {
    ($($name:ident: $type:ty = $range:expr,)*) => {
        #[derive(Serialize, Deserialize)]
        struct Numbers {
            $($name: $type,)*
            bubbles: bool,
            has_clock: bool,
            belts_carry_players: bool,
            curses: Vec<String>,
            #[serde(default)]
            party: PartyRules,
            #[serde(flatten)]
            added: Added,
        }

        impl Numbers {
            fn of(settings: &Settings) -> Self {
                let Settings {
                    rules_version: _, $($name,)* on_hit, has_clock, belts_carry_players, curses,
                    friendly_fire, revenge, tie_break, lives, respawn, revenge_returns, target, overtime,
                    mounts, supply, sight, partners_return,
                } = settings.clone();
                let mounts = mounts.into_iter().map(|kind| codes::mount(kind).to_owned()).collect();
                let added = Added { lives, respawn, revenge_returns, target, overtime, mounts, supply, sight, partners_return };
                let party = PartyRules { spares_teammates: !friendly_fire, revenge, tie_break };
                let curses = curses.into_iter().map(|kind| codes::curse(kind).to_owned()).collect();
                let bubbles = match on_hit {
                    OnHit::Die => false,
                    OnHit::Bubble => true,
                };
                Self { $($name,)* bubbles, has_clock, belts_carry_players, curses, party, added }
            }

            fn settings(self, rules_version: u32) -> Result<Settings, ReplayError> {
                require_ranges!(self, $($name: $range,)*);
                let Self { $($name,)* bubbles, has_clock, belts_carry_players, curses, party, added } = self;
                let Added { lives, respawn, revenge_returns, target, overtime, mounts, supply, sight, partners_return } = added.checked()?;
                require((1..=32).contains(&mounts.len()), "it needs 1 to 32 mounts")?;
                let mounts = mounts.into_iter().map(|name| codes::find(MountKind::ALL, codes::mount, name));
                let mounts = mounts.collect::<Option<_>>().ok_or_else(|| invalid("a mount is unknown"))?;
                let on_hit = if bubbles { OnHit::Bubble } else { OnHit::Die };
                require((1..=32).contains(&curses.len()), "it needs 1 to 32 curses")?;
                let curses = curses.into_iter().map(|name| codes::find(CurseKind::ALL, codes::curse, name));
                let curses = curses.collect::<Option<_>>().ok_or_else(|| invalid("a curse is unknown"))?;
                let PartyRules { spares_teammates, revenge, tie_break } = party;
                Ok(Settings {
                    rules_version, $($name,)* on_hit, has_clock, belts_carry_players, curses,
                    friendly_fire: !spares_teammates, revenge, tie_break,
                    lives, respawn, revenge_returns, target, overtime, mounts, supply, sight, partners_return,
                })
            }
        }
    };
}

numbers! {
    speed_step: i32 = 0..=500,
    max_speed: i32 = 50..=1500,
    max_bombs: u8 = 1..=20,
    max_range: u8 = 1..=50,
    max_shields: u8 = 1..=9,
    fuse: u32 = 6..=1800,
    flame: u32 = 3..=600,
    slide: u32 = 2..=60,
    punch_distance: u8 = 1..=20,
    grace: u32 = 0..=1800,
    curse: u32 = 6..=18_000,
    cursed_speed: i32 = 50..=1500,
    rushed_speed: i32 = 50..=1500,
    short_fuse: u32 = 6..=1800,
    belt_speed: i32 = 50..=1500,
    barrel_range: u8 = 1..=50,
    bubble: u32 = 6..=3600,
    time: u32 = 1..=FOUR_HOURS,
    sudden_death: u32 = 0..=FOUR_HOURS,
}

pub fn pack(Input { walk, bomb, action, forfeit }: Input) -> u8 {
    walk.map_or(0, dir_code) | u8::from(bomb) << 3 | u8::from(action) << 4 | u8::from(forfeit) << 5
}

pub fn unpack(byte: u8) -> Input {
    let walk = codes::find(&Dir::ALL, dir_code, byte & 7);
    Input { walk, bomb: byte & 8 != 0, action: byte & 16 != 0, forfeit: byte & 32 != 0 }
}

pub fn encode(replay: &Replay) -> Vec<u8> {
    let Replay { start, labels, inputs, checksums, last_checksum } = replay;
    let Start { settings, goal, map, seats, monsters, triggers, seed } = start;
    let Labels { level, theme, map_seed, players, people, cast } = labels;
    let Map { cells, grounds } = map;
    let seats = seats.iter().zip(players).enumerate().map(|(seat, (entrant, player))| {
        let &Entrant { spawn, side, outfit: Outfit { speed, bombs, range, ref items } } = entrant;
        let (player, items) =
            (player.chars().take(200).collect(), items.iter().copied().map(codes::item).collect());
        StoredSeat {
            player,
            is_person: people.contains(&seat),
            spawn: spawn.into(),
            side,
            speed,
            bombs,
            range,
            items,
            character: cast.get(seat).map(|actor| codes::character(actor.character).to_owned()),
            name: cast.get(seat).map(|actor| actor.name.clone()),
            hat: cast.get(seat).and_then(|actor| actor.hat).map(|hat| hat.name().to_owned()),
        }
    });
    let header = Header {
        rules: settings.rules_version,
        needs: additions::needed_by(start),
        level: level.clone(),
        theme: codes::theme(*theme).to_owned(),
        map_seed: *map_seed,
        seed: format!("{seed:016x}"),
        goal: codes::goal(*goal),
        settings: Numbers::of(settings),
        rows: cells.rows(|_, &cell| codes::cell(cell, cell.item)),
        ground: cells.rows(|tile, _| codes::ground(grounds.at(tile))),
        seats: seats.collect(),
        monsters: monsters
            .iter()
            .map(|&(breed, tile)| (codes::monster(breed.kind).to_owned(), tile.into()))
            .collect(),
        breeds: monsters
            .iter()
            .filter(|_| additions::has_breeds(start))
            .map(|&(breed, _)| StoredBreed::of(breed))
            .collect(),
        events: triggers.iter().map(StoredTrigger::of).collect(),
        checksums: checksums.clone(),
        last_checksum: *last_checksum,
    };
    let line = serde_json::to_vec(&header).expect("the header is plain data");
    [&line[..], b"\n", inputs].concat()
}

fn entrant(seat: &StoredSeat) -> Result<Entrant, ReplayError> {
    require_ranges!(seat, speed: 50..=1500, bombs: 1..=20, range: 1..=50,);
    let items =
        seat.items.chars().map(|letter| codes::find(Item::ALL, codes::item, letter)).collect::<Option<_>>();
    let items = items.ok_or_else(|| invalid("a starting item is unknown"))?;
    let outfit = Outfit { speed: seat.speed, bombs: seat.bombs, range: seat.range, items };
    Ok(Entrant { spawn: seat.spawn.into(), side: seat.side, outfit })
}

/// A character or a hat that this version lacks changes only the look.
fn actor((seat, &usual): (&StoredSeat, &Character)) -> Actor {
    let stored =
        seat.character.as_deref().and_then(|name| codes::find(Character::ALL, codes::character, name));
    let character = stored.unwrap_or(usual);
    let name = printable(seat.name.as_deref().unwrap_or(character.name()));
    let hat = seat.hat.as_deref().and_then(|name| name.parse().ok());
    Actor { character, name: name.chars().take(LONGEST_NAME).collect(), hat }
}

fn monsters(
    stored: &[(String, [i16; 2])],
    breeds: &[StoredBreed],
) -> Result<Vec<(Breed, Tile)>, ReplayError> {
    let monster = |(index, (kind, tile)): (usize, &(String, [i16; 2]))| {
        let kind = triggers::kind(kind)?;
        Ok((breeds.get(index).map_or(Ok(kind.into()), |breed| breed.read(kind))?, (*tile).into()))
    };
    stored.iter().enumerate().map(monster).collect()
}

fn map(rows: &[String], ground: &[String]) -> Result<Map, ReplayError> {
    let cells = body::grid(rows, codes::read_cell)?;
    let ground = body::grid(ground, |stored| codes::find(Ground::all(), codes::ground, stored))?;
    require(
        (ground.width(), ground.height()) == (cells.width(), cells.height()),
        "its ground does not fit its map",
    )?;
    Ok(Map::new(cells, ground))
}

pub fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (header, inputs) = body::split::<Header>(bytes, RULES_VERSION, additions::is_known)?;
    require(inputs.iter().all(|&byte| pack(unpack(byte)) == byte), "an input is unknown")?;
    let seats = &header.seats;
    body::checked(Replay {
        start: Start {
            settings: header.settings.settings(header.rules)?,
            goal: codes::read_goal(&header.goal).ok_or_else(|| invalid("its goal is unknown"))?,
            map: map(&header.rows, &header.ground)?,
            seats: seats.iter().map(entrant).collect::<Result<_, _>>()?,
            monsters: monsters(&header.monsters, &header.breeds)?,
            triggers: header.events.into_iter().map(StoredTrigger::read).collect::<Result<_, _>>()?,
            seed: u64::from_str_radix(&header.seed, 16).map_err(invalid)?,
        },
        labels: Labels {
            level: printable(&header.level),
            // A theme that this version lacks changes only the look.
            theme: codes::find(&Theme::ALL, codes::theme, header.theme).unwrap_or_default(),
            map_seed: header.map_seed,
            players: seats.iter().map(|seat| printable(&seat.player)).collect(),
            people: (0..seats.len()).filter(|&seat| seats[seat].is_person).collect(),
            cast: seats.iter().zip(Character::ALL).map(actor).collect(),
        },
        inputs: inputs.to_vec(),
        checksums: header.checksums,
        last_checksum: header.last_checksum,
    })
}
