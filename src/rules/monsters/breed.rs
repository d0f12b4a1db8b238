//! A kind of monster, as one level has it.

use super::MonsterKind;
use crate::rules::{Dir, Item, SubTiles};

pub const MAX_HITS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breed {
    pub kind: MonsterKind,
    /// In place of its kind's, both roaming and chasing.
    pub speed: Option<SubTiles>,
    pub hits: u8,
    /// 1 or 2. Only a boss has a second.
    pub phases: u8,
    /// At the start.
    pub facing: Dir,
    pub drops: Option<Item>,
}

impl From<MonsterKind> for Breed {
    fn from(kind: MonsterKind) -> Self {
        Self { kind, speed: None, hits: kind.description().hits, phases: 1, facing: Dir::Down, drops: None }
    }
}

impl Breed {
    pub fn is_usual(self) -> bool {
        self == self.kind.into()
    }
}
