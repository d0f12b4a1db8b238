//! An endless run between two floors: how far it has got, its score, and what its people carry.

use super::Twist;
use crate::level::endless::{daily_seed, has_boss};
use crate::level::keys::MAX_STARTING_ITEMS;
use crate::replay::Replay;
use crate::rules::{Event, Item, Kit, Outfit, SECOND, State, SubTiles, mix};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const DEEPEST: u32 = 9999;
const UPGRADES_OFFERED: usize = 3;
const UPGRADES: [Item; 9] = [
    Item::Bomb,
    Item::Range,
    Item::Speed,
    Item::Shield,
    Item::Kick,
    Item::Punch,
    Item::Pierce,
    Item::Line,
    Item::Egg,
];
/// These come first after a boss, and at no other time.
const RARE_UPGRADES: [Item; 3] = [Item::Remote, Item::Ghost, Item::Blaze];

/// Times the floor's depth.
const FLOOR_POINTS: u32 = 100;
const MONSTER_POINTS: u32 = 25;
const BOSS_POINTS: u32 = 500;
pub const GEM_POINTS: u32 = 200;
/// For each second that is left of `PAR_SECONDS`.
const SECOND_POINTS: u32 = 3;
const PAR_SECONDS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// For a daily run, like `2027-01-31`.
    pub date: Option<String>,
    pub seed: u64,
    /// The floor that is being played, or is next.
    pub depth: u32,
    pub score: u32,
    /// By seat. On the first floor there is none.
    gear: Vec<Gear>,
    /// One of these is to be chosen before the next floor.
    pub offers: Vec<Item>,
}

/// An `Outfit`, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Gear {
    speed: SubTiles,
    bombs: u8,
    range: u8,
    items: Vec<Item>,
}

/// The points that one floor gave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub floor: u32,
    pub monsters: u32,
    pub gems: u32,
    pub speed: u32,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self { date: None, seed, depth: 1, score: 0, gear: Vec::new(), offers: Vec::new() }
    }

    pub fn daily(date: Date) -> Self {
        Self { date: Some(date.to_string()), ..Self::new(daily_seed(date)) }
    }

    /// Whether one that was read from a file can be played.
    pub fn is_sound(&self) -> bool {
        let is_sound = |gear: &Gear| {
            (50..=1500).contains(&gear.speed)
                && (1..=20).contains(&gear.bombs)
                && (1..=50).contains(&gear.range)
                && gear.items.len() < MAX_STARTING_ITEMS
        };
        (1..=DEEPEST).contains(&self.depth)
            && self.offers.len() <= UPGRADES_OFFERED
            && self.gear.iter().all(is_sound)
            && self.date.as_ref().is_none_or(|date| date.parse::<Date>().is_ok())
    }

    /// The next floor, for so many people. One who has just joined is kitted out like the first.
    pub fn twist(&self, people: usize) -> Twist {
        let outfits =
            self.gear.iter().cycle().take(people).map(|&Gear { speed, bombs, range, ref items }| Outfit {
                speed,
                bombs,
                range,
                items: items.clone(),
            });
        Twist::Floor { depth: self.depth, seed: self.seed, outfits: outfits.collect() }
    }

    /// Scores the floor that `replay` is of. If it was won, the run goes on to the next.
    pub fn finish_floor(&mut self, replay: &Replay, is_won: bool) -> Points {
        let (mut points, end) = points_in_play(replay);
        if is_won {
            points.floor = FLOOR_POINTS * self.depth;
            points.speed = SECOND_POINTS * PAR_SECONDS.saturating_sub(end.round.tick / SECOND);
            // A partner who sat this floor out keeps theirs.
            let played = end.players.0.len().min(self.gear.len());
            self.gear.splice(..played, end.players.0.iter().map(|player| Gear::of(player.kit)));
            self.offers = self.offers_after(&end);
            self.depth = (self.depth + 1).min(DEEPEST);
        }
        self.score = self.score.saturating_add(points.floor + points.monsters + points.gems + points.speed);
        points
    }

    /// Only what would improve someone's kit. If there are too few of those, the rest are gems.
    fn offers_after(&self, end: &State) -> Vec<Item> {
        let shuffled = |items: &[Item]| {
            let helps =
                |&item: &Item| end.players.0.iter().any(|it| it.kit.with(item, &end.settings) != it.kit);
            let mut items = Vec::from_iter(items.iter().copied().filter(helps));
            items.sort_by_key(|&item| mix(mix(self.seed, self.depth.into()), item as u64));
            items
        };
        let rare = shuffled(&RARE_UPGRADES).into_iter().take(has_boss(self.depth).into());
        let offers = rare.chain(shuffled(&UPGRADES)).chain([Item::Gem; UPGRADES_OFFERED]);
        offers.take(UPGRADES_OFFERED).collect()
    }

    /// Everyone gets it.
    pub fn choose(&mut self, upgrade: Item) {
        self.offers.clear();
        match upgrade {
            Item::Gem => self.score = self.score.saturating_add(GEM_POINTS),
            _ => self.gear.iter_mut().for_each(|gear| gear.items.push(upgrade)),
        }
    }
}

impl Gear {
    /// A gem has been scored, and stays behind.
    fn of(kit: Kit) -> Self {
        let held = kit.abilities().filter(|&item| item != Item::Gem);
        let items = held.flat_map(|item| std::iter::repeat_n(item, kit.count(item).into()));
        Self { speed: kit.speed, bombs: kit.bombs, range: kit.range, items: items.collect() }
    }
}

/// Those for monsters and gems, and how the round ended.
fn points_in_play(replay: &Replay) -> (Points, State) {
    let mut points = Points::default();
    let last = replay.play_through(|state| {
        for event in &state.events.0 {
            match event {
                Event::MonsterDied { kind, .. } if kind.is_boss() => points.monsters += BOSS_POINTS,
                Event::MonsterDied { .. } => points.monsters += MONSTER_POINTS,
                Event::Collected { item: Item::Gem, .. } => points.gems = GEM_POINTS,
                _ => {}
            }
        }
    });
    (points, last)
}
