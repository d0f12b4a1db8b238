//! The body of a format 1 replay: a line of JSON, then the inputs. Frozen: it has its own copy of
//! every setting, so that no refactoring elsewhere can change what stored files mean.

use super::{CHECKSUM_EVERY, Labels, Replay, ReplayError};
use crate::level::Theme;
use crate::rules::{
    Cell, Dir, Input, Item, LONGEST_ROUND, MAX_SEATS, MAX_SIDE, Map, OnHit, RULES_VERSION, Settings, Start,
    Tile,
};
use serde::{Deserialize, Serialize};

#[rustfmt::skip]
pub const ITEMS: [(Item, &str); 10] = [
    (Item::Bomb, "bomb"), (Item::Range, "range"), (Item::Speed, "speed"), (Item::Kick, "kick"), (Item::Punch, "punch"),
    (Item::Pierce, "pierce"), (Item::Remote, "remote"), (Item::Shield, "shield"), (Item::Skull, "skull"), (Item::Needle, "needle"),
];
const DIRS: [Option<Dir>; 8] =
    [None, Some(Dir::Up), Some(Dir::Right), Some(Dir::Down), Some(Dir::Left), None, None, None];
/// Far more than the largest map and the longest round's checksums need.
const MAX_HEADER: usize = 256 * 1024;

