//! Floors, walls and crates, as one tile map however large the level.

use super::{Lens, ThemeSheet};
use crate::level::Theme;
use crate::picture::cut;
use crate::picture::sheets::{self, Cells};
use crate::rules::{Cell, Flames, Map, Round, Tile};
use crate::ui::art::texture;
use crate::ui::base::Frame;
use crate::ui::stage::{Role, Stage, Staging};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite_render::{
    AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices,
};
use bevy::tasks::ComputeTaskPool;
use image::RgbaImage;
use std::ops::Range;

pub fn plugin(app: &mut App) {
    let systems = (spawn_tile_map, choose_tiles).chain();
    app.add_systems(Update, systems.in_set(Frame::Draw).before(update_tilemap_chunk_indices));
}

/// What the tile map was built for.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Built {
    pub theme: Theme,
    sheet: AssetId<Image>,
    /// Border included.
    pub tiles: UVec2,
    pub border: i16,
    pub tile_pixels: u32,
    /// It is shown pixel for pixel.
    is_exact: bool,
    /// A backdrop fills the window, and needs none.
    pub has_scenery: bool,
}

/// These cells of a sheet, at the size they are shown at. Every core helps, as a frame is waiting for them.
pub fn cut_tiles(built: &Built, sheet: &RgbaImage, cells: Cells, which: Range<usize>) -> Vec<RgbaImage> {
    ComputeTaskPool::get().scope(|scope| {
        which.for_each(|cell| scope.spawn(async move { cut(sheet, cells, cell, built.tile_pixels) }));
    })
}

/// The tiles are scaled on the CPU to the size they are shown at. Mipmaps would leave seams, because
/// the tile map's texture coordinates jump at every edge.
pub fn tile_map(
    built: &Built,
    cells: impl IntoIterator<Item = RgbaImage>,
    alpha_mode: AlphaMode2d,
    images: &mut Assets<Image>,
) -> (TilemapChunkTileData, TilemapChunk) {
    let size = built.tile_pixels;
    let mut tileset = texture_array(size, cells);
    // Pixel for pixel there is nothing to filter, and a software renderer pays dearly for it.
    if built.is_exact {
        tileset.sampler = ImageSampler::nearest();
    }
    let chunk = TilemapChunk {
        chunk_size: built.tiles,
        tile_display_size: UVec2::ONE,
        tileset: images.add(tileset),
        alpha_mode,
    };
    (TilemapChunkTileData(vec![None; built.tiles.element_product() as usize]), chunk)
}

/// wgpu's OpenGL takes one square layer for a plain texture, and a multiple of six for a cube map.
fn texture_array(size: u32, cells: impl IntoIterator<Item = RgbaImage>) -> Image {
    let mut layers = Vec::from_iter(cells.into_iter().map(RgbaImage::into_raw));
    while layers.len() == 1 || layers.len().is_multiple_of(6) {
        layers.push(RgbaImage::new(size, size).into_raw());
    }
    texture(size, size, layers.len() as u32, layers.concat())
}

/// The tile map counts its rows from the bottom.
pub fn slot(built: &Built, tile: Tile) -> usize {
    let [x, y] = [tile.x, tile.y].map(|tiles| (tiles + built.border) as u32);
    ((built.tiles.y - 1 - y) * built.tiles.x + x) as usize
}

pub fn spawn_tile_map(
    mut commands: Commands,
    (map, stage, staging, lens): (Res<Map>, Res<Stage>, Res<Staging>, Res<Lens>),
    sheet: Res<ThemeSheet>,
    mut images: ResMut<Assets<Image>>,
    existing: Query<(Entity, &Built)>,
) {
    let (size, tile_pixels) =
        (UVec2::new(map.cells.width() as u32, map.cells.height() as u32), lens.tile_pixels.ceil() as u32);
    // A camera that follows several people zooms all the time, and near enough will do for it.
    let leeway = if lens.following.is_some() { tile_pixels / 4 } else { 0 };
    let wanted = Built {
        theme: stage.labels.theme,
        sheet: sheet.image.id(),
        tiles: size + 2 * stage.border as u32,
        border: stage.border,
        tile_pixels,
        is_exact: leeway == 0 && lens.tile_pixels == tile_pixels as f32,
        has_scenery: staging.role != Role::Backdrop,
    };
    if existing.iter().any(|(_, &built)| {
        Built { tile_pixels, ..built } == wanted && built.tile_pixels.abs_diff(tile_pixels) <= leeway
    }) {
        return;
    }
    let cells = cut_tiles(&wanted, &sheet.pixels, sheets::terrain::CELLS, 0..sheets::SOLID_TILES);
    let chunk = tile_map(&wanted, cells, AlphaMode2d::Opaque, &mut images);
    for (entity, _) in &existing {
        commands.entity(entity).despawn();
    }
    let middle = Transform::from_xyz((size.x - 1) as f32 / 2.0, (size.y - 1) as f32 / -2.0, 0.0);
    commands.spawn((Name::new("Terrain"), wanted, chunk, middle, Drawn::default()));
}

/// The terrain that the tile map shows now.
#[derive(Component, Default)]
struct Drawn {
    map: Map,
    crumbling: usize,
}

/// With the border that it is shown with.
pub fn framed(map: &Map, built: &Built) -> Map {
    let mut framed = Map::filled(built.tiles.x as i16, built.tiles.y as i16, Cell::WALL);
    for tile in map.cells.tiles() {
        framed.cells[Tile::new(tile.x + built.border, tile.y + built.border)] = map.cells[tile];
    }
    framed
}

fn choose_tiles(
    map: Res<Map>,
    flames: Res<Flames>,
    round: Res<Round>,
    chunk: Single<(&Built, &mut TilemapChunkTileData, &mut Drawn)>,
) {
    let (built, mut data, mut drawn) = chunk.into_inner();
    let crumbling = flames.all().iter().filter(|flame| map.is_crate(flame.tile)).count();
    if drawn.map == *map && drawn.crumbling == crumbling {
        return;
    }
    *drawn = Drawn { map: map.clone(), crumbling };
    let framed = framed(&map, built);
    for place in framed.cells.tiles() {
        let tile = Tile::new(place.x - built.border, place.y - built.border);
        let is_crumbling = map.is_crate(tile) && flames.burns(tile);
        let cell = if is_crumbling {
            sheets::floor_cell(&framed, place)
        } else {
            sheets::terrain_cell(&framed, place)
        };
        data[slot(built, tile)] = Some(TileData::from_tileset_index(cell as u16));
    }
    for wall in round.closing.fallen() {
        data[slot(built, wall.tile)] =
            Some(TileData::from_tileset_index(sheets::terrain::CLOSING_WALL.first as u16));
    }
}

#[test]
fn no_count_of_tiles_is_taken_by_opengl_for_another_kind_of_texture() {
    let layers =
        |count| texture_array(4, vec![RgbaImage::new(4, 4); count]).texture_descriptor.array_layer_count();
    assert_eq!([1, 2, 5, 6, 7, 12, 96].map(layers), [2, 2, 5, 7, 7, 13, 97]);
}
