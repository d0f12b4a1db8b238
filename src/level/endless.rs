//! The floors of an endless run, each made from the first.

use super::MonsterKeys;
use super::library::{Origin, Source};
use super::{Level, MAX_SEED, Theme};
use crate::files::assets;
use crate::rules::{MonsterKind, mix};

const FILE: &str = "endless.toml";
const FLOORS_A_THEME: u32 = 3;
/// Each kind, and the floor that it is first met on.
const ARRIVALS: [(MonsterKind, u32); 6] = [
    (MonsterKind::Blob, 1),
    (MonsterKind::Beetle, 3),
    (MonsterKind::Wisp, 5),
    (MonsterKind::Chomper, 7),
    (MonsterKind::Hound, 9),
    (MonsterKind::Turret, 11),
];
const MOST_MONSTERS: u32 = 120;

pub fn first_floor() -> Source {
    let on_disk = assets::checkout().map(|assets| assets.join(FILE)).filter(|path| path.is_file());
    let origin = if on_disk.is_some() { Origin::Checkout } else { Origin::BuiltIn };
    Source { name: "endless".to_owned(), origin, path: on_disk.unwrap_or(FILE.into()) }
}

/// Everyone who plays on one date gets the same floors.
pub fn daily_seed(date: jiff::civil::Date) -> u64 {
    (date.year() as u64) * 10_000 + (date.month() as u64) * 100 + date.day() as u64
}

/// `depth` counts from 1. Floors grow for a while, and gain a monster every time.
pub fn floor(first: &Level, depth: u32, seed: u64) -> Level {
    let mut level = first.clone();
    level.name = format!("Floor {depth}");
    level.theme = Theme::ALL[((depth - 1) / FLOORS_A_THEME) as usize % Theme::ALL.len()];
    let growth = depth.min(30) as i16 - 1;
    level.map.width = (level.map.width + (growth + 1) / 2 * 2).min(255);
    level.map.height = (level.map.height + growth / 3 * 2).min(255);
    match level.theme {
        Theme::Garden => {}
        Theme::Frost => level.ground.ice = 0.3,
        Theme::Desert => level.ground.warps = 1,
        Theme::Foundry => (level.ground.belts, level.ground.barrels) = (0.2, 0.15),
        Theme::Harbour => level.ground.pits = 0.06,
    }
    // The newest kind comes first, so that each shows on the floor that it arrives.
    let kinds = ARRIVALS.iter().rev().filter(|&&(_, arrival)| arrival <= depth).map(|&(kind, _)| kind);
    let count = (depth + depth * depth / 40).min(MOST_MONSTERS) as usize;
    level.monsters = Vec::from_iter(kinds.cycle().take(count).map(MonsterKeys::one));
    level.seed = Some(level.seed_to_deal(mix(seed, depth.into()) & MAX_SEED));
    level
}