#[derive(Serialize, Deserialize)]
struct Header {
    rules: u32,
    level: String,
    theme: String,
    map_seed: u64,
    /// In hexadecimal, because JSON readers round large numbers.
    seed: String,
    settings: Numbers,
    rows: Vec<String>,
    seats: Vec<SeatEntry>,
    checksums: Vec<u32>,
    last_checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct SeatEntry {
    player: String,
    spawn: [i16; 2],
    side: u8,
}

/// Declares the stored settings, each with the range that keeps the rules sound.
macro_rules! numbers {
    ($($name:ident: $type:ty = $range:expr,)*) => {
        #[derive(Serialize, Deserialize)]
        struct Numbers {
            $($name: $type,)*
            starting_items: Vec<String>,
            bubbles: bool,
            has_clock: bool,
        }

        impl Numbers {
            fn of(settings: &Settings) -> Self {
                let name = |item: &Item| ITEMS.iter().find(|(known, _)| known == item).map(|&(_, name)| name.to_owned());
                Self {
                    $($name: settings.$name,)*
                    starting_items: settings.starting_items.iter().filter_map(name).collect(),
                    bubbles: settings.on_hit == OnHit::Bubble,
                    has_clock: settings.has_clock,
                }
            }

            fn settings(&self, rules_version: u32) -> Result<Settings, ReplayError> {
                $(require(($range).contains(&self.$name), concat!("`", stringify!($name), "` is out of range"))?;)*
                require(self.sudden_death <= self.time, "sudden death is longer than the round")?;
                let item = |name: &String| ITEMS.iter().find(|(_, known)| known == name).map(|&(item, _)| item);
                let starting_items = self.starting_items.iter().map(item).collect::<Option<_>>();
                Ok(Settings {
                    rules_version,
                    $($name: self.$name,)*
                    starting_items: starting_items.ok_or_else(|| invalid("a starting item is unknown"))?,
                    on_hit: if self.bubbles { OnHit::Bubble } else { OnHit::Die },
                    has_clock: self.has_clock,
                })
            }
        }
    };
}

numbers! {
    speed: i32 = 50..=1500,
    bombs: u8 = 1..=20,
    range: u8 = 1..=50,
    speed_step: i32 = 0..=500,
    max_speed: i32 = 50..=1500,
    max_bombs: u8 = 1..=20,
    max_range: u8 = 1..=50,
    fuse: u32 = 6..=1800,
    flame: u32 = 3..=600,
    slide: u32 = 2..=60,
    punch_distance: u8 = 1..=20,
    grace: u32 = 0..=1800,
    curse: u32 = 6..=18_000,
    cursed_speed: i32 = 50..=1500,
    bubble: u32 = 6..=3600,
    time: u32 = 1..=LONGEST_ROUND,
    sudden_death: u32 = 0..=LONGEST_ROUND,
}

fn invalid(reason: impl ToString) -> ReplayError {
    ReplayError::Invalid(reason.to_string())
}

fn require(holds: bool, otherwise: &str) -> Result<(), ReplayError> {
    if holds { Ok(()) } else { Err(invalid(otherwise)) }
}

pub fn dir_code(dir: Dir) -> u8 {
    match dir {
        Dir::Up => 1,
        Dir::Right => 2,
        Dir::Down => 3,
        Dir::Left => 4,
    }
}

pub fn pack(input: Input) -> u8 {
    input.walk.map_or(0, dir_code)
        | u8::from(input.bomb) << 3
        | u8::from(input.action) << 4
        | u8::from(input.forfeit) << 5
}

pub fn unpack(byte: u8) -> Input {
    Input {
        walk: DIRS[usize::from(byte & 7)],
        bomb: byte & 8 != 0,
        action: byte & 16 != 0,
        forfeit: byte & 32 != 0,
    }
}

pub fn encode(replay: &Replay) -> Vec<u8> {
    let Replay { start, labels, .. } = replay;
    let seat = |(&(spawn, side), player): (&(Tile, u8), &String)| SeatEntry {
        player: player.chars().take(200).collect(),
        spawn: spawn.into(),
        side,
    };
    let header = Header {
        rules: start.settings.rules_version,
        level: labels.level.clone(),
        theme: Theme::NAMES[labels.theme as usize].to_owned(),
        map_seed: labels.map_seed,
        seed: format!("{:016x}", start.seed),
        settings: Numbers::of(&start.settings),
        rows: start.map.rows(|_, cell| cell.to_char()),
        seats: start.seats.iter().zip(&labels.players).map(seat).collect(),
        checksums: replay.checksums.clone(),
        last_checksum: replay.last_checksum,
    };
    let line = serde_json::to_vec(&header).expect("the header is plain data");
    [&line[..], b"\n", &replay.inputs].concat()
}

pub fn decode(body: &[u8]) -> Result<Replay, ReplayError> {
    #[derive(Deserialize)]
    struct Version {
        rules: u32,
    }
    let line_end = body
        .iter()
        .take(MAX_HEADER)
        .position(|&byte| byte == b'\n')
        .ok_or_else(|| invalid("its header does not end"))?;
    let (line, inputs) = (&body[..line_end], &body[line_end + 1..]);
    let Version { rules } = serde_json::from_slice(line).map_err(invalid)?;
    if rules > RULES_VERSION {
        return Err(ReplayError::Newer("rules", rules));
    }
    require(rules > 0, "there are no rules of version 0")?;
    let header: Header = serde_json::from_slice(line).map_err(invalid)?;
    let settings = header.settings.settings(rules)?;
    let map = read_map(&header.rows)?;
    let seats: Vec<(Tile, u8)> = header.seats.iter().map(|seat| (seat.spawn.into(), seat.side)).collect();
    require((1..=MAX_SEATS).contains(&seats.len()), "it needs 1 to 8 seats")?;
    require(
        seats.iter().all(|&(spawn, side)| map.is_floor(spawn) && usize::from(side) < MAX_SEATS),
        "a seat's spawn or side is impossible",
    )?;
    let ticks = inputs.len() / seats.len();
    require(
        inputs.len() % seats.len() == 0 && ticks <= settings.time as usize,
        "its inputs do not fit the round",
    )?;
    require(inputs.iter().all(|&byte| pack(unpack(byte)) == byte), "an input is unknown")?;
    require(header.checksums.len() == ticks / CHECKSUM_EVERY as usize, "checksums are missing")?;
    let printable = |text: &str| text.replace(char::is_control, " ");
    Ok(Replay {
        start: Start { settings, map, seats, seed: u64::from_str_radix(&header.seed, 16).map_err(invalid)? },
        labels: Labels {
            level: printable(&header.level),
            // A theme that this version lacks changes only the look.
            theme: Theme::ALL
                .into_iter()
                .find(|&theme| Theme::NAMES[theme as usize] == header.theme)
                .unwrap_or_default(),
            map_seed: header.map_seed,
            players: header.seats.iter().map(|seat| printable(&seat.player)).collect(),
        },
        inputs: inputs.to_vec(),
        checksums: header.checksums,
        last_checksum: header.last_checksum,
    })
}

fn read_map(rows: &[String]) -> Result<Map, ReplayError> {
    let width = rows.first().map_or(0, String::len);
    let fits = |side| (1..=MAX_SIDE).contains(&side);
    require(
        fits(width) && fits(rows.len()) && rows.iter().all(|row| row.len() == width),
        "its map has an impossible shape",
    )?;
    let mut map = Map::filled(width as i16, rows.len() as i16, Cell::FLOOR);
    for (tile, character) in map.cells.tiles().zip(rows.iter().flat_map(|row| row.chars())) {
        map.cells[tile] = Cell::from_char(character).ok_or_else(|| invalid("its map has an unknown tile"))?;
    }
    Ok(map)
}
