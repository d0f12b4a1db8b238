//! Things that arrive on the screen, instead of just being there.

use crate::ui::base::{Frame, KeepAwake};
use crate::ui::preferences::Preferences;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, arrive.in_set(Frame::Finish));
}

#[derive(Component, Clone, Copy)]
pub struct Arrival {
    /// How far below its place it starts.
    from: f32,
    ease: EaseFunction,
    seconds: f32,
    /// It is hidden while this is negative.
    age: f32,
}

impl Arrival {
    pub const RISE: Self = Self { from: 36.0, ease: EaseFunction::BackOut, seconds: 0.22, age: 0.0 };

    /// It falls into place after `delay` seconds, and bounces.
    pub fn drop_after(delay: f32) -> Self {
        Self { from: -140.0, ease: EaseFunction::BounceOut, seconds: 0.7, age: -delay }
    }
}

/// Whoever has turned screen shake off sees things appear in place.
fn arrive(
    mut commands: Commands,
    (time, preferences): (Res<Time<Real>>, Res<Preferences>),
    mut nodes: Query<(Entity, &mut Arrival, &mut UiTransform, &mut Visibility)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    for (entity, mut arrival, mut transform, mut visibility) in &mut nodes {
        arrival.age += time.delta_secs().min(0.1);
        let to_go = 1.0 - arrival.ease.sample_clamped(arrival.age / arrival.seconds);
        transform.translation = Val2::px(0.0, if preferences.shake { arrival.from * to_go } else { 0.0 });
        *visibility = if arrival.age < 0.0 { Visibility::Hidden } else { Visibility::Inherited };
        if arrival.age >= arrival.seconds {
            commands.entity(entity).try_remove::<Arrival>();
        }
        awake.write(KeepAwake);
    }
}
