//! Painted floor. Each side has a pattern as well as a colour.

use super::{Lens, Places, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::objects;
use crate::rules::{Ground, Map, Side, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::cast;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_splats, draw_splats).chain().in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Splat(Tile, Side);

fn reconcile_splats(
    mut commands: Commands,
    existing: Query<(Entity, &Splat)>,
    (places, map, lens): (Places, Res<Map>, Res<Lens>),
) {
    let shown = places.round.paint.painted().filter(|&(tile, _)| lens.shows(tile) && map.is_floor(tile));
    reconcile(&mut commands, &existing, shown.map(|(tile, side)| Splat(tile, side)));
}

fn draw_splats(
    places: Places,
    (art, map): (Res<Art>, Res<Map>),
    mut splats: Query<(&Splat, &mut Sprite, &mut Transform)>,
) {
    for (&Splat(tile, side), mut sprite, mut transform) in &mut splats {
        let colour = cast::side_colour(side, &places.players, &places.stage.labels.cast);
        // Belts and warps have to show through.
        let opacity = if matches!(map.ground(tile), Ground::Plain | Ground::Throne) { 0.8 } else { 0.4 };
        *sprite =
            Sprite { color: colour.with_alpha(opacity), ..art.sprite(objects::PAINT.at(side.into()), 1.0) };
        transform.translation = centre(tile).extend(depth::PAINT);
    }
}
