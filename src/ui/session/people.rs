//! People's devices during a match: steering their seats, and pausing when one goes away.

use super::{Phase, Session, is_open};
use crate::game::plugin::People;
use crate::rules::{Round, SECOND, Seat};
use crate::ui::Frame;
use crate::ui::action::Action;
use crate::ui::controls::{Control, Device, Presses, ReadDevices};
use crate::ui::menu::Menus;
use crate::ui::pages::Page;
use crate::ui::seating::Sofa;
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::WindowFocused;

pub fn plugin(app: &mut App) {
    app.init_resource::<Unplugged>();
    app.add_systems(PreUpdate, steer_seats.after(ReadDevices).run_if(is_open));
    app.add_systems(
        Update,
        (pause_when_unfocused, (mind_pads, miss_pads).chain().run_if(is_open)).in_set(Frame::Listen),
    );
}

/// The seats whose gamepad has gone, and which pad it was.
#[derive(Resource, Default)]
pub struct Unplugged(pub Vec<(Seat, Entity)>);

/// Runs before the frame's ticks, and a press stays latched until a tick has used it.
fn steer_seats(presses: Res<Presses>, session: Res<Session>, menus: Res<Menus>, mut people: ResMut<People>) {
    let is_live = session.phase == Phase::Running && menus.top().is_none();
    for (seat, steering) in &mut people.0 {
        let is_theirs =
            |device: Device| session.devices.len() == 1 || session.devices.contains(&(*seat, device));
        for &(_, control) in presses.controls.iter().filter(|&&(device, _)| is_theirs(device)) {
            match control {
                Control::Go(dir) => steering.tap(dir),
                Control::Bomb => steering.press_bomb(),
                Control::Action => steering.press_action(),
            }
        }
        steering.hold(|dir| presses.held.iter().any(|&(device, held)| held == dir && is_theirs(device)));
        if !is_live {
            steering.forget_presses();
        }
    }
}

fn pause_when_unfocused(
    mut changes: MessageReader<WindowFocused>,
    session: Option<Res<Session>>,
    mut actions: MessageWriter<Action>,
    mut had_focus: Local<bool>,
) {
    let is_in_play = session.is_some_and(|session| {
        session.has_people() && !matches!(session.phase, Phase::NoLevel | Phase::Waiting)
    });
    for change in changes.read() {
        if std::mem::replace(&mut *had_focus, change.focused) && !change.focused && is_in_play {
            actions.write(Action::Pause);
        }
    }
}

/// A pad may come back under a new identity, so any that is plugged in fills a seat that lost one.
fn mind_pads(
    mut changes: MessageReader<GamepadConnectionEvent>,
    (presses, round): (Res<Presses>, Res<Round>),
    mut session: ResMut<Session>,
    mut unplugged: ResMut<Unplugged>,
    mut sofa: ResMut<Sofa>,
    windows: Query<&Window>,
    menus: Res<Menus>,
    mut actions: MessageWriter<Action>,
) {
    for change in changes.read() {
        let (pad, device) = (change.gamepad, Device::Pad(change.gamepad));
        if change.disconnected() {
            let is_lone_players = session.devices.len() == 1 && presses.last_pad == Some(pad);
            if let Some(&(seat, _)) =
                session.devices.iter().find(|&&(_, theirs)| theirs == device || is_lone_players)
            {
                unplugged.0.push((seat, pad));
                actions.write(Action::Pause);
            }
        } else if !unplugged.0.is_empty() {
            let same = unplugged.0.iter().position(|&(_, lost)| lost == pad);
            let (_, lost) = unplugged.0.remove(same.unwrap_or(0));
            for (_, held) in session.devices.iter_mut().filter(|(_, held)| *held == Device::Pad(lost)) {
                *held = device;
            }
            for held in sofa.pads.iter_mut().filter(|held| **held == Some(lost)) {
                *held = Some(pad);
            }
            if unplugged.0.is_empty()
                && menus.top() == Some(Page::Pause)
                && windows.iter().all(|window| window.focused)
            {
                actions.write(Action::Back);
                if session.phase == Phase::Running && round.outcome.is_none() {
                    session.phase = Phase::Countdown(3 * SECOND);
                }
            }
        }
    }
}

/// A pad can also go while no match is on, and is then missed when its seat is next to play.
fn miss_pads(
    pads: Query<(), With<Gamepad>>,
    session: Res<Session>,
    mut unplugged: ResMut<Unplugged>,
    mut actions: MessageWriter<Action>,
) {
    let is_needed = session.devices.len() > 1 && matches!(session.phase, Phase::Countdown(_));
    for &(seat, device) in session.devices.iter().filter(|_| is_needed) {
        if let Device::Pad(pad) = device
            && !pads.contains(pad)
            && !unplugged.0.contains(&(seat, pad))
        {
            unplugged.0.push((seat, pad));
            actions.write(Action::Pause);
        }
    }
}
