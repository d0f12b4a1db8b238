//! Medals for finishing quickly.

use super::Level;
use crate::rules::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Level {
    /// Each medal, with the longest that a run may take for it. Bronze is first.
    pub fn medal_times(&self) -> impl Iterator<Item = (Medal, Ticks)> + use<> {
        Medal::ALL.into_iter().zip(self.medals().into_iter().flatten())
    }

    pub fn medal_for(&self, ticks: Ticks) -> Option<Medal> {
        self.medal_times().filter(|&(_, most)| ticks <= most).last().map(|(medal, _)| medal)
    }
}
