//! Which key or button does what. Keys go by their place on the keyboard, not by their letter.

use super::{button_name, key_name};
use crate::files::salvage::{Field, Salvage};
use crate::language::{series, tr};
use crate::rules::Dir;
use bevy::prelude::{GamepadButton, KeyCode};
use serde::Serialize;

/// A second key for the second button, handy beside the arrows, unless it is bound to something.
const SPARE_ACTION: KeyCode = KeyCode::KeyX;

/// What the game's own keys do. They cannot be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotkey {
    Restart,
    NewMap,
    Danger,
    Routes,
    FrameTime,
    Fullscreen,
}

impl Hotkey {
    pub fn of(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::KeyR => Self::Restart,
            KeyCode::KeyN => Self::NewMap,
            KeyCode::F1 => Self::Danger,
            KeyCode::F2 => Self::Routes,
            KeyCode::F3 => Self::FrameTime,
            KeyCode::F11 => Self::Fullscreen,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Go(Dir),
    Bomb,
    Action,
}

impl Control {
    /// The order of each list in `Bindings`, and so in the settings file.
    pub const ALL: [Self; 6] = [
        Self::Go(Dir::Up),
        Self::Go(Dir::Left),
        Self::Go(Dir::Down),
        Self::Go(Dir::Right),
        Self::Bomb,
        Self::Action,
    ];

    fn index(self) -> usize {
        Self::ALL.iter().position(|&control| control == self).unwrap_or_default()
    }

    pub fn label(self) -> String {
        match self {
            Self::Go(Dir::Up) => tr!("binding-up"),
            Self::Go(Dir::Left) => tr!("binding-left"),
            Self::Go(Dir::Down) => tr!("binding-down"),
            Self::Go(Dir::Right) => tr!("binding-right"),
            Self::Bomb => tr!("binding-bomb"),
            Self::Action => tr!("binding-item"),
        }
    }

