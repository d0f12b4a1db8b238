//! How one stage of an adventure has gone so far.

use crate::files::salvage::{Field, Salvage};
use crate::language::tr;
use crate::level::StageVersion;
use crate::rules::Ticks;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct StageRecord {
    /// On any version of the stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_ticks: Option<Ticks>,
    /// The best on each. A record from before these were kept has none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub times: BTreeMap<StageVersion, Ticks>,
    pub losses: u32,
    pub skipped: bool,
    /// Whether it has ever been finished with a gem.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gem: bool,
}

impl StageRecord {
    pub fn of_time(version: StageVersion, ticks: Ticks) -> Self {
        Self { best_ticks: Some(ticks), times: [(version, ticks)].into(), ..Self::default() }
    }

    pub fn is_passed(&self) -> bool {
        self.best_ticks.is_some() || self.skipped
    }

    pub(super) fn keep_best(&mut self, other: &Self) {
        self.best_ticks = self.best_ticks.into_iter().chain(other.best_ticks).min();
        for (version, &theirs) in &other.times {
            self.times.entry(version.clone()).and_modify(|ours| *ours = theirs.min(*ours)).or_insert(theirs);
        }
        (self.losses, self.skipped) = (self.losses.max(other.losses), self.skipped || other.skipped);
        self.gem |= other.gem;
    }

    pub(super) fn read(stage: &Field, salvage: &mut Salvage) -> Self {
        let time = |field: &Field, salvage: &mut Salvage| {
            salvage.checked(field, &tr!("allowed-positive"), |&ticks: &Ticks| ticks > 0)
        };
        let mut record = Self::default();
        for field in salvage.fields(stage) {
            match field.name.as_str() {
                "best_ticks" => record.best_ticks = time(&field, salvage),
                "times" => {
                    let versions = salvage.fields(&field).into_iter();
                    record.times = versions
                        .filter_map(|field| time(&field, salvage).map(|ticks| (field.name, ticks)))
                        .collect();
                }
                "losses" => record.losses = salvage.value(&field, &tr!("allowed-whole")).unwrap_or_default(),
                "skipped" => {
                    record.skipped = salvage.value(&field, &tr!("allowed-switch")).unwrap_or_default()
                }
                "gem" => record.gem = salvage.value(&field, &tr!("allowed-switch")).unwrap_or_default(),
                _ => salvage.unknown(&field),
            }
        }
        record.best_ticks = record.best_ticks.into_iter().chain(record.times.values().copied()).min();
        record
    }
}
