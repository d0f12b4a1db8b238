//! What the player has achieved, in a file apart from the settings, so that a slip there cannot cost it.

use super::StageRecord;
use crate::files::salvage::{Field, Salvage};
use crate::files::stored::{Stored, apply_changes};
use crate::language::tr;
use crate::level::{Difficulty, Hat};
use crate::ui::base::{Folders, Notices, UserFile};
use bevy::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const FILE: &str = "progress.json";
const VERSION: u32 = 1;

pub fn plugin(app: &mut App) {
    app.world_mut().run_system_cached(load).expect("folders and notices come first");
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// By the level's name or path.
    levels: BTreeMap<String, Record>,
    /// By `Pack::key`, then by stage. Those of a stage that has gone stay, in case it comes back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    packs: BTreeMap<String, BTreeMap<String, StageRecord>>,
    /// The deepest floor of each kind of endless run.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    endless: BTreeMap<String, u32>,
    /// The best score of each.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scores: BTreeMap<String, u32>,
    /// By name. Once earned, one stays, whatever becomes of the stages that earned it.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hats: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Record {
    hardest_beaten: Difficulty,
}

fn stored(folders: &Folders) -> Stored {
    Stored { path: folders.data.join(FILE), version: VERSION }
}

fn load(mut commands: Commands, folders: Res<Folders>, mut notices: ResMut<Notices>) {
    let json = stored(&folders).read().unwrap_or_else(|trouble| {
        notices.report_unread(UserFile::Progress, trouble);
        json!({})
    });
    let mut salvage = Salvage::default();
    commands.insert_resource(Progress::read(&json, &mut salvage));
    notices.report_salvage(FILE, &salvage);
}

impl Progress {
    pub fn of_win(level: &str, hardest_beaten: Difficulty) -> Self {
        Self { levels: [(level.to_owned(), Record { hardest_beaten })].into(), ..default() }
    }

    pub fn of_stage(pack: &str, stage: &str, record: StageRecord) -> Self {
        Self { packs: [(pack.to_owned(), [(stage.to_owned(), record)].into())].into(), ..default() }
    }

    pub fn of_run(run: &str, depth: u32, score: u32) -> Self {
        Self {
            endless: [(run.to_owned(), depth)].into(),
            scores: [(run.to_owned(), score)].into(),
            ..default()
        }
    }

    pub fn of_hats(hats: &[Hat]) -> Self {
        Self { hats: hats.iter().map(|hat| hat.name().to_owned()).collect(), ..default() }
    }

    pub fn has_hat(&self, hat: Hat) -> bool {
        self.hats.contains(hat.name())
    }

    pub fn has_stage(&self, pack: &str, stage: &str) -> bool {
        self.packs.get(pack).is_some_and(|stages| stages.contains_key(stage))
    }

    pub fn stage(&self, pack: &str, stage: &str) -> StageRecord {
        self.packs.get(pack).and_then(|stages| stages.get(stage)).cloned().unwrap_or_default()
    }

    /// One pack's records, as news for another that is a copy of it.
    pub fn of_copy(&self, pack: &str, copy: &str) -> Self {
        Self {
            packs: self.packs.get(pack).map(|stages| (copy.to_owned(), stages.clone())).into_iter().collect(),
            ..default()
        }
    }

    pub fn deepest(&self, run: &str) -> Option<u32> {
        self.endless.get(run).copied()
    }

    pub fn best_score(&self, run: &str) -> u32 {
        self.scores.get(run).copied().unwrap_or(0)
    }

    pub fn hardest_beaten(&self, level: &str) -> Option<Difficulty> {
        self.levels.get(level).map(|record| record.hardest_beaten)
    }

    /// Keeps the best of this, `news` and what the file holds by now. Returns whether it was saved.
    pub fn add(&mut self, news: &Self, folders: &Folders, notices: &mut Notices) -> bool {
        self.keep_best(news);
        let outcome = stored(folders).update(|json| {
            let on_disk = Self::read(json, &mut Salvage::default());
            self.keep_best(&on_disk);
            apply_changes(json, &json!(on_disk), &json!(self));
        });
        notices.report_save(UserFile::Progress, outcome)
    }

    pub fn keep_best(&mut self, other: &Self) {
        for (level, theirs) in &other.levels {
            let ours = self.levels.entry(level.clone()).or_insert(*theirs);
            ours.hardest_beaten = ours.hardest_beaten.max(theirs.hardest_beaten);
        }
        for (pack, stages) in &other.packs {
            for (stage, theirs) in stages {
                self.packs
                    .entry(pack.clone())
                    .or_default()
                    .entry(stage.clone())
                    .or_default()
                    .keep_best(theirs);
            }
        }
        self.hats.extend(other.hats.iter().cloned());
        for (ours, theirs) in [(&mut self.endless, &other.endless), (&mut self.scores, &other.scores)] {
            for (run, &theirs) in theirs {
                ours.entry(run.clone()).and_modify(|ours| *ours = theirs.max(*ours)).or_insert(theirs);
            }
        }
    }

    pub fn read(json: &Value, salvage: &mut Salvage) -> Self {
        let mut progress = Self::default();
        for field in salvage.fields(&Field::root(json)) {
            match field.name.as_str() {
                "version" => drop(salvage.value::<u32>(&field, &tr!("allowed-whole"))),
                "levels" => {
                    for level in salvage.fields(&field) {
                        for field in salvage.fields(&level) {
                            progress.read_record(&level.name, &field, salvage);
                        }
                    }
                }
                "packs" => {
                    for pack in salvage.fields(&field) {
                        for stage in salvage.fields(&pack) {
                            progress.keep_best(&Self::of_stage(
                                &pack.name,
                                &stage.name,
                                StageRecord::read(&stage, salvage),
                            ));
                        }
                    }
                }
                "endless" => progress.endless = whole_numbers(&field, salvage),
                "scores" => progress.scores = whole_numbers(&field, salvage),
                "hats" => progress.hats = salvage.value(&field, &tr!("allowed-names")).unwrap_or_default(),
                _ => salvage.unknown(&field),
            }
        }
        progress
    }

    pub(super) fn read_record(&mut self, level: &str, field: &Field, salvage: &mut Salvage) {
        if field.name != "hardest_beaten" {
            salvage.unknown(field);
        } else if let Some(hardest) = salvage.value(field, &tr!("allowed-hardest")) {
            self.keep_best(&Self::of_win(level, hardest));
        }
    }
}

fn whole_numbers(field: &Field, salvage: &mut Salvage) -> BTreeMap<String, u32> {
    let fields = salvage.fields(field).into_iter();
    fields
        .filter_map(|field| salvage.value(&field, &tr!("allowed-whole")).map(|number| (field.name, number)))
        .collect()
}
