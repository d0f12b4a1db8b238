//! Telling one version of a stage from another, so that a time counts only where it was set.

use super::Level;
use serde_json::{Value, json};

/// A checksum, in hexadecimal. It is stored, so a level must keep its own from release to release.
pub type StageVersion = String;

impl Level {
    /// A checksum of the settings that affect a run. Texts, theme and medals are left out.
    pub fn version(&self) -> StageVersion {
        let usual = Self::default();
        let mut played = self.clone();
        (played.name, played.description, played.author, played.theme) =
            (usual.name.clone(), String::new(), String::new(), usual.theme);
        (played.round.hint, played.round.medals, played.round.countdown, played.round.wins) =
            (String::new(), None, usual.round.countdown, usual.round.wins);
        played.events.iter_mut().for_each(|event| event.say = None);
        let mut lines = differences(&json!(played), &json!(usual), "");
        lines.sort();
        format!("{:08x}", crc32fast::hash(lines.concat().as_bytes()))
    }
}

/// Defaults are left out, so that a key which a later release adds changes nothing.
fn differences(value: &Value, usual: &Value, path: &str) -> Vec<String> {
    match value {
        _ if value == usual => Vec::new(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, field)| differences(field, &usual[name], &format!("{path}.{name}")))
            .collect(),
        _ => vec![format!("{path}={value}\n")],
    }
}

#[test]
fn a_version_follows_the_map_and_rules_and_never_changes_by_itself() {
    let version = |text: &str| super::tests::level(&format!("bots.count = 0\n{text}")).version();
    let stage = "map.layout = '1..='\nround.goal = 'exit'";
    assert_eq!(version(stage), "f8c92999");
    assert_eq!(
        version(&format!(
            "# Mine\nname = 'A'\ntheme = 'frost'\n{stage}\nround.medals = [9, 8, 7]\nbombs.fuse = 2.5"
        )),
        version(stage)
    );
    assert_ne!(version(&stage.replace("1..", "1.+")), version(stage));
    assert_ne!(version(&format!("{stage}\nplayers.speed = 4")), version(stage));
}
