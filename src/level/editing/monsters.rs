//! Monsters that stand where they were put, and the `[[monsters]]` headings that they are written under.

use super::document::Document;
use crate::level::keys::BROOD_KEYS;
use crate::level::{Level, MonsterKeys};
use crate::rules::{MonsterKind, Tile};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    /// All but `at`, so that a copy is the same monster.
    pub keys: MonsterKeys,
    pub tile: Tile,
    /// Which heading it came from.
    pub heading: Option<usize>,
}

impl Monster {
    pub fn new(kind: MonsterKind, tile: Tile) -> Self {
        let keys = serde_json::from_value(json!({"kind": kind})).expect("only `kind` is needed");
        Self { keys, tile, heading: None }
    }

    pub(super) fn all_of(level: &Level) -> Vec<Self> {
        let headings = level.monsters.iter().enumerate();
        let monsters = headings.flat_map(|(place, keys)| {
            let monster = move |&tile| Self { keys: without_tiles(keys), tile, heading: Some(place) };
            keys.at.iter().flatten().map(monster)
        });
        monsters.collect()
    }

    fn fits(&self, heading: &MonsterKeys) -> bool {
        heading.at.is_some() && without_tiles(heading) == self.keys
    }
}

fn without_tiles(keys: &MonsterKeys) -> MonsterKeys {
    MonsterKeys { at: None, ..keys.clone() }
}

/// Each monster stays under the heading that it has, and a new one joins the last that is just like it.
fn headings_for(monsters: &[Monster], old: &[MonsterKeys]) -> Vec<MonsterKeys> {
    let mut headings = old.to_vec();
    headings.iter_mut().filter_map(|keys| keys.at.as_mut()).for_each(Vec::clear);
    for monster in monsters {
        let own = monster.heading.filter(|&place| headings.get(place).is_some_and(|keys| monster.fits(keys)));
        match own.or_else(|| headings.iter().rposition(|keys| monster.fits(keys))) {
            Some(place) => headings[place].at.get_or_insert_default().push(monster.tile),
            None => headings.push(MonsterKeys { at: Some(vec![monster.tile]), ..monster.keys.clone() }),
        }
    }
    headings
}

pub(super) fn write(monsters: &[Monster], level: &Level, document: &mut Document) {
    let (old, new) = (&level.monsters, headings_for(monsters, &level.monsters));
    for keys in &new[old.len()..] {
        document.append("monsters", &BROOD_KEYS, &json!(keys));
    }
    // Backwards, as taking one out moves up those after it.
    for place in (0..old.len()).rev().filter(|&place| old[place] != new[place]) {
        match &new[place].at {
            Some(tiles) if !tiles.is_empty() => {
                document.set(&["monsters", &place.to_string(), "at"], &json!(tiles))
            }
            _ => document.set(&["monsters", &place.to_string()], &Value::Null),
        }
    }
}
