//! Everything that plays a seat by itself, and the forecast and searches it plans with.

pub mod astar_escape;
mod astar_route;
mod brain;
mod danger;
pub mod forecast;
pub mod outside;
mod pilot;
mod rider;
pub mod safe_spans;
mod simple;
#[cfg(test)]
mod tests;
mod tuning;

pub use danger::{Danger, Span};
pub use outside::Patience;
pub use tuning::Tuning;

use crate::level::{Difficulty, Personality};
use crate::rules::{Input, Seat, Tile, View};
use brain::Brain;
use outside::OutsideBot;
use simple::SimpleBot;

/// A kind of bot, as named after `--bot`.
#[derive(Clone, Debug, PartialEq)]
pub enum BotKind {
    Brain(Difficulty),
    /// With other numbers than the game's own, and the name that it was given.
    Retuned(Difficulty, Box<Tuning>, String),
    Idle,
    Simple,
    /// A program and its arguments.
    Outside(Vec<String>),
}

impl BotKind {
    pub fn name(&self) -> String {
        match self {
            Self::Brain(difficulty) => difficulty.name().to_owned(),
            Self::Retuned(_, _, name) => name.clone(),
            Self::Idle => "idle".to_owned(),
            Self::Simple => "simple".to_owned(),
            Self::Outside(words) => format!("exec:{}", words.join(" ")),
        }
    }
}

/// What a bot is up to. The overlay shows it, and the brain tries only so many routes for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Wait,
    Flee,
    Dig,
    Collect,
    Hunt,
    Rescue,
    Retreat,
    Leave,
    Paint,
    Open,
    Explore,
}

pub enum Bot {
    Brain(Box<Brain>),
    Idle,
    Simple(Box<SimpleBot>),
    Outside(Box<OutsideBot>),
}

impl Bot {
    pub fn new(
        kind: &BotKind,
        seat: Seat,
        personality: Personality,
        seed: u64,
        view: View,
        patience: Patience,
    ) -> Self {
        let brain = |difficulty, tuning: &Tuning| {
            let profile = tuning.profile(difficulty, personality, view.settings.fuse);
            Self::Brain(Box::new(Brain::new(seat, profile, seed, view)))
        };
        match kind {
            BotKind::Brain(difficulty) => brain(*difficulty, Tuning::standard().expect("checked at launch")),
            BotKind::Retuned(difficulty, tuning, _) => brain(*difficulty, tuning),
            BotKind::Idle => Self::Idle,
            BotKind::Simple => Self::Simple(Box::new(SimpleBot::new(seat, seed))),
            BotKind::Outside(command) => {
                Self::Outside(Box::new(OutsideBot::start(command, seat, seed, view, patience)))
            }
        }
    }

    /// Call once a tick: bots follow the round's events.
    pub fn play(&mut self, view: View) -> Input {
        match self {
            Self::Brain(brain) => brain.play(view),
            Self::Idle => Input::IDLE,
            Self::Simple(simple) => simple.play(view),
            Self::Outside(outside) => outside.play(view),
        }
    }

    pub fn intent(&self) -> Option<Intent> {
        match self {
            Self::Brain(brain) => Some(brain.intent()),
            Self::Simple(simple) => Some(simple.intent),
            Self::Idle | Self::Outside(_) => None,
        }
    }

    /// The tiles that it means to walk, for the overlay.
    pub fn route(&self) -> Vec<Tile> {
        match self {
            Self::Brain(brain) => brain.route(),
            Self::Simple(simple) => simple.route.tiles(),
            Self::Idle | Self::Outside(_) => Vec::new(),
        }
    }
}
