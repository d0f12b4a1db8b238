//! What tells one level of bot from another, and one character's style from the next.

use crate::level::{Character, Difficulty};
use crate::rules::{SECOND, Ticks};

/// In ticks of impatience.
const HALF_CAUTION_AFTER: i32 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How late it notices what others do.
    pub reaction: Ticks,
    /// About how often it looks again while an opponent is near.
    pub glance: Ticks,
    /// How long before a tile burns it wants to be gone.
    pub margin: Ticks,
    /// How long it rests between bombs.
    pub rest: Ticks,
    /// How many steps ahead it looks for a bomb to drop, and how many bombs deep.
    pub reach: u32,
    pub depth: u32,
    /// How many steps ahead it looks for opponents' bombs before it drops one, and before it takes a step.
    pub minds_exit: u32,
    pub wariness: u32,
    /// In percent.
    pub caution: i32,
    /// How often it takes a chance to drop a bomb near an opponent, in percent.
    pub nerve: u32,
    /// The least peril that a bomb must add to be worth dropping. Over `DOOMED`, it lays no traps at all.
    pub least_gain: i32,
    /// How far ahead it reads the closing walls, beyond those that are marked.
    pub foresight: Ticks,
    /// How far ahead it allows for where monsters could go.
    pub prowl: Ticks,
    /// What crates and items are worth to it, in percent.
    pub greed: i32,
    /// Whether it allows for opponents' blasts having grown.
    pub knows_ranges: bool,
    /// Whether it allows for where an opponent has walked since it last noticed them.
    pub leads: bool,
    /// Whether, about to lose a duel to the walls, it joins its opponent on the last tile.
    pub forces_draws: bool,
}

impl Skill {
    #[rustfmt::skip]
    pub fn of(difficulty: Difficulty) -> Self {
        let (reaction, glance, margin, rest, nerve, reach, depth, minds_exit, wariness, caution, least_gain, foresight, prowl) = match difficulty {
            Difficulty::Beginner => (130, 24, 4, 60,  100, 0, 1, 0, 0, 20,  2000, 0,   70),
            Difficulty::Easy     => (60,  18, 4, 380, 60,  0, 1, 0, 0, 30,  150,  0,   130),
            Difficulty::Normal   => (32,  24, 5, 0,   90,  1, 1, 2, 1, 28,  8,    0,   160),
            Difficulty::Hard     => (20,  11, 4, 0,   100, 4, 1, 2, 1, 45,  8,    90,  190),
            Difficulty::Expert   => (2,   3,  2, 0,   100, 5, 2, 3, 3, 260, 6,    360, 220),
        };
        let (knows_ranges, leads) = (difficulty >= Difficulty::Easy, difficulty >= Difficulty::Hard);
        // Caution alone would leave the items to its opponent.
        let greed = if difficulty == Difficulty::Expert { 250 } else { 100 };
        let forces_draws = difficulty == Difficulty::Expert;
        Self { reaction, glance, margin, rest, nerve, reach, depth, minds_exit, wariness, caution, least_gain, foresight, prowl, greed, knows_ranges, leads, forces_draws }
    }

    /// The one cure for stalemates: the longer nothing has happened, the less it asks and the less it fears.
    pub fn impatient(self, waited: Ticks) -> Self {
        if waited == 0 {
            return self;
        }
        let caution = self.caution * HALF_CAUTION_AFTER / (HALF_CAUTION_AFTER + waited as i32);
        // Two who each walk to a better trap would circle for ever.
        let reach = if waited > SECOND { 0 } else { self.reach };
        // Both turn impatient at the same moment, so neither may jump at it.
        let nerve = if waited > SECOND { self.nerve.min(15) } else { self.nerve };
        Self { caution: caution.max(1), nerve, reach, least_gain: 1, rest: self.rest / 2, ..self }
    }
}

/// What a character likes doing, in percent of the usual.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub name: &'static str,
    pub hunting: i32,
    pub digging: i32,
    pub hoarding: i32,
    pub trapping: i32,
}

impl Style {
    pub fn of(character: Character) -> Self {
        let styles =
            [("trapper", 60, 70, 100, 220), ("hunter", 200, 20, 100, 150), ("hoarder", 10, 250, 200, 50)];
        let (name, hunting, digging, hoarding, trapping) = styles[character as usize % styles.len()];
        Self { name, hunting, digging, hoarding, trapping }
    }
}
