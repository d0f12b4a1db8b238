//! Pictures of a map drawn on the CPU, from the same sheets as the game's.

pub mod own_art;
pub mod sheets;

use crate::files::assets;
use crate::level::Character;
use crate::rules::monsters::Posture;
use crate::rules::{Dir, Map, MonsterKind, Terrain, Tile};
use image::imageops::{self, FilterType};
use image::{ImageResult, RgbaImage};
use sheets::{Scenery, Sheet, characters, objects};
use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;

/// Decodes each sheet when it is first needed.
#[derive(Default)]
pub struct Painter {
    sheets: HashMap<Sheet, RgbaImage>,
    /// Takes the place of whichever theme's sheet.
    pub own_art: Option<RgbaImage>,
}

/// Who stands on a map.
#[derive(Clone, Copy, Default)]
pub struct Cast<'a> {
    pub spawns: &'a [(Character, Tile)],
    pub monsters: &'a [(MonsterKind, Tile)],
}

pub fn decode(sheet: Sheet) -> ImageResult<RgbaImage> {
    Ok(image::load_from_memory(&assets::read(Path::new(&sheet.path()))?)?.into_rgba8())
}

/// One cell of a sheet, scaled so that a tile is `tile_size` pixels.
pub fn cut(image: &RgbaImage, cells: sheets::Cells, index: usize, tile_size: u32) -> RgbaImage {
    let ([x, y], [width, height]) = (cells.corner(index), cells.size);
    let cell = imageops::crop_imm(image, x, y, width, height).to_image();
    imageops::resize(&cell, tile_size, tile_size * height / width, FilterType::CatmullRom)
}

impl Painter {
    fn sprite(&mut self, sheet: Sheet, index: usize, tile_size: u32) -> ImageResult<RgbaImage> {
        let image = match (sheet, &self.own_art, self.sheets.entry(sheet)) {
            (Sheet::Theme(_), Some(own), _) => own,
            (.., Entry::Occupied(known)) => known.into_mut(),
            (.., Entry::Vacant(new)) => new.insert(decode(sheet)?),
        };
        Ok(cut(image, sheet.cells(), index, tile_size))
    }

    /// The map with a character on each spawn and a star on each other tile of `route`.
    pub fn paint(
        &mut self,
        map: &Map,
        scenery: Scenery,
        Cast { spawns, monsters }: Cast,
        route: &[Tile],
        tile_size: u32,
    ) -> ImageResult<RgbaImage> {
        let mut picture =
            RgbaImage::new(map.cells.width() as u32 * tile_size, map.cells.height() as u32 * tile_size);
        let terrain =
            (0..sheets::SOLID_TILES).map(|cell| self.sprite(Sheet::Theme(scenery.theme), cell, tile_size));
        let terrain: Vec<RgbaImage> = terrain.collect::<ImageResult<_>>()?;
        let corner = |tile: Tile| [tile.x, tile.y].map(|tiles| i64::from(tiles) * i64::from(tile_size));
        for tile in map.cells.tiles() {
            let [x, y] = corner(tile);
            imageops::replace(&mut picture, &terrain[sheets::terrain_cell(map, tile)], x, y);
        }
        let uncovered = map.cells.tiles().filter(|&tile| !map.is_crate(tile));
        let ground = uncovered
            .filter_map(|tile| scenery.ground_at(map, tile).map(|(sheet, frames)| (tile, sheet, frames, 10)));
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
            .map(|(tile, object, tenths)| (tile, Sheet::Objects, object, tenths));
        let exits = map
            .grounds
            .exits()
            .iter()
            .filter(|&&tile| map.is_floor(tile))
            .map(|&tile| (tile, Sheet::Quest, sheets::quest::EXIT_OPEN, 10));
        let monsters = monsters.iter().map(|&(kind, tile)| {
            let frames = sheets::monster(kind, Some(Posture::Roaming), Dir::Down);
            (tile, Sheet::Monster(kind), frames, if kind.is_boss() { 30 } else { 10 })
        });
        let mut cut_sprites = HashMap::new();
        for (tile, sheet, frames, tenths) in ground.chain(exits).chain(objects).chain(monsters) {
            let size = (tile_size * tenths / 10).max(1);
            let sprite = match cut_sprites.entry((sheet, frames, size)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.sprite(sheet, frames.first, size)?),
            };
            let [x, y] = corner(tile).map(|edge| edge + (i64::from(tile_size) - i64::from(size)) / 2);
            let headroom = i64::from(sprite.height() - size);
            imageops::overlay(&mut picture, sprite, x, y - headroom);
        }
        for &(character, spawn) in spawns {
            let [x, y] = corner(spawn);
            let character =
                self.sprite(Sheet::Character(character), characters::IDLE_DOWN.first, tile_size)?;
            imageops::overlay(&mut picture, &character, x, y - i64::from(tile_size / 2));
        }
        Ok(picture)
    }
}
