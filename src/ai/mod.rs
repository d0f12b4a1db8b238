//! Everything that plays a seat by itself, and the forecast and searches it plans with.

pub mod astar_escape;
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

pub use brain::Style;
pub use danger::{Danger, Span};
pub use outside::Patience;

use crate::level::Difficulty;
use crate::rules::{Input, Seat, Tile, View};
use brain::Brain;
use outside::OutsideBot;
use simple::SimpleBot;

/// A kind of bot, as named after `--bot`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotKind {
    Brain(Difficulty),

    Idle,
    Simple,
    /// A program and its arguments.
    Outside(Vec<String>),
}

impl BotKind {
    pub fn name(&self) -> String {
        match self {
            Self::Brain(difficulty) => difficulty.name().to_owned(),
            Self::Idle => "idle".to_owned(),

            Self::Simple => "simple".to_owned(),
            Self::Outside(words) => format!("exec:{}", words.join(" ")),
        }
    }
}

/// What a bot is up to, for the overlay.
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
}

pub enum Bot {
    Brain(Box<Brain>),

    Idle,
    Simple(Box<SimpleBot>),
    Outside(Box<OutsideBot>),
}

impl Bot {
    pub fn new(kind: &BotKind, seat: Seat, style: Style, seed: u64, view: View, patience: Patience) -> Self {
        match kind {
            BotKind::Brain(difficulty) => {
                Self::Brain(Box::new(Brain::new(seat, *difficulty, style, seed, view)))
            }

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
    pub fn route(&self, view: View) -> Vec<Tile> {
        match self {
            Self::Brain(brain) => brain.route(view),
            Self::Simple(simple) => simple.route.tiles(),
            Self::Idle | Self::Outside(_) => Vec::new(),
        }
    }
}
