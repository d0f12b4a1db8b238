//! A match in the window: its level, its seats, and the score from round to round.

mod awards;
mod banners;
mod briefing;
mod cup;
pub mod difficulty;
mod downfall;
mod level_watch;
mod next_match;
mod pause;
mod people;
mod phase;
mod quest;
mod reload;
mod requests;
mod results;
mod rounds;
mod seated;
mod seating;
mod shared;
mod tally;
mod tips;
mod translating;

pub use cup::Cup;
pub use quest::{LeaveMatch, PlayAgain, Quest, QuestDecided};
pub use seating::{Party, Seating, Setup};
#[cfg(test)]
pub use {level_watch::LevelWatch, next_match::PlayNextLevel, phase::Phase};

use super::title;
use crate::game::plugin::Tape;
use crate::game::{Bots, Lineup};
use crate::level::Level;
use crate::level::library::Source;
use crate::replay::Replay;
use crate::rules::{self, MAX_SEATS, Players, Seat, Ticks};
use crate::ui::base::{Notices, Page, Screen};
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Challenge, Slot};
use crate::ui::room::Room;
use crate::ui::stage;
use crate::ui::widgets::Pages;
use bevy::prelude::*;
use shared::Venue;
use std::path::PathBuf;

pub const SCREEN: Screen = Screen("Match");
/// The page that matches are set up on, and that their results lead back to.
pub const SETUP: Page = Page("Setup");

pub fn plugin(app: &mut App) {
    app.add_plugins((seating::plugin, level_watch::plugin, reload::plugin, phase::plugin, rounds::plugin));
    app.add_plugins((
        requests::plugin,
        quest::plugin,
        people::plugin,
        next_match::plugin,
        banners::plugin,
        briefing::plugin,
        pause::plugin,
        results::plugin,
        difficulty::plugin,
        tally::plugin,
        tips::plugin,
        translating::plugin,
        shared::plugin,
    ));
    app.add_observer(open_match).add_systems(OnEnter(title::SCREEN), close_match);
}

/// Starts a match, as soon as its level has loaded.
#[derive(Event)]
pub struct OpenMatch(pub Request);

#[derive(Clone, Debug)]
pub struct Request {
    pub source: Source,
    /// Takes the place of the level's.
    pub seed: Option<u64>,
    pub seating: Seating,
    /// For a press, because the user may be in another window.
    pub waits: bool,
}

/// Asks for the editor, which is a later screen. Leaving it opens `home`, or else its own list.
#[derive(Event, Clone)]
pub struct EditLevel {
    pub source: Source,
    pub home: Option<Page>,
}

/// It lasts through a replay of its last round.
#[derive(Resource)]
pub struct Session {
    pub request: Request,
    venue: Venue,
    /// As it is played, with any house rules or twist.
    pub level: Level,
    /// As its file has it.
    pub written: Level,
    /// The difficulty control, for a match from set-up. An edit to the file's bots overtakes it.
    challenge: Challenge,
    /// Whether bots that follow the control are playing against people.
    tests_people: bool,
    /// Empty until the level has loaded.
    pub lineup: Lineup,
    /// By seat, its slot in set-up, for a match from there.
    slots: Vec<usize>,
    /// The seat and device of each person at this machine. Someone alone at it may use every device.
    pub devices: Vec<(Seat, Device)>,
    /// The seats whose gamepad has gone, and which pad it was.
    unplugged: Vec<(Seat, Entity)>,
    wins_needed: u32,
    map_seed: u64,
    pub score: Score,
    /// And where it is saved.
    pub last_round: Option<(Replay, Option<PathBuf>)>,
}

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub rounds: u32,
    pub wins: [u32; MAX_SEATS],
    feats: awards::Feats,
}

