//! Taking up a level that has been read: the first time, and after each save.

use super::level_watch::LevelRead;
use super::rounds::{DealRound, MapChoice};
use super::{Party, SCREEN, Score, Seating, Session, Setup};
use crate::ai::BotKind;
use crate::files::note;
use crate::game::{Lineup, Occupant};
use crate::level::{self, Level, Report};
use crate::rules::Seat;
use crate::ui::base::{Frame, Notices, Screen};
use crate::ui::input::Device;
use crate::ui::preferences::Preferences;
use crate::ui::sound::Cue;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_up_level.in_set(Frame::Act).run_if(resource_exists::<Session>));
}

struct Seats {
    lineup: Lineup,
    devices: Vec<(Seat, Device)>,
    wins_needed: u32,
}

/// A quest's twist may change the level.
fn seat(
    session: &Session,
    level: &mut Level,
    party: &Party,
    preferences: &mut Preferences,
) -> Result<Seats, String> {
    match &session.request.seating {
        Seating::Given { bots, has_person, harder } => {
            let mut lineup = Lineup::new(level, bots, *has_person).map_err(|error| error.to_string())?;
            for occupant in &mut lineup.occupants {
                if let Occupant::Bot(BotKind::Brain(difficulty)) = occupant {
                    *difficulty = (0..*harder).fold(*difficulty, |so_far, _| so_far.harder());
                }
            }
            let devices = lineup
                .occupants
                .iter()
                .position(|occupant| *occupant == Occupant::Person)
                .map(|seat| (seat, Device::Keys(0)));
            Ok(Seats { lineup, devices: devices.into_iter().collect(), wins_needed: level.round.wins })
        }
        Seating::Quest(quest) => {
            let party = vec![Occupant::Person; quest.devices.len()];
            let (twisted, lineup) = quest.twist.apply(level, party).map_err(|error| error.to_string())?;
            *level = twisted;
            Ok(Seats { lineup, devices: quest.devices.iter().copied().enumerate().collect(), wins_needed: 1 })
        }
        Seating::Chosen => {
            let setup = party.seated(Setup::recall(&session.request.source, level, preferences));
            let devices = setup.devices(party);
            let devices =
                setup.filled().enumerate().filter_map(|(seat, slot)| Some((seat, devices[slot]?))).collect();
            Ok(Seats { lineup: setup.lineup(level, party)?, devices, wins_needed: setup.wins })
        }
    }
}

fn take_up_level(
    mut commands: Commands,
    mut reads: MessageReader<LevelRead>,
    party: Res<Party>,
    mut session: ResMut<Session>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(LevelRead(read)) = reads.read().last().cloned() else { return };
    let file = session.request.source.file();
    let has_new_bots =
        session.has_level() && read.as_ref().is_ok_and(|(level, _)| level.bots != session.level.bots);
    let mut is_overruled = false;
    if has_new_bots && let Seating::Given { bots, harder, .. } = &mut session.request.seating {
        (*harder, is_overruled) = (0, !bots.is_empty());
    }
    let seated =
        read.and_then(|(mut level, warnings)| match seat(&session, &mut level, &party, &mut preferences) {
            Ok(seats) => Ok((level, warnings, seats)),
            Err(problem) => {
                Err(Report { messages: vec![format!("error: {file} does not fit this match: {problem}")] })
            }
        });
    let (level, warnings, seats) = match seated {
        Ok(seated) => seated,
        Err(report) => {
            note(&report);
            notices.level_problem = Some(report);
            cues.write(Cue::Error);
            return;
        }
    };
    let (was_broken, is_first) = (notices.level_problem.take().is_some(), !session.has_level());
    let changes = if is_first { Vec::new() } else { level::changes(&session.level, &level) };
    let is_edit = was_broken || !changes.is_empty();
    if is_edit {
        notices.clear();
    }
    for warning in &warnings.messages {
        note(warning);
        notices.tell(warning.lines().next().unwrap_or_default());
    }
    if is_overruled {
        notices.warn("--bot takes the place of the file's [bots]".to_owned());
    }
    if is_edit {
        let summary = if changes.is_empty() { "mended".to_owned() } else { changes.join(", ") };
        note(format_args!("reloaded {file}: {summary}"));
        notices.tell(format!("Reloaded: {summary}"));
        cues.write(Cue::Reload);
    }
    if !is_first && changes.is_empty() {
        return;
    }
    let is_new_seed = !is_first && level.seed != session.level.seed;
    if is_new_seed {
        session.request.seed = None;
    }
    if seats.lineup != session.lineup
        || seats.wins_needed != session.wins_needed
        || session.score.wins.contains(&seats.wins_needed)
    {
        session.score = Score::default();
    }
    (session.level, session.lineup, session.devices, session.wins_needed) =
        (level, seats.lineup, seats.devices, seats.wins_needed);
    let map = if is_first || is_new_seed { MapChoice::Usual } else { MapChoice::Same };
    // A save also brings the match back from a replay of its last round.
    NextState::set_if_neq(&mut screen, SCREEN);
    commands
        .trigger(DealRound { map, waits: (is_edit || session.quest().is_some()) && session.has_people() });
}
