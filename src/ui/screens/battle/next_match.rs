//! What to play after a match.

use super::seating::{Party, Seating, Setup};
use super::{Cup, OpenMatch, Request, SETUP, Session};
use crate::game::Lineup;
use crate::level::library;
use crate::ui::preferences::Preferences;
use crate::ui::screens::title::ToPage;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(play_next_level).add_observer(play_another_cup).add_observer(return_to_setup);
}

/// A cup's next level, or else the next in the list that loads, and that the same people fit.
#[derive(Event, Clone)]
pub struct PlayNextLevel;

#[derive(Event, Clone)]
pub struct ToSetup;

/// With the same first level, and others drawn afresh.
#[derive(Event, Clone)]
pub struct PlayAnotherCup;

fn open_cup(cup: Cup) -> OpenMatch {
    let source = cup.level().clone();
    OpenMatch(Request { source, seed: None, waits: false, seating: Seating::Chosen(Some(cup.into())) })
}

fn play_another_cup(
    _: On<PlayAnotherCup>,
    mut commands: Commands,
    (session, party, preferences): (Res<Session>, Res<Party>, Res<Preferences>),
) {
    if let Some(cup) = session.cup() {
        let another = Cup::draw(cup.first_level(), &library::for_battles(), cup.setup, &party, &preferences);
        commands.trigger(open_cup(another));
    }
}

fn play_next_level(
    _: On<PlayNextLevel>,
    mut commands: Commands,
    (session, party): (Res<Session>, Res<Party>),
    mut preferences: ResMut<Preferences>,
) {
    if let Some(cup) = session.cup_to_come() {
        return commands.trigger(open_cup(cup));
    }
    let Request { source: current, seating, .. } = session.request.clone();
    let mut sources = library::for_battles();
    let after = sources.iter().position(|source| *source == current).map_or(0, |index| index + 1);
    sources.rotate_left(after);
    let fits = |source: &library::Source| {
        source.load_for(seating.seats()).is_ok_and(|(level, _)| match &seating {
            Seating::Given { bots, has_person, .. } => Lineup::new(&level, bots, *has_person).is_ok(),
            Seating::Quest(_) => false,
            Seating::Chosen(_) => {
                let setup = party.seated(Setup::recall(source, &level, &mut preferences));
                setup.lineup(&level, &party, None, &preferences).is_ok()
            }
        })
    };
    let source = sources.into_iter().find(fits).unwrap_or(current);
    preferences.last_level.clone_from(&source.name);
    commands.trigger(OpenMatch(Request { source, seed: None, seating, waits: false }));
}

fn return_to_setup(_: On<ToSetup>, mut commands: Commands) {
    commands.trigger(ToPage(SETUP));
}
