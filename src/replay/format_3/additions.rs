//! What has been added to the rules since format 2. A replay names those that it uses, so that a reader
//! which lacks one says so, and can still play the rest.

use super::ReplayError;
use crate::replay::body::require_ranges;
use crate::rules::scores::OVERTIME;
use crate::rules::{Ending, Ground, Item, Start};
use serde::{Deserialize, Serialize};

type IsUsed = fn(&Start) -> bool;

const ADDITIONS: [(&str, IsUsed); 3] = [
    ("lives", |start| start.settings.lives != 1 || start.settings.revenge_returns),
    ("scores", |Start { goal, map, .. }| {
        goal.ending() == Ending::BestScore || map.cells.tiles().any(|tile| map.ground(tile) == Ground::Throne)
    }),
    ("mounts", |Start { map, seats, .. }| {
        map.cells.values().iter().any(|cell| cell.item == Some(Item::Egg))
            || seats.iter().any(|seat| seat.outfit.items.contains(&Item::Egg))
    }),
];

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
}

impl Default for Added {
    fn default() -> Self {
        let mounts = ["hopper", "dasher", "muncher"].map(str::to_owned).into();
        Self { lives: 1, respawn: 180, revenge_returns: false, target: 0, overtime: 0, mounts }
    }
}

impl Added {
    pub fn checked(self) -> Result<Self, ReplayError> {
        require_ranges!(self, lives: 0..=99, respawn: 0..=3600, target: 0..=99_999, overtime: 0..=OVERTIME,);
        Ok(self)
    }
}

pub fn needed_by(start: &Start) -> Vec<String> {
    ADDITIONS.iter().filter(|(_, is_used)| is_used(start)).map(|&(name, _)| name.to_owned()).collect()
}

pub fn is_known(name: &str) -> bool {
    ADDITIONS.iter().any(|&(known, _)| known == name)
}
