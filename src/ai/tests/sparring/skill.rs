//! The sparring partner's numbers.

use super::outlook::Peril;

use crate::rules::{SECOND, Ticks};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How long it takes to notice what others do.
    pub reaction: Ticks,
    /// How long before a tile burns it plans to be gone.
    pub margin: Ticks,
    /// How many steps it will walk to lay a trap.
    pub trap_steps: u16,
    /// How many steps ahead it expects opponents to lay one; `None` if it never does.
    pub wary_steps: Option<u16>,
    /// Whether it looks for an opponent at its only way out before it drops a bomb.
    pub minds_its_exit: bool,
    /// Whether it keeps track of how far opponents' bombs reach, or goes by the range that everyone starts with.
    pub knows_ranges: bool,
    /// Whether it picks its next errand while still running from a bomb.
    pub plans_on_the_run: bool,
    /// Whether it thinks of traps that take two bombs, its own and others'.
    pub sees_pairs: bool,
    /// Whether it keeps out of places where an opponent could shut it in later.
    pub values_room: bool,
    /// Whether it reads the walls' spiral beyond the announced ones.
    pub reads_spiral: bool,
    /// How long before the last wall it wants to be where the spiral ends.
    pub settles_early: Ticks,
    /// The least peril that an attack must add to be worth a bomb.
    pub least_gain: Peril,
    /// How much less it expects of a trap for each step that it takes to lay, in percent.
    pub doubt_per_step: i32,
    /// The worth of a trap that the quickest reaction would escape.
    pub hope: Peril,
    /// Its own risk against an opponent's, in percent.
    pub caution: i32,
    /// The worth of going after an opponent, against digging and collecting.
    pub hunger: i32,
    /// The least time between two of its bombs.
    pub bomb_gap: Ticks,
    /// Whether it allows for where an opponent has walked since it last noticed them.
    pub leads: bool,
    /// About how often it looks again while an opponent is near.
    pub glance: Ticks,
}

impl Skill {
    pub fn expert() -> Self {
        Skill {
            reaction: 7,
            margin: 2,
            trap_steps: 6,
            wary_steps: Some(2),
            minds_its_exit: true,
            knows_ranges: true,
            plans_on_the_run: true,
            sees_pairs: true,
            values_room: true,
            reads_spiral: true,
            settles_early: 350,
            least_gain: 16,
            doubt_per_step: 15,
            hope: 250,
            caution: 90,
            hunger: 35,
            bomb_gap: 0,
            leads: true,
            glance: 4,
        }
    }

    /// Two bots that each walk to a better trap, or each fear the other's, would circle until the walls
    /// came. So one that has waited bombs from where it stands, and fears less with every second.
    pub fn restless(self, waited: Ticks) -> Self {
        let caution = self.caution * SECOND as i32 / waited.max(SECOND) as i32;
        Self { trap_steps: 0, least_gain: 1, caution: caution.max(1), ..self }
    }

    /// A draw is worth nothing, so as the clock runs out every level goes all in.
    pub fn all_in(self) -> Self {
        Self {
            trap_steps: self.trap_steps.max(1),
            least_gain: 1,
            caution: self.caution * 3 / 10,
            bomb_gap: 0,
            ..self
        }
    }
}
