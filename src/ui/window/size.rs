//! The window's size: fitted to the monitor at first, and whatever the user makes it afterwards.

use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor, WindowMode, WindowResizeConstraints};

/// In logical pixels.
pub const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The share of a monitor that is left by a task bar and the window's own frame.
const USABLE: Vec2 = Vec2::new(0.96, 0.86);
/// Every screen is laid out to fit this, and scaled to the window.
const CANVAS: Vec2 = Vec2::new(1100.0, 720.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(monitor_plugin);
    app.add_systems(Update, (keep_drawable, scale_interface).chain().after(apply_mode).in_set(Frame::Act));
}

fn monitor_plugin(app: &mut App) {
    // On Windows a new size in the same frame as full screen leaves a small window with no border.
    let systems = (fit_to_monitor.run_if(run_once), apply_mode.run_if(not(run_once)));
    app.add_systems(Update, systems.in_set(Frame::Act)).add_observer(outlive_monitor);
}

/// Only a request: without a window manager, or when minimised, a window can be any size.
pub fn constraints() -> WindowResizeConstraints {
    WindowResizeConstraints { min_width: 480.0, min_height: 360.0, ..default() }
}

fn first_size(monitor: Vec2) -> Vec2 {
    (USUAL * (monitor * USABLE / USUAL).min_element().min(1.0)).round()
}

/// Wayland names no primary monitor, and rounds a scale above 1 up. Its compositor bounds the window itself.
fn fit_to_monitor(monitors: Query<(&Monitor, Has<PrimaryMonitor>)>, mut window: Single<&mut Window>) {
    let measurable =
        monitors.iter().filter(|&(monitor, is_primary)| is_primary || monitor.scale_factor == 1.0);
    let Some((monitor, _)) = measurable.max_by_key(|&(_, is_primary)| is_primary) else { return };
    let size = first_size(monitor.physical_size().as_vec2() / monitor.scale_factor as f32);
    if size != USUAL {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn apply_mode(preferences: Res<Preferences>, window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if preferences.fullscreen { full } else { WindowMode::Windowed };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}

/// Bevy despawns a window along with its `OnMonitor` monitor, which goes with a closed lid or a dock.
/// So the link is removed as soon as it is made.
fn outlive_monitor(related: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(related.entity).try_remove::<OnMonitor>();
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The app, its window and its one monitor, of 1920 by 1080.
    fn desktop(scale_factor: f64, fullscreen: bool) -> (App, Entity, Entity) {
        let mut app = App::new();
        app.add_plugins(monitor_plugin).insert_resource(Preferences { fullscreen, ..default() });
        let monitor = Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        };
        let (window, monitor) =
            (app.world_mut().spawn(Window::default()).id(), app.world_mut().spawn(monitor).id());
        (app, window, monitor)
    }

    fn next_frame(app: &mut App, window: Entity) -> (Vec2, bool) {
        app.update();
        let window = app.world().get::<Window>(window).unwrap();
        (window.size(), window.mode != WindowMode::Windowed)
    }

    #[test]
    fn the_first_window_fits_the_monitor_and_keeps_its_shape() {
        assert_eq!(first_size(Vec2::new(1920.0, 1080.0)), USUAL);
        assert_eq!(first_size(Vec2::new(800.0, 1280.0)), Vec2::new(768.0, 432.0));
    }

    #[test]
    fn full_screen_comes_a_frame_after_the_window_is_fitted() {
        let (mut app, window, monitor) = desktop(1.5, true);
        app.world_mut().entity_mut(monitor).insert(PrimaryMonitor);
        let fitted = Vec2::new(1101.0, 619.0);
        assert_eq!([(); 2].map(|()| next_frame(&mut app, window)), [(fitted, false), (fitted, true)]);
    }

    #[test]
    fn waylands_rounded_scale_does_not_shrink_the_window() {
        let (mut app, window, _) = desktop(2.0, false);
        assert_eq!(next_frame(&mut app, window), (USUAL, false));
    }

    #[test]
    fn the_window_stays_when_its_monitor_goes() {
        let (mut app, window, monitor) = desktop(1.0, false);
        app.world_mut().entity_mut(window).insert(OnMonitor(monitor));
        app.world_mut().flush();
        app.world_mut().despawn(monitor);
        assert_eq!(next_frame(&mut app, window), (USUAL, false));
    }
}
