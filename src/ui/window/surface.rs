//! The window's surface for a software renderer. Bevy's own can be drawn on, but not copied to.

use bevy::camera::CameraOutputMode;
use bevy::ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::renderer::{RenderAdapter, RenderDevice, RenderInstance};
use bevy::render::view::{
    ExtractedWindows, cleanup_view_targets_for_resize, clear_view_attachments, create_surfaces,
    prepare_windows,
};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::PresentMode;
use wgpu::{CurrentSurfaceTexture, Surface, SurfaceConfiguration, TextureUsages};

pub fn plugin(app: &mut App) {
    let renderer = app.sub_app_mut(RenderApp);
    renderer.remove_systems_in_set(Render, create_surfaces, RemoveSystemsOnly).expect("Bevy has added it");
    // Those two let go of the last frame, without which a surface cannot be configured.
    let in_its_place = take_a_frame.after(clear_view_attachments).after(cleanup_view_targets_for_resize);
    renderer.add_systems(Render, in_its_place.before(prepare_windows).in_set(RenderSystems::PrepareViews));
}

fn take_a_frame(
    mut windows: ResMut<ExtractedWindows>,
    cameras: Query<&ExtractedCamera>,
    (instance, adapter, device): (Res<RenderInstance>, Res<RenderAdapter>, Res<RenderDevice>),
    (mut surface, mut configured): (Local<Option<Surface<'static>>>, Local<Option<SurfaceConfiguration>>),
) -> Result {
    let Some(window) = windows.values_mut().next() else { return Ok(()) };
    let surface = match &mut *surface {
        Some(surface) => surface,
        // SAFETY: Vulkan makes a surface on any thread, and this handle keeps its window open.
        none => none.insert(instance.create_surface(unsafe { window.handle.get_handle() })?),
    };
    if configured.is_none() || window.size_changed || window.present_mode_changed {
        (window.swap_chain_texture_view, window.swap_chain_texture) = (None, None);
        let usual = surface.get_default_config(&adapter, window.physical_width, window.physical_height);
        let usual = usual.ok_or("the GPU cannot draw in this window")?;
        let configuration = configured.insert(SurfaceConfiguration {
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_DST,
            format: usual.format.add_srgb_suffix(),
            present_mode: match window.present_mode {
                PresentMode::AutoNoVsync => wgpu::PresentMode::AutoNoVsync,
                _ => wgpu::PresentMode::AutoVsync,
            },
            desired_maximum_frame_latency: 1,
            ..usual
        });
        device.configure_surface(surface, configuration);
        window.swap_chain_texture_format = Some(configuration.format);
        window.swap_chain_texture_view_format = Some(configuration.format);
    }
    let is_drawn = cameras.iter().any(|camera| !matches!(camera.output_mode, CameraOutputMode::Skip));
    if window.swap_chain_texture.is_some() || !is_drawn && !window.needs_initial_present {
        return Ok(());
    }
    match surface.get_current_texture() {
        CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
            window.swap_chain_texture_view = Some(frame.texture.create_view(&default()).into());
            window.swap_chain_texture = Some(frame.into());
        }
        CurrentSurfaceTexture::Outdated => *configured = None,
        missed => debug!("no frame to draw on: {missed:?}"),
    }
    Ok(())
}
