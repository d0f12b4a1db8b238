//! The window: input, screens, sprites and sound.

mod action;
mod art;
mod board;
mod cast;
mod controls;
mod element;
mod frame_time;
mod hud;
mod layers;
mod menu;
mod notices;
mod pages;
mod preferences;
mod seating;
mod session;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod viewer;
mod window;

pub use seating::Seating;
pub use session::Request;

use crate::files;
use crate::game;
use crate::replay::Replay;
use action::Action;
use bevy::prelude::*;
use std::path::PathBuf;

/// What the window opens on.
#[derive(Resource)]
pub enum Launch {
    Title,
    Match(Request),
    Replay(Box<Replay>, PathBuf),
}

/// What the board is showing. Menus open over any of these.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    Unloadable,
    /// Bots play behind the title menus.
    Title,
    Match,
    Replay,
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Presses become actions.
    Listen,
    Act,
    /// Entities are spawned and despawned to match the round.
    Populate,
    Aim,
    Draw,
    /// The interface's layers become nodes.
    Paint,
}

/// The user's folders.
#[derive(Resource, Clone)]
struct Folders {
    data: PathBuf,
    config: PathBuf,
}

pub fn run(launch: Launch) -> Result<(), String> {
    let no_home = |error| format!("cannot find a folder for settings and replays: {error}");
    let folders = Folders {
        data: files::data_folder().map_err(no_home)?,
        config: files::config_folder().map_err(no_home)?,
    };
    let mut app = App::new();
    app.insert_resource(launch).insert_resource(folders);
    app.add_plugins((art::source_plugin, window::plugin, behaviour, presentation));
    if app.run().is_error() {
        Err("the game had to stop; the lines above say why".to_owned())
    } else {
        Ok(())
    }
}

/// All that the game does, apart from showing it. It runs without a window, as the tests do.
fn behaviour(app: &mut App) {
    app.init_state::<Screen>().add_message::<Action>();
    app.configure_sets(
        Update,
        (Frame::Listen, Frame::Act, Frame::Populate, Frame::Aim, Frame::Draw, Frame::Paint).chain(),
    );
    app.configure_sets(Update, (Frame::Populate, Frame::Aim, Frame::Draw).run_if(stage::is_set));
    app.configure_sets(Update, game::entities::Reconcile.in_set(Frame::Populate));
    app.add_plugins((
        game::plugin::plugin,
        game::entities::plugin,
        layers::plugin,
        notices::plugin,
        preferences::plugin,
        controls::plugin,
    ));
    app.add_plugins((
        seating::plugin,
        stage::plugin,
        menu::plugin,
        session::plugin,
        viewer::plugin,
        pages::plugin,
        sound::cue_plugin,
    ));
    app.add_systems(OnExit(Screen::Loading), launch.run_if(not(in_state(Screen::Unloadable))));
}

fn presentation(app: &mut App) {
    app.add_plugins((
        art::plugin,
        board::plugin,
        hud::plugin,
        layers::paint_plugin,
        sound::plugin,
        frame_time::plugin,
    ));
}

fn launch(world: &mut World) {
    match world.remove_resource::<Launch>() {
        Some(Launch::Match(request)) => session::open(world, request),
        Some(Launch::Replay(replay, path)) => viewer::open(world, *replay, Some(path)),
        Some(Launch::Title) | None => stage::open_title(world),
    }
}

impl Launch {
    fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Match(_) => Screen::Match,
            Self::Replay(..) => Screen::Replay,
        }
    }
}
