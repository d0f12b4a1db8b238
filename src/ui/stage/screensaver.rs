//! Keeping the screen on. A desktop counts only the keyboard and mouse as signs of life, so it would blank
//! under people who are on gamepads, or watching.

use super::Staging;
use crate::rules::Round;
use crate::ui::base::Frame;
use crate::ui::input::Presses;
use bevy::prelude::*;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

/// After the last press on a gamepad, or the last tick of a round.
const LINGER: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, is_wanted.pipe(keep_screen_on).in_set(Frame::Draw));
}

fn is_wanted(
    (presses, staging, round): (Res<Presses>, Res<Staging>, Res<Round>),
    time: Res<Time<Real>>,
    (mut until, mut last_tick): (Local<Duration>, Local<u32>),
) -> bool {
    let has_ticked = std::mem::replace(&mut *last_tick, round.tick) != round.tick;
    let is_pad_used = presses.last_pad.is_some() && !presses.navigation.is_empty();
    let is_match_or_replay = staging.has_sidebar();
    if is_pad_used || has_ticked && is_match_or_replay {
        *until = time.elapsed() + LINGER;
    }
    time.elapsed() < *until
}

fn keep_screen_on(In(is_wanted): In<bool>, mut hold: Local<Option<Sender<()>>>) {
    if is_wanted != hold.is_some() {
        *hold = is_wanted.then(hold_screen);
    }
}

/// Keeps the screen on until the sender is dropped. It has a thread because the desktop may be slow to answer,
/// and because Windows ties the request to the thread that made it.
fn hold_screen() -> Sender<()> {
    let (hold, released) = channel();
    std::thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        request.display(true).app_name("Blastmaze").app_reverse_domain("blastmaze").reason("Playing");
        let _held = request.create().inspect_err(|error| debug!("the screen may blank: {error}"));
        let _ = released.recv();
    });
    hold
}
