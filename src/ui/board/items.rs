//! Items on the floor, bobbing over their shadows.

use super::{centre, depth};
use crate::game::entities::ItemEntity;
use crate::picture::sheets::{self, objects};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(dress_item).add_systems(Update, bob_items.in_set(Frame::Draw));
}

fn dress_item(
    added: On<Add, ItemEntity>,
    items: Query<&ItemEntity>,
    art: Res<Art>,
    mut commands: Commands,
) -> Result {
    let &ItemEntity(_, item) = items.get(added.entity)?;
    let shadow =
        (art.sprite(objects::SHADOW, 0.95), Transform::from_xyz(0.0, -0.36, depth::SHADOW - depth::ITEM));
    commands.entity(added.entity).insert(art.sprite(sheets::item(item), 0.88)).with_child(shadow);
    Ok(())
}

fn bob_items(time: Res<Time>, mut items: Query<(&ItemEntity, &mut Transform)>) {
    for (&ItemEntity(tile, _), mut transform) in &mut items {
        let bob = 0.05 + 0.035 * (time.elapsed_secs_wrapped() * 4.0 + f32::from(tile.x + tile.y)).sin();
        transform.translation = (centre(tile) + Vec2::Y * bob).extend(depth::ITEM);
    }
}
