//! The adventure in hand: its stages, and which of them are open.

use crate::language::tr;
use crate::level::library::Source;
use crate::level::pack::{self, Manifest, Pack};
use crate::level::{Level, Medal, Report, StageVersion, Theme};
use crate::rules::{Item, Ticks};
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

/// Stages in a row that share a theme.
pub struct World {
    pub name: String,
    /// A secret stage has an island to itself, with no theme.
    pub theme: Option<Theme>,
    pub stages: Range<usize>,
}

/// What has been won in an adventure, or what has to be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Winnings {
    pub gems: usize,
    /// Of any kind.
    pub medals: usize,
    pub golds: usize,
}

impl Winnings {
    pub fn covers(self, price: Self) -> bool {
        self.gems >= price.gems && self.medals >= price.medals && self.golds >= price.golds
    }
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
            Ok(manifest) => (pack.translated(manifest), None),
            Err(report) => (Manifest { name: pack.name.clone(), ..default() }, Some(report)),
        };
        let stages = pack.stages(&manifest).into_iter().map(|(name, source)| {
            let level = source.as_ref().ok().and_then(|source| Some(source.load_translated().ok()?.0));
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

    pub fn winnings(&self, progress: &Progress) -> Winnings {
        let count =
            |is_won: &dyn Fn(usize) -> bool| (0..self.stages.len()).filter(|&stage| is_won(stage)).count();
        Winnings {
            gems: count(&|stage| self.record(stage, progress).gem),
            medals: count(&|stage| self.medal(stage, progress).is_some()),
            golds: count(&|stage| self.medal(stage, progress) == Some(Medal::Gold)),
        }
    }

    pub fn secret(&self) -> Option<usize> {
        (self.manifest.secret && self.stages.len() > 1).then(|| self.stages.len() - 1)
    }

    /// All but a secret one.
    pub fn ordinary_stages(&self) -> Range<usize> {
        0..self.secret().unwrap_or(self.stages.len())
    }

    /// Two thirds of the gems and of the medals that the other stages have.
    pub fn price_of_secret(&self) -> Winnings {
        let levels = || self.stages[self.ordinary_stages()].iter().flat_map(|stage| &stage.level);
        let most_of = |has_one: fn(&&Level) -> bool| (2 * levels().filter(has_one).count()).div_ceil(3);
        let (gems, medals) =
            (most_of(|level| level.has_item(Item::Gem)), most_of(|level| level.round.medals.is_some()));
        Winnings { gems, medals, golds: 0 }
    }

    /// Whether the story's last stage is behind them.
    pub fn is_story_over(&self, progress: &Progress) -> bool {
        self.finale().is_some_and(|last| self.record(last, progress).is_passed())
    }

    /// The last ordinary stage that can be played.
    pub fn finale(&self) -> Option<usize> {
        self.ordinary_stages().rfind(|&stage| self.stages[stage].level.is_some())
    }

    /// The next ordinary stage that can be played.
    pub fn after(&self, stage: usize) -> Option<usize> {
        self.playable_from(stage + 1)
    }

    fn playable_from(&self, first: usize) -> Option<usize> {
        (first..self.ordinary_stages().end).find(|&stage| self.stages[stage].level.is_some())
    }

    /// The last stage that is open: the one after the last that was passed. So one that is renamed,
    /// missing or broken, or whose record is lost, shuts no other. A secret one stays open once it has a record.
    pub fn furthest(&self, progress: &Progress) -> usize {
        let is_open = |&secret: &usize| {
            progress.has_stage(&self.key, &self.stages[secret].name)
                || self.is_story_over(progress) && self.winnings(progress).covers(self.price_of_secret())
        };
        let passed = self.ordinary_stages().rfind(|&stage| self.record(stage, progress).is_passed());
        let next = self.playable_from(passed.map_or(0, |stage| stage + 1));
        self.secret().filter(is_open).or(next).unwrap_or(self.ordinary_stages().end.saturating_sub(1))
    }

    /// Why a stage cannot be played yet, if it cannot.
    pub fn lock_on(&self, stage: usize, progress: &Progress) -> Option<String> {
        let (has, price) = (self.winnings(progress), self.price_of_secret());
        (stage > self.furthest(progress)).then(|| match self.secret() {
            Some(secret) if secret == stage => tr!(
                "adventure-secret-price",
                gems = price.gems,
                medals = price.medals,
                your_gems = has.gems,
                your_medals = has.medals
            ),
            _ => tr!("adventure-locked"),
        })
    }

    pub fn worlds(&self) -> Vec<World> {
        let mut groups: Vec<(Option<Theme>, Range<usize>)> = Vec::new();
        for index in self.ordinary_stages() {
            let theme = self.stages[index].level.as_ref().map(|level| level.theme);
            match groups.last_mut() {
                Some((own, stages))
                    if stages.len() < STAGES_A_WORLD && (theme.is_none() || theme == *own) =>
                {
                    stages.end += 1
                }
                // One that cannot be read begins the world of the next that can.
                _ => {
                    let next = self.stages[index..].iter().find_map(|stage| stage.level.as_ref());
                    groups.push((Some(next.map(|level| level.theme).unwrap_or_default()), index..index + 1))
                }
            }
        }
        groups.extend(self.secret().map(|secret| (None, secret..secret + 1)));
        let named = groups.into_iter().enumerate().map(|(nth, (theme, stages))| {
            let name = self.manifest.worlds.get(nth).cloned().unwrap_or_else(|| usual_name(theme));
            World { name, theme, stages }
        });
        named.collect()
    }

    /// Like `2-3  Thin ice`.
    pub fn title(&self, stage: usize) -> String {
        let mut worlds = self.worlds().into_iter().zip(1..).filter(|(world, _)| world.theme.is_some());
        let number = worlds
            .find(|(world, _)| world.stages.contains(&stage))
            .map(|(world, nth)| format!("{nth}-{}  ", stage - world.stages.start + 1));
        let Stage { name, level, .. } = &self.stages[stage];
        format!("{}{}", number.unwrap_or_default(), level.as_ref().map_or(name, |level| &level.name))
    }
}

fn usual_name(theme: Option<Theme>) -> String {
    match theme {
        Some(Theme::Garden) => tr!("adventure-world-garden"),
        Some(Theme::Frost) => tr!("adventure-world-snows"),
        Some(Theme::Desert) => tr!("adventure-world-sands"),
        Some(Theme::Foundry) => tr!("adventure-world-foundry"),
        Some(Theme::Harbour) => tr!("adventure-world-harbour"),
        None => tr!("adventure-world-island"),
    }
}
