//! The floors of an endless run. Each is made from a plan: a level file, which depth makes larger and fiercer.

use super::events::{BreedKeys, EventKeys};
use super::library::{Origin, Source};
use super::schema::PlayerKeys;
use super::{Level, MAX_SEED, MonsterKeys, Theme};
use crate::assets;
use crate::language::tr;
use crate::rules::monsters::MAX_HITS;
use crate::rules::{Item, MonsterKind, mix};

/// The last floor of each theme has its boss.
const FLOORS_A_THEME: u32 = 4;
/// Those in `assets/endless`, and the floor from which each can come up.
const PLANS: [(&str, u32); 9] = [
    ("maze", 2),
    ("hunt", 2),
    ("stable", 2),
    ("powder", 3),
    ("vault", 5),
    ("dark", 5),
    ("barrage", 6),
    ("ambush", 9),
    ("siege", 9),
];
/// No plan comes up again within so many floors.
const LEAST_GAP: usize = 4;
/// The adventure's stages, by theme.
const BOSS_PLANS: [&str; Theme::ALL.len()] =
    ["blob-king", "snowball-fight", "stone-ram", "the-foreman", "the-drake"];
/// Each kind, and the floor that it is first met on.
const ARRIVALS: [(MonsterKind, u32); 6] = [
    (MonsterKind::Blob, 1),
    (MonsterKind::Beetle, 3),
    (MonsterKind::Wisp, 6),
    (MonsterKind::Chomper, 7),
    (MonsterKind::Hound, 10),
    (MonsterKind::Turret, 13),
];
const MOST_MONSTERS: u32 = 24;
/// From here on every theme has been seen, and one more monster on each floor takes two hits.
const SECOND_LAP: u32 = FLOORS_A_THEME * Theme::ALL.len() as u32;

/// Everyone who plays on one date gets the same floors.
pub fn daily_seed(date: jiff::civil::Date) -> u64 {
    (date.year() as u64) * 10_000 + (date.month() as u64) * 100 + date.day() as u64
}

/// `depth` counts from 1.
pub fn has_boss(depth: u32) -> bool {
    depth.is_multiple_of(FLOORS_A_THEME)
}

fn theme(depth: u32) -> Theme {
    Theme::ALL[((depth - 1) / FLOORS_A_THEME) as usize % Theme::ALL.len()]
}

/// The file that a floor is made from.
pub fn plan(depth: u32, seed: u64) -> Source {
    let mut names = vec!["first"];
    for depth in (2..=depth).filter(|&depth| !has_boss(depth)) {
        let is_fresh = |name| !names.iter().rev().take(LEAST_GAP).any(|&recent| recent == name);
        let open = Vec::from_iter(PLANS.iter().filter(|&&(name, first)| first <= depth && is_fresh(name)));
        names.push(open[(mix(!seed, depth.into()) % open.len() as u64) as usize].0);
    }
    let file = match has_boss(depth) {
        true => format!("levels/adventure/{}.toml", BOSS_PLANS[theme(depth) as usize]),
        false => format!("endless/{}.toml", names[names.len() - 1]),
    };
    let on_disk = assets::checkout().map(|assets| assets.join(&file)).filter(|path| path.is_file());
    let origin = if on_disk.is_some() { Origin::Checkout } else { Origin::BuiltIn };
    Source { name: "endless".to_owned(), origin, path: on_disk.unwrap_or(file.into()) }
}

pub fn floor(plan: &Level, depth: u32, seed: u64) -> Level {
    let mut level = Level { name: floor_name(plan, depth), theme: theme(depth), ..plan.clone() };
    // A kit goes from floor to floor, so they all have the same limits.
    level.players =
        PlayerKeys { max_bombs: 6, max_range: 6, max_speed: 5.75, max_shields: 3, ..level.players };
    level.round.medals = None;
    if has_boss(depth) {
        for boss in level.monsters.iter_mut().filter(|keys| keys.kind.is_boss()) {
            boss.breed.hits = Some((3 + depth / FLOORS_A_THEME).min(MAX_HITS.into()) as u8);
            boss.breed.phases = Some(if depth > FLOORS_A_THEME { 2 } else { 1 });
        }
    } else {
        grow(&mut level, depth);
        level.monsters.extend(monsters(depth));
        let gem = Some(Item::Gem.name().to_owned());
        level.events.push(EventKeys { time: Some(0.0), put: gem, count: Some(1), ..EventKeys::default() });
    }
    level.seed = Some(level.seed_to_deal(mix(seed, depth.into()) & MAX_SEED));
    level
}

pub fn floor_name(plan: &Level, depth: u32) -> String {
    tr!("endless-floor-name", floor = depth, name = plan.name.as_str())
}

/// Makes a maze larger, and gives it its theme's ground. A drawn map stays as it is.
fn grow(level: &mut Level, depth: u32) {
    if level.map.layout.is_some() {
        return;
    }
    let growth = depth.min(SECOND_LAP) as i16;
    level.map.width += growth / 5 * 2;
    level.map.height += growth / 7 * 2;
    match level.theme {
        Theme::Garden => {}
        Theme::Frost => level.ground.ice = 0.25,
        Theme::Desert => level.ground.warps = 1,
        Theme::Foundry => level.ground.belts = 0.15,
        Theme::Harbour => level.ground.pits = 0.05,
    }
}

fn monsters(depth: u32) -> impl Iterator<Item = MonsterKeys> {
    // The newest kind comes first, so that each shows on the floor that it arrives.
    let kinds = ARRIVALS.iter().rev().filter(move |&&(_, arrival)| arrival <= depth).cycle();
    kinds.zip(0..(2 + depth / 2).min(MOST_MONSTERS)).map(move |(&(kind, _), nth)| {
        let hits = (SECOND_LAP + nth < depth).then_some(2);
        MonsterKeys { breed: BreedKeys { hits, ..BreedKeys::default() }, ..MonsterKeys::one(kind) }
    })
}

/// A floor, from its plan's file.
#[cfg(test)]
pub fn load(depth: u32, seed: u64) -> Level {
    floor(&plan(depth, seed).load().unwrap().0, depth, seed)
}

#[test]
fn a_run_meets_every_plan_and_never_one_twice_running_and_none_has_a_warning() {
    let plans = Vec::from_iter((1..=120).map(|depth| plan(depth, 7)));
    assert!(plans.windows(2).all(|pair| pair[0] != pair[1]));
    let mut files = std::collections::BTreeMap::new();
    for source in plans {
        files.entry(source.stem()).or_insert_with(|| source.load().unwrap().1.messages);
    }
    assert_eq!(files.len(), 1 + PLANS.len() + BOSS_PLANS.len());
    files.retain(|_, warnings| !warnings.is_empty());
    assert!(files.is_empty(), "{files:#?}");
}
