//! What is written on the picture of a key or a gamepad's button.

use crate::language::tr;
use crate::rules::Dir;
use bevy::prelude::{GamepadButton, KeyCode};

/// As keyboards of the window's language have it. Letters and signs are those of the US layout.
pub fn key_name(key: KeyCode) -> String {
    let code = format!("{key:?}");
    match key {
        _ if let Some(sign) = sign(key) => sign.to_string(),
        _ if let Some(key) = code.strip_prefix("Numpad") => tr!("key-keypad", key = named(key)),
        _ if let Some(key) = code.strip_suffix("Left") => tr!("key-left", key = named(key)),
        _ if let Some(key) = code.strip_suffix("Right") => tr!("key-right", key = named(key)),
        _ => named(code.trim_start_matches("Key").trim_start_matches("Digit")),
    }
}

/// The key that goes with a letter in a shortcut.
pub fn command_key() -> String {
    if cfg!(target_os = "macos") { "Cmd".to_owned() } else { tr!("key-control") }
}

fn sign(key: KeyCode) -> Option<char> {
    Some(match key {
        KeyCode::ArrowUp => '↑',
        KeyCode::ArrowDown => '↓',
        KeyCode::ArrowLeft => '←',
        KeyCode::ArrowRight => '→',
        KeyCode::Backquote => '`',
        KeyCode::Backslash => '\\',
        KeyCode::BracketLeft => '[',
        KeyCode::BracketRight => ']',
        KeyCode::Comma => ',',
        KeyCode::Equal => '=',
        KeyCode::IntlBackslash => '<',
        KeyCode::Minus => '-',
        KeyCode::Period => '.',
        KeyCode::Quote => '\'',
        KeyCode::Semicolon => ';',
        KeyCode::Slash => '/',
        _ => return None,
    })
}

/// `code` is a `KeyCode`'s name, less its side or the keypad. Letters, digits, F-keys and rare keys go by that.
fn named(code: &str) -> String {
    match code {
        "Space" => tr!("key-space"),
        "Enter" => tr!("key-enter"),
        "Escape" => tr!("key-escape"),
        "Tab" => tr!("key-tab"),
        "Backspace" => tr!("key-backspace"),
        "Shift" => tr!("key-shift"),
        "Control" => tr!("key-control"),
        "CapsLock" => tr!("key-caps-lock"),
        "Insert" => tr!("key-insert"),
        "Delete" => tr!("key-delete"),
        "Home" => tr!("key-home"),
        "End" => tr!("key-end"),
        "PageUp" => tr!("key-page-up"),
        "PageDown" => tr!("key-page-down"),
        "Add" => "+".to_owned(),
        "Subtract" => "-".to_owned(),
        "Multiply" => "*".to_owned(),
        "Divide" => "/".to_owned(),
        "Decimal" => ".".to_owned(),
        _ => code.to_owned(),
    }
}

/// Where a face button is among the four, given its name.
pub fn face_position(name: &str) -> Option<Dir> {
    use GamepadButton::{East, North, South, West};
    let faces = [(South, Dir::Down), (East, Dir::Right), (West, Dir::Left), (North, Dir::Up)];
    faces.into_iter().find_map(|(button, position)| (button_name(button) == name).then_some(position))
}

/// Face buttons go by position, because makers put the same letters in different places. A key cap
/// draws them, so their names here are not shown.
pub fn button_name(button: GamepadButton) -> &'static str {
    match button {
        GamepadButton::South => "South",
        GamepadButton::East => "East",
        GamepadButton::West => "West",
        GamepadButton::North => "North",
        GamepadButton::LeftTrigger => "L1",
        GamepadButton::RightTrigger => "R1",
        GamepadButton::LeftTrigger2 => "L2",
        GamepadButton::RightTrigger2 => "R2",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::DPadUp => "↑",
        GamepadButton::DPadDown => "↓",
        GamepadButton::DPadLeft => "←",
        GamepadButton::DPadRight => "→",
        GamepadButton::Select => "Select",
        GamepadButton::Start => "Start",
        GamepadButton::Mode => "Home",
        GamepadButton::C | GamepadButton::Z | GamepadButton::Other(_) => "Extra",
    }
}

#[test]
fn a_key_is_called_what_is_printed_on_it() {
    use KeyCode::*;
    let keys = [KeyW, Digit1, F7, BracketLeft, ArrowLeft, ControlLeft, NumpadAdd, NumpadEnter, PageUp];
    assert_eq!(keys.map(key_name), ["W", "1", "F7", "[", "←", "Left Ctrl", "Num +", "Num Enter", "PgUp"]);
}
