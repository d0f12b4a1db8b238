//! What to tell someone whose machine lacks a display, a graphics driver or sound.

use crate::files::note;
use crate::ui::base::Notices;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use std::env::consts::OS;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, mention_software_rendering).add_systems(Last, mention_silence);
}

fn about_graphics(system: &str) -> &'static str {
    match system {
        "windows" => "install the latest driver from your graphics card's maker (AMD, Intel or NVIDIA)",
        "macos" => "the game needs a Mac with Metal; update macOS",
        _ => "install your graphics card's driver: NVIDIA's own, or Mesa's Vulkan driver for AMD and Intel",
    }
}

fn about_sound(system: &str) -> &'static str {
    match system {
        "windows" => "choose an output in Settings, System, Sound",
        "macos" => "choose an output in System Settings, Sound",
        _ => "connect one; with PipeWire or PulseAudio, install its ALSA plugin",
    }
}

/// Bevy reports a missing display or driver only by panicking, and ALSA a missing device in a dozen lines.
pub fn replace_library_complaints() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let advice = if message.contains("event loop") {
            "there is no display to open a window on; run the game from a desktop, or see `blastmaze --help` for the commands that need none"
        } else if message.contains("GPU") || message.contains("wgpu surface") {
            &format!("no usable graphics driver was found; {}", about_graphics(OS))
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
    if adapter.device_type == wgpu::DeviceType::Cpu {
        notices.warn(format!("Drawing without a graphics card, which is slow: {}", about_graphics(OS)));
    }
}

/// Bevy gives a loaded sound its sink in the frame that it is spawned, if there is a device.
fn mention_silence(
    unplayed: Query<(), (With<AudioPlayer>, Without<AudioSink>)>,
    mut notices: ResMut<Notices>,
    mut is_told: Local<bool>,
) {
    if !unplayed.is_empty() && !std::mem::replace(&mut *is_told, true) {
        notices.warn(format!("There is no sound device: {}, and start the game again", about_sound(OS)));
    }
}

#[test]
fn only_linux_is_told_of_linux_packages() {
    for system in ["windows", "macos", "linux"] {
        assert_eq!(
            [about_graphics(system).contains("Mesa"), about_sound(system).contains("ALSA")],
            [system == "linux"; 2]
        );
    }
}
