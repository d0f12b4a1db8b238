//! What is written round and over the board during a match or a replay.

mod banners;
mod labels;
mod sidebar;
mod transport;

use super::session::Session;
use super::viewer::Viewer;
use super::{Frame, Screen};
use crate::rules::{SECOND, Ticks};
use bevy::prelude::*;

/// The widths that the board must leave free, in interface units.
pub const SIDEBAR: f32 = 236.0;
pub const TRANSPORT: f32 = 76.0;

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Screen::Match).and_then(resource_exists::<Session>);
    let in_replay = in_state(Screen::Replay).and_then(resource_exists::<Viewer>);
    let systems = (
        sidebar::show.run_if(not(in_state(Screen::Title))),
        labels::show.run_if(in_match()),
        banners::show.run_if(in_match()),
        transport::show.run_if(in_replay),
    );
    app.add_systems(Update, systems.in_set(Frame::Draw));
}

/// Like `2:05`, rounding up.
pub fn minutes(ticks: Ticks) -> String {
    let seconds = ticks.div_ceil(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
