//! Reading format 1. Frozen: it has its own copy of every name, character and number, so that no
//! change elsewhere can alter what stored files mean.

use super::body::{self, invalid, printable, require_ranges};
use super::{Labels, Replay, ReplayError, format_3};
use crate::level::{Character, Theme};
use crate::rules::{
    Cell, CurseKind, Dir, Entrant, Goal, Input, Item, Map, MountKind, OnHit, Outfit, Settings, Start, Terrain,
};
use serde::Deserialize;

#[rustfmt::skip]
pub const ITEMS: [(Item, &str, char); 10] = [
    (Item::Bomb, "bomb", 'b'), (Item::Range, "range", 'r'), (Item::Speed, "speed", 's'), (Item::Kick, "kick", 'k'),
    (Item::Punch, "punch", 'p'), (Item::Pierce, "pierce", 'i'), (Item::Remote, "remote", 'm'),
    (Item::Shield, "shield", 'h'), (Item::Skull, "skull", 'u'), (Item::Needle, "needle", 'n'),
];
#[rustfmt::skip]
const THEMES: [(Theme, &str); 5] = [
    (Theme::Garden, "garden"), (Theme::Frost, "frost"), (Theme::Desert, "desert"), (Theme::Foundry, "foundry"),
    (Theme::Harbour, "harbour"),
];
pub const CURSES: [CurseKind; 4] =
    [CurseKind::Slow, CurseKind::Reversed, CurseKind::ShortRange, CurseKind::Dropping];
const WALKS: [Option<Dir>; 5] = [None, Some(Dir::Up), Some(Dir::Right), Some(Dir::Down), Some(Dir::Left)];
const FOUR_HOURS: u32 = 864_000;

#[derive(Deserialize)]
struct Header {
    level: String,
    theme: String,
    map_seed: u64,
    seed: String,
    settings: Numbers,
    rows: Vec<String>,
    seats: Vec<StoredSeat>,
    checksums: Vec<u32>,
    last_checksum: u32,
}

#[derive(Deserialize)]
struct StoredSeat {
    player: String,
    spawn: [i16; 2],
    side: u8,
}

#[derive(Deserialize)]
struct Numbers {
    speed: i32,
    bombs: u8,
    range: u8,
    speed_step: i32,
    max_speed: i32,
    max_bombs: u8,
    max_range: u8,
    fuse: u32,
    flame: u32,
    slide: u32,
    punch_distance: u8,
    grace: u32,
    curse: u32,
    cursed_speed: i32,
    bubble: u32,
    time: u32,
    sudden_death: u32,
    starting_items: Vec<String>,
    bubbles: bool,
    has_clock: bool,
}

impl Numbers {
    fn settings(&self) -> Result<Settings, ReplayError> {
        require_ranges!(self,
            speed_step: 0..=500, max_speed: 50..=1500, max_bombs: 1..=20, max_range: 1..=50, fuse: 6..=1800,
            flame: 3..=600, slide: 2..=60, punch_distance: 1..=20, grace: 0..=1800, curse: 6..=18_000,
            cursed_speed: 50..=1500, bubble: 6..=3600, time: 1..=FOUR_HOURS, sudden_death: 0..=FOUR_HOURS,
        );
        Ok(Settings {
            rules_version: 1,
            speed_step: self.speed_step,
            max_speed: self.max_speed,
            max_bombs: self.max_bombs,
            max_range: self.max_range,
            max_shields: 1,
            fuse: self.fuse,
            flame: self.flame,
            slide: self.slide,
            punch_distance: self.punch_distance,
            grace: self.grace,
            curse: self.curse,
            curses: CURSES.into_iter().collect(),
            cursed_speed: self.cursed_speed,
            // Nothing that these govern can be in such a round.
            rushed_speed: 1000,
            short_fuse: 60,
            belt_speed: 200,
            belts_carry_players: true,
            barrel_range: 3,
            on_hit: if self.bubbles { OnHit::Bubble } else { OnHit::Die },
            bubble: self.bubble,
            time: self.time,
            has_clock: self.has_clock,
            sudden_death: self.sudden_death,
            friendly_fire: true,
            revenge: false,
            tie_break: false,
            lives: 1,
            respawn: 180,
            revenge_returns: false,
            target: 0,
            overtime: 0,
            mounts: MountKind::ALL.into(),
            supply: None,
            partners_return: false,
            sight: 0,
        })
    }

