//! Keys, buttons and sticks, gathered once a frame before any tick runs.

pub mod half_axes;
mod stick;

use super::base::{Frame, Page};
use super::preferences::{Control, Hotkey, Preferences, Scheme, button_name, key_name};
use crate::rules::Dir;
use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::InputFocus;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::EditableText;

/// In seconds.
const CALM_AFTER: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_plugins(half_axes::plugin);
    app.add_systems(
        PreUpdate,
        (read_keys, read_pads, withhold.run_if(any_with_component::<AwaitsPress>))
            .chain()
            .in_set(Frame::ReadDevices),
    );
}

/// While anything has this, presses mean nothing but themselves.
#[derive(Component)]
pub struct AwaitsPress;

pub fn pressed(hotkey: Hotkey) -> impl Fn(Res<Presses>) -> bool {
    move |presses| presses.hotkeys.contains(&hotkey)
}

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
    /// The same keys, `spelled`.
    shortcuts: Vec<String>,
    pub buttons: Vec<(Entity, GamepadButton)>,
    pub controls: Vec<(Device, Control)>,
    pub navigation: Vec<(Device, Nav)>,
    pub hotkeys: Vec<Hotkey>,
    /// Directions that are down now.
    pub held: Vec<(Device, Dir)>,
    /// What was pressed most recently, in any frame; prompts follow it.
    pub last_pad: Option<Entity>,
    /// Seconds until the taps of earlier frames no longer count as hammering.
    hammered_for: f32,
}

impl Presses {
    pub fn has(&self, wanted: &[Nav]) -> bool {
        self.navigation.iter().any(|(_, nav)| wanted.contains(nav))
    }

    /// Whether the key with this letter on it was pressed, or this button.
    pub fn has_shortcut(&self, letter: &str, button: GamepadButton) -> bool {
        self.shortcuts.iter().any(|key| key == letter) || self.buttons.iter().any(|&(_, own)| own == button)
    }

    /// Whether this frame has a press that means "go on".
    pub fn has_tap(&self) -> bool {
        self.has(&[Nav::Confirm]) || self.controls.iter().any(|&(_, control)| control == Control::Bomb)
    }

    /// Whether a tap now would be meant, and not just the next of a run.
    pub fn is_calm(&self) -> bool {
        self.hammered_for == 0.0
    }

    /// That of the device in use.
    pub fn scheme(&self) -> Scheme {
        if self.last_pad.is_some() { Scheme::Pad } else { Scheme::Keys(0) }
    }

    pub fn pause_key(&self) -> String {
        self.name(GamepadButton::Start, KeyCode::Escape)
    }

    /// The names of the confirm and back presses.
    pub fn menu_keys(&self) -> [String; 2] {
        [self.name(GamepadButton::South, KeyCode::Enter), self.name(GamepadButton::East, KeyCode::Escape)]
    }

    /// The button's name on a gamepad, or else the key's.
    pub fn name(&self, button: GamepadButton, key: KeyCode) -> String {
        if self.last_pad.is_some() { button_name(button).to_owned() } else { key_name(key) }
    }

    pub fn device(&self) -> Device {
        self.last_pad.map_or(Device::Keys(0), Device::Pad)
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
    (down, time): (Res<ButtonInput<KeyCode>>, Res<Time<Real>>),
    preferences: Res<Preferences>,
    mut presses: ResMut<Presses>,
    (page, focus): (Res<State<Page>>, Res<InputFocus>),
    fields: Query<(), With<EditableText>>,
    mut repeatable: Local<Option<(KeyCode, Page)>>,
) {
    let hammered_for =
        if presses.has_tap() { CALM_AFTER } else { (presses.hammered_for - time.delta_secs()).max(0.0) };
    *presses = Presses { last_pad: presses.last_pad, hammered_for, ..default() };
    let is_typing = focus.get().is_some_and(|focused| fields.contains(focused));
    let control_of =
        |key| preferences.bindings.control_of_key(key).map(|(half, control)| (Device::Keys(half), control));
    for event in events.read().filter(|event| event.state.is_pressed()) {
        let (key, nav) = (event.key_code, key_nav(event.key_code));
        if is_typing && is_for_text(event) {
            continue;
        }
        if !event.repeat {
            presses.last_pad = None;
            presses.keys.push(key);
            presses.shortcuts.push(spelled(event));
            presses.controls.extend(control_of(key));
            presses.hotkeys.extend(Hotkey::of(key));
            *repeatable = matches!(nav, Some(Nav::Go(_))).then_some((key, **page));
        }
        // Only the newest direction repeats, and only on the page where it was pressed.
        let nav = nav.filter(|_| !event.repeat || *repeatable == Some((key, **page)));
        presses.navigation.extend(nav.map(|nav| (Device::Keys(0), nav)));
    }
    let held = down.get_pressed().filter_map(|&key| control_of(key));
    presses.held.extend(held.filter_map(|(device, control)| Some((device, control.dir()?))));
}

/// A shortcut's key, like `m` or `Home`. Letters go by what is printed on them, unless that is not a Latin letter.
pub fn spelled(event: &KeyboardInput) -> String {
    match (&event.logical_key, event.key_code) {
        (Key::Character(sign), _) if sign == "=" => "+".to_owned(),
        (Key::Character(letter), _) if letter.is_ascii() => letter.to_lowercase(),
        (_, code) => {
            let name = format!("{code:?}");
            name.strip_prefix("Key").map(str::to_lowercase).unwrap_or(name)
        }
    }
}

fn is_for_text(event: &KeyboardInput) -> bool {
    matches!(event.logical_key, Key::Character(_) | Key::Space | Key::ArrowLeft | Key::ArrowRight)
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

fn withhold(mut presses: ResMut<Presses>) {
    presses.navigation.clear();
    presses.hotkeys.clear();
}
