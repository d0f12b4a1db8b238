//! The interface's colours.

use bevy::prelude::Color;

pub const INK: Color = Color::srgb_u8(0x1f, 0x16, 0x33);
pub const NIGHT: Color = Color::srgb_u8(0x15, 0x10, 0x26);
pub const PANEL: Color = Color::srgb_u8(0x2b, 0x21, 0x4d);
pub const RAISED: Color = Color::srgb_u8(0x41, 0x34, 0x73);
pub const PAPER: Color = Color::srgb_u8(0xfb, 0xf7, 0xff);
pub const MUTED: Color = Color::srgb_u8(0xbd, 0xb3, 0xe0);
pub const GOLD: Color = Color::srgb_u8(0xff, 0xd2, 0x3c);
pub const ALARM: Color = Color::srgb_u8(0xff, 0x7a, 0x68);
