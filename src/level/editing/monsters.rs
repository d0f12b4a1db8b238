//! Monsters that stand where they were put, and the `[[monsters]]` headings that they are written under.

use super::document::Document;
use super::tables::{List, Table};
use crate::level::{Level, MonsterKeys};
use crate::rules::{MonsterKind, Tile};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    /// All but `at` and `count`, so that a copy is the same monster.
    pub keys: MonsterKeys,
    pub tile: Tile,
    /// Which heading it came from.
    pub heading: Option<usize>,
}

impl Monster {
    pub fn new(kind: MonsterKind, tile: Tile) -> Self {
        Self { keys: without_tiles(&MonsterKeys::one(kind)), tile, heading: None }
    }

    pub(super) fn under(heading: usize, level: &Level, tile: Tile) -> Self {
        Self { keys: without_tiles(&level.monsters[heading]), tile, heading: Some(heading) }
    }

    pub(super) fn all_of(level: &Level) -> Vec<Self> {
        let headings = level.monsters.iter().enumerate();
        let monsters = headings.flat_map(|(place, keys)| {
            let monster = move |&tile| Self::under(place, level, tile);
            keys.at.iter().flatten().map(monster)
        });
        monsters.collect()
    }

    fn fits(&self, heading: &MonsterKeys) -> bool {
        without_tiles(heading) == self.keys
    }
}

fn without_tiles(keys: &MonsterKeys) -> MonsterKeys {
    MonsterKeys { at: None, count: None, ..keys.clone() }
}

/// Each monster stays under the heading that it has, and a new one joins the last that is just like it.
pub(super) fn headings_for(monsters: &[Monster], old: &[MonsterKeys]) -> Vec<MonsterKeys> {
    let mut headings = old.to_vec();
    headings.iter_mut().filter_map(|keys| keys.at.as_mut()).for_each(Vec::clear);
    for monster in monsters {
        let own = monster.heading.filter(|&place| headings.get(place).is_some_and(|keys| monster.fits(keys)));
        match own.or_else(|| headings.iter().rposition(|keys| keys.at.is_some() && monster.fits(keys))) {
            Some(place) => {
                headings[place].count = None;
                headings[place].at.get_or_insert_default().push(monster.tile);
            }
            None => headings.push(MonsterKeys { at: Some(vec![monster.tile]), ..monster.keys.clone() }),
        }
    }
    headings
}

pub(super) fn write(monsters: &[Monster], level: &Level, document: &mut Document) {
    let (old, new) = (&level.monsters, headings_for(monsters, &level.monsters));
    for keys in &new[old.len()..] {
        List::Monsters.append(&json!(keys), document);
    }
    // Backwards, as taking one out moves up those after it.
    for place in (0..old.len()).rev().filter(|&place| old[place] != new[place]) {
        let values = if new[place].at == Some(Vec::new()) { Value::Null } else { json!(new[place]) };
        Table { list: List::Monsters, place }.write(&json!(old[place]), &values, document);
    }
}
