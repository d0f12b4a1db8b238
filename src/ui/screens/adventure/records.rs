//! Records that come from elsewhere: from before times had versions, or from a pack that has been copied.

use super::campaign::{Campaign, Stage};
use crate::language::tr;
use crate::level::StageVersion;
use crate::level::pack::Pack;
use crate::ui::base::{Folders, Notices};
use crate::ui::preferences::{Progress, StageRecord};
use bevy::prelude::*;

pub const BUNDLED: &str = "bundled/adventure";
/// A `name version` line for each bundled stage, as it was before times were tied to versions. Never edit it.
const FIRST_VERSIONS: &str = include_str!("first_versions.txt");

pub fn plugin(app: &mut App) {
    app.add_observer(follow_copy);
}

/// A pack has been copied among the user's own.
#[derive(Event)]
pub struct PackKept {
    pub from: Pack,
    pub to: Pack,
}

/// The version that a time with none belongs to: the listed one for a bundled stage, and otherwise today's.
fn first_version(campaign: &Campaign, stage: &Stage) -> Option<StageVersion> {
    let mut listed = FIRST_VERSIONS.lines().filter_map(|line| line.split_once(' '));
    let bundled = listed.find(|&(name, _)| campaign.key == BUNDLED && name == stage.name);
    bundled.map(|(_, version)| version.to_owned()).or(stage.version.clone())
}

pub fn give_times_versions(
    campaign: Res<Campaign>,
    folders: Res<Folders>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let mut news = Progress::default();
    for stage in &campaign.stages {
        let record = progress.stage(&campaign.key, &stage.name);
        if let Some((version, ticks)) =
            first_version(&campaign, stage).zip(record.best_ticks).filter(|_| record.times.is_empty())
        {
            news.keep_best(&Progress::of_stage(
                &campaign.key,
                &stage.name,
                StageRecord::of_time(version, ticks),
            ));
        }
    }
    if news != Progress::default() {
        progress.add(&news, &folders, &mut notices);
    }
}

/// Gives an open secret stage an empty record, since medals lapse when a stage changes.
pub fn keep_secret_open(
    (campaign, folders): (Res<Campaign>, Res<Folders>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
) {
    let open = campaign.secret().filter(|&secret| secret == campaign.furthest(&progress));
    let name = open.map(|secret| &campaign.stages[secret].name);
    if let Some(name) = name.filter(|name| !progress.has_stage(&campaign.key, name)) {
        progress.add(&Progress::of_stage(&campaign.key, name, default()), &folders, &mut notices);
    }
}

/// Copies the records to the kept pack. If the original is being played, play goes on in the copy.
fn follow_copy(
    kept: On<PackKept>,
    campaign: Option<ResMut<Campaign>>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
) {
    let (from, copy) = (kept.from.key(), Campaign::read(kept.to.clone()));
    let news = progress.of_copy(&from, &copy.key);
    progress.add(&news, &folders, &mut notices);
    if let Err(error) = copy
        .stages
        .iter()
        .try_for_each(|stage| folders.replays().copy_best([&from, &stage.name], [&copy.key, &stage.name]))
    {
        notices.warn(tr!("adventure-runs-not-copied", error = error.to_string()));
    }
    if let Some(mut campaign) =
        campaign.filter(|campaign| campaign.key == from && campaign.stages.len() == copy.stages.len())
    {
        *campaign = Campaign { played: campaign.played, ..copy };
    }
}

#[test]
fn an_old_time_on_a_bundled_stage_belongs_to_its_first_version_whatever_it_has_become() {
    let mut campaign =
        Campaign::read(crate::level::pack::all().into_iter().find(|pack| pack.key() == BUNDLED).unwrap());
    campaign.stages.iter_mut().for_each(|stage| stage.set_level(None));
    assert_eq!(campaign.stages.iter().filter_map(|stage| first_version(&campaign, stage)).count(), 30);
}
