//! The bots' numbers. `assets/bots.toml` says what each one means.
//!
//! Weights are floats, which the brain only adds, multiplies, divides and compares. Those give the same
//! bits on every machine.

use crate::assets;
use crate::files;
use crate::level::{Character, Difficulty, Personality};
use crate::rules::Ticks;
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

const FILE: &str = "bots.toml";
const STYLES: [&str; 3] = ["trapper", "hunter", "hoarder"];
/// It keeps sums of ticks far from overflowing.
const LARGEST: f64 = 60_000.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    weights: Weights,
    difficulty: Skill<[u32; Difficulty::ALL.len()]>,
    style: Styles,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub shelter: f32,
    pub item: f32,
    pub dig: f32,
    pub hunt: f32,
    pub held_bomb_share: f32,
    pub hold: f32,
    pub rescue: f32,
    pub pop: f32,
    pub crates: f32,
    pub stalk: f32,
    pub head_off: f32,
    pub exit: f32,
    pub crate_steps: f32,
    pub catch: f32,
    pub nerve: f32,
    pub walls: f32,
    pub walls_slack: f32,
    pub detonate: f32,
    pub munch: f32,
    pub chase: f32,
    pub paint: f32,
    pub crown: f32,
    pub usurp: f32,
    pub dethrone: f32,
    pub evade: f32,
    pub keep_clear: f32,
    pub switch: f32,
    pub explore: f32,
    pub partner: f32,

    pub trap: f32,
    pub pressure: f32,
    pub sitting_target: f32,
    pub opponent_reaction: f32,
    pub warm_up: f32,
    pub impatience: f32,
    pub most_eager: f32,

    pub trapped: f32,
    pub peril: f32,
    pub mean_risk: f32,
    pub squeeze: f32,
    pub dead_end: f32,
    pub stake: f32,
    pub head_start: f32,
    pub remote: f32,

    pub half_worth: f32,
    pub variety: f32,
    pub turning_back: f32,
    pub crowding: f32,
    pub detour: f32,
    pub margin: f32,
    pub teammate_reaction: f32,
    pub truce: f32,
}

/// One difficulty's numbers or, in the file, a row of each for all five.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill<T = u32> {
    pub reaction: T,
    pub glance: T,
    pub attack_steps: T,
    pub threat_steps: T,
    pub paint_steps: T,
    pub presses: T,
    pub foresight: T,
    pub cunning: T,
    pub care: T,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Styles {
    hunting: [f32; STYLES.len()],
    trapping: [f32; STYLES.len()],
    greed: [f32; STYLES.len()],
}

/// One bot's numbers: its difficulty's, and its style's times what the level asks of its seat.
pub struct Profile {
    pub weights: Weights,
    pub skill: Skill,
    /// The level's aggression alone. `hunting` and `trapping` already include it.
    pub aggression: f32,
    pub hunting: f32,
    pub trapping: f32,
    pub greed: f32,
    pub caution: f32,
}

fn style_of(character: Character) -> usize {
    character as usize % STYLES.len()
}

#[cfg(any(test, feature = "gui"))]
impl Character {
    pub fn style_label(self) -> String {
        crate::language::lookup(&format!("style-{}", STYLES[style_of(self)]))
    }
}

impl Tuning {
    /// The game's own, which is read once.
    pub fn standard() -> Result<&'static Self, &'static String> {
        static STANDARD: LazyLock<Result<Tuning, String>> = LazyLock::new(|| {
            let bytes = assets::read(Path::new(FILE)).map_err(|error| error.to_string());
            bytes.and_then(|bytes| Tuning::parse(&bytes)).map_err(|error| format!("assets/{FILE}: {error}"))
        });
        STANDARD.as_ref()
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = files::text(bytes).map_err(|error| error.to_string())?;
        // Read from the text and not from `tables`, so that an error shows its line.
        let tuning = toml::from_str(text).map_err(|error| error.to_string())?;
        let tables: toml::Table = text.parse().map_err(|error: toml::de::Error| error.to_string())?;
        let mut entries = tables.values().filter_map(toml::Value::as_table).flatten();
        match entries.find(|(_, value)| !is_in_range(value)) {
            Some((name, value)) => Err(format!("`{name}` is {value}, and must be from 0 to {LARGEST}")),
            None => Ok(tuning),
        }
    }

    pub fn profile(&self, difficulty: Difficulty, personality: Personality, fuse: Ticks) -> Profile {
        let (rows, column) = (&self.difficulty, difficulty as usize);
        // However short the fuse, its own reaction lets it see a bomb before the blast.
        let own_reaction = rows.reaction[column].min(fuse * 9 / 10);
        let skill = Skill {
            reaction: personality.reaction.unwrap_or(own_reaction),
            glance: rows.glance[column],
            attack_steps: rows.attack_steps[column],
            threat_steps: rows.threat_steps[column],
            paint_steps: rows.paint_steps[column],
            presses: rows.presses[column],
            foresight: rows.foresight[column],
            cunning: rows.cunning[column],
            care: rows.care[column],
        };
        let style = style_of(personality.character);
        let aggression = skill.cunning as f32 / 100.0 * personality.aggression;
        Profile {
            weights: self.weights.clone(),
            aggression: personality.aggression,
            hunting: self.style.hunting[style] * aggression,
            trapping: self.style.trapping[style] * aggression,
            greed: self.style.greed[style] * personality.greed,
            caution: skill.care as f32 / 100.0 * personality.caution,
            skill,
        }
    }
}

fn is_in_range(value: &toml::Value) -> bool {
    match value {
        toml::Value::Array(row) => row.iter().all(is_in_range),
        toml::Value::Integer(number) => (0.0..=LARGEST).contains(&(*number as f64)),
        other => other.as_float().is_some_and(|number| (0.0..=LARGEST).contains(&number)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_of_a_difficulty_only_gets_better_up_the_ladder() {
        let Skill {
            reaction,
            glance,
            attack_steps,
            threat_steps,
            paint_steps,
            presses,
            foresight,
            cunning,
            care,
        } = &Tuning::standard().unwrap().difficulty;
        assert!([reaction, glance].iter().all(|row| row.iter().rev().is_sorted()));
        assert!(
            [attack_steps, threat_steps, paint_steps, presses, foresight, cunning, care]
                .iter()
                .all(|row| row.is_sorted())
        );
    }

    #[test]
    fn a_mistake_in_the_file_is_named() {
        let text = String::from_utf8(assets::read(Path::new(FILE)).unwrap().to_vec()).unwrap();
        let error = |old: &str, new: &str| Tuning::parse(text.replace(old, new).as_bytes()).unwrap_err();
        assert!(error("\nshelter =", "\nsheltre =").contains("unknown field `sheltre`"));
        assert!(error("\nshelter =", "\nshelter = nan #").contains("`shelter` is nan"));
        assert!(error("\nglance = [", "\nglance = [1, 1, 1, 1, 99999] #").contains("`glance` is"));
    }
}

#[test]
fn every_style_has_a_label() {
    assert!(Character::ALL.iter().all(|character| !character.style_label().is_empty()));
}
