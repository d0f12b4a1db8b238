//! Reading an analogue stick as one of four directions.

use crate::rules::Dir;
use bevy::input::gamepad::{GamepadAxis, GamepadAxisChangedEvent};
use bevy::math::Vec2;

const ENGAGE: f32 = 0.45;
const RELEASE: f32 = 0.3;
/// How much further a new direction must lean than the current one, so a diagonal does not flicker.
const TAKE_OVER: f32 = 1.35;

pub fn tilt(stick: Vec2, before: Option<Dir>) -> Option<Dir> {
    let lean = |dir: Dir| stick.x * f32::from(dir.delta().0) - stick.y * f32::from(dir.delta().1);
    let strongest =
        Dir::ALL.into_iter().max_by(|&a, &b| lean(a).total_cmp(&lean(b))).filter(|&dir| lean(dir) >= ENGAGE);
    let holds = |&current: &Dir| {
        lean(current) >= RELEASE && strongest.is_none_or(|dir| lean(dir) < TAKE_OVER * lean(current))
    };
    before.filter(holds).or(strongest)
}

pub fn tilt_of(lean: &GamepadAxisChangedEvent) -> Option<Dir> {
    let axis = match lean.axis {
        GamepadAxis::LeftStickX => Vec2::X,
        GamepadAxis::LeftStickY => Vec2::Y,
        _ => return None,
    };
    tilt(axis * lean.value, None)
}

#[test]
fn a_stick_has_a_dead_zone_and_does_not_flicker_on_a_diagonal() {
    assert_eq!(tilt(Vec2::new(0.4, 0.1), None), None);
    assert_eq!(tilt(Vec2::new(0.4, 0.1), Some(Dir::Right)), Some(Dir::Right));
    assert_eq!(tilt(Vec2::new(0.2, 0.1), Some(Dir::Right)), None);
    assert_eq!(tilt(Vec2::new(0.66, 0.74), Some(Dir::Right)), Some(Dir::Right));
    assert_eq!(tilt(Vec2::new(0.74, 0.66), Some(Dir::Up)), Some(Dir::Up));
    assert_eq!(tilt(Vec2::new(0.5, 0.85), Some(Dir::Right)), Some(Dir::Up));
}
