//! The groups that the controls are shown in.

use super::Control;
use super::tables::{List, Table};
use crate::language::{lookup, tr};
use crate::level::keys::{HEADINGS, KEYS, Kind, SEAT_KEYS};
use crate::rules::MAX_SEATS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Heading(&'static str),
    /// All of its headings.
    List(List),
    Table(Table),
    /// From 1.
    Seat(usize),
}

impl Section {
    /// Those that every level has.
    pub fn all() -> impl Iterator<Item = Self> {
        let headings = [""].into_iter().chain(HEADINGS).map(Self::Heading);
        headings.chain([List::Monsters, List::Events].map(Self::List)).chain((1..=MAX_SEATS).map(Self::Seat))
    }

    pub fn label(self) -> String {
        match self {
            Self::Heading("") => tr!("editor-tab-level"),
            Self::Heading(heading) => lookup(&format!("editor-tab-{heading}")),
            Self::List(list) | Self::Table(Table { list, .. }) => {
                lookup(&format!("editor-tab-{}", list.name()))
            }
            Self::Seat(seat) => tr!("editor-tab-seat", seat = seat),
        }
    }

    pub fn controls(self) -> Vec<Control> {
        let home = |kind, heading| match kind {
            Kind::Monsters => Self::List(List::Monsters),
            _ => Self::Heading(heading),
        };
        let keys = match self {
            Self::Seat(_) => Vec::from_iter(&SEAT_KEYS),
            Self::Table(table) => Vec::from_iter(table.list.keys()),
            _ => KEYS.iter().filter(|key| home(key.kind, key.heading) == self).collect(),
        };
        let mut controls = Vec::from_iter(keys.into_iter().flat_map(|key| Control::all_of(key, self)));
        // Long lists would hide the plain settings after them.
        controls.sort_by_key(Control::is_one_of_many);
        controls
    }
}
