//! Telling a person what an item does, the first time that they pick one up.

use super::phase::Phase;
use super::{SCREEN, Session};
use crate::game::plugin::Happened;
use crate::rules::{Event, Item, Players, Round, SECOND, Seat, Ticks};
use crate::ui::base::Frame;
use bevy::prelude::*;

const SHOWN_FOR: Ticks = 4 * SECOND;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tips>();
    app.add_systems(OnEnter(Phase::Countdown), |mut tips: ResMut<Tips>| tips.latest = None);
    app.add_systems(Update, note_pickups.in_set(Frame::Act).run_if(in_state(SCREEN)));
}

#[derive(Resource, Default)]
pub struct Tips {
    /// In this run of the game.
    told: Vec<(Seat, Item)>,
    latest: Option<(Seat, Item, Ticks)>,
}

impl Tips {
    /// Someone who has a needle and needs it comes first.
    pub fn current(&self, session: &Session, players: &Players, now: Ticks) -> Option<(Seat, Item)> {
        let mut people = session.devices.iter().filter_map(|&(seat, _)| players.0.get(seat));
        let trapped = people.find(|person| person.is_bubbled() && person.kit.has(Item::Needle));
        let latest =
            self.latest.filter(|&(.., since)| now < since + SHOWN_FOR).map(|(seat, item, _)| (seat, item));
        trapped.map(|person| (person.seat, Item::Needle)).or(latest)
    }
}

fn note_pickups(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    round: Res<Round>,
    mut tips: ResMut<Tips>,
) {
    for Happened(event) in happened.read() {
        if let Event::Collected { seat, item, .. } = *event
            && session.lineup.people().contains(&seat)
            && !tips.told.contains(&(seat, item))
        {
            tips.told.push((seat, item));
            tips.latest = Some((seat, item, round.tick));
        }
    }
}
