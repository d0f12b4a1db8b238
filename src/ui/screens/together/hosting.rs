//! Opening a room, seating its guests in set-up, and showing them what the host chooses there.

use super::members::Listed;
use super::profile;
use crate::net::Hosting;
use crate::net::protocol::{Holder, Lobby, LobbyRules, LobbySeat, OWNER};
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use crate::ui::room::{LeaveRoom, Room};
use crate::ui::screens::battle::{Party, SETUP, Session, difficulty};
use crate::ui::screens::setup::{GivenLevel, Selection};
use crate::ui::widgets::Pages;
use bevy::prelude::*;
use std::time::Duration;

const SETTLING: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_observer(open_room).add_observer(unseat_guests);
    app.add_systems(
        Update,
        (seat_guests, share_level, show_lobby).chain().in_set(Frame::Act).run_if(is_between_matches),
    );
}

#[derive(Event, Clone)]
pub struct OpenRoom {
    pub hosting: Hosting,
    /// From the command line.
    pub level: Option<GivenLevel>,
}

fn open_room(
    open: On<OpenRoom>,
    mut commands: Commands,
    mut preferences: ResMut<Preferences>,
    mut pages: Pages,
) {
    if let Some(given) = &open.level {
        preferences.last_level.clone_from(&given.source.name);
        commands.insert_resource(given.clone());
    }
    commands.insert_resource(Room::host(open.hosting.clone(), profile(0, &preferences)));
    commands.insert_resource(Listed(true));
    pages.open(SETUP);
}

fn unseat_guests(_: On<LeaveRoom>, mut commands: Commands, mut party: ResMut<Party>) {
    party.guests = default();
    commands.remove_resource::<GivenLevel>();
    commands.remove_resource::<Listed>();
}

fn is_between_matches(room: Option<Res<Room>>, session: Option<Res<Session>>) -> bool {
    room.is_some_and(|room| room.is_host()) && !session.is_some_and(|session| session.is_shared())
}

fn seat_guests(room: Res<Room>, selection: If<Res<Selection>>, mut party: ResMut<Party>) {
    let mut seated = party.clone();
    seated.seat_guests(room.members(), selection.setup, selection.sound_level().recipe().max_seats());
    if seated.guests != party.guests {
        *party = seated;
    }
}

/// A level is sent once the host has rested on it, and not as they step past it.
fn share_level(
    (mut room, selection, time): (ResMut<Room>, If<Res<Selection>>, Res<Time<Real>>),
    mut due: Local<Option<Duration>>,
) {
    if selection.is_changed() {
        *due = Some(time.elapsed() + SETTLING);
    }
    if due.take_if(|due| time.elapsed() >= *due).is_some() && selection.level.is_ok() {
        room.share(selection.source());
    }
}

fn show_lobby(
    mut room: ResMut<Room>,
    selection: Option<Res<Selection>>,
    (party, preferences): (Res<Party>, Res<Preferences>),
) {
    room.show_lobby(selection.map(|selection| lobby(&selection, &party, &preferences)));
}

fn lobby(selection: &Selection, party: &Party, preferences: &Preferences) -> Lobby {
    let (level, setup, cast) =
        (selection.sound_level(), party.seated(selection.setup), selection.cast(party, preferences));
    let rivals =
        difficulty::rivals(difficulty::challenge(selection.source(), &level, preferences), preferences);
    let seat = |slot: usize| {
        let member = party.guests[slot].as_ref().map_or(OWNER, |(player, _)| player.member);
        let holder = setup.difficulty(slot, &level, rivals).map_or(Holder::Member(member), Holder::Bot);
        let nth = party.guests[slot].as_ref().map_or(0, |(player, _)| player.nth);
        LobbySeat { look: (&cast[slot]).into(), holder, nth, team: setup.teams[slot].checked_sub(1) }
    };
    let rules = LobbyRules {
        goal: party.goal_on(&level),
        wins_needed: setup.wins as u16,
        cup_levels: party.cup_levels as u8,
    };
    Lobby {
        level: selection.source().title(&level).into(),
        bundled: selection.source().bundled_name().map(Into::into),
        rules: Some(rules),
        seats: setup.filled().map(seat).collect(),
    }
}
