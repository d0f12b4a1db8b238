//! What every other part of the window stands on: the parts of a frame, the states, and notices.

mod notices;
mod states;

pub use notices::Notices;
pub use states::{Page, Screen};

use crate::replay::store::Store;
use bevy::input::InputSystems;
use bevy::input_focus::InputFocusSystems;
use bevy::prelude::*;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.insert_state(Screen::LOADING).insert_state(Page::NONE);
    app.init_resource::<Notices>().add_message::<KeepAwake>();
    app.configure_sets(
        PreUpdate,
        (Frame::ReadDevices, Frame::Listen).chain().after(InputSystems).before(InputFocusSystems::Dispatch),
    );
    app.configure_sets(Update, (Frame::Act, Frame::Populate, Frame::Aim, Frame::Draw, Frame::Finish).chain());
}

/// The parts of a frame, in order. The first two are in `PreUpdate`, so a press is heard by the screen
/// that it was made on, and takes effect before the frame's ticks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    ReadDevices,
    Listen,
    Act,
    /// Entities are spawned and despawned to match the round.
    Populate,
    Aim,
    Draw,
    /// Widgets and sound catch up with what was drawn.
    Finish,
}

/// The user's folders.
#[derive(Resource, Clone)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Folders {
    pub fn replays(&self) -> Store {
        Store::in_folder(&self.data.join("replays"))
    }
}

/// For work that goes on behind a still picture.
#[derive(Message)]
pub struct KeepAwake;
