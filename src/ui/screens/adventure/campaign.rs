//! The adventure in hand: its stages, and which of them are open.

use crate::level::library::Source;
use crate::level::pack::{self, Manifest, Pack};
use crate::level::{Level, Medal, Report, StageVersion, Theme};
use crate::rules::Ticks;
use crate::ui::preferences::{Progress, StageRecord};
use bevy::prelude::*;
use std::ops::Range;

const STAGES_A_WORLD: usize = 6;

#[derive(Resource)]
pub struct Campaign {
    pub pack: Pack,
    /// What its progress is stored under.
    pub key: String,
    pub manifest: Manifest,
    pub problem: Option<Report>,
    pub stages: Vec<Stage>,
    /// The stage that is being played, or was last.
    pub played: Option<usize>,
}

pub struct Stage {
    /// In the manifest.
    pub name: String,
    pub source: Result<Source, Report>,
    /// `None` if it is missing, or has a mistake.
    pub level: Option<Level>,
    pub version: Option<StageVersion>,
}

impl Stage {
    pub fn set_level(&mut self, level: Option<Level>) {
        (self.version, self.level) = (level.as_ref().map(Level::version), level);
    }
}

/// The packs that list stages, and those that may have meant to.
pub fn adventures() -> Vec<Pack> {
    pack::all()
        .into_iter()
        .filter(|pack| pack.manifest().map_or(true, |manifest| !manifest.stages.is_empty()))
        .collect()
}

impl Campaign {
    pub fn read(pack: Pack) -> Self {
        let (manifest, problem) = match pack.manifest() {
            Ok(manifest) => (manifest, None),
            Err(report) => (Manifest { name: pack.name.clone(), ..default() }, Some(report)),
        };
        let stages = pack.stages(&manifest).into_iter().map(|(name, source)| {
            let level = source.as_ref().ok().and_then(|source| source.load().ok()).map(|(level, _)| level);
            Stage { name, source, version: level.as_ref().map(Level::version), level }
        });
        Self { stages: stages.collect(), key: pack.key(), pack, manifest, problem, played: None }
    }

    pub fn record(&self, stage: usize, progress: &Progress) -> StageRecord {
        progress.stage(&self.key, &self.stages[stage].name)
    }

    /// On the stage as it is now.
    pub fn best(&self, stage: usize, progress: &Progress) -> Option<Ticks> {
        self.record(stage, progress).times.get(self.stages[stage].version.as_ref()?).copied()
    }

    /// On any other version of it.
    pub fn old_best(&self, stage: usize, progress: &Progress) -> Option<Ticks> {
        let times = self.record(stage, progress).times.into_iter();
        times
            .filter(|(version, _)| Some(version) != self.stages[stage].version.as_ref())
            .map(|(_, ticks)| ticks)
            .min()
    }

    pub fn medal(&self, stage: usize, progress: &Progress) -> Option<Medal> {
        self.stages[stage].level.as_ref()?.medal_for(self.best(stage, progress)?)
    }

    /// The next that can be played.
    pub fn after(&self, stage: usize) -> Option<usize> {
        self.playable_from(stage + 1)
    }

    fn playable_from(&self, first: usize) -> Option<usize> {
        (first..self.stages.len()).find(|&stage| self.stages[stage].level.is_some())
    }

    /// The last stage that is open: the one after the last that was passed. So one that is renamed,
    /// missing or broken, or whose record is lost, shuts no other.
    pub fn furthest(&self, progress: &Progress) -> usize {
        let passed = (0..self.stages.len()).rfind(|&stage| self.record(stage, progress).is_passed());
        self.playable_from(passed.map_or(0, |stage| stage + 1)).unwrap_or(self.stages.len().saturating_sub(1))
    }

    /// Runs of stages that share a theme.
    pub fn worlds(&self) -> Vec<(Theme, Range<usize>)> {
        let mut worlds: Vec<(Theme, Range<usize>)> = Vec::new();
        for (index, stage) in self.stages.iter().enumerate() {
            let theme = stage.level.as_ref().map(|level| level.theme);
            match worlds.last_mut() {
                Some((own, stages))
                    if stages.len() < STAGES_A_WORLD && theme.is_none_or(|theme| theme == *own) =>
                {
                    stages.end += 1
                }
                _ => worlds.push((theme.unwrap_or_default(), index..index + 1)),
            }
        }
        worlds
    }

    /// Like `2-3  Thin ice`.
    pub fn title(&self, stage: usize) -> String {
        let mut worlds = self.worlds().into_iter().zip(1..);
        let number = worlds
            .find(|((_, stages), _)| stages.contains(&stage))
            .map(|((_, stages), world)| format!("{world}-{}", stage - stages.start + 1));
        let Stage { name, level, .. } = &self.stages[stage];
        format!("{}  {}", number.unwrap_or_default(), level.as_ref().map_or(name, |level| &level.name))
    }
}
