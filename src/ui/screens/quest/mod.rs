//! What adventures and endless runs share: who goes, and looking back on a round.

mod company;
mod times;
mod ways;

pub use company::{Company, company_button};
pub use times::{finish, medal_times};
pub use ways::Ways;

use super::battle::Session;
use crate::rules::{Players, Round};
use crate::ui::cast;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(company::plugin);
}

/// Why the people lost.
pub fn undoing(session: &Session, round: &Round, players: &Players) -> String {
    let (party, actors) = (&players.0[..session.devices.len()], &session.lineup.cast);
    let fates: Option<Vec<String>> = party.iter().map(|player| cast::fate(player, actors)).collect();
    match (fates, players.0.iter().find(|player| round.is_winner(player))) {
        (Some(fates), _) => fates.join(". "),
        (None, Some(rival)) => format!("{} beat you to it", actors[rival.seat].name),
        (None, None) if round.is_out_of_bombs => "You ran out of bombs".to_owned(),
        (None, None) if round.tick > 0 && round.goal.tasks().crates && round.crates_left == 0 => {
            "It was a tie".to_owned()
        }
        (None, None) => "Time ran out".to_owned(),
    }
}
