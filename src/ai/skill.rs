//! The four levels of the one brain. They differ in reaction, foresight and aggression only.

use super::outlook::Peril;
use crate::level::Difficulty;
use crate::rules::Ticks;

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
    /// Whether it thinks of traps that take two bombs, its own and others'.
    pub sees_pairs: bool,
    /// Whether it reads the walls' spiral beyond the announced ones.
    pub reads_spiral: bool,
    /// The least peril that an attack must add to be worth a bomb.
    pub least_gain: Peril,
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

thread_local! { pub static ON: std::cell::Cell<bool> = const { std::cell::Cell::new(true) }; }
pub fn tune(i: usize, default: i32) -> i32 {
    static T: std::sync::LazyLock<Vec<Option<i32>>> = std::sync::LazyLock::new(|| {
        (0..100).map(|i| std::env::var(format!("T{i}")).ok().map(|v| v.parse().unwrap())).collect()
    });
    if (10..50).contains(&i) || ON.get() { T[i].unwrap_or(default) } else { default }
}

impl Skill {
    pub fn of(difficulty: Difficulty) -> Self {
        let s = match difficulty {
            Difficulty::Easy => Skill {
                reaction: 36,
                margin: 4,
                trap_steps: 0,
                wary_steps: None,
                sees_pairs: false,
                reads_spiral: false,
                least_gain: 10,
                caution: 30,
                hunger: 25, bomb_gap: 200,
                leads: false,
                glance: 14,
            },
            Difficulty::Normal => Skill {
                reaction: 21,
                margin: 6,
                trap_steps: 2,
                wary_steps: None,
                sees_pairs: false,
                reads_spiral: false,
                least_gain: 8,
                caution: 30,
                hunger: 50,
                bomb_gap: 0,
                leads: false,
                glance: 12,
            },
            Difficulty::Hard => Skill {
                reaction: 12,
                margin: 6,
                trap_steps: 3,
                wary_steps: Some(2),
                sees_pairs: false,
                reads_spiral: true,
                least_gain: 8,
                caution: 50,
                hunger: 50,
                bomb_gap: 0,
                leads: false,
                glance: 9,
            },
            Difficulty::Expert => Skill {
                reaction: 7,
                margin: 6,
                trap_steps: 4,
                wary_steps: Some(4),
                sees_pairs: true,
                reads_spiral: true,
                least_gain: 5,
                caution: 50,
                hunger: 50,
                bomb_gap: 0,
                leads: true,
                glance: 5,
            },
        };
        let b = 10 * (difficulty as usize + 1);
        Skill {
            margin: tune(b, s.margin as i32) as u32,
            trap_steps: tune(b + 1, s.trap_steps as i32) as u16,
            wary_steps: u16::try_from(tune(b + 2, s.wary_steps.map_or(-1, i32::from))).ok(),
            sees_pairs: tune(b + 3, s.sees_pairs as i32) > 0,
            least_gain: tune(b + 4, s.least_gain),
            caution: tune(b + 5, s.caution),
            hunger: tune(b + 6, s.hunger),
            bomb_gap: tune(b + 7, s.bomb_gap as i32) as u32,
            leads: tune(b + 8, s.leads as i32) > 0,
            glance: tune(b + 9, s.glance as i32) as u32,
            ..s
        }
    }

    /// A draw is worth nothing, so as the clock runs out every level goes all in.
    pub fn all_in(self) -> Self {
        Self {
            trap_steps: self.trap_steps.max(tune(91, 1) as u16),
            least_gain: tune(92, 1),
            caution: (self.caution * tune(93, 30) / 100).max(1),
            bomb_gap: 0,
            ..self
        }
    }
}
