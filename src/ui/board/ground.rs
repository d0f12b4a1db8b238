//! Ice, belts, warps and pits, as a second tile map over the floor.

use super::terrain::{Built, cut_tiles, slot, tile_map};
use super::{Places, ThemeSheet, depth};
use crate::picture::decode;
use crate::picture::sheets::{self, Frames, Scenery, Sheet};
use crate::rules::{Flames, Ground, Map, Settings, TILE};
use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunkTileData};
use std::ops::Range;

/// The layer's tiles are the ground sheet's, and after them the theme's pits.
const SHARED: usize = sheets::ground::CELLS.columns * sheets::ground::CELLS.rows;
const PITS: Range<usize> =
    sheets::terrain::PIT.first..sheets::terrain::PIT_EDGE.first + sheets::terrain::PIT_EDGE.count;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_layer, choose_tiles).chain().in_set(Frame::Draw).after(super::terrain::spawn_tile_map),
    );
}

/// It goes when the terrain under it is built again.
#[derive(Component)]
struct Layer;

/// A map without ground gets no layer, as blending one costs a software renderer dearly.
fn spawn_layer(
    mut commands: Commands,
    terrain: Single<(Entity, &Built)>,
    layer: Option<Single<Entity, With<Layer>>>,
    (map, theme): (Res<Map>, Res<ThemeSheet>),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (terrain, built) = *terrain;
    match layer {
        Some(layer) if map.grounds.is_plain() => commands.entity(*layer).despawn(),
        None if !map.grounds.is_plain() => {
            let ground = decode(Sheet::Ground)?;
            let mut cells = cut_tiles(built, &ground, sheets::ground::CELLS, 0..SHARED);
            cells.extend(cut_tiles(built, &theme.pixels, sheets::terrain::CELLS, PITS));
            let chunk = tile_map(built, cells, AlphaMode2d::Blend, &mut images);
            commands.spawn((
                Name::new("Ground"),
                Layer,
                chunk,
                Transform::from_xyz(0.0, 0.0, depth::GROUND),
                ChildOf(terrain),
            ));
        }
        _ => {}
    }
    Ok(())
}

/// Every tile of a kind shows the same frame, or their seams would show.
fn frame(ground: Ground, frames: Frames, now: f32, settings: &Settings) -> Frames {
    let loops = match ground {
        // The pattern repeats every half tile, so it keeps pace with what it carries.
        Ground::Belt(_) if settings.belts_carry_players => {
            now * 2.0 * settings.belt_speed as f32 / TILE as f32
        }
        Ground::Belt(_) | Ground::Warp(_) => now / 48.0,
        Ground::Ice | Ground::Pit | Ground::Plain | Ground::Exit | Ground::Throne => now / 96.0,
    };
    frames.at((loops * frames.count as f32) as usize)
}

fn choose_tiles(
    data: Single<&mut TilemapChunkTileData, With<Layer>>,
    built: Single<&Built>,
    places: Places,
    (map, flames, settings): (Res<Map>, Res<Flames>, Res<Settings>),
) {
    let (mut data, scenery) = (data.into_inner(), Scenery::new(built.theme, &settings));
    for tile in map.cells.tiles() {
        let shown = scenery.ground_at(&map, tile).filter(|_| !map.is_crate(tile) || flames.burns(tile));
        let index = shown.map(|(sheet, frames)| {
            let cell = frame(map.ground(tile), frames, places.now(), &settings).first;
            (if sheet == Sheet::Ground { cell } else { SHARED + cell - PITS.start }) as u16
        });
        let slot = slot(&built, tile);
        if data[slot].map(|drawn| drawn.tileset_index) != index {
            data[slot] = index.map(TileData::from_tileset_index);
        }
    }
}
