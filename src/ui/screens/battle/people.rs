//! People's devices during a match: steering their seats, and pausing when one goes away.

use super::phase::{CountBackIn, Phase};
use super::{Party, SCREEN, Session, pause};
use crate::game::plugin::{Happened, People};
use crate::rules::{Event, Players};
use crate::ui::base::{Frame, Page};
use crate::ui::hud::Pause;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Control, Preferences};
use crate::ui::room::Room;
use crate::ui::widgets::Pages;
use bevy::input::gamepad::{GamepadConnectionEvent, GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use std::time::Duration;

/// In tiles.
const FELT_WITHIN: u32 = 7;

pub fn plugin(app: &mut App) {
    let in_match = (steer_seats, mind_pads, miss_pads).chain().run_if(in_state(SCREEN));
    app.add_systems(PreUpdate, (pause_when_unfocused, in_match).in_set(Frame::Listen));
    app.add_systems(Update, rumble.in_set(Frame::Act).run_if(in_state(SCREEN)));
}

/// Runs before the frame's ticks, and a press stays latched until a tick has used it.
fn steer_seats(
    presses: Res<Presses>,
    session: Res<Session>,
    (phase, page): (Res<State<Phase>>, Res<State<Page>>),
    mut people: ResMut<People>,
) {
    let is_live = *phase == Phase::Running && *page == Page::NONE;
    for (seat, steering) in &mut people.0 {
        let is_theirs = |device: Device| session.is_solo() || session.devices.contains(&(*seat, device));
        for &(_, control) in presses.controls.iter().filter(|&&(device, _)| is_theirs(device)) {
            match control {
                Control::Go(dir) => steering.tap(dir),
                Control::Bomb => steering.press_bomb(),
                Control::Action => steering.press_action(),
            }
        }
        // The round goes on behind a room's menus, whose keys must not walk.
        let is_heard = *page == Page::NONE || !session.is_shared();
        steering.hold(|dir| {
            is_heard && presses.held.iter().any(|&(device, held)| held == dir && is_theirs(device))
        });
        if !is_live {
            steering.forget_presses();
        }
    }
}

/// A blast is felt more the nearer it is.
fn rumble(
    mut happened: MessageReader<Happened>,
    (session, players, phase): (Res<Session>, Res<Players>, Res<State<Phase>>),
    (presses, preferences): (Res<Presses>, Res<Preferences>),
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let blasts = happened.read().filter_map(|Happened(event)| match *event {
        Event::Exploded { tile, .. } | Event::BarrelBurst { tile } => Some(tile),
        _ => None,
    });
    let blasts = Vec::from_iter(blasts.filter(|_| preferences.rumble && *phase != Phase::Skipping));
    for player in players.0.iter().filter(|_| !blasts.is_empty()) {
        let nearest = blasts.iter().map(|blast| blast.manhattan(player.tile)).min().unwrap_or(FELT_WITHIN);
        if let Some(Device::Pad(gamepad)) =
            session.device_of(player.seat, &presses).filter(|_| nearest < FELT_WITHIN)
        {
            let intensity = GamepadRumbleIntensity::strong_motor(1.0 - nearest as f32 / FELT_WITHIN as f32);
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration: Duration::from_millis(180),
            });
        }
    }
}

fn pause_when_unfocused(
    mut changes: MessageReader<WindowFocused>,
    (session, phase): (Option<Res<Session>>, Option<Res<State<Phase>>>),
    mut commands: Commands,
    mut had_focus: Local<bool>,
) {
    let is_in_play = session.zip(phase).is_some_and(|(session, phase)| {
        session.has_people() && !session.is_shared() && !matches!(**phase, Phase::NoLevel | Phase::Waiting)
    });
    for change in changes.read() {
        if std::mem::replace(&mut *had_focus, change.focused) && !change.focused && is_in_play {
            commands.trigger(Pause);
        }
    }
}

/// A pad may come back under a new identity, so any that is plugged in fills a seat that lost one.
fn mind_pads(
    mut changes: MessageReader<GamepadConnectionEvent>,
    presses: Res<Presses>,
    mut session: ResMut<Session>,
    (mut party, mut room): (ResMut<Party>, Option<ResMut<Room>>),
    windows: Query<&Window>,
    mut pages: Pages,
    mut commands: Commands,
) {
    for change in changes.read() {
        let (pad, device) = (change.gamepad, Device::Pad(change.gamepad));
        if change.disconnected() {
            let is_lone_players = session.is_solo() && presses.last_pad == Some(pad);
            if let Some(&(seat, _)) =
                session.devices.iter().find(|&&(_, theirs)| theirs == device || is_lone_players)
            {
                session.unplugged.push((seat, pad));
                commands.trigger(Pause);
            }
        } else if !session.unplugged.is_empty() {
            let same = session.unplugged.iter().position(|&(_, lost)| lost == pad);
            let (_, lost) = session.unplugged.remove(same.unwrap_or(0));
            let in_room = room.iter_mut().flat_map(|room| &mut room.devices);
            let in_match = session.devices.iter_mut().map(|(_, held)| held);
            for held in in_match.chain(in_room).filter(|held| **held == Device::Pad(lost)) {
                *held = device;
            }
            for held in party.pads.iter_mut().filter(|held| **held == Some(lost)) {
                *held = Some(pad);
            }
            if session.unplugged.is_empty()
                && pages.top() == pause::PAGE
                && windows.iter().all(|window| window.focused)
            {
                pages.back();
                commands.trigger(CountBackIn);
            }
        }
    }
}

/// A pad can also go while no match is on, and is then missed when its seat is next to play.
fn miss_pads(
    pads: Query<(), With<Gamepad>>,
    phase: Res<State<Phase>>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let is_needed = !session.is_solo() && *phase == Phase::Countdown;
    for (seat, device) in session.devices.clone().into_iter().filter(|_| is_needed) {
        if let Device::Pad(pad) = device
            && !pads.contains(pad)
            && !session.unplugged.contains(&(seat, pad))
        {
            session.unplugged.push((seat, pad));
            commands.trigger(Pause);
        }
    }
}
