//! Hats on the board. Each follows the pose and the colour of the body that it is on.

use super::Places;
use crate::picture::sheets::{Sheet, characters};
use crate::rules::Seat;
use crate::ui::art::{Art, hats};
use crate::ui::base::Frame;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_hats.in_set(Frame::Draw).after(super::figures::DrawBodies));
}

/// A child of this seat's body.
#[derive(Component)]
#[require(Sprite, Visibility::Hidden)]
pub struct HatOf(pub Seat);

fn draw_hats(
    (places, art): (Places, Res<Art>),
    bodies: Query<&Sprite, Without<HatOf>>,
    mut pieces: Query<(&HatOf, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let cell = UVec2::from(characters::CELLS.size).as_vec2();
    for (&HatOf(seat), child_of, mut sprite, mut transform, mut visibility) in &mut pieces {
        let Ok(body) = bodies.get(child_of.parent()) else { continue };
        let actor = places.stage.labels.cast.get(seat).filter(|_| !places.players.0[seat].wears_crown);
        let worn = actor
            .and_then(|actor| hats::worn(actor.hat?, actor.character, body.texture_atlas.as_ref()?.index));
        visibility.set_if_neq(if worn.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(worn) = worn else { continue };
        let side = if body.flip_x { -1.0 } else { 1.0 };
        let offset = (worn.centre - cell / cell.x / 2.0) * Vec2::new(side, -1.0);
        *sprite = Sprite {
            flip_x: body.flip_x,
            color: body.color,
            ..art.cell(Sheet::Hats, worn.frame, worn.width)
        };
        *transform = Transform::from_translation(offset.extend(0.0005))
            .with_rotation(Quat::from_rotation_z(-side * worn.turn));
    }
}
