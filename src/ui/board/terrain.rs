//! Floors, walls and crates, as one tile map however large the level.

use super::Lens;
use crate::level::Theme;
use crate::picture::{cut, sheets};
use crate::rules::{Flames, Map, Round, Terrain};
use crate::ui::art::{Art, texture};
use crate::ui::base::Frame;
use crate::ui::stage::Stage;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData};
use image::RgbaImage;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_tile_map, choose_tiles).chain().in_set(Frame::Draw));
}

/// What the tile map was built for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Built {
    theme: Theme,
    tiles: UVec2,
    tile_pixels: u32,
}

/// The tiles are scaled on the CPU to the size they are shown at. Mipmaps would leave seams, because
/// the tile map's texture coordinates jump at every edge.
fn spawn_tile_map(
    mut commands: Commands,
    (map, stage, lens): (Res<Map>, Res<Stage>, Res<Lens>),
    art: Res<Art>,
    mut images: ResMut<Assets<Image>>,
    existing: Query<(Entity, &Built)>,
) {
    let tiles = UVec2::new(map.cells.width() as u32, map.cells.height() as u32);
    let wanted = Built { theme: stage.labels.theme, tiles, tile_pixels: lens.tile_pixels.ceil() as u32 };
    // A camera that follows several people zooms all the time, and near enough will do for it.
    let leeway = if lens.following.is_some() { wanted.tile_pixels / 4 } else { 0 };
    if existing.iter().any(|(_, &built)| {
        Built { tile_pixels: wanted.tile_pixels, ..built } == wanted
            && built.tile_pixels.abs_diff(wanted.tile_pixels) <= leeway
    }) {
        return;
    }
    let sheet = images
        .get(&art.terrain)
        .and_then(|image| RgbaImage::from_raw(image.width(), image.height(), image.data.clone()?));
    let Some(sheet) = sheet else { return };
    let size = wanted.tile_pixels;
    let pixels = (0..sheets::SOLID_TILES).flat_map(|column| {
        cut(&sheet, sheets::terrain::SHEET, sheets::terrain_index(wanted.theme, column), size).into_raw()
    });
    let mut tileset = texture(size, size, sheets::SOLID_TILES as u32, pixels.collect());
    // Pixel for pixel there is nothing to filter, and a software renderer pays dearly for it.
    if leeway == 0 && lens.tile_pixels == size as f32 {
        tileset.sampler = ImageSampler::nearest();
    }
    let tileset = images.add(tileset);
    for (entity, _) in &existing {
        commands.entity(entity).despawn();
    }
    commands.spawn((
        wanted,
        TilemapChunkTileData(vec![None; map.cells.values().len()]),
        TilemapChunk {
            chunk_size: tiles,
            tile_display_size: UVec2::ONE,
            tileset,
            alpha_mode: AlphaMode2d::Opaque,
        },
        Transform::from_xyz((tiles.x - 1) as f32 / 2.0, (tiles.y - 1) as f32 / -2.0, 0.0),
        Drawn::default(),
    ));
}

/// The terrain that the tile map shows now.
#[derive(Component, Default)]
struct Drawn {
    map: Map,
    crumbling: usize,
}

fn choose_tiles(
    map: Res<Map>,
    flames: Res<Flames>,
    round: Res<Round>,
    chunk: Single<(&mut TilemapChunkTileData, &mut Drawn)>,
) {
    let (mut data, mut drawn) = chunk.into_inner();
    let crumbling = flames.all().iter().filter(|flame| map.is_crate(flame.tile)).count();
    if drawn.map == *map && drawn.crumbling == crumbling {
        return;
    }
    *drawn = Drawn { map: map.clone(), crumbling };
    // The tile map counts its rows from the bottom.
    let slot = |tile: crate::rules::Tile| {
        (map.cells.height() - 1 - tile.y) as usize * map.cells.width() as usize + tile.x as usize
    };
    for tile in map.cells.tiles() {
        let is_crumbling = map.terrain(tile) == Terrain::Crate && flames.burns(tile);
        let column =
            if is_crumbling { sheets::floor_column(&map, tile) } else { sheets::terrain_column(&map, tile) };
        data[slot(tile)] = Some(TileData::from_tileset_index(column as u16));
    }
    for wall in round.closing.fallen() {
        data[slot(wall.tile)] =
            Some(TileData::from_tileset_index(sheets::terrain::CLOSING_WALL.first as u16));
    }
}
