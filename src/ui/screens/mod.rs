//! One folder a screen or mode, each with its own states, events and drawing.

pub mod adventure;
pub mod battle;
mod drops;
mod endless;
mod help;
mod quest;
mod replays;
mod settings;
pub mod setup;
pub mod title;
pub mod together;
pub mod viewer;
pub mod workshop;

use bevy::prelude::*;

/// A screen may use only those before it in this list.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        help::plugin,
        settings::plugin,
        viewer::plugin,
        replays::plugin,
        battle::plugin,
        setup::plugin,
        together::plugin,
        quest::plugin,
        adventure::plugin,
        endless::plugin,
        workshop::plugin,
        drops::plugin,
    ));
}
