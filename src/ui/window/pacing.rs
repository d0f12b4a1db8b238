//! A still picture, or one that nobody can see, is not worth sixty frames a second.

use crate::ui::base::{KeepAwake, Screen};
use bevy::camera::CameraOutputMode;
use bevy::ecs::system::NonSendMarker;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use std::time::Duration;

const DOZE_AFTER: Duration = Duration::from_millis(1500);
/// Gamepads and level files cannot wake the event loop, so it still turns this often.
const DOZE: Duration = Duration::from_millis(300);
/// Drawing is most of a turn's cost, so a dozing window is only refreshed this often.
const REFRESH: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_message::<KeepAwake>().add_systems(Last, (doze_when_idle, skip_drawing).chain());
}

fn skip_drawing(
    (pacing, real, screen): (Res<WinitSettings>, Res<Time<Real>>, Res<State<Screen>>),
    mut camera: Single<&mut Camera>,
    mut last_drawn: Local<Option<Duration>>,
) {
    // Drawing an empty window again would only hold up the loading.
    let is_empty = [Screen::LOADING, Screen::LOADED].contains(screen.get());
    let is_due = last_drawn.is_none_or(|last| real.elapsed() > last + REFRESH);
    camera.output_mode = CameraOutputMode::Skip;
    if is_due || pacing.focused_mode == UpdateMode::Continuous && !is_empty {
        (camera.output_mode, *last_drawn) = (default(), Some(real.elapsed()));
    }
}

fn doze_when_idle(
    mut stirrings: (MessageReader<WindowEvent>, MessageReader<GamepadEvent>, MessageReader<KeepAwake>),
    mut occlusions: MessageReader<WindowOccluded>,
    window: Single<&Window>,
    (clock, real): (Res<Time<Virtual>>, Res<Time<Real>>),
    mut pacing: ResMut<WinitSettings>,
    (mut last_stir, mut is_covered): (Local<Duration>, Local<bool>),
    _main_thread: NonSendMarker,
) {
    *is_covered = occlusions.read().last().map_or(*is_covered, |change| change.occluded);
    // A gamepad that is in use for another program is no reason to wake.
    let pads = stirrings.1.read().filter(|_| window.focused).count();
    let is_stirred = stirrings.0.read().count() + pads + stirrings.2.read().count() > 0;
    // Windows reports no covering. Asking is a round trip, and a focused window cannot be minimised.
    let is_minimised = || {
        !window.focused
            && WINIT_WINDOWS
                .with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)))
    };
    if is_stirred || !clock.is_paused() && !*is_covered && !is_minimised() {
        *last_stir = real.elapsed();
    }
    let mode = if real.elapsed() > *last_stir + DOZE_AFTER {
        UpdateMode::reactive_low_power(DOZE)
    } else {
        UpdateMode::Continuous
    };
    (pacing.focused_mode, pacing.unfocused_mode) = (mode, mode);
}

#[cfg(test)]
fn paced_app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, WindowPlugin::default(), bevy::input::InputPlugin, plugin));
    app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(DOZE))
        .insert_resource(State::new(Screen::LOADING))
        .init_resource::<WinitSettings>();
    app
}

#[test]
fn an_empty_window_is_drawn_once_and_a_screen_in_every_frame() {
    let mut app = paced_app();
    let camera = app.world_mut().spawn(Camera::default()).id();
    let title = Screen("Title");
    let drawn = [Screen::LOADING, Screen::LOADING, Screen::LOADED, title, title].map(|screen| {
        app.insert_resource(State::new(screen)).update();
        !matches!(app.world().get::<Camera>(camera).unwrap().output_mode, CameraOutputMode::Skip)
    });
    assert_eq!(drawn, [true, false, false, true, true]);
}

#[test]
fn a_covered_window_dozes_until_it_is_uncovered() {
    let mut app = paced_app();
    for occluded in [false, true, false] {
        app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
        (0..6).for_each(|_| app.update());
        assert_eq!(app.world().resource::<WinitSettings>().focused_mode != UpdateMode::Continuous, occluded);
    }
}