    /// Every seat started alike.
    fn outfit(&self) -> Result<Outfit, ReplayError> {
        require_ranges!(self, speed: 50..=1500, bombs: 1..=20, range: 1..=50,);
        let item = |name: &String| ITEMS.iter().find(|(_, known, _)| known == name).map(|&(item, ..)| item);
        let items = self.starting_items.iter().map(item).collect::<Option<_>>();
        let items = items.ok_or_else(|| invalid("a starting item is unknown"))?;
        Ok(Outfit { speed: self.speed, bombs: self.bombs, range: self.range, items })
    }
}

fn cell(character: char) -> Option<Cell> {
    let item =
        ITEMS.iter().find(|(.., letter)| letter.eq_ignore_ascii_case(&character)).map(|&(item, ..)| item);
    let terrain = match (character, item) {
        ('#', _) => Terrain::Wall,
        ('+', _) | ('A'..='Z', Some(_)) => Terrain::Crate,
        ('.', _) | (_, Some(_)) => Terrain::Floor,
        _ => return None,
    };
    Some(Cell { terrain, item })
}

/// `hidden` is what the tile's crate holds, if it still stands.
pub fn character(cell: Cell, hidden: Option<Item>) -> char {
    let letter = |item| ITEMS.iter().find(|&&(known, ..)| Some(known) == item).map(|&(.., letter)| letter);
    match cell.terrain {
        Terrain::Floor => letter(cell.item).unwrap_or('.'),
        Terrain::Crate => letter(hidden).map_or('+', |letter| letter.to_ascii_uppercase()),
        _ => '#',
    }
}

fn input(byte: u8) -> Option<Input> {
    let walk = *WALKS.get(usize::from(byte & 7)).filter(|_| byte < 64)?;
    Some(Input { walk, bomb: byte & 8 != 0, action: byte & 16 != 0, forfeit: byte & 32 != 0 })
}

pub fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (header, inputs) = body::split::<Header>(bytes, 1, |_| false)?;
    let (seats, outfit) = (&header.seats, header.settings.outfit()?);
    let entrant =
        |seat: &StoredSeat| Entrant { spawn: seat.spawn.into(), side: seat.side, outfit: outfit.clone() };
    let inputs = inputs.iter().map(|&byte| input(byte).map(format_3::pack)).collect::<Option<_>>();
    body::checked(Replay {
        start: Start {
            settings: header.settings.settings()?,
            goal: if seats.iter().all(|seat| seat.side == seats[0].side) {
                Goal::CRATES
            } else {
                Goal::Survive
            },
            map: Map { cells: body::grid(&header.rows, cell)?, grounds: Default::default() },
            seats: seats.iter().map(entrant).collect(),
            monsters: Vec::new(),
            triggers: Vec::new(),
            seed: u64::from_str_radix(&header.seed, 16).map_err(invalid)?,
        },
        labels: Labels {
            level: printable(&header.level),
            theme: THEMES
                .iter()
                .find(|(_, name)| *name == header.theme)
                .map_or(Theme::Garden, |&(theme, _)| theme),
            map_seed: header.map_seed,
            players: seats.iter().map(|seat| printable(&seat.player)).collect(),
            people: (0..seats.len()).filter(|&seat| seats[seat].player == "person").collect(),
            cast: Character::ALL.iter().take(seats.len()).map(|&character| character.into()).collect(),
        },
        inputs: inputs.ok_or_else(|| invalid("an input is unknown"))?,
        checksums: header.checksums,
        last_checksum: header.last_checksum,
    })
}
