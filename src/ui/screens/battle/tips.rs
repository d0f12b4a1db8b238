//! Telling a person what an item, a mount or the crown does, the first time that they pick one up.

use super::phase::Phase;
use super::{SCREEN, Session};
use crate::game::plugin::Happened;
use crate::language::tr;
use crate::picture::sheets::{self, Sheet};
use crate::rules::items::Button;
use crate::rules::{Event, Item, MountKind, Players, Round, SECOND, Seat, Ticks};
use crate::ui::base::Frame;
use crate::ui::preferences::Control;
use crate::ui::widgets::{Picture, icon, swatch};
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
    told: Vec<(Seat, Tip)>,
    latest: Option<(Seat, Tip, Ticks)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tip {
    Item(Item),
    Mount(MountKind),
    Crown,
}

impl Tip {
    pub fn picture(self, size: f32) -> Picture {
        match self {
            Self::Item(item) => icon(sheets::item(item), size),
            Self::Mount(kind) => swatch((Sheet::Mount(kind), sheets::mounts::WALK_RIGHT), size),
            Self::Crown => icon(sheets::objects::CROWN, size),
        }
    }

    /// The words follow on from the key, if there is one.
    pub fn advice(self) -> (Option<Control>, String) {
        let control = |button| if button == Button::Bomb { Control::Bomb } else { Control::Action };
        match self {
            Self::Item(item) => (item.description().button.map(control), item.tip()),
            Self::Mount(kind) => (Some(Control::Action), kind.tip()),
            Self::Crown => (None, tr!("battle-crown-tip")),
        }
    }
}

impl Tips {
    /// Someone who has a needle and needs it comes first.
    pub fn current(&self, session: &Session, players: &Players, now: Ticks) -> Option<(Seat, Tip)> {
        let mut people = session.devices.iter().filter_map(|&(seat, _)| players.0.get(seat));
        let trapped = people.find(|person| person.is_bubbled() && person.kit.has(Item::Needle));
        let latest =
            self.latest.filter(|&(.., since)| now < since + SHOWN_FOR).map(|(seat, tip, _)| (seat, tip));
        trapped.map(|person| (person.seat, Tip::Item(Item::Needle))).or(latest)
    }
}

fn note_pickups(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    (round, players): (Res<Round>, Res<Players>),
    mut tips: ResMut<Tips>,
) {
    for Happened(event) in happened.read() {
        let (seat, tip) = match *event {
            Event::Collected { seat, item: Item::Egg, .. }
                if let Some(mount) = players.0.get(seat).and_then(|rider| rider.mount) =>
            {
                (seat, Tip::Mount(mount.kind))
            }
            Event::Collected { seat, item, .. } => (seat, Tip::Item(item)),
            Event::Crowned { seat } => (seat, Tip::Crown),
            _ => continue,
        };
        if session.devices.iter().any(|&(theirs, _)| theirs == seat) && !tips.told.contains(&(seat, tip)) {
            tips.told.push((seat, tip));
            tips.latest = Some((seat, tip, round.tick));
        }
    }
}
