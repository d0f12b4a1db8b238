//! The land round the arena: its ground, its props, and what moves among them.

use super::terrain::{Built, spawn_tile_map};
use super::{ThemeSheet, centre, depth};
use crate::picture::sheets::{Frames, scatter, scenery, terrain};
use crate::rules::{Dir, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::sprite_render::{TileData, TilemapChunk, TilemapChunkTileData};

/// How far the ground goes from the arena: in pixels, but no more than so many tiles.
const REACH: u32 = 2400;
const MOST_TILES: u32 = 200;
/// In tiles from the arena.
const PROP_REACH: i16 = 14;
/// Round a map with a longer side, props would be too small to see.
const LONGEST_DRESSED: u32 = 50;
/// Of `scenery::PROP`, those from here on stay within their tile.
const LOW_PROPS: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ((lay_ground, place_props).after(spawn_tile_map), animate).in_set(Frame::Draw));
}

/// Its place is from the middle of the arena, as it is a child of the terrain and goes when that does.
#[derive(Component)]
struct Life {
    frames: Frames,
    home: Vec2,
    /// How far it strays, in tiles.
    range: Vec2,
    lag: f32,
}

/// Four bands, because one sheet under the arena would have a software renderer shade it twice.
fn lay_ground(mut commands: Commands, terrains: Query<(Entity, &Built, &TilemapChunk), Added<Built>>) {
    for (arena, built, chunk) in &terrains {
        let (reach, size) = (REACH.div_ceil(built.tile_pixels.max(1)).min(MOST_TILES), built.tiles);
        let (beside, above) = (UVec2::new(reach, size.y + 2 * reach), UVec2::new(size.x, reach));
        for (band, way) in [(beside, Vec2::X), (beside, -Vec2::X), (above, Vec2::Y), (above, -Vec2::Y)] {
            let tiles = (0..band.element_product()).map(|nth| {
                let tile = Tile::new((nth % band.x) as i16, (nth / band.x) as i16);
                Some(TileData::from_tileset_index(terrain::OUTSIDE.at(scatter(tile, 1)).first as u16))
            });
            commands.spawn((
                Name::new("Outside"),
                TilemapChunk { chunk_size: band, ..chunk.clone() },
                TilemapChunkTileData(tiles.collect()),
                Transform::from_translation((way * (size + band).as_vec2() / 2.0).extend(0.0)),
                ChildOf(arena),
            ));
        }
    }
}

fn place_props(
    mut commands: Commands,
    (art, theme): (Res<Art>, Res<ThemeSheet>),
    terrains: Query<(Entity, &Built), Added<Built>>,
) {
    for (arena, built) in terrains.iter().filter(|(_, built)| built.tiles.max_element() <= LONGEST_DRESSED) {
        let [width, height] = built.tiles.to_array().map(|side| side as i16);
        let middle = centre(Tile::new(width - 1, height - 1)) / 2.0;
        let row = |y| (-PROP_REACH..width + PROP_REACH).map(move |x| Tile::new(x, y));
        let is_outside = |tile: &Tile| !(0..width).contains(&tile.x) || !(0..height).contains(&tile.y);
        for tile in (-PROP_REACH..height + PROP_REACH).flat_map(row).filter(is_outside) {
            let (roll, nth) = (scatter(tile, 2) % 100, scatter(tile, 3));
            let is_beside = tile.x < 0 || tile.x >= width;
            let is_under_prop = scatter(tile.step(Dir::Up), 2) % 100 < 32;
            let (frames, range) = match roll {
                // A tall one would hide the wall or the prop above it.
                0..32 if tile.y == height || is_under_prop => {
                    (scenery::PROP.at(LOW_PROPS + nth % LOW_PROPS), Vec2::ZERO)
                }
                0..28 => (scenery::PROP.at(nth % LOW_PROPS), Vec2::ZERO),
                28..32 => (scenery::LIVELY, Vec2::ZERO),
                32..37 if is_beside => (scenery::CRITTER, Vec2::new(0.3, 2.0)),
                _ => continue,
            };
            let home = centre(tile) - middle + Vec2::Y * 0.25;
            let z = if range == Vec2::ZERO {
                depth::RUBBLE + f32::from(tile.y) / 100.0
            } else {
                depth::WARNING + 1.0
            };
            let sprite = theme.sprite(scenery::CELLS, frames, &art);
            let mut prop =
                commands.spawn((sprite, Transform::from_translation(home.extend(z)), ChildOf(arena)));
            if frames.count > 1 {
                prop.insert(Life { frames, home, range, lag: (nth % 100) as f32 });
            }
        }
    }
}

fn animate(time: Res<Time>, mut lives: Query<(&Life, &mut Sprite, &mut Transform)>) {
    for (life, mut sprite, mut transform) in &mut lives {
        let seconds = time.elapsed_secs_wrapped() + life.lag;
        let stray = life.range * Vec2::new((seconds * 0.9).sin(), (seconds * 0.31).sin());
        transform.translation = (life.home + stray).extend(transform.translation.z);
        sprite.flip_x = life.range != Vec2::ZERO && (seconds * 0.9).cos() < 0.0;
        if let Some(atlas) = &mut sprite.texture_atlas {
            atlas.index = life.frames.at((seconds * 5.0) as usize).first;
        }
    }
}
