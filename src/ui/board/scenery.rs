//! The land round the arena: its ground, its props, and what moves among them.

use super::terrain::{Built, cut_tiles, spawn_tile_map, tile_map};
use super::{ThemeSheet, centre, depth};

use crate::picture::sheets::{Frames, scatter, scenery, terrain};
use crate::rules::{Dir, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData};
use image::{RgbaImage, imageops};
use std::ops::Range;

/// How far the ground goes from the arena: in pixels, but no more than so many tiles.
const REACH: u32 = 2400;
const MOST_TILES: u32 = 200;
/// In tiles from the arena.
const LIFE_REACH: i16 = 14;
/// Round a map with a longer side, props would be too small to see.
const LONGEST_DRESSED: u32 = 50;
/// The first so many of `scenery::PROP`. As many more stay within their tile.
const TALL_PROPS: usize = 4;
/// The rolls that give these. Lower ones give a prop.
const LIVELY: Range<usize> = 28..31;
const CRITTERS: Range<usize> = 31..36;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ((lay_ground, bring_to_life).after(spawn_tile_map), animate).in_set(Frame::Draw));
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

/// Out of 100, for each tile round the arena.
fn roll(tile: Tile) -> usize {
    scatter(tile, 2) % 100
}

/// Which prop stands on a tile, below or beside an arena of this height.
fn prop_at(tile: Tile, height: i16) -> Option<usize> {
    // A tall one would hide the wall or the prop above it.
    let is_low = tile.y == height || roll(tile.step(Dir::Up)) < LIVELY.end;
    (roll(tile) < LIVELY.start).then(|| scatter(tile, 3) % TALL_PROPS + if is_low { TALL_PROPS } else { 0 })
}

/// The plain ground, then it with each prop's foot, then with each tall prop's head.
/// Props that stand still are part of the tiles, as sprites would cost a software renderer a fifth of each frame.
fn outside_tiles(sheet: &RgbaImage, built: &Built) -> Vec<RgbaImage> {
    let size = built.tile_pixels;
    let all = |cells, Frames { first, count }| cut_tiles(built, sheet, cells, first..first + count);
    let (grounds, props) = (all(terrain::CELLS, terrain::OUTSIDE), all(scenery::CELLS, scenery::PROP));
    let with_prop = |nth: usize, tiles_up: u32| {
        let (mut tile, prop) = (grounds[nth % grounds.len()].clone(), &props[nth]);
        imageops::overlay(&mut tile, prop, 0, i64::from(size * (1 + tiles_up)) - i64::from(prop.height()));
        tile
    };
    let (feet, heads) =
        ((0..scenery::PROP.count).map(|nth| with_prop(nth, 0)), (0..TALL_PROPS).map(|nth| with_prop(nth, 1)));
    grounds.iter().cloned().chain(feet).chain(heads).collect()
}

/// Four bands, because one sheet under the arena would have a software renderer shade it twice.
fn lay_ground(
    mut commands: Commands,
    terrains: Query<(Entity, &Built), Added<Built>>,
    theme: Res<ThemeSheet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (arena, built) in terrains.iter().filter(|(_, built)| built.has_scenery) {
        let (_, chunk) =
            tile_map(built, outside_tiles(&theme.pixels, built), AlphaMode2d::Opaque, &mut images);
        let (reach, size) = (REACH.div_ceil(built.tile_pixels.max(1)).min(MOST_TILES), built.tiles);
        let prop_at = |tile| prop_at(tile, size.y as i16).filter(|_| size.max_element() <= LONGEST_DRESSED);
        let cell = |tile: Tile| match (prop_at(tile), prop_at(tile.step(Dir::Down))) {
            (Some(prop), _) => terrain::OUTSIDE.count + prop,
            // The row over the arena has no prop under it.
            (_, Some(tall @ 0..TALL_PROPS)) if tile.y != -1 || !(0..size.x as i16).contains(&tile.x) => {
                terrain::OUTSIDE.count + scenery::PROP.count + tall
            }
            _ => scatter(tile, 1) % terrain::OUTSIDE.count,
        };
        let (beside, above) = (UVec2::new(reach, size.y + 2 * reach), UVec2::new(size.x, reach));
        for (band, way) in [(beside, Vec2::X), (beside, -Vec2::X), (above, Vec2::Y), (above, -Vec2::Y)] {
            let middle = way * (size + band).as_vec2() / 2.0;
            // A tile map counts its rows from the bottom.
            let (left, bottom) = (
                middle.x + (size.x as f32 - band.x as f32) / 2.0,
                (size.y + band.y) as f32 / 2.0 - middle.y - 1.0,
            );
            let tiles = (0..band.element_product()).map(|nth| {
                let tile =
                    Tile::new(left as i16 + (nth % band.x) as i16, bottom as i16 - (nth / band.x) as i16);
                Some(TileData::from_tileset_index(cell(tile) as u16))
            });
            commands.spawn((
                Name::new("Outside"),
                TilemapChunk { chunk_size: band, ..chunk.clone() },
                TilemapChunkTileData(tiles.collect()),
                Transform::from_translation(middle.extend(0.0)),
                ChildOf(arena),
            ));
        }
    }
}

fn bring_to_life(
    mut commands: Commands,
    (art, theme): (Res<Art>, Res<ThemeSheet>),
    terrains: Query<(Entity, &Built), Added<Built>>,
) {
    let is_dressed = |built: &Built| built.has_scenery && built.tiles.max_element() <= LONGEST_DRESSED;
    for (arena, built) in terrains.iter().filter(|(_, built)| is_dressed(built)) {
        let [width, height] = built.tiles.to_array().map(|side| side as i16);
        let middle = centre(Tile::new(width - 1, height - 1)) / 2.0;
        let row = |y| (-LIFE_REACH..width + LIFE_REACH).map(move |x| Tile::new(x, y));
        let is_beside = |tile: &Tile| !(0..width).contains(&tile.x);
        let is_clear_of_it = |tile: &Tile| is_beside(tile) || !(0..=height).contains(&tile.y);
        for tile in (-LIFE_REACH..height + LIFE_REACH).flat_map(row).filter(is_clear_of_it) {
            let (frames, range, z) = if LIVELY.contains(&roll(tile)) {
                (scenery::LIVELY, Vec2::ZERO, depth::RUBBLE + f32::from(tile.y) / 100.0)
            } else if CRITTERS.contains(&roll(tile)) && is_beside(&tile) {
                (scenery::CRITTER, Vec2::new(0.3, 2.0), depth::WARNING + 1.0)
            } else {
                continue;
            };
            let home = centre(tile) - middle + Vec2::Y * 0.25;
            commands.spawn((
                Life { frames, home, range, lag: (scatter(tile, 3) % 100) as f32 },
                theme.sprite(scenery::CELLS, frames, &art),
                Transform::from_translation(home.extend(z)),
                ChildOf(arena),
            ));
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
