//! What differs between two versions of a level, in words.

use super::keys::{KEYS, Kind, written};
use super::schema::Level;
use crate::language::tr;
use crate::rules::Item;
use serde_json::Value;

/// One entry a changed setting, like `fuse 2.5 → 1.5`. Keys and values are spelt as in the file, in any language.
pub fn changes(before: &Level, after: &Level) -> Vec<String> {
    let (before, after) = (before.to_json(), after.to_json());
    let shown = |value: &Value| if value.is_null() { tr!("none") } else { written(value).replace('"', "") };
    let change = |name: &str, old: &Value, new: &Value| {
        (old != new).then(|| format!("{name} {} → {}", shown(old), shown(new)))
    };
    let mut changes = Vec::new();
    for key in KEYS {
        let (old, new) = (key.of(&before), key.of(&after));
        match key.kind {
            Kind::Layout | Kind::GroundDrawing if old != new => changes.push(match new {
                Value::Null => tr!("change-removed", key = key.name),
                _ => tr!("change-redrawn", key = key.name),
            }),
            _ if ["description", "hint"].contains(&key.name) && old != new => {
                changes.push(tr!("change-rewritten", key = key.name))
            }
            Kind::Monsters | Kind::Events | Kind::Seats => {
                changes.extend((old != new).then(|| tr!("change-other", key = key.name)))
            }
            Kind::Weights => changes.extend(
                Item::NAMES
                    .iter()
                    .filter_map(|&item| change(&tr!("change-weight", item = item), &old[item], &new[item])),
            ),
            // These come and go with a layout, which is reported itself.
            _ if Level::MAZE_KEYS.contains(&key.name) && (old.is_null() || new.is_null()) => {}
            _ => changes.extend(change(key.name, old, new)),
        }
    }
    changes
}
