//! A level's `[[events]]`: when a cause is met, something is put on some tiles, and something is said.
//! They are called triggers here, as an `Event` is what the rules report.
//!
//! `firing` decides which happen in a tick, and `arrivals` puts their things on the map.

mod arrivals;
mod firing;

pub use firing::fire_triggers;

use super::{Breed, Cell, Item, Map, NEVER, Terrain, Ticks, Tile};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MAX_TRIGGERS: usize = 500;
/// In one trigger's cause, and again in where it puts things.
pub const MAX_TILES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub when: When,
    /// How long until it can happen again. With `None` it happens once.
    pub repeat: Option<Ticks>,
    pub look: Look,
    pub put: Option<(Thing, Placing)>,
    pub say: Arc<str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    Time(Ticks),
    /// A player is on one of these.
    Step(Vec<Tile>),
    /// A flame is on one of these.
    Blast(Vec<Tile>),
    /// The last monster has died so many times.
    Wave(u32),
    CratesLeft(usize),
}

/// What shows on the tiles of a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Switch,
    Key,
    Sign,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Terrain(Terrain),
    LitBomb { range: u8, fuse: Ticks },
    Item(Item),
    Monster(Breed),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placing {
    At(Vec<Tile>),
    /// On so many free tiles, by chance.
    Anywhere(usize),
}

/// Where a thing is about to arrive. Once it is due, it waits for the tile to be clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub tile: Tile,
    pub due: Ticks,
}

/// How one trigger stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub happened_at: Option<Ticks>,
    /// `NEVER` once it is spent.
    pub ready_at: Ticks,
    /// The soonest first.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Triggers {
    /// Shared, because forecasts clone the round often.
    all: Arc<[Trigger]>,
    statuses: Vec<Status>,
    /// How many times the last monster has died.
    waves: u32,
    has_monsters: bool,
}

impl Thing {
    pub const FLOOR: Self = Self::Terrain(Terrain::Floor);
    pub const WALL: Self = Self::Terrain(Terrain::Wall);

    /// Whether players are warned of it first.
    pub fn is_announced(self) -> bool {
        !matches!(self, Self::FLOOR | Self::Item(_))
    }
}

impl Trigger {
    pub fn thing(&self) -> Option<Thing> {
        self.put.as_ref().map(|&(thing, _)| thing)
    }

    /// Those of its cause.
    pub fn tiles(&self) -> &[Tile] {
        match &self.when {
            When::Step(tiles) | When::Blast(tiles) => tiles,
            When::Time(_) | When::Wave(_) | When::CratesLeft(_) => &[],
        }
    }

    /// Those of them on which it shows: a crate hides it.
    pub fn shown_on<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Tile> + 'a {
        self.tiles()
            .iter()
            .copied()
            .filter(|&tile| self.look != Look::None && map.terrain(tile) == Terrain::Floor)
    }

    /// Those that it names for its thing.
    pub fn targets(&self) -> &[Tile] {
        if let Some((_, Placing::At(tiles))) = &self.put { tiles } else { &[] }
    }

    /// The tiles that it makes floor.
    pub fn opens(&self) -> &[Tile] {
        if self.thing() == Some(Thing::FLOOR) { self.targets() } else { &[] }
    }

    pub fn fits(&self, map: &Map) -> bool {
        self.tiles().iter().chain(self.targets()).all(|&tile| map.cells.contains(tile))
    }

    pub fn puts_monsters(&self) -> bool {
        matches!(self.thing(), Some(Thing::Monster(_)))
    }

    pub fn needs_blast(&self) -> bool {
        matches!(self.when, When::Blast(_))
    }
}

impl Status {
    pub fn can_happen(&self) -> bool {
        self.ready_at < NEVER
    }
}

impl Triggers {
    pub fn new(all: &[Trigger]) -> Self {
        let status = |trigger: &Trigger| Status {
            ready_at: if let When::Time(tick) = trigger.when { tick } else { 0 },
            ..Status::default()
        };
        Self { all: all.into(), statuses: all.iter().map(status).collect(), ..Self::default() }
    }

    /// In the level's order.
    pub fn iter(&self) -> impl Iterator<Item = (&Trigger, &Status)> + Clone {
        self.all.iter().zip(&self.statuses)
    }

    pub fn get(&self, index: usize) -> (&Trigger, &Status) {
        (&self.all[index], &self.statuses[index])
    }

    /// Those that can still happen.
    pub fn pending(&self) -> impl Iterator<Item = &Trigger> + Clone {
        self.iter().filter(|(_, status)| status.can_happen()).map(|(trigger, _)| trigger)
    }

    /// Each tile that shows a cause which can still happen, with its trigger's index.
    pub fn on_show<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = (usize, Tile, &'a Trigger)> {
        let pending = self.iter().enumerate().filter(|(_, (_, status))| status.can_happen());
        pending
            .flat_map(|(index, (trigger, _))| trigger.shown_on(map).map(move |tile| (index, tile, trigger)))
    }

    /// What players have been warned of.
    pub fn announced(&self) -> impl Iterator<Item = (Thing, Mark)> {
        let things = self.iter().filter_map(|(trigger, status)| Some((trigger.thing()?, &status.marks)));
        let announced = things.filter(|(thing, _)| thing.is_announced());
        announced.flat_map(|(thing, marks)| marks.iter().map(move |&mark| (thing, mark)))
    }

    pub fn waves(&self) -> u32 {
        self.waves
    }

    /// Whether the goal of beating every monster has to wait for more. Those that a player can avoid, and those that
    /// never end, do not count.
    pub fn has_monsters_to_come(&self) -> bool {
        self.iter().any(|(trigger, status)| {
            let is_certain =
                trigger.repeat.is_none() && matches!(trigger.when, When::Time(_) | When::Wave(_));
            is_certain && trigger.puts_monsters() && (status.can_happen() || !status.marks.is_empty())
        })
    }

    /// Without the help of a blast.
    pub(super) fn may_put_bombs(&self) -> bool {
        self.iter().any(|(trigger, status)| {
            let is_to_come = status.can_happen() && matches!(trigger.when, When::Time(_) | When::Step(_));
            matches!(trigger.thing(), Some(Thing::LitBomb { .. })) && (is_to_come || !status.marks.is_empty())
        })
    }

    /// `map`, with floor wherever a trigger can still put it.
    pub(super) fn opened(&self, map: &Map) -> Map {
        let mut opened = map.clone();
        let tiles = self.pending().flat_map(Trigger::opens);
        tiles.for_each(|&tile| opened.cells[tile] = Cell::FLOOR);
        opened
    }

    /// For a forecast, which has no monsters, and like a player knows of nothing that is still to be announced.
    pub fn keep_only_foreseeable(&mut self) {
        for (trigger, status) in self.all.iter().zip(&mut self.statuses) {
            if trigger.opens().is_empty() || matches!(trigger.when, When::Wave(_)) {
                status.ready_at = NEVER;
            }
            status.marks.retain(|_| !trigger.puts_monsters());
        }
    }

    /// Forgets the causes and marks on other tiles.
    pub(super) fn retain_tiles(&mut self, is_kept: impl Fn(Tile) -> bool) {
        for (trigger, status) in Arc::make_mut(&mut self.all).iter_mut().zip(&mut self.statuses) {
            if let When::Step(tiles) | When::Blast(tiles) = &mut trigger.when {
                tiles.retain(|&tile| is_kept(tile));
            }
            status.marks.retain(|mark| is_kept(mark.tile));
        }
    }
}
