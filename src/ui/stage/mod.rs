//! The round that the board is showing, whichever screen put it there.

pub mod clock;
mod file_watch;
mod own_art;
mod own_music;
mod runner;
mod screensaver;
mod soundtrack;

pub use file_watch::{FileWatch, LEVEL_POLL, time_to_settle};
pub use own_art::OwnArt;
pub use runner::{Advance, AskPace, Pace};
pub use screensaver::plugin as screensaver_plugin;
pub use soundtrack::music_plugin;

use super::base::{Frame, Notices};
use crate::game::plugin::{Tape, install};
use crate::game::{self, Bots, Positions};
use crate::language::tr;
use crate::level::Character;
use crate::replay::recorder::Recorder;
use crate::replay::{Labels, Replay};
use crate::rules::{self, MAX_SEATS, SECOND, Seat, Ticks, Tile};
use bevy::prelude::*;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// The width that the board leaves free on its left, in interface units.
pub const SIDEBAR: f32 = 236.0;
/// The height of a banner in play. The board keeps its lanes clear of it.
pub const STRIP: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(SECOND.into())).init_resource::<Staging>();
    app.configure_sets(Update, (Frame::Populate, Frame::Aim, Frame::Draw).run_if(resource_exists::<Stage>));
    app.configure_sets(Update, game::entities::Reconcile.in_set(Frame::Populate));
    app.add_plugins((
        game::plugin::plugin,
        runner::plugin,
        game::entities::plugin,
        soundtrack::plugin,
        own_art::plugin,
        own_music::plugin,
    ));
}

#[derive(Resource, Default)]
pub struct Stage {
    pub labels: Labels,
    /// Changes whenever the board is replaced, and not merely played on.
    pub scene: u32,
    /// 1 if the map has no wall round it, and is shown with one.
    pub border: i16,
    /// Ticks since the round's outcome. The rules have stopped, and animations go on by this.
    pub afterglow: Ticks,
    /// Whether the round has just moved on a tick, so that drawing should trail it smoothly.
    pub is_moving: bool,
    /// How far the picture trails the latest tick, from 0 to 1.
    pub lag: f32,
    /// How many tiles from their place each is drawn, while a wrong prediction is smoothed over.
    pub drift: Positions<f32>,
    /// By seat, how good the link is of each person at another machine. `labels.people` are those at this one.
    pub link_labels: BTreeMap<Seat, String>,
    /// What each event says in this window's language. If this is empty, each says what it was dealt with.
    pub translated_speech: Vec<Arc<str>>,
}

impl Stage {
    pub fn character(&self, seat: Seat) -> Character {
        self.labels.cast.get(seat).map(|actor| actor.character).unwrap_or_default()
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.labels.people.iter().copied()
    }
}

/// How the screen wants its round shown. It is all that the board and the HUD know of screens.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Staging {
    pub role: Role,
    pub moment: Moment,
    pub score: Option<Scoreboard>,
    /// The height that the board leaves free below it.
    pub foot: f32,
    /// Whether it is played in a room, where nothing pauses it.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// It fills the window behind menus, in silence.
    #[default]
    Backdrop,
    Live,
    Recorded,
    /// A level that is being drawn.
    Sketch(Framing),
}

/// Which part of the board a screen shows, and where.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Framing {
    /// What it leaves free on the left, at the top and on the right.
    pub margins: [f32; 3],
    /// How many times larger a tile is than when the whole map fits.
    pub zoom: f32,
    pub centre: Vec2,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Moment {
    /// There is nothing to see yet.
    Blank,
    /// The whole map is being looked over.
    Preview,
    Countdown,
    #[default]
    Play,
    /// What happened on this tile is being shown again, close up.
    Again(Tile),
    /// Ticks are going by too fast to hear.
    Race,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Scoreboard {
    pub wins: [u32; MAX_SEATS],
    pub wins_needed: u32,
}

impl Staging {
    /// What the board leaves free on the left, at the top and on the right.
    pub fn margins(&self) -> [f32; 3] {
        match self.role {
            Role::Backdrop => [0.0; 3],
            Role::Live | Role::Recorded => [SIDEBAR, 0.0, 0.0],
            Role::Sketch(framing) => framing.margins,
        }
    }

    pub fn has_sidebar(&self) -> bool {
        matches!(self.role, Role::Live | Role::Recorded)
    }
}

/// The replay, and where it went if it could be saved. `None` if there is nothing to save.
pub fn save_replay(recorder: &Recorder, notices: &mut Notices) -> Option<(Replay, Option<PathBuf>)> {
    let (replay, saved) = recorder.save()?;
    let path = saved
        .inspect_err(|error| notices.warn(tr!("battle-replay-not-saved", reason = error.to_string())))
        .ok();
    debug!("replay saved: {path:?}");
    Some((replay, path))
}

/// Puts a round on the board.
pub fn set(state: rules::State, labels: Labels, bots: Bots, tape: Tape) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let scene = world.get_resource::<Stage>().map_or(0, |stage| stage.scene + 1);
        debug!(
            "round dealt: scene {scene}, seed {}, entities {}",
            labels.map_seed,
            world.entities().count_spawned()
        );
        let is_on_edge =
            |tile: &Tile| !tile.neighbours().into_iter().all(|beside| state.map.cells.contains(beside));
        let is_open = state.map.cells.tiles().filter(is_on_edge).any(|tile| !state.map.is_wall(tile))
            || state.round.closing.fallen().iter().any(|wall| is_on_edge(&wall.tile));
        install(world, state, bots, &labels.people, tape);
        world.insert_resource(Stage { labels, scene, border: is_open.into(), ..default() });
    }
}
