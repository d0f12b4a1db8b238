//! The window's size: fitted to the monitor at first, and whatever the user makes it afterwards.

use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{Monitor, PrimaryMonitor, WindowCreated, WindowResizeConstraints};

/// In logical pixels.
pub const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The share of a monitor that is left by a task bar and the window's own frame.
const USABLE: Vec2 = Vec2::new(0.96, 0.86);
/// Every screen is laid out to fit this, and scaled to the window.
const CANVAS: Vec2 = Vec2::new(1100.0, 720.0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fit_to_monitor.run_if(on_message::<WindowCreated>), keep_drawable, scale_interface)
            .chain()
            .in_set(Frame::Act),
    );
}

/// Only a request: without a window manager, or when minimised, a window can be any size.
pub fn constraints() -> WindowResizeConstraints {
    WindowResizeConstraints { min_width: 480.0, min_height: 360.0, ..default() }
}

fn first_size(monitor: Vec2) -> Vec2 {
    (USUAL * (monitor * USABLE / USUAL).min_element().min(1.0)).round()
}

fn fit_to_monitor(monitors: Query<(&Monitor, Has<PrimaryMonitor>)>, mut window: Single<&mut Window>) {
    // Wayland names no primary monitor.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    let size = first_size(monitor.physical_size().as_vec2() / monitor.scale_factor as f32);
    if size != USUAL {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// A window larger than the card's largest picture would stop the renderer.
fn keep_drawable(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let size = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn scale_interface(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    // In steps, because each new size of text is cached for good.
    let fitting = (((window.size() / CANVAS).min_element() * 40.0).floor() / 40.0).max(0.25);
    if scale.0 != fitting {
        scale.0 = fitting;
    }
}

#[test]
fn the_first_window_fits_the_monitor_and_keeps_its_shape() {
    assert_eq!(first_size(Vec2::new(1920.0, 1080.0)), USUAL);
    assert_eq!(first_size(Vec2::new(1920.0, 1080.0) / 1.5), Vec2::new(1101.0, 619.0));
    assert_eq!(first_size(Vec2::new(800.0, 1280.0)), Vec2::new(768.0, 432.0));
}
