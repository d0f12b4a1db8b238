//! What to tell someone whose machine lacks a display, a graphics driver or sound.

use crate::files::note;
use crate::ui::base::{Lack, Notices};
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use std::env::consts::OS;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, mention_software_rendering);
}

/// Bevy reports a missing display or driver only by panicking.
pub fn replace_library_complaints() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let advice = if message.contains("event loop") {
            "there is no display to open a window on; run the game from a desktop, or see `blastmaze --help` for the commands that need none"
        } else if message.contains("GPU") || message.contains("wgpu surface") {
            &format!("no usable graphics driver was found; {}", Lack::GraphicsCard.remedy(OS))
        } else if message.contains("libxkbcommon") {
            "a keyboard library is missing; install libxkbcommon-x11 (on Debian or Ubuntu: libxkbcommon-x11-0)"
        } else {
            return usual(panic);
        };
        note(format_args!("error: {advice}"));
        std::process::exit(1);
    }));
}

fn mention_software_rendering(adapter: Res<RenderAdapterInfo>, mut notices: ResMut<Notices>) {
    notices.set_lack(Lack::GraphicsCard, adapter.device_type == wgpu::DeviceType::Cpu);
}
