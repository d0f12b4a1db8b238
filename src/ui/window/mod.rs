//! The window and the engine under it: size, icon, pacing, and failing to open politely.

use super::Frame;
use super::action::Action;
use super::element::PANEL;
use super::preferences::Preferences;
use super::session::LevelWatch;
use crate::files::{assets, note};
use bevy::app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin};
use bevy::asset::{AssetMetaCheck, UnapprovedPathMode};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{PresentMode, WindowCreated, WindowEvent, WindowMode, WindowResizeConstraints};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use std::time::Duration;

/// Every screen is laid out to fit this, and scaled to the window.
const CANVAS: Vec2 = Vec2::new(1100.0, 720.0);
const DOZE_AFTER: Duration = Duration::from_millis(1500);
/// Gamepads and level files cannot wake the event loop, so it still turns this often.
const DOZE: Duration = Duration::from_millis(450);
/// Small blocks, so that the memory used to upload the sheets is given back.
const GRAPHICS_MEMORY: MemoryHints =
    MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };
const QUIET_LOG: &str = "warn,wgpu=error,wgpu_hal=off,naga=error,bevy_render=error,bevy_audio=error,bevy_gilrs=off,gilrs=off,winit=error,bevy_winit=error,icu_provider=error";

pub fn plugin(app: &mut App) {
    explain_startup_failures();
    let window = Window {
        title: "Blastmaze".to_owned(),
        name: Some("blastmaze".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 360.0, ..default() },
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(asset_plugin())
        .set(RenderPlugin {
            render_creation: WgpuSettings { memory_hints: GRAPHICS_MEMORY, ..default() }.into(),
            ..default()
        })
        .set(LogPlugin { filter: QUIET_LOG.to_owned(), ..default() })
        // Pipelining costs a frame of latency, and the command line has its own Ctrl-C handler.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    app.add_plugins(engine).insert_resource(ClearColor(PANEL));
    app.add_systems(
        Update,
        (apply_preferences.run_if(resource_changed::<Preferences>), scale_interface, set_icon)
            .in_set(Frame::Act),
    );
    app.add_systems(Last, doze_when_idle);
    // A frame is many tiny systems, and handing them between threads costs more than running them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        for (_, schedule) in renderer.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Level files may be anywhere on disk.
pub fn asset_plugin() -> AssetPlugin {
    AssetPlugin {
        meta_check: AssetMetaCheck::Never,
        unapproved_path_mode: UnapprovedPathMode::Allow,
        ..default()
    }
}

/// Bevy reports a missing display or driver only by panicking.
fn explain_startup_failures() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let advice = if message.contains("event loop") {
            "there is no display to open a window on; run the game from a desktop, or see `blastmaze --help` for the commands that need none"
        } else if message.contains("GPU") || message.contains("wgpu surface") {
            "no usable graphics driver was found; install your card's Vulkan driver (on Debian or Ubuntu: mesa-vulkan-drivers and libvulkan1)"
        } else if message.contains("libxkbcommon") {
            "a keyboard library is missing; install libxkbcommon-x11 (on Debian or Ubuntu: libxkbcommon-x11-0)"
        } else {
            return usual(panic);
        };
        note(format_args!("error: {advice}"));
        std::process::exit(1);
    }));
}

fn apply_preferences(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    window.mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.present_mode = if preferences.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}

fn scale_interface(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    // In steps, because each new size of text is cached for good.
    let fitting = (((window.size() / CANVAS).min_element() * 40.0).floor() / 40.0).max(0.25);
    if scale.0 != fitting {
        scale.0 = fitting;
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let picture = assets::read("sprites/icon.png".as_ref())
            .ok()
            .and_then(|bytes| image::load_from_memory(&bytes).ok());
        let icon = picture.and_then(|picture| {
            winit::window::Icon::from_rgba(picture.to_rgba8().into_raw(), picture.width(), picture.height())
                .ok()
        });
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(*window).map(|window| window.set_window_icon(icon)));
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Stirrings<'w, 's> {
    window: MessageReader<'w, 's, WindowEvent>,
    pads: MessageReader<'w, 's, bevy::input::gamepad::GamepadEvent>,
    actions: MessageReader<'w, 's, Action>,
    level: Option<Res<'w, LevelWatch>>,
}

/// A still picture, or a minimised one, is not worth sixty frames a second.
fn doze_when_idle(
    mut stirrings: Stirrings,
    window: Single<&Window>,
    clock: Res<Time<Virtual>>,
    real: Res<Time<Real>>,
    mut pacing: ResMut<WinitSettings>,
    mut last_stir: Local<Duration>,
    _main_thread: NonSendMarker,
) {
    let events =
        stirrings.window.read().count() + stirrings.pads.read().count() + stirrings.actions.read().count();
    // Asking is a round trip to the display server, and a focused window cannot be minimised.
    let is_minimised = || {
        !window.focused
            && WINIT_WINDOWS
                .with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)))
    };
    if events > 0
        || stirrings.level.is_some_and(|level| level.is_settling())
        || !clock.is_paused() && !is_minimised()
    {
        *last_stir = real.elapsed();
    }
    let mode = if real.elapsed() > *last_stir + DOZE_AFTER {
        UpdateMode::reactive_low_power(DOZE)
    } else {
        UpdateMode::Continuous
    };
    (pacing.focused_mode, pacing.unfocused_mode) = (mode, mode);
}
