//! What to play after a match.

use super::seating::{Party, Seating, Setup};
use super::{OpenMatch, Request, Session};
use crate::game::Lineup;
use crate::level::library;
use crate::ui::preferences::{Preferences, Slot};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(play_harder).add_observer(play_next_level);
}

#[derive(Event, Clone)]
pub struct PlayHarder;

/// The next level in the list that loads, and that the same people fit.
#[derive(Event, Clone)]
pub struct PlayNextLevel;

fn play_harder(
    _: On<PlayHarder>,
    mut commands: Commands,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
) {
    let mut request = session.request.clone();
    if let Seating::Given { harder, .. } = &mut request.seating {
        *harder = harder.saturating_add(1);
    } else {
        let mut setup = Setup::recall(&request.source, &session.level, &mut preferences);
        setup.slots = setup
            .slots
            .map(|slot| if let Slot::Bot(difficulty) = slot { Slot::Bot(difficulty.harder()) } else { slot });
        setup.remember(&request.source, &session.level, &mut preferences);
    }
    commands.trigger(OpenMatch(request));
}

fn play_next_level(
    _: On<PlayNextLevel>,
    mut commands: Commands,
    (session, party): (Res<Session>, Res<Party>),
    mut preferences: ResMut<Preferences>,
) {
    let Request { source: current, seating, .. } = session.request.clone();
    let mut sources = library::for_battles();
    let after = sources.iter().position(|source| *source == current).map_or(0, |index| index + 1);
    sources.rotate_left(after);
    let fits = |source: &library::Source| {
        source.load_for(seating.seats()).is_ok_and(|(level, _)| match &seating {
            Seating::Given { bots, has_person, .. } => Lineup::new(&level, bots, *has_person).is_ok(),
            Seating::Quest(_) => false,
            Seating::Chosen => {
                party.seated(Setup::recall(source, &level, &mut preferences)).lineup(&level, &party).is_ok()
            }
        })
    };
    let source = sources.into_iter().find(fits).unwrap_or(current);
    commands.trigger(OpenMatch(Request { source, seed: None, seating }));
}