impl Session {
    /// With no level yet.
    fn new(request: Request, venue: Venue) -> Self {
        Self {
            request,
            venue,
            level: default(),
            written: default(),
            challenge: Challenge::Level,
            tests_people: false,
            lineup: default(),
            slots: Vec::new(),
            devices: Vec::new(),
            unplugged: Vec::new(),
            wins_needed: 1,
            map_seed: 0,
            score: default(),
            last_round: None,
        }
    }

    /// At this machine.
    pub fn has_people(&self) -> bool {
        !self.devices.is_empty()
    }

    pub fn has_person_won(&self, round: &rules::Round, players: &Players) -> bool {
        self.devices.iter().any(|&(seat, _)| round.is_winner(&players.0[seat]))
    }

    fn medal(&self, round: &rules::Round, players: &Players) -> Option<crate::level::Medal> {
        self.level.medal_for(round.tick).filter(|_| self.has_person_won(round, players))
    }

    pub fn cup(&self) -> Option<&Cup> {
        if let Seating::Chosen(cup) = &self.request.seating { cup.as_deref() } else { None }
    }

    /// Whether one person has this machine's only seat. Outside a room, friends who are sitting out a decider count.
    fn is_solo(&self) -> bool {
        let people = |cup: &Cup| cup.setup.slots.iter().filter(|&&slot| slot == Slot::Person).count();
        (self.is_shared() || self.cup().map_or(self.devices.len(), people) == 1) && self.devices.len() == 1
    }

    /// Someone playing alone is on whichever device they last used.
    fn device_of(&self, seat: Seat, presses: &Presses) -> Option<Device> {
        let &(_, device) = self.devices.iter().find(|&&(theirs, _)| theirs == seat)?;
        Some(if !self.is_solo() { device } else { presses.device() })
    }

    fn is_on_auto(&self) -> bool {
        self.challenge == Challenge::Auto && self.tests_people && !self.is_shared()
    }

    fn has_level(&self) -> bool {
        !self.lineup.occupants.is_empty()
    }

    fn is_won(&self) -> bool {
        self.score.wins.iter().any(|&wins| wins >= self.wins_needed)
    }

    /// The tick at which the last person went out; 0 if there are none, and `None` while one is in.
    fn people_out_since(&self, players: &Players) -> Option<Ticks> {
        let out_at = |&(seat, _): &(Seat, Device)| {
            let person = players.0.get(seat).filter(|person| !person.is_in())?;
            if let rules::Life::Dead { at, .. } = person.life { Some(at) } else { None }
        };
        self.devices.iter().map(out_at).try_fold(0, |latest, at| Some(latest.max(at?)))
    }
}

fn open_match(
    open: On<OpenMatch>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut pages: Pages,
    (mut notices, room): (ResMut<Notices>, Option<Res<Room>>),
) {
    let (request, level) = (open.0.clone(), Level::default());
    pages.close_all();
    screen.set(SCREEN);
    notices.level_problem = None;
    // Until the level loads the board is a stand-in, hidden behind a blank banner.
    let (map, _) = level.recipe().terrain(0, 1);
    let empty = rules::Start {
        settings: level.settings(),
        goal: default(),
        map,
        seats: Vec::new(),
        monsters: Vec::new(),
        triggers: Vec::new(),
        seed: 0,
    };
    commands.queue(stage::set(rules::State::new(&empty), default(), Bots::default(), Tape::Off));
    commands.insert_resource(level_watch::LevelWatch::of(request.source.clone(), request.seating.seats()));
    commands.insert_resource(stage::OwnArt::of(&request.source));
    let is_hosted = room.is_some_and(|room| room.is_host()) && matches!(request.seating, Seating::Chosen(_));
    commands.insert_resource(Session::new(request, if is_hosted { Venue::Hosting } else { Venue::Here }));
}

/// For a screen that takes the board from a match for good.
pub fn close_match(mut commands: Commands, mut notices: ResMut<Notices>) {
    notices.level_problem = None;
    commands.remove_resource::<Session>();
    commands.remove_resource::<level_watch::LevelWatch>();
}
