//! Medals for finishing quickly.

use super::Level;
use super::keys::MEDAL_TIMES;
use crate::rules::{SECOND, Ticks};

/// Fewer say more about luck than about the level.
const FEWEST_FINISHES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

impl Level {
    /// Each medal, with the longest that a run may take for it. Bronze is first.
    pub fn medal_times(&self) -> impl Iterator<Item = (Medal, Ticks)> + use<> {
        Medal::ALL.into_iter().zip(self.medals().into_iter().flatten())
    }

    pub fn medal_for(&self, ticks: Ticks) -> Option<Medal> {
        self.medal_times().filter(|&(_, most)| ticks <= most).last().map(|(medal, _)| medal)
    }

    /// Whole seconds for bronze, silver and gold, from the times that a bot finished in. Gold matches its quickest
    /// quarter, and silver and bronze are one and a half and two times its usual run.
    pub fn suggest_medals(&self, finishes: &[Ticks]) -> Option<[u32; 3]> {
        let (mut finishes, settings) = (finishes.to_vec(), self.settings());
        finishes.sort_unstable();
        let quick = *finishes.get(finishes.len() / 4).filter(|_| finishes.len() >= FEWEST_FINISHES)?;
        let usual = finishes[finishes.len() / 2];
        let gold = quick.div_ceil(SECOND).max(1);
        let silver = (usual * 3 / 2).div_ceil(SECOND).max(gold + 1);
        let bronze = (usual * 2).div_ceil(SECOND).max(silver + 1);
        let limit = if settings.has_clock { settings.time / SECOND } else { MEDAL_TIMES.1 as u32 };
        // Where winning is lasting to the end, no run is quicker than another.
        (gold < limit).then(|| [bronze.min(limit), silver.min(limit), gold])
    }
}

#[test]
fn suggested_medals_follow_the_bots_times_and_fit_the_clock() {
    let (level, _) = super::parse("stage.toml", b"round.time = 50").unwrap();
    let suggest =
        |seconds: &[Ticks]| level.suggest_medals(&Vec::from_iter(seconds.iter().map(|time| time * SECOND)));
    assert_eq!(suggest(&[40, 20, 16, 10].repeat(3)), Some([40, 30, 16]));
    assert_eq!(suggest(&[30; 10]), Some([50, 45, 30]));
    assert_eq!([suggest(&[50; 10]), suggest(&[30; 9])], [None; 2]);
}
