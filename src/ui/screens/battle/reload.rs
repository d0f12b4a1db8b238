//! Taking up a level that has been read: the first time, and after each save.

use super::level_watch::LevelRead;
use super::rounds::{DealRound, MapChoice};
use super::seated::Seated;
use super::{Party, SCREEN, Score, Seating, Session, difficulty};
use crate::files::note;
use crate::language::{self, tr};
use crate::level::{self, Level, Report};
use crate::ui::base::{Frame, Notices, Screen};
use crate::ui::preferences::{Challenge, HouseRules, Preferences};
use crate::ui::sound::Cue;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_up_level.in_set(Frame::Act).run_if(resource_exists::<Session>));
}

/// What a save changes is meant, so it takes over from whatever stood in its place. Returns whether `--bot` still does.
fn give_way_to(level: &Level, session: &mut Session, preferences: &mut Preferences) -> bool {
    if !session.has_level() {
        session.challenge = difficulty::challenge(&session.request.source, level, preferences);
        return false;
    }
    let written = &session.written;
    match &mut session.request.seating {
        Seating::Given { bots, harder, .. } if level.bots != written.bots => {
            *harder = 0;
            return !bots.is_empty();
        }
        Seating::Chosen(cup) => {
            preferences.house_rules =
                preferences.house_rules.after_edit(HouseRules::of(written), HouseRules::of(level));
            cup.iter_mut().for_each(|cup| cup.goal = cup.goal.filter(|_| level.goal() == written.goal()));
            preferences.items.retain(|&item, _| level.has_item(item) == written.has_item(item));
            if level.bots.difficulty != written.bots.difficulty {
                session.challenge = Challenge::Level;
            }
        }
        _ => {}
    }
    false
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
    let is_overruled =
        read.as_ref().is_ok_and(|(level, _)| give_way_to(level, &mut session, &mut preferences));
    let seated = read.and_then(|(written, warnings)| {
        let mut level = session.request.source.translated(written.clone());
        let seats = Seated::of(&session, &mut level, &party, &mut preferences).map_err(|reason| {
            let unfit = tr!("battle-level-unfit", file = file.as_str(), reason = reason);
            Report { messages: vec![format!("error: {unfit}")] }
        })?;
        Ok((written, level, warnings, seats))
    });
    let (written, level, warnings, seats) = match seated {
        Ok(seated) => seated,
        Err(report) => {
            note(&report);
            notices.level_problem = Some(report);
            cues.write(Cue::Error);
            return;
        }
    };
    let (was_broken, is_first) = (notices.level_problem.take().is_some(), !session.has_level());
    let changes = if is_first { Vec::new() } else { level::changes(&session.written, &written) };
    let is_edit = was_broken || !changes.is_empty();
    if is_edit {
        notices.clear();
    }
    for warning in &warnings.messages {
        note(warning);
        notices.tell(warning.lines().next().unwrap_or_default());
    }
    if is_overruled {
        notices.warn(tr!("battle-bots-overruled"));
    }
    if is_edit {
        tell_changes(&file, &changes, &mut notices);
        cues.write(Cue::Reload);
    }
    if !is_first && changes.is_empty() {
        return;
    }
    let is_new_seed = !is_first && level.seed != session.level.seed;
    if is_new_seed {
        session.request.seed = None;
    }
    take_seats(seats, &mut session);
    (session.level, session.written) = (level, written);
    let map = if is_first || is_new_seed { MapChoice::Usual } else { MapChoice::Same };
    // A save also brings the match back from a replay of its last round.
    NextState::set_if_neq(&mut screen, SCREEN);
    let waits = is_edit || is_first && session.request.waits;
    commands.trigger(DealRound { map, waits: waits && session.has_people() });
}

fn tell_changes(file: &str, changes: &[String], notices: &mut Notices) {
    let summary = if changes.is_empty() { "mended".to_owned() } else { changes.join(", ") };
    note(format_args!("reloaded {file}: {summary}"));
    notices.tell(match changes.is_empty() {
        true => tr!("battle-mended"),
        false => tr!("battle-reloaded", changes = language::series(changes)),
    });
}

/// The score stands only if it is still the same contest.
fn take_seats(seats: Seated, session: &mut Session) {
    if seats.lineup != session.lineup
        || seats.wins_needed != session.wins_needed
        || session.score.wins.contains(&seats.wins_needed)
    {
        session.score = Score::default();
    }
    (session.lineup, session.slots, session.devices) = (seats.lineup, seats.slots, seats.devices);
    (session.wins_needed, session.tests_people) = (seats.wins_needed, seats.tests_people);
}
