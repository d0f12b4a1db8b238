//! What the user changed of a level's own set-up.

use crate::files::salvage::{Field, Salvage};
use crate::language::tr;
use crate::level::Difficulty;
use crate::rules::MAX_SEATS;
use serde::{Deserialize, Serialize};

pub const TEAMS: u8 = 4;
pub const MOST_WINS: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Empty,
    Person,
    /// A bot as good as the difficulty control says.
    Rival,
    Bot(Difficulty),
}

/// A choice that holds for as long as the file says what it said then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Override<T> {
    pub file: T,
    pub chosen: T,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LevelChoices {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slots: Option<Override<[Slot; MAX_SEATS]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teams: Option<Override<[u8; MAX_SEATS]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Override<u32>>,
    /// What a level of the user's own asked of its bots, when the difficulty control last overruled it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overruled: Option<Vec<Difficulty>>,
}

impl LevelChoices {
    /// Returns whether the field is one of these.
    pub fn read(&mut self, field: &Field, salvage: &mut Salvage) -> bool {
        match field.name.as_str() {
            "slots" => self.slots = salvage.value(field, &tr!("allowed-seats")),
            "teams" => {
                let fits = |teams: &Override<[u8; MAX_SEATS]>| teams.chosen.iter().all(|&team| team <= TEAMS);
                self.teams = salvage.checked(field, &tr!("allowed-teams", most = TEAMS), fits);
            }
            "wins" => {
                let fits = |wins: &Override<u32>| (1..=MOST_WINS).contains(&wins.chosen);
                self.wins = salvage.checked(field, &tr!("allowed-wins", most = MOST_WINS), fits);
            }
            "overruled" => self.overruled = salvage.value(field, &tr!("allowed-difficulties")),
            _ => return false,
        }
        true
    }
}