    pub fn dir(self) -> Option<Dir> {
        if let Self::Go(dir) = self { Some(dir) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Keys(usize),
    /// Shared by all gamepads.
    Pad,
}

impl Scheme {
    pub const ALL: [Self; 3] = [Self::Keys(0), Self::Keys(1), Self::Pad];

    pub fn label(self) -> String {
        match self {
            Self::Keys(half) => tr!("binding-keyboard", number = (half + 1)),
            Self::Pad => tr!("binding-gamepad"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bindings {
    keys: [[KeyCode; 6]; 2],
    pad: [GamepadButton; 6],
}

impl Default for Bindings {
    fn default() -> Self {
        use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South};
        use KeyCode::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, KeyA, KeyD, KeyE, KeyS, KeyW, Slash, Space,
        };
        Self {
            keys: [
                [KeyW, KeyA, KeyS, KeyD, Space, KeyE],
                // Not Shift: on Windows, five presses of it open Sticky Keys.
                [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Enter, Slash],
            ],
            pad: [DPadUp, DPadLeft, DPadDown, DPadRight, South, East],
        }
    }
}

/// The control that already had the key, and that has been given the old one in exchange.
pub type Swapped = Option<(Scheme, Control)>;

/// Puts the sound ones of `stored` in place of the defaults in `bound`. A control without one keeps
/// its default, or takes a spare default if another control has that now.
fn overlay<T: Copy + PartialEq>(bound: &mut [T], stored: &[Option<T>]) {
    for (index, wanted) in stored.iter().enumerate().filter_map(|(index, wanted)| Some((index, (*wanted)?))) {
        match bound.iter().position(|&other| other == wanted) {
            Some(other) => bound.swap(index, other),
            None => bound[index] = wanted,
        }
    }
}

impl Bindings {
    pub fn read(field: &Field, salvage: &mut Salvage) -> Self {
        let (mut keys, mut pad) = ([[None; 6]; 2], [None; 6]);
        for field in salvage.fields(field) {
            match field.name.as_str() {
                "keys" => {
                    for (half, list) in salvage.entries(&field, 2).iter().enumerate() {
                        for (index, entry) in salvage.entries(list, 6).iter().enumerate() {
                            let is_free = |&key: &KeyCode| !keys.as_flattened().contains(&Some(key));
                            keys[half][index] = salvage.checked(entry, &tr!("allowed-key"), is_free);
                        }
                    }
                }
                "pad" => {
                    for (index, entry) in salvage.entries(&field, 6).iter().enumerate() {
                        let is_free = |&button: &GamepadButton| !pad.contains(&Some(button));
                        pad[index] = salvage.checked(entry, &tr!("allowed-button"), is_free);
                    }
                }
                _ => salvage.unknown(&field),
            }
        }
        let mut bindings = Self::default();
        overlay(bindings.keys.as_flattened_mut(), keys.as_flattened());
        overlay(&mut bindings.pad, &pad);
        bindings
    }

    fn bound_to(&self, key: KeyCode) -> Option<(usize, Control)> {
        let index = self.keys.as_flattened().iter().position(|&bound| bound == key)?;
        Some((index / Control::ALL.len(), Control::ALL[index % Control::ALL.len()]))
    }

    /// With the half of the keyboard that it belongs to.
    pub fn control_of_key(&self, key: KeyCode) -> Option<(usize, Control)> {
        self.bound_to(key).or((key == SPARE_ACTION).then_some((0, Control::Action)))
    }

    pub fn control_of_button(&self, button: GamepadButton) -> Option<Control> {
        self.pad.iter().position(|&bound| bound == button).map(|index| Control::ALL[index])
    }

    /// `None` if the key is one of the game's own.
    pub fn bind_key(&mut self, half: usize, control: Control, key: KeyCode) -> Option<Swapped> {
        if key == KeyCode::Escape || Hotkey::of(key).is_some() {
            return None;
        }
        let other = self.bound_to(key).filter(|&other| other != (half, control));
        let old = std::mem::replace(&mut self.keys[half][control.index()], key);
        if let Some((half, control)) = other {
            self.keys[half][control.index()] = old;
        }
        Some(other.map(|(half, control)| (Scheme::Keys(half), control)))
    }

    /// `None` if the button is the game's own.
    pub fn bind_button(&mut self, control: Control, button: GamepadButton) -> Option<Swapped> {
        if button == GamepadButton::Start {
            return None;
        }
        let other = self.control_of_button(button).filter(|&other| other != control);
        let old = std::mem::replace(&mut self.pad[control.index()], button);
        if let Some(other) = other {
            self.pad[other.index()] = old;
        }
        Some(other.map(|other| (Scheme::Pad, other)))
    }

    pub fn reset(&mut self, scheme: Scheme) {
        let defaults = Self::default();
        match scheme {
            // One at a time, so that the other half gives up any of these keys.
            Scheme::Keys(half) => Control::ALL
                .into_iter()
                .zip(defaults.keys[half])
                .for_each(|(control, key)| _ = self.bind_key(half, control, key)),
            Scheme::Pad => self.pad = defaults.pad,
        }
    }

    /// For a key cap.
    pub fn name(&self, scheme: Scheme, control: Control) -> String {
        match scheme {
            Scheme::Keys(half) => key_name(self.keys[half][control.index()]),
            Scheme::Pad => button_name(self.pad[control.index()]).to_owned(),
        }
    }

    /// For a sentence, where a face button cannot be drawn.
    pub fn in_words(&self, scheme: Scheme, control: Control) -> String {
        match (scheme, self.pad[control.index()]) {
            (Scheme::Pad, GamepadButton::South) => tr!("binding-bottom-button"),
            (Scheme::Pad, GamepadButton::East) => tr!("binding-right-button"),
            (Scheme::Pad, GamepadButton::West) => tr!("binding-left-button"),
            (Scheme::Pad, GamepadButton::North) => tr!("binding-top-button"),
            _ => self.name(scheme, control),
        }
    }

    /// The four directions as one label, like `WASD`.
    pub fn directions(&self, scheme: Scheme) -> String {
        let names: Vec<String> =
            Control::ALL[..4].iter().map(|&control| self.in_words(scheme, control)).collect();
        match scheme {
            Scheme::Pad if self.pad[..4] == Self::default().pad[..4] => tr!("binding-stick"),
            _ if names.iter().all(|name| name.chars().count() == 1) => names.concat(),
            _ => series(&names),
        }
    }
}
