//! What adventures and endless runs share: who goes, and looking back on a round.

mod company;
mod times;
mod ways;

pub use company::{Company, company_button};
pub use times::{finish, medal_times};
pub use ways::Ways;

use super::battle::Session;
use crate::language::tr;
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
        (Some(fates), _) => {
            let both =
                |first: String, second: String| tr!("quest-both-fates", first = first, second = second);
            fates.into_iter().reduce(both).unwrap_or_default()
        }
        (None, Some(rival)) => tr!("quest-beaten", name = actors[rival.seat].name.as_str()),
        (None, None) if round.is_out_of_bombs => tr!("quest-out-of-bombs"),
        (None, None) if round.tick > 0 && round.goal.tasks().crates && round.crates_left == 0 => {
            tr!("quest-tie")
        }
        (None, None) => tr!("quest-out-of-time"),
    }
}
