//! Pictures of a map drawn on the CPU, from the same sheets as the game's.

pub mod sheets;

use crate::files::assets;
use crate::rules::{Map, Terrain, Tile};
use image::imageops::{self, FilterType};
use image::{ImageResult, RgbaImage};
use sheets::{Scenery, Sheet, objects};
use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;

/// Decodes each sheet when it is first needed.
#[derive(Default)]
pub struct Painter {
    sheets: HashMap<&'static str, RgbaImage>,
}

/// One cell of a sheet, scaled so that a tile is `tile_size` pixels.
pub fn cut(image: &RgbaImage, sheet: Sheet, index: usize, tile_size: u32) -> RgbaImage {
    let [x, y] = sheet.corner(index);
    let [width, height] = sheet.cell;
    let cell = imageops::crop_imm(image, x, y, width, height).to_image();
    imageops::resize(&cell, tile_size, tile_size * height / width, FilterType::CatmullRom)
}

impl Painter {
    fn sprite(&mut self, sheet: Sheet, index: usize, tile_size: u32) -> ImageResult<RgbaImage> {
        if !self.sheets.contains_key(sheet.path) {
            self.sheets.insert(
                sheet.path,
                image::load_from_memory(&assets::read(Path::new(sheet.path))?)?.into_rgba8(),
            );
        }
        Ok(cut(&self.sheets[sheet.path], sheet, index, tile_size))
    }

    /// The map with a character on each spawn and a star on each other tile of `route`.
    pub fn paint(
        &mut self,
        map: &Map,
        scenery: Scenery,
        spawns: &[Tile],
        route: &[Tile],
        tile_size: u32,
    ) -> ImageResult<RgbaImage> {
        let mut picture =
            RgbaImage::new(map.cells.width() as u32 * tile_size, map.cells.height() as u32 * tile_size);
        let terrain = (0..sheets::SOLID_TILES).map(|column| {
            self.sprite(sheets::terrain::SHEET, sheets::terrain_index(scenery.theme, column), tile_size)
        });
        let terrain: Vec<RgbaImage> = terrain.collect::<ImageResult<_>>()?;
        let corner = |tile: Tile| [tile.x, tile.y].map(|tiles| i64::from(tiles) * i64::from(tile_size));
        for tile in map.cells.tiles() {
            let [x, y] = corner(tile);
            imageops::replace(&mut picture, &terrain[sheets::terrain_column(map, tile)], x, y);
        }
        let uncovered = map.cells.tiles().filter(|&tile| !map.is_crate(tile));
        let ground = uncovered
            .filter_map(|tile| Some((tile, sheets::ground::SHEET, scenery.ground_at(map, tile)?, 10)));
        let barrels = map
            .cells
            .tiles()
            .filter(|&tile| map.terrain(tile) == Terrain::Barrel)
            .map(|tile| (tile, objects::BARREL, 10));
        let items = map.cells.tiles().filter_map(|tile| {
            Some((tile, sheets::item(map.cells[tile].item?), if map.is_crate(tile) { 6 } else { 9 }))
        });
        let stars = route.iter().map(|&tile| (tile, objects::STAR, 5));
        let objects = barrels
            .chain(items)
            .chain(stars)
            .map(|(tile, object, tenths)| (tile, objects::SHEET, object, tenths));
        let mut cut_sprites = HashMap::new();
        for (tile, sheet, frames, tenths) in ground.chain(objects) {
            let size = (tile_size * tenths / 10).max(1);
            let sprite = match cut_sprites.entry((sheet.path, frames, size)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.sprite(sheet, frames.first, size)?),
            };
            let [x, y] = corner(tile).map(|edge| edge + i64::from(tile_size - size) / 2);
            imageops::overlay(&mut picture, sprite, x, y);
        }
        for (seat, &spawn) in spawns.iter().enumerate() {
            let [x, y] = corner(spawn);
            let character = self.sprite(
                sheets::characters::SHEET,
                sheets::character_index(seat, sheets::characters::IDLE_DOWN),
                tile_size,
            )?;
            imageops::overlay(&mut picture, &character, x, y - i64::from(tile_size / 2));
        }
        Ok(picture)
    }
}
