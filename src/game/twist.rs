//! How a stage or a floor is played, beyond what its file says.

use super::{Lineup, LineupError, Occupant};
use crate::level::{Level, endless};
use crate::rules::{Goal, Item, Outfit};

const SPARE_SHIELDS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Twist {
    None,
    /// Spare shields for the party, and twice the time.
    Relaxed,
    /// Of an endless run, with what each of the party brings from the floor before.
    Floor {
        depth: u32,
        seed: u64,
        outfits: Vec<Outfit>,
    },
}

impl Twist {
    /// The level as it is played, and who plays it. `party` is not empty.
    pub fn apply(&self, file: &Level, party: Vec<Occupant>) -> Result<(Level, Lineup), LineupError> {
        let mut level = file.clone();
        let outfits = match self {
            Self::None => Vec::new(),
            Self::Relaxed => {
                level.players.max_shields = (level.players.max_shields + SPARE_SHIELDS).min(9);
                // Holding out for longer would be no kindness.
                if level.goal() != Goal::Holdout {
                    level.round.time = (2.0 * level.round.time).min(3600.0);
                }
                let mut outfit = level.outfit_of(0);
                outfit.items.extend([Item::Shield; SPARE_SHIELDS as usize]);
                vec![outfit; party.len()]
            }
            Self::Floor { depth, seed, outfits } => {
                level = endless::floor(file, *depth, *seed);
                outfits.clone()
            }
        };
        let lineup = Lineup { outfits, ..Lineup::of_quest(&level, party)? };
        Ok((level, lineup))
    }
}
