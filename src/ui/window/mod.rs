//! The window and the engine under it.

pub mod crash;
mod graphics;
mod pacing;
mod size;

use super::base::Frame;
use super::preferences::Preferences;
use super::widgets::palette::PANEL;
use crate::assets;
use bevy::app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin};
use bevy::asset::{AssetMetaCheck, UnapprovedPathMode};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{PresentMode, WindowCreated};
use bevy::winit::WINIT_WINDOWS;
use graphics::GraphicsPlugin;

const QUIET_LOG: &str = "warn,wgpu=error,wgpu_hal=off,naga=error,bevy_render=error,bevy_gilrs=off,gilrs=off,\
    winit=error,bevy_winit=error,icu_provider=error,arboard=error,iroh=off,noq=off,netwatch=off,mdns_sd=off,i18n_embed=off";

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "Blastmaze".to_owned(),
        name: Some("blastmaze".to_owned()),
        resolution: size::USUAL.as_uvec2().into(),
        resize_constraints: size::constraints(),
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(asset_plugin())
        .add_before::<RenderPlugin>(GraphicsPlugin)
        .disable::<RenderPlugin>()
        .set(LogPlugin { filter: QUIET_LOG.to_owned(), ..default() })
        // Pipelining costs a frame of latency, and the command line has its own Ctrl-C handler.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    app.add_plugins((engine, crash::plugin, pacing::plugin, size::plugin)).insert_resource(ClearColor(PANEL));
    app.add_systems(
        Update,
        (apply_vsync.run_if(resource_changed::<Preferences>), set_icon).in_set(Frame::Act),
    );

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

fn apply_vsync(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    window.present_mode = if preferences.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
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
