//! The crown, while nobody wears it.

use super::{centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::objects;
use crate::rules::{Round, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::widgets::palette::GOLD;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(dress_crown)
        .add_systems(Update, (reconcile_crown, bob_crown).chain().in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Crown(Tile);

fn reconcile_crown(mut commands: Commands, existing: Query<(Entity, &Crown)>, round: Res<Round>) {
    reconcile(&mut commands, &existing, round.crown.map(Crown).into_iter());
}

fn dress_crown(added: On<Add, Crown>, art: Res<Art>, mut commands: Commands) {
    let glow =
        (Sprite { color: GOLD, ..art.sprite(objects::RING, 1.3) }, Transform::from_xyz(0.0, -0.3, -0.1));
    commands.entity(added.entity).insert(art.sprite(objects::CROWN, 1.0)).with_child(glow);
}

/// It stands above the flames, as it never burns.
fn bob_crown(time: Res<Time>, crown: Single<(&Crown, &mut Transform)>) {
    let (&Crown(tile), mut transform) = crown.into_inner();
    let bob = 0.12 + 0.06 * (time.elapsed_secs_wrapped() * 5.0).sin();
    transform.translation = (centre(tile) + Vec2::Y * bob).extend(depth::standing(centre(tile).y));
}
