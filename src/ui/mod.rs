//! The window: input, screens, sprites and sound. docs/architecture.md gives the order of its parts.

mod art;
mod base;
mod board;
mod cast;
mod hud;
mod input;
pub mod preferences;
mod room;
mod screens;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod translating;
mod widgets;
mod window;

pub use screens::battle::{Request, Seating};
pub use window::crash::show_message_box;

use crate::files;
use crate::language::Choice;
use crate::replay::Replay;
use base::{Folders, Screen};
use bevy::prelude::*;
use std::path::PathBuf;
use window::crash;

/// What the window opens on.
#[derive(Resource, Clone)]
pub enum Launch {
    Title,
    Match(Request),
    Editor(crate::level::library::Source),
    Adventure(crate::level::pack::Pack),
    Replay(Box<Replay>, PathBuf),
    /// With its level, and any seed.
    Host(crate::net::Hosting, crate::level::library::Source, Option<u64>),
    Join(crate::net::Invitation),
}

pub fn run(launch: Launch, language: Option<Choice>) -> Result<(), String> {
    let no_home = |error| format!("cannot find a folder for settings and replays: {error}");
    let folders = Folders {
        data: files::data_folder().map_err(no_home)?,
        config: files::config_folder().map_err(no_home)?,
    };
    translating::begin(language.as_ref(), &folders)?;
    crash::collect_panics();
    crash::catch(&folders.data.clone(), || {
        let mut app = App::new();
        app.insert_resource(launch)
            .insert_resource(folders)
            .insert_resource(translating::GivenLanguage(language));
        app.add_plugins((art::source_plugin, window::plugin, behaviour, presentation)).run()
    })
}

/// All that the game does, apart from showing it. It runs without a window, as the tests do.
fn behaviour(app: &mut App) {
    app.add_plugins((
        base::plugin,
        preferences::plugin,
        input::plugin,
        sound::cue_plugin,
        widgets::plugin,
        stage::plugin,
        room::plugin,
        translating::plugin,
        hud::notices::plugin,
        screens::plugin,
    ));
    app.add_systems(OnEnter(Screen::LOADED), launch);
}

fn presentation(app: &mut App) {
    app.add_plugins((
        art::plugin,
        input::half_axes::detection_plugin,
        sound::plugin,
        widgets::window_plugin,
        stage::music_plugin,
        stage::screensaver_plugin,
        board::plugin,
        hud::plugin,
    ));
}

fn launch(mut commands: Commands, launch: Res<Launch>) {
    match launch.clone() {
        Launch::Title => commands.trigger(screens::title::ToTitle),
        Launch::Match(request) => commands.trigger(screens::battle::OpenMatch(request)),
        Launch::Editor(source) => {
            // The title is where it stays if the level cannot be opened.
            commands.trigger(screens::title::ToTitle);
            commands.trigger(screens::battle::EditLevel { source, home: None });
        }
        Launch::Adventure(pack) => commands.trigger(screens::adventure::OpenAdventure(pack)),
        Launch::Replay(replay, path) => commands.trigger(screens::viewer::Watch(*replay, Some(path))),
        Launch::Host(hosting, source, seed) => {
            let level = Some(screens::setup::GivenLevel { source: source.listed(), seed });
            commands.trigger(screens::title::ToTitle);
            commands.trigger(screens::together::OpenRoom { hosting, level });
        }
        Launch::Join(invitation) => {
            commands.trigger(screens::title::ToTitle);
            commands.trigger(screens::together::JoinRoom(invitation));
        }
    }
    commands.remove_resource::<Launch>();
}
