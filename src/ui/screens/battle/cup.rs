//! A cup: several levels with the same seats, and a running score.

use super::Setup;
use crate::level::library::Source;
use crate::rules::MAX_SEATS;

#[derive(Clone, Debug)]
pub struct Cup {
    pub levels: Vec<Source>,
    /// Which of them is being played.
    pub leg: usize,
    pub setup: Setup,
    /// By seat: the rounds won on earlier levels.
    pub points: [u32; MAX_SEATS],
}

impl Cup {
    pub fn stage_name(&self) -> String {
        format!("Level {} of {} in the cup", self.leg + 1, self.levels.len())
    }

    /// With this level's `wins` counted.
    pub fn standing(&self, wins: [u32; MAX_SEATS]) -> [u32; MAX_SEATS] {
        std::array::from_fn(|seat| self.points[seat] + wins[seat])
    }

    /// `None` after its last level.
    pub fn after(&self, wins: [u32; MAX_SEATS]) -> Option<Self> {
        (self.leg + 1 < self.levels.len()).then(|| Self {
            leg: self.leg + 1,
            points: self.standing(wins),
            ..self.clone()
        })
    }
}
