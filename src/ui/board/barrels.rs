//! Barrels: they smoulder where they stand, and fly apart while they burn.

use super::flames::age;
use super::{Lens, Places, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::objects;
use crate::rules::{Flames, Map, Settings, Terrain, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_barrels, draw_barrels).chain().in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Barrel(Tile);

fn reconcile_barrels(
    mut commands: Commands,
    existing: Query<(Entity, &Barrel)>,
    map: Res<Map>,
    lens: Res<Lens>,
) {
    reconcile(
        &mut commands,
        &existing,
        map.cells
            .tiles()
            .filter(|&tile| map.terrain(tile) == Terrain::Barrel && lens.shows(tile))
            .map(Barrel),
    );
}

fn draw_barrels(
    places: Places,
    (flames, settings, art): (Res<Flames>, Res<Settings>, Res<Art>),
    mut barrels: Query<(&Barrel, &mut Sprite, &mut Transform)>,
) {
    for (&Barrel(tile), mut sprite, mut transform) in &mut barrels {
        let frame = match flames.on(tile).last() {
            Some(flame) => objects::BARREL_BURST
                .once((age(flame.until, &places, &settings) * objects::BARREL_BURST.count as f32) as usize),
            None => objects::BARREL.at(places.now() as usize / 10 + (tile.x + 2 * tile.y) as usize),
        };
        *sprite = art.sprite(frame, 1.0);
        transform.translation = centre(tile).extend(depth::RUBBLE);
    }
}
