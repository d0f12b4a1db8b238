//! A match in the window: its level, its seats, and the score from round to round.

mod commands;
mod level_watch;
mod people;
mod reload;
mod rounds;

pub use level_watch::LevelWatch;
pub use people::Unplugged;

use super::Screen;
use super::controls::Device;
use super::menu::Menus;
use super::notices::Notices;
use super::seating::Seating;
use super::stage::{self, Stage};
use crate::game::plugin::Tape;
use crate::game::{Bots, Deal, Lineup, Occupant};
use crate::level::Level;
use crate::level::library::Source;
use crate::replay::Replay;
use crate::replay::recorder::Recorder;
use crate::rules::{self, MAX_SEATS, Players, Seat, Ticks};
use bevy::prelude::*;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.add_plugins((level_watch::plugin, reload::plugin, rounds::plugin, commands::plugin, people::plugin));
}

#[derive(Clone, Debug)]
pub struct Request {
    pub source: Source,
    /// Takes the place of the level's.
    pub seed: Option<u64>,
    pub seating: Seating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The level has yet to load, or has never been sound.
    NoLevel,
    /// The round is set, and waits for a press.
    Waiting,
    Countdown(Ticks),
    Running,
    /// Racing to the result; a round without a clock is called off at `until`.
    Skipping {
        until: Ticks,
    },
    RoundOver,
    MatchOver,
}

#[derive(Resource)]
pub struct Session {
    pub request: Request,
    pub level: Level,
    pub lineup: Lineup,
    /// Each person's seat and device. Someone playing alone may use every device.
    pub devices: Vec<(Seat, Device)>,
    pub wins_needed: u32,
    pub phase: Phase,
    pub map_seed: u64,
    pub score: Score,
    /// And where it is saved.
    pub last_round: Option<(Replay, Option<PathBuf>)>,
}

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub rounds: u32,
    pub wins: [u32; MAX_SEATS],
    /// Each knock-out of the match: who did it, and to whom.
    pub knock_outs: Vec<(Seat, Seat)>,
}

impl Session {
    pub fn has_people(&self) -> bool {
        self.lineup.occupants.contains(&Occupant::Person)
    }

    /// The tick at which the last person went out; 0 if there are none, and `None` while one is in.
    pub fn people_out_since(&self, players: &Players) -> Option<Ticks> {
        let out_at = |&(seat, _): &(Seat, Device)| {
            if let rules::Life::Dead { at, .. } = players.0.get(seat)?.life { Some(at) } else { None }
        };
        self.devices.iter().map(out_at).try_fold(0, |latest, at| Some(latest.max(at?)))
    }
}

fn is_open(screen: Res<State<Screen>>, session: Option<Res<Session>>) -> bool {
    *screen.get() == Screen::Match && session.is_some()
}

/// Starts a match, as soon as its level has loaded.
pub fn open(world: &mut World, request: Request) {
    close(world);
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<NextState<Screen>>().set(Screen::Match);
    world.resource_mut::<Notices>().level_problem = None;
    world.insert_resource(LevelWatch::of(request.source.clone(), request.seating.seats()));
    let level = Level::default();
    // Until then the board is a stand-in, hidden behind a blank banner.
    let (map, _) = level.recipe().terrain(0, 1);
    let empty = rules::State::new(&rules::Start {
        settings: level.settings(),
        goal: default(),
        map,
        seats: Vec::new(),
        seed: 0,
    });
    stage::set(world, empty, default(), Bots::default(), Tape::Off);
    world.insert_resource(Session {
        request,
        level,
        lineup: default(),
        devices: Vec::new(),
        wins_needed: 1,
        phase: Phase::NoLevel,
        map_seed: 0,
        score: default(),
        last_round: None,
    });
}

pub fn close(world: &mut World) {
    rounds::save_replay(world);
    world.remove_resource::<Session>();
    world.remove_resource::<LevelWatch>();
    world.resource_mut::<Unplugged>().0.clear();
}

/// Which map a round is played on.
#[derive(Clone, Copy)]
enum MapChoice {
    Same,
    /// The fixed seed if there is one, and otherwise a new map.
    Usual,
    New,
}

fn deal_round(world: &mut World, choice: MapChoice) {
    rounds::save_replay(world);
    world.resource_mut::<Menus>().close_all();
    let store = world.resource::<super::Folders>().replays();
    let mut session = world.resource_mut::<Session>();
    session.map_seed = match (choice, session.request.seed.or(session.level.seed)) {
        (MapChoice::Same, _) => session.map_seed,
        (MapChoice::Usual, Some(fixed)) => fixed,
        _ => crate::game::random_seed(),
    };
    session.phase = Phase::Countdown(session.level.round.countdown * rules::SECOND);
    let deal = Deal { map_seed: session.map_seed, play_seed: rand::random(), rotation: 0 };
    let (start, labels) =
        (session.lineup.start(&session.level, deal), session.lineup.labels(&session.level, deal));
    let state = rules::State::new(&start);
    let bots = Bots::seat(&session.lineup, deal, state.view(), crate::ai::Patience::PlayOn);
    let tape = Tape::Recording(Recorder::new(Replay::begin(start, labels.clone()), store));
    stage::set(world, state, labels, bots, tape);
    debug!(
        "round dealt: scene {}, seed {}, entities {}",
        world.resource::<Stage>().scene,
        deal.map_seed,
        world.entities().count_spawned()
    );
}
