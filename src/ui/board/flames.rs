//! Flames, and the crates they break. A flame is drawn exactly while its tile kills.

use super::{Lens, Places, ThemeSheet, centre, depth, heading};
use crate::game::entities::reconcile;
use crate::picture::sheets::{self, objects};
use crate::rules::{Dir, Flames, Map, OnHit, Settings, Terrain, Ticks, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_flames, (draw_flames, draw_rubble)).chain().in_set(Frame::Draw));
}

/// With the way that it spread.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct FlameEntity(Tile, Option<Dir>);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Rubble(Tile);

fn reconcile_flames(
    mut commands: Commands,
    fire: Query<(Entity, &FlameEntity)>,
    rubble: Query<(Entity, &Rubble)>,
    (flames, map, lens): (Res<Flames>, Res<Map>, Res<Lens>),
) {
    let shown = flames.all().iter().filter(|flame| lens.shows(flame.tile) && !map.is_wall(flame.tile));
    reconcile(&mut commands, &fire, shown.clone().map(|flame| FlameEntity(flame.tile, flame.heading)));
    let on_crates = shown.filter(|flame| map.terrain(flame.tile) == Terrain::Crate);
    reconcile(&mut commands, &rubble, on_crates.map(|flame| Rubble(flame.tile)));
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
    let end =
        |tile, spread| flames.on(tile).filter(|flame| flame.heading == spread).map(|flame| flame.until).max();
    for (&FlameEntity(tile, spread), mut sprite, mut transform) in &mut drawn {
        // The sprites point right.
        let (height, fire, water) = match spread {
            None => (0.4, objects::FIRE_CENTRE, objects::WATER_CENTRE),
            Some(dir) if end(tile.step(dir), spread).is_some() => {
                (0.2, objects::FIRE_ARM, objects::WATER_ARM)
            }
            Some(_) => (0.0, objects::FIRE_TIP, objects::WATER_TIP),
        };
        let age = end(tile, spread).map_or(1.0, |until| age(until, &places, &settings));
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
