//! A guest's side of a match, which it learns afresh with each round.

use super::Venue;
use crate::ai::BotKind;
use crate::game::{Lineup, Occupant};
use crate::language::{self, tr};
use crate::level::Level;
use crate::level::library::Source;
use crate::net::guest::FollowedRound;
use crate::replay::Replay;
use crate::rules::{MAX_SEATS, Seat};
use crate::ui::base::Notices;
use crate::ui::input::Device;
use crate::ui::room::Room;
use crate::ui::screens::battle::{Cup, Request, Score, Seating, Session};
use crate::ui::sound::Cue;
use crate::ui::stage::OwnArt;
use bevy::prelude::*;

pub fn take_up_match(
    mut commands: Commands,
    (room, last, mut own_art): (Res<Room>, Option<Res<Session>>, ResMut<OwnArt>),
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
) {
    let Some(round) = room.round() else { return };
    let (standing, last) = (&round.info.standing, last.as_deref());
    let source =
        room.received.as_ref().map_or_else(|| Source::at("".as_ref()), |received| received.source.clone());
    let written = room.received.as_ref().and_then(|received| received.level.clone()).unwrap_or_default();
    if last.is_none_or(|last| last.request.source != source) {
        *own_art = OwnArt::of(&source);
    }
    if let Some(changes) = last.and_then(|last| edits(last, &written)) {
        debug!("the host reloaded: {changes}");
        notices.tell(tr!("battle-host-changed", changes = changes));
        cues.write(Cue::Reload);
    }
    let lineup = lineup_of(&round.replay);
    let last_match = last.filter(|last| standing.rounds > 0 && last.lineup.cast.len() == lineup.cast.len());
    let cup = standing.cup.as_ref().map(|cup| match last_match.and_then(Session::cup) {
        Some(same) if same.standing() == *cup => same.clone(),
        _ => Cup::visited(cup, &source, lineup.cast.len(), last.map(Session::table)),
    });
    let mut level = written.clone();
    level.round.goal = round.replay.start.goal.into();
    let request = Request { source, seed: None, seating: Seating::Chosen(cup.map(Box::new)), waits: false };
    commands.insert_resource(Session {
        level,
        written,
        lineup,
        devices: devices(round, &room.devices),
        wins_needed: standing.wins_needed.max(1).into(),
        map_seed: round.replay.labels.map_seed,
        score: Score {
            rounds: standing.rounds.into(),
            wins: standing.wins.map(u32::from),
            feats: last_match.map(|last| last.score.feats.clone()).unwrap_or_default(),
        },
        ..Session::new(request, Venue::Visiting)
    });
}

/// What a save on the host has changed, if that is why the match has been dealt again.
fn edits(last: &Session, level: &Level) -> Option<String> {
    let changes = crate::level::changes(&last.written, level);
    (!last.is_won() && !changes.is_empty()).then(|| language::series(&changes))
}

/// The host runs the bots, so what kind they are does not matter here.
fn lineup_of(Replay { start, labels, .. }: &Replay) -> Lineup {
    let seats = || 0..start.seats.len();
    let occupant =
        |seat| if labels.people.contains(&seat) { Occupant::Person } else { Occupant::Bot(BotKind::Idle) };
    let team = |side| {
        seats().filter(|&seat| usize::from(start.seats[seat].side) == side).map(|seat| seat + 1).collect()
    };
    Lineup {
        occupants: seats().map(occupant).collect(),
        teams: (0..MAX_SEATS).map(team).collect(),
        cast: labels.cast.clone(),
        ..default()
    }
}

/// Someone who has just chosen to watch still has the seat that was dealt to them.
fn devices(round: &FollowedRound, devices: &[Device]) -> Vec<(Seat, Device)> {
    let device = |seat: Seat| devices.get(usize::from(round.info.players[seat]?.nth)).copied();
    round.seats.iter().map(|&seat| (seat, device(seat).unwrap_or(Device::KEYBOARDS[0]))).collect()
}
