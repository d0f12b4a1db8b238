//! How one stage of an adventure has gone so far.

use crate::files::salvage::{Field, Salvage};
use crate::rules::Ticks;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct StageRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_ticks: Option<Ticks>,
    pub losses: u32,
    pub skipped: bool,
}

impl StageRecord {
    pub fn is_passed(self) -> bool {
        self.best_ticks.is_some() || self.skipped
    }

    pub(super) fn keep_best(&mut self, other: Self) {
        self.best_ticks = self.best_ticks.into_iter().chain(other.best_ticks).min();
        (self.losses, self.skipped) = (self.losses.max(other.losses), self.skipped || other.skipped);
    }

    pub(super) fn read(stage: &Field, salvage: &mut Salvage) -> Self {
        let mut record = Self::default();
        for field in salvage.fields(stage) {
            match field.name.as_str() {
                "best_ticks" => {
                    record.best_ticks = salvage.checked(&field, "a whole number above 0", |&ticks| ticks > 0)
                }
                "losses" => record.losses = salvage.value(&field, "a whole number").unwrap_or_default(),
                "skipped" => record.skipped = salvage.value(&field, "true or false").unwrap_or_default(),
                _ => salvage.unknown(&field),
            }
        }
        record
    }
}
