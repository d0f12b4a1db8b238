//! The one difficulty control: what it gives each level, and how it moves.

use super::{OpenMatch, Seating, Session, Setup};
use crate::level::library::{Origin, Source};
use crate::level::{Difficulty, Level};
use crate::ui::preferences::{Challenge, Preferences, Slot};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(play_shifted);
}

/// The same match, against bots so many levels harder.
#[derive(Event, Clone, Copy)]
pub struct PlayHarder(pub i8);

/// Whether the user has written a difficulty into their own level, since the control last overruled it.
fn is_edited(source: &Source, level: &Level, preferences: &Preferences) -> bool {
    let overruled = preferences.levels.get(&source.name).and_then(|choices| choices.overruled.clone());
    let unedited = overruled.unwrap_or_else(|| vec![Level::default().first_difficulty(); level.bots.count]);
    matches!(source.origin, Origin::User | Origin::Elsewhere) && level.difficulties() != unedited
}

/// The control as it stands for this level.
pub fn challenge(source: &Source, level: &Level, preferences: &Preferences) -> Challenge {
    if is_edited(source, level, preferences) { Challenge::Level } else { preferences.difficulty }
}

pub fn set_challenge(challenge: Challenge, source: &Source, level: &Level, preferences: &mut Preferences) {
    preferences.difficulty = challenge;
    if is_edited(source, level, preferences) {
        preferences.levels.entry(source.name.clone()).or_default().overruled = Some(level.difficulties());
    }
}

/// `None` leaves it to the level.
pub fn rivals(challenge: Challenge, preferences: &Preferences) -> Option<Difficulty> {
    match challenge {
        Challenge::Auto => Some(preferences.auto_difficulty),
        Challenge::Level => None,
        Challenge::Fixed(difficulty) => Some(difficulty),
    }
}

fn play_shifted(
    shift: On<PlayHarder>,
    mut commands: Commands,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
) {
    let (mut request, level, PlayHarder(by)) = (session.request.clone(), &session.level, *shift);
    if let Seating::Given { harder, .. } = &mut request.seating {
        *harder = (*harder + by).clamp(-4, 4);
    } else {
        let now = rivals(challenge(&request.source, level, &preferences), &preferences);
        let next = Challenge::Fixed(now.unwrap_or(level.first_difficulty()).shifted(by));
        set_challenge(next, &request.source, level, &mut preferences);
        let mut setup = Setup::recall(&request.source, level, &mut preferences);
        setup.slots =
            setup.slots.map(|slot| if let Slot::Bot(own) = slot { Slot::Bot(own.shifted(by)) } else { slot });
        setup.remember(&request.source, level, &mut preferences);
    }
    commands.trigger(OpenMatch(request));
}
