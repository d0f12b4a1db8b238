//! Pictures of a map drawn on the CPU, from the same sheets as the game's.

pub mod fixtures;
pub mod own_art;
pub mod sheets;

use crate::assets;
use crate::level::Character;
use crate::rules::monsters::Posture;
use crate::rules::triggers::{Trigger, Triggers};
use crate::rules::{Dir, Map, MonsterKind, Terrain, Tile};
use image::imageops::{self, FilterType};
use image::{ImageResult, RgbaImage};
use sheets::{Frames, Scenery, Sheet, characters, objects};
use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;

/// Decodes each sheet when it is first needed.
#[derive(Default)]
pub struct Painter {
    sheets: HashMap<Sheet, RgbaImage>,
    /// Takes the place of whichever theme's sheet.
    pub own_art: Option<RgbaImage>,
}

/// Who and what stands on a map.
#[derive(Clone, Copy, Default)]
pub struct Cast<'a> {
    pub spawns: &'a [(Character, Tile)],
    pub monsters: &'a [(MonsterKind, Tile)],
    pub triggers: &'a [Trigger],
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
        Cast { spawns, monsters, triggers }: Cast,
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
        let mut cut_sprites = HashMap::new();
        for Placed { tile, look } in sprites(map, scenery, monsters, triggers, route) {
            let size = (tile_size * look.tenths / 10).max(1);
            let sprite = match cut_sprites.entry(look) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(tinted(self.sprite(look.sheet, look.frames.first, size)?, look.tint))
                }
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

struct Placed {
    tile: Tile,
    look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Look {
    sheet: Sheet,
    frames: Frames,
    /// Its width, in tenths of a tile.
    tenths: u32,
    tint: [u8; 3],
}

/// All that goes over the terrain, other than characters, the lowest first.
fn sprites(
    map: &Map,
    scenery: Scenery,
    monsters: &[(MonsterKind, Tile)],
    triggers: &[Trigger],
    route: &[Tile],
) -> Vec<Placed> {
    let placed = |tile, (sheet, frames), tenths| Placed {
        tile,
        look: Look { sheet, frames, tenths, tint: [0xff; 3] },
    };
    let uncovered = map.cells.tiles().filter(|&tile| !map.is_crate(tile));
    let ground = uncovered.filter_map(|tile| Some(placed(tile, scenery.ground_at(map, tile)?, 10)));
    let exits = map.grounds.exits().iter().filter(|&&tile| map.is_floor(tile));
    let exits = exits.map(|&tile| placed(tile, (Sheet::Quest, sheets::quest::EXIT_OPEN), 10));
    let fixtures = fixtures::fixtures(map, &Triggers::new(triggers), 0).into_iter().map(|fixture| {
        let look =
            Look { sheet: Sheet::Events, frames: fixture.frame, tenths: fixture.width(), tint: fixture.tint };
        Placed { tile: fixture.tile, look }
    });
    let barrels = map.cells.tiles().filter(|&tile| map.terrain(tile) == Terrain::Barrel);
    let barrels = barrels.map(|tile| placed(tile, (Sheet::Objects, objects::BARREL), 10));
    let items = map.cells.tiles().filter_map(|tile| {
        Some(placed(
            tile,
            (Sheet::Objects, sheets::item(map.cells[tile].item?)),
            if map.is_crate(tile) { 6 } else { 9 },
        ))
    });
    let stars = route.iter().map(|&tile| placed(tile, (Sheet::Objects, objects::STAR), 5));
    let monsters = monsters.iter().map(|&(kind, tile)| {
        let frames = sheets::monster(kind, Some(Posture::Roaming), Dir::Down);
        placed(tile, (Sheet::Monster(kind), frames), if kind.is_boss() { 30 } else { 10 })
    });
    ground.chain(exits).chain(fixtures).chain(barrels).chain(items).chain(stars).chain(monsters).collect()
}

fn tinted(mut sprite: RgbaImage, tint: [u8; 3]) -> RgbaImage {
    for (channel, share) in sprite.pixels_mut().flat_map(|pixel| pixel.0.iter_mut().zip(tint)) {
        *channel = (u16::from(*channel) * u16::from(share) / 0xff) as u8;
    }
    sprite
}
