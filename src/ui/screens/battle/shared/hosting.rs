//! The host's side of a match: seating those who have come, and handing rounds to the room.

use super::Venue;
use crate::game::Bots;
use crate::net::host::NewRound;
use crate::net::protocol::{MatchScore, OWNER, PlayerId};
use crate::replay::Replay;
use crate::rules::{MAX_SEATS, SECOND};
use crate::ui::base::Frame;
use crate::ui::preferences::{Preferences, Slot};
use crate::ui::room::Room;
use crate::ui::screens::battle::seated::Seated;
use crate::ui::screens::battle::{Party, Seating, Session, Setup};
use crate::ui::stage::OwnArt;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, share_art.in_set(Frame::Act).run_if(resource_changed::<OwnArt>));
}

fn share_art(mut room: If<ResMut<Room>>, session: If<Res<Session>>) {
    if session.venue == Venue::Hosting && session.has_level() {
        room.share(&session.request.source);
    }
}

/// Latecomers get a seat, and those who have left give theirs up. Everyone else keeps their wins.
pub fn reseat(session: &mut Session, room: &Room, party: &mut Party, preferences: &mut Preferences) {
    let (before, seating) = (party.clone(), session.request.seating.clone());
    if let Seating::Chosen(Some(cup)) = &mut session.request.seating {
        // A cup's table is by seat, so only a bot can be replaced.
        let own =
            |slot: usize| if before.guests[slot].is_some() { Slot::Rival } else { cup.setup.slots[slot] };
        cup.setup.slots = std::array::from_fn(own);
        party.seat_guests(room.members(), cup.setup, cup.setup.filled().count());
        (0..MAX_SEATS)
            .filter(|&slot| party.guests[slot].is_some())
            .for_each(|slot| cup.setup.slots[slot] = Slot::Person);
    } else {
        let setup = Setup::recall(&session.request.source, &session.written, preferences);
        party.seat_guests(room.members(), setup, session.written.recipe().max_seats());
    }
    let Ok(seats) = Seated::of(session, &mut session.written.clone(), party, preferences) else {
        return (*party, session.request.seating) = (before, seating);
    };
    let holder = |party: &Party, slot: usize| party.guests[slot].as_ref().map(|(id, _)| *id);
    let wins_of = |slot: usize| {
        let is_newcomer = holder(party, slot).is_some() && holder(party, slot) != holder(&before, slot);
        let seat = session.slots.iter().position(|&theirs| theirs == slot && !is_newcomer);
        seat.map_or(0, |seat| session.score.wins[seat])
    };
    session.score.wins = std::array::from_fn(|seat| seats.slots.get(seat).map_or(0, |&slot| wins_of(slot)));
    if seats.slots != session.slots {
        session.score.feats = default();
    }
    (session.lineup, session.devices, session.slots) = (seats.lineup, seats.devices, seats.slots);
}

pub fn deal(replay: Replay, bots: Bots, session: &Session, party: &Party, room: &mut Room) {
    let player = |seat: usize| {
        let own = session.devices.iter().position(|&(theirs, _)| theirs == seat);
        let guest = session.slots.get(seat).and_then(|&slot| party.guests[slot].as_ref());
        own.map(|nth| PlayerId { member: OWNER, nth: nth as u8 }).or(guest.map(|(id, _)| *id))
    };
    let standing = MatchScore {
        rounds: session.score.rounds as u16,
        wins: session.score.wins.map(|wins| wins as u16),
        wins_needed: session.wins_needed as u16,
        cup: session.cup().map(|cup| cup.standing()),
    };
    room.share(&session.request.source);
    let countdown = session.level.round.countdown * SECOND;
    room.deal(NewRound { replay, bots, players: std::array::from_fn(player), countdown, standing });
}
