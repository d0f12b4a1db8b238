//! Taking up a level that has been read: the first time, and after each save.

use super::level_watch::LevelRead;
use super::rounds::{DealRound, MapChoice};
use super::{Party, SCREEN, Score, Seating, Session, Setup, difficulty};
use crate::ai::BotKind;
use crate::files::note;
use crate::game::{Lineup, Occupant};
use crate::language::{self, tr};
use crate::level::{self, Level, Report};
use crate::rules::Seat;
use crate::ui::base::{Frame, Notices, Screen};
use crate::ui::input::Device;
use crate::ui::preferences::{Challenge, HouseRules, Preferences, Slot};
use crate::ui::sound::Cue;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_up_level.in_set(Frame::Act).run_if(resource_exists::<Session>));
}

pub struct Seats {
    pub lineup: Lineup,
    pub slots: Vec<usize>,
    pub devices: Vec<(Seat, Device)>,
    wins_needed: u32,
    tests_people: bool,
}

/// House rules, or a quest's twist, may change the level.
pub fn seat(
    session: &Session,
    level: &mut Level,
    party: &Party,
    preferences: &mut Preferences,
) -> Result<Seats, String> {
    let with_cast = |lineup: Lineup, level: &Level, preferences: &Preferences| {
        let cast = preferences.cast(lineup.wishes(level), |seat| lineup.people().contains(&seat));
        Lineup { cast: cast[..lineup.occupants.len()].to_vec(), ..lineup }
    };
    match &session.request.seating {
        Seating::Given { bots, has_person, harder } => {
            let mut lineup = Lineup::new(level, bots, *has_person).map_err(|error| error.to_string())?;
            for occupant in &mut lineup.occupants {
                if let Occupant::Bot(BotKind::Brain(difficulty)) = occupant {
                    *difficulty = difficulty.shifted(*harder);
                }
            }
            let devices = lineup.people().into_iter().map(|seat| (seat, Device::Keys(0))).collect();
            let lineup = with_cast(lineup, level, preferences);
            Ok(Seats {
                lineup,
                slots: Vec::new(),
                devices,
                wins_needed: level.round.wins,
                tests_people: false,
            })
        }
        Seating::Quest(quest) => {
            let party = vec![Occupant::Person; quest.devices.len()];
            let (twisted, lineup) = quest.twist.apply(level, party).map_err(|error| error.to_string())?;
            *level = twisted;
            let devices = quest.devices.iter().copied().enumerate().collect();
            Ok(Seats {
                lineup: with_cast(lineup, level, preferences),
                slots: Vec::new(),
                devices,
                wins_needed: 1,
                tests_people: false,
            })
        }
        Seating::Chosen(cup) => {
            let everyone = match cup {
                Some(cup) => cup.setup,
                None => party.seated(Setup::recall(&session.request.source, level, preferences)),
            };
            let setup = cup.as_ref().map_or(everyone, |cup| cup.seats());
            let goal = cup.as_ref().and_then(|cup| cup.goal).unwrap_or(party.goal_on(level));
            preferences.change_rules(level, goal);
            let lineup = setup.lineup(
                level,
                party,
                difficulty::rivals(session.challenge, preferences),
                preferences,
            )?;
            let (devices, sides, slots) =
                (everyone.devices(party), lineup.sides(), Vec::from_iter(setup.filled()));
            let devices: Vec<_> =
                slots.iter().enumerate().filter_map(|(seat, &slot)| Some((seat, devices[slot]?))).collect();
            let is_opposed =
                |side| !devices.is_empty() && devices.iter().all(|&(person, _)| sides[person] != side);
            let tests_people = slots
                .iter()
                .zip(&sides)
                .any(|(&slot, &side)| setup.slots[slot] == Slot::Rival && is_opposed(side));
            Ok(Seats { lineup, slots, devices, wins_needed: setup.wins, tests_people })
        }
    }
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
        let seats = seat(&session, &mut level, &party, &mut preferences).map_err(|reason| {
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
        let summary = if changes.is_empty() { "mended".to_owned() } else { changes.join(", ") };
        note(format_args!("reloaded {file}: {summary}"));
        notices.tell(match changes.is_empty() {
            true => tr!("battle-mended"),
            false => tr!("battle-reloaded", changes = language::series(&changes)),
        });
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
    (session.written, session.slots, session.tests_people) = (written, seats.slots, seats.tests_people);
    let map = if is_first || is_new_seed { MapChoice::Usual } else { MapChoice::Same };
    // A save also brings the match back from a replay of its last round.
    NextState::set_if_neq(&mut screen, SCREEN);
    let waits = is_edit || is_first && session.request.waits;
    commands.trigger(DealRound { map, waits: waits && session.has_people() });
}
