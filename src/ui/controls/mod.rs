//! Keys, buttons and sticks, gathered once a frame before any tick runs.

mod bindings;
mod rebinding;
mod stick;

pub use bindings::{Bindings, Control, Scheme, button_name};
pub use rebinding::Listening;

use super::Frame;
use super::action::Action;
use super::menu::Menus;
use super::pages::Page;
use super::preferences::{Preferences, Setting};
use crate::rules::Dir;
use bevy::input::InputSystems;
use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent};
use bevy::input::keyboard::KeyboardInput;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_plugins(rebinding::plugin);
    app.add_systems(PreUpdate, (read_keys, read_pads).chain().in_set(ReadDevices).after(InputSystems));
    app.add_systems(Update, press_hotkeys.in_set(Frame::Listen));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Device {
    /// One half of the keyboard.
    Keys(usize),
    Pad(Entity),
}

impl Device {
    pub const KEYBOARDS: [Self; 2] = [Self::Keys(0), Self::Keys(1)];

    pub fn scheme(self) -> Scheme {
        match self {
            Self::Keys(half) => Scheme::Keys(half),
            Self::Pad(_) => Scheme::Pad,
        }
    }
}

/// What a press means to a menu. These do not change with the bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Go(Dir),
    Confirm,
    /// A pad's back button.
    Back,
    /// A pad's start button.
    Start,
    Escape,
}

/// This frame's fresh presses. They come from events, so a tap within one frame is not lost, and
/// a button that stays down counts once.
#[derive(Resource, Default)]
pub struct Presses {
    pub keys: Vec<KeyCode>,
    pub buttons: Vec<(Entity, GamepadButton)>,
    pub controls: Vec<(Device, Control)>,
    pub navigation: Vec<(Device, Nav)>,
    /// Directions that are down now.
    pub held: Vec<(Device, Dir)>,
    /// What was pressed most recently, in any frame; prompts follow it.
    pub last_pad: Option<Entity>,
}

impl Presses {
    pub fn pause_key(&self) -> &'static str {
        if self.last_pad.is_some() { button_name(GamepadButton::Start) } else { "Esc" }
    }

    /// The names of the confirm and back presses, on the device in use.
    pub fn menu_keys(&self) -> [&'static str; 2] {
        if self.last_pad.is_some() {
            [GamepadButton::South, GamepadButton::East].map(button_name)
        } else {
            ["Enter", "Esc"]
        }
    }
}

fn key_nav(key: KeyCode) -> Option<Nav> {
    Some(match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Nav::Go(Dir::Up),
        KeyCode::ArrowDown | KeyCode::KeyS => Nav::Go(Dir::Down),
        KeyCode::ArrowLeft | KeyCode::KeyA => Nav::Go(Dir::Left),
        KeyCode::ArrowRight | KeyCode::KeyD => Nav::Go(Dir::Right),
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Nav::Confirm,
        KeyCode::Escape => Nav::Escape,
        _ => return None,
    })
}

fn button_nav(button: GamepadButton) -> Option<Nav> {
    Some(match button {
        GamepadButton::DPadUp => Nav::Go(Dir::Up),
        GamepadButton::DPadDown => Nav::Go(Dir::Down),
        GamepadButton::DPadLeft => Nav::Go(Dir::Left),
        GamepadButton::DPadRight => Nav::Go(Dir::Right),
        GamepadButton::South => Nav::Confirm,
        GamepadButton::East => Nav::Back,
        GamepadButton::Start => Nav::Start,
        _ => return None,
    })
}

fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    down: Res<ButtonInput<KeyCode>>,
    preferences: Res<Preferences>,
    mut presses: ResMut<Presses>,
    menus: Res<Menus>,
    mut repeatable: Local<Option<(KeyCode, Option<Page>)>>,
) {
    *presses = Presses { last_pad: presses.last_pad, ..default() };
    for event in events.read().filter(|event| event.state.is_pressed()) {
        let (key, nav) = (event.key_code, key_nav(event.key_code));
        if !event.repeat {
            presses.last_pad = None;
            presses.keys.push(key);
            presses.controls.extend(preferences.bindings.control_of_key(key));
            *repeatable = matches!(nav, Some(Nav::Go(_))).then_some((key, menus.top()));
        }
        // Only the newest direction repeats, and only on the page where it was pressed.
        presses.navigation.extend(
            nav.filter(|_| !event.repeat || *repeatable == Some((key, menus.top())))
                .map(|nav| (Device::Keys(0), nav)),
        );
    }
    let held = down.get_pressed().filter_map(|&key| preferences.bindings.control_of_key(key));
    presses.held.extend(held.filter_map(|(device, control)| Some((device, control.dir()?))));
}

fn read_pads(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    mut leans: MessageReader<GamepadAxisChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    preferences: Res<Preferences>,
    mut presses: ResMut<Presses>,
    mut tilts: Local<HashMap<Entity, Option<Dir>>>,
    windows: Query<&Window>,
) {
    // Unlike keys, a gamepad's presses go to every program.
    if windows.iter().any(|window| !window.focused) {
        events.clear();
        return leans.clear();
    }
    for event in events.read().filter(|event| event.state.is_pressed()) {
        let device = Device::Pad(event.entity);
        presses.last_pad = Some(event.entity);
        presses.buttons.push((event.entity, event.button));
        presses
            .controls
            .extend(preferences.bindings.control_of_button(event.button).map(|control| (device, control)));
        presses.navigation.extend(button_nav(event.button).map(|nav| (device, nav)));
    }
    let leans: Vec<_> = leans.read().collect();
    for (entity, pad) in &pads {
        let (device, before) = (Device::Pad(entity), tilts.entry(entity).or_default());
        let tilt = stick::tilt(pad.left_stick(), *before);
        // While the game dozes, a flick can begin and end between two frames.
        let flick =
            || leans.iter().filter(|lean| lean.entity == entity).find_map(|lean| stick::tilt_of(lean));
        if let Some(dir) = if tilt.or(*before).is_none() { flick() } else { tilt.filter(|_| tilt != *before) }
        {
            presses.last_pad = Some(entity);
            presses.controls.push((device, Control::Go(dir)));
            presses.navigation.push((device, Nav::Go(dir)));
        }
        *before = tilt;
        let buttons =
            pad.get_pressed().filter_map(|&button| preferences.bindings.control_of_button(button)?.dir());
        presses.held.extend(buttons.chain(tilt).map(|dir| (device, dir)));
    }
}

/// Keys that are the game's own, and cannot be bound.
pub const HOTKEYS: [(KeyCode, Action); 6] = [
    (KeyCode::KeyR, Action::RestartRound),
    (KeyCode::KeyN, Action::NewMap),
    (KeyCode::F1, Action::Adjust(Setting::DangerOverlay, 1)),
    (KeyCode::F2, Action::ToggleRoutes),
    (KeyCode::F3, Action::ToggleFrameTime),
    (KeyCode::F11, Action::Adjust(Setting::Fullscreen, 1)),
];

fn press_hotkeys(presses: Res<Presses>, listening: Res<Listening>, mut actions: MessageWriter<Action>) {
    let pressed = HOTKEYS.iter().filter(|(key, _)| listening.0.is_none() && presses.keys.contains(key));
    actions.write_batch(pressed.map(|&(_, action)| action));
}
