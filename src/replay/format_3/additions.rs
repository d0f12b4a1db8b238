//! What has been added to the rules since format 2. A replay names those that it uses, so that a reader
//! which lacks one says so, and can still play the rest.

use super::ReplayError;
use crate::replay::body::require_ranges;
use crate::rules::scores::OVERTIME;
use crate::rules::triggers::Thing;
use crate::rules::{Ending, Ground, Item, Start, Terrain};
use serde::{Deserialize, Serialize};

type IsUsed = fn(&Start) -> bool;

const ADDITIONS: [(&str, IsUsed); 11] = [
    ("lives", |start| start.settings.lives != 1 || start.settings.revenge_returns),
    ("scores", |Start { goal, map, .. }| {
        goal.ending() == Ending::BestScore || map.cells.tiles().any(|tile| map.ground(tile) == Ground::Throne)
    }),
    ("mounts", |start| has_item(start, Item::Egg)),
    ("gems", |start| has_item(start, Item::Gem)),
    ("gates", |start| {
        start.map.cells.values().iter().any(|cell| matches!(cell.terrain, Terrain::Gate | Terrain::Strongbox))
    }),
    ("breeds", has_breeds),
    ("events", |start| !start.triggers.is_empty()),
    ("supply", |start| start.settings.supply.is_some()),
    ("partners", |start| start.settings.partners_return),
    ("phases", |start| {
        let put = start.triggers.iter().filter_map(|trigger| {
            if let Thing::Monster(breed) = trigger.thing()? { Some(breed) } else { None }
        });
        start.monsters.iter().map(|&(breed, _)| breed).chain(put).any(|breed| breed.phases > 1)
    }),
    ("sight", |start| start.settings.sight > 0),
];

fn has_item(Start { map, seats, triggers, .. }: &Start, item: Item) -> bool {
    map.cells.values().iter().any(|cell| cell.item == Some(item))
        || seats.iter().any(|seat| seat.outfit.items.contains(&item))
        || triggers.iter().any(|trigger| trigger.thing() == Some(Thing::Item(item)))
}

pub fn has_breeds(start: &Start) -> bool {
    start.monsters.iter().any(|(breed, _)| !breed.is_usual())
}

/// Their settings. Left out, each is inert.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Added {
    pub lives: u8,
    pub respawn: u32,
    pub revenge_returns: bool,
    pub target: u32,
    pub overtime: u32,
    pub mounts: Vec<String>,
    pub supply: Option<u16>,
    pub sight: u8,
    pub partners_return: bool,
}

impl Default for Added {
    fn default() -> Self {
        let mounts = ["hopper", "dasher", "muncher"].map(str::to_owned).into();
        Self {
            lives: 1,
            respawn: 180,
            revenge_returns: false,
            target: 0,
            overtime: 0,
            mounts,
            supply: None,
            sight: 0,
            partners_return: false,
        }
    }
}

impl Added {
    pub fn checked(self) -> Result<Self, ReplayError> {
        require_ranges!(self, lives: 0..=99, respawn: 0..=3600, target: 0..=99_999, overtime: 0..=OVERTIME, sight: 0..=50,);
        Ok(self)
    }
}

pub fn needed_by(start: &Start) -> Vec<String> {
    ADDITIONS.iter().filter(|(_, is_used)| is_used(start)).map(|&(name, _)| name.to_owned()).collect()
}

pub fn is_known(name: &str) -> bool {
    ADDITIONS.iter().any(|&(known, _)| known == name)
}
