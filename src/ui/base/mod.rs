//! What every other part of the window stands on: the parts of a frame, the states, and notices.

mod desktop;
mod lacks;
mod notices;
mod states;
mod user_files;

pub use desktop::OpenOutside;
pub use lacks::Lack;
pub use notices::{Notices, NoticesInCorner};
pub use states::{Page, Screen};
pub use user_files::UserFile;

use crate::replay::store::Store;
use bevy::input::InputSystems;
use bevy::input_focus::InputFocusSystems;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    app.insert_state(Screen::LOADING).insert_state(Page::NONE);
    app.init_resource::<Notices>().add_message::<KeepAwake>().add_plugins(desktop::plugin);
    app.init_resource::<UnsavedWork>().add_systems(Last, close_when_asked);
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
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn languages(&self) -> PathBuf {
        self.data.join("languages")
    }

    pub fn replays(&self) -> Store {
        Store::in_folder(&self.data.join("replays"))
    }
}

/// For a resource that holds words. Pages and `Show` follow the language by themselves.
#[derive(Event)]
pub struct LanguageChanged;

/// For work that goes on behind a still picture.
#[derive(Message)]
pub struct KeepAwake;

/// While this is true, whoever set it answers a request to close the window.
#[derive(Resource, Default, PartialEq)]
pub struct UnsavedWork(pub bool);

fn close_when_asked(
    mut requests: MessageReader<WindowCloseRequested>,
    work: Res<UnsavedWork>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() > 0 && !work.0 {
        exit.write(AppExit::Success);
    }
}
