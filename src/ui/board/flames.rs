//! Flames, and the crates they break. A flame is drawn exactly while its tile kills.

use super::{Places, ThemeSheet, centre, depth, heading};
use crate::game::entities::{FlameEntity, reconcile};
use crate::picture::sheets::{self, objects};
use crate::rules::{Dir, Flames, Map, OnHit, Settings, Ticks, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (reconcile_rubble.in_set(Frame::Populate), (draw_flames, draw_rubble).in_set(Frame::Draw)),
    );
    app.register_required_components::<FlameEntity, Sprite>();
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Rubble(Tile);

fn reconcile_rubble(
    mut commands: Commands,
    existing: Query<(Entity, &Rubble)>,
    flames: Res<Flames>,
    map: Res<Map>,
) {
    reconcile(
        &mut commands,
        &existing,
        flames.all().iter().filter(|flame| map.is_crate(flame.tile)).map(|flame| Rubble(flame.tile)),
    );
}

/// How much of its time a flame has had, from 0 to 1, and more once the round has stopped.
pub fn age(until: Ticks, places: &Places, settings: &Settings) -> f32 {
    1.0 - (until as f32 - places.now()) / settings.flame as f32
}

fn draw_flames(
    places: Places,
    flames: Res<Flames>,
    settings: Res<Settings>,
    art: Res<Art>,
    mut drawn: Query<(&FlameEntity, &mut Sprite, &mut Transform)>,
) {
    let ends: HashMap<(Tile, Option<Dir>), Ticks> =
        flames.all().iter().map(|flame| ((flame.tile, flame.heading), flame.until)).collect();
    for (&FlameEntity(tile, spread), mut sprite, mut transform) in &mut drawn {
        // The sprites point right.
        let (height, fire, water) = match spread {
            None => (0.4, objects::FIRE_CENTRE, objects::WATER_CENTRE),
            Some(dir) if ends.contains_key(&(tile.step(dir), spread)) => {
                (0.2, objects::FIRE_ARM, objects::WATER_ARM)
            }
            Some(_) => (0.0, objects::FIRE_TIP, objects::WATER_TIP),
        };
        let age = ends.get(&(tile, spread)).map_or(1.0, |&until| age(until, &places, &settings));
        let frames = if settings.on_hit == OnHit::Bubble { water } else { fire };
        *sprite = art.sprite(frames.at(places.now() as usize / 4), 1.0);
        sprite.color = Color::WHITE.with_alpha(if age > 1.0 { 0.0 } else { 1.0 });
        let angle = spread.map_or(0.0, |dir| heading(dir).to_angle());
        let layer = height + 0.01 * spread.map_or(0, |dir| dir as usize) as f32;
        *transform = Transform::from_translation(centre(tile).extend(depth::FLAME + layer))
            .with_rotation(Quat::from_rotation_z(angle));
    }
}

fn draw_rubble(
    places: Places,
    flames: Res<Flames>,
    settings: Res<Settings>,
    (art, theme): (Res<Art>, Res<ThemeSheet>),
    mut drawn: Query<(&Rubble, &mut Sprite, &mut Transform)>,
) {
    for (&Rubble(tile), mut sprite, mut transform) in &mut drawn {
        let Some(flame) = flames.on(tile).next() else { continue };
        let frames = sheets::terrain::CRUMBLING;
        let frame = frames.once((age(flame.until, &places, &settings) * frames.count as f32) as usize);
        *sprite = theme.sprite(sheets::terrain::CELLS, frame, &art);
        transform.translation = centre(tile).extend(depth::RUBBLE);
    }
}
