//! A match of one round that another screen has set: a stage of an adventure, or a floor of an endless run.

use super::rounds::{DealRound, MapChoice};
use super::{Seating, Session};
use crate::game::Twist;
use crate::ui::base::Page;
use crate::ui::input::Device;
use crate::ui::screens::title::{ToPage, ToTitle};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(leave_match).add_observer(play_again);
}

#[derive(Clone, Debug)]
pub struct Quest {
    /// One for each person. They start together.
    pub devices: Vec<Device>,
    pub twist: Twist,
    /// Opens when the round is over.
    pub ending: Page,
    /// Where leaving goes.
    pub home: Page,
}

/// The round has just ended, and its replay is in the `Session`.
#[derive(Event)]
pub struct QuestDecided {
    pub ending: Page,
    pub is_won: bool,
}

#[derive(Event, Clone)]
pub struct LeaveMatch;

/// The same stage, from its start.
#[derive(Event, Clone)]
pub struct PlayAgain;

impl Session {
    pub fn quest(&self) -> Option<&Quest> {
        if let Seating::Quest(quest) = &self.request.seating { Some(quest) } else { None }
    }

    pub(super) fn is_endless_floor(&self) -> bool {
        self.quest().is_some_and(|quest| matches!(quest.twist, Twist::Floor { .. }))
    }

    /// A floor cannot be restarted, a stage has one map, and in a room only the host deals.
    pub(super) fn allows(&self, restart: super::requests::Restart) -> bool {
        self.venue != super::Venue::Visiting
            && !self.is_endless_floor()
            && (self.quest().is_none() || restart == super::requests::Restart::SameMap)
    }
}

fn leave_match(_: On<LeaveMatch>, mut commands: Commands, session: Res<Session>) {
    match session.quest() {
        Some(quest) => commands.trigger(ToPage(quest.home)),
        None => commands.trigger(ToTitle),
    }
}

fn play_again(_: On<PlayAgain>, mut commands: Commands, mut session: ResMut<Session>) {
    session.score = default();
    commands.trigger(DealRound { map: MapChoice::Usual, waits: false });
}
