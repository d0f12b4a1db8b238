//! Loading the sprite sheets and fonts, from a checkout or from the binary.

use super::base::Screen;
use crate::files::{self, assets};
use crate::level::library;
use crate::picture::sheets::{self, Frames, Sheet};
use crate::rules::MonsterKind;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_asset_loader::prelude::*;
use std::path::Path;

/// Halving three times takes a tile down to 16 pixels.
const SMALLER_COPIES: u32 = 3;

pub const BOLD: Handle<Font> = uuid_handle!("6f1b0c52-8d0e-4a47-9a51-2b7c1e0d93a1");
/// It has only Latin letters. `BOLD` draws the rest.
pub const DISPLAY: Handle<Font> = uuid_handle!("6f1b0c52-8d0e-4a47-9a51-2b7c1e0d93a3");
pub const MONO: Handle<Font> = uuid_handle!("6f1b0c52-8d0e-4a47-9a51-2b7c1e0d93a2");

/// Must come before Bevy's asset plugin.
pub fn source_plugin(app: &mut App) {
    app.register_asset_source(AssetSourceId::Default, AssetSourceBuilder::new(|| Box::new(GameFiles)));
}

pub fn plugin(app: &mut App) {
    let loading = LoadingState::new(Screen::LOADING)
        .continue_to_state(Screen::LOADED)
        .on_failure_continue_to_state(Screen::UNLOADABLE);
    app.add_loading_state(loading.load_collection::<Art>());
    app.add_systems(Startup, add_fonts);
    app.add_systems(OnEnter(Screen::LOADED), add_mipmaps);
    app.add_systems(OnEnter(Screen::UNLOADABLE), give_up);
}

#[derive(AssetCollection, Resource)]
pub struct Art {
    #[asset(path = "sprites/terrain.png")]
    pub terrain: Handle<Image>,
    #[asset(path = "sprites/ground.png")]
    pub ground: Handle<Image>,
    #[asset(path = "sprites/objects.png")]
    pub objects: Handle<Image>,
    #[asset(path = "sprites/characters.png")]
    pub characters: Handle<Image>,
    #[asset(path = "sprites/monsters.png")]
    monsters: Handle<Image>,
    #[asset(path = "sprites/bosses.png")]
    bosses: Handle<Image>,
    #[asset(path = "sprites/quest.png")]
    quest: Handle<Image>,
    #[asset(path = "sprites/logo.png")]
    pub logo: Handle<Image>,
    #[asset(path = "sprites/scenery.png")]
    scenery: Handle<Image>,
    #[asset(path = "sprites/panel.png")]
    pub panel: Handle<Image>,
    #[asset(path = "sprites/button.png")]
    pub button: Handle<Image>,
    #[asset(path = "sprites/button_lit.png")]
    pub button_lit: Handle<Image>,
    cells: Layouts,
}

struct Layouts {
    ground: Handle<TextureAtlasLayout>,
    terrain: Handle<TextureAtlasLayout>,
    objects: Handle<TextureAtlasLayout>,
    characters: Handle<TextureAtlasLayout>,
    monsters: Handle<TextureAtlasLayout>,
    bosses: Handle<TextureAtlasLayout>,
    quest: Handle<TextureAtlasLayout>,
    scenery: Handle<TextureAtlasLayout>,
}

impl FromWorld for Layouts {
    fn from_world(world: &mut World) -> Self {
        let mut layouts = world.resource_mut::<Assets<TextureAtlasLayout>>();
        // A margin is left off each edge of a cell, so that filtering never reaches its neighbour.
        let mut add = |sheet: Sheet, margin: u32| {
            let (columns, rows, margin) = (sheet.columns as u32, sheet.rows as u32, UVec2::splat(margin));
            let size = UVec2::from(sheet.cell) - 2 * margin;
            layouts.add(TextureAtlasLayout::from_grid(size, columns, rows, Some(2 * margin), Some(margin)))
        };
        Self {
            ground: add(sheets::ground::SHEET, 2),
            terrain: add(sheets::terrain::SHEET, 2),
            objects: add(sheets::objects::SHEET, 2),
            characters: add(sheets::characters::SHEET, 0),
            monsters: add(sheets::monsters::SHEET, 0),
            bosses: add(sheets::bosses::SHEET, 0),
            quest: add(sheets::quest::SHEET, 2),
            scenery: add(sheets::scenery::SHEET, 0),
        }
    }
}

impl Art {
    pub fn object(&self, object: Frames) -> TextureAtlas {
        TextureAtlas { layout: self.cells.objects.clone(), index: object.first }
    }

    pub fn ground(&self, frames: Frames) -> TextureAtlas {
        TextureAtlas { layout: self.cells.ground.clone(), index: frames.first }
    }

    pub fn character(&self, index: usize) -> TextureAtlas {
        TextureAtlas { layout: self.cells.characters.clone(), index }
    }

    /// `size` is in tiles.
    pub fn sprite(&self, object: Frames, size: f32) -> Sprite {
        Sprite {
            custom_size: Some(Vec2::splat(size)),
            ..Sprite::from_atlas_image(self.objects.clone(), self.object(object))
        }
    }

    pub fn monster(&self, kind: MonsterKind, frame: Frames) -> Sprite {
        let (image, layout) = if kind.is_boss() {
            (&self.bosses, &self.cells.bosses)
        } else {
            (&self.monsters, &self.cells.monsters)
        };
        Sprite::from_atlas_image(image.clone(), TextureAtlas { layout: layout.clone(), index: frame.first })
    }

    /// `size` is in tiles.
    pub fn quest_sprite(&self, frame: Frames, size: f32) -> Sprite {
        let atlas = TextureAtlas { layout: self.cells.quest.clone(), index: frame.first };
        Sprite { custom_size: Some(Vec2::splat(size)), ..Sprite::from_atlas_image(self.quest.clone(), atlas) }
    }

    pub fn prop(&self, index: usize) -> Sprite {
        let atlas = TextureAtlas { layout: self.cells.scenery.clone(), index };
        Sprite {
            custom_size: Some(Vec2::new(1.0, 1.5)),
            ..Sprite::from_atlas_image(self.scenery.clone(), atlas)
        }
    }

    pub fn terrain_sprite(&self, index: usize) -> Sprite {
        let atlas = TextureAtlas { layout: self.cells.terrain.clone(), index };
        Sprite { custom_size: Some(Vec2::ONE), ..Sprite::from_atlas_image(self.terrain.clone(), atlas) }
    }
}

fn add_fonts(mut fonts: ResMut<Assets<Font>>) -> Result {
    fonts.insert(&BOLD, Font::from_bytes(dejavu::sans::bold().to_vec()))?;
    fonts.insert(&DISPLAY, Font::from_bytes(assets::read(Path::new("fonts/LilitaOne.ttf"))?.into()))?;
    Ok(fonts.insert(&MONO, Font::from_bytes(dejavu::sans_mono::regular().to_vec()))?)
}

/// An image for the GPU from RGBA bytes; `layers` of them are stacked.
pub fn texture(width: u32, height: u32, layers: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: layers };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Sprites are usually drawn at under half their size, where outlines would shimmer without these.
fn add_mipmaps(art: Res<Art>, mut images: ResMut<Assets<Image>>) {
    for handle in
        [&art.objects, &art.characters, &art.monsters, &art.bosses, &art.quest, &art.scenery, &art.logo]
    {
        let Some(mut image) = images.get_mut(handle) else { continue };
        let (mut width, mut start) = (image.width() as usize, 0);
        let Some(data) = &mut image.data else { continue };
        for _ in 0..SMALLER_COPIES {
            let smaller = halved(data[start..].as_chunks().0, width);
            (width, start) = (width / 2, data.len());
            data.extend(smaller.as_flattened());
        }
        image.texture_descriptor.mip_level_count = SMALLER_COPIES + 1;
        image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    }
}

/// Colours are weighted by opacity, or the clear pixels round a sprite would darken its edge.
fn halved(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let average = |quad: [[u8; 4]; 4]| {
        let opacity: u32 = quad.iter().map(|pixel| u32::from(pixel[3])).sum();
        if opacity == 0 {
            return [0; 4];
        }
        let channel = |index: usize| {
            (quad.iter().map(|pixel| u32::from(pixel[index]) * u32::from(pixel[3])).sum::<u32>() / opacity)
                as u8
        };
        [channel(0), channel(1), channel(2), (opacity / 4) as u8]
    };
    let halve_rows = |rows: &[[u8; 4]], x: usize| {
        average([rows[2 * x], rows[2 * x + 1], rows[width + 2 * x], rows[width + 2 * x + 1]])
    };
    pixels.chunks_exact(2 * width).flat_map(|rows| (0..width / 2).map(move |x| halve_rows(rows, x))).collect()
}

fn give_up(mut exit: MessageWriter<AppExit>) {
    files::note(
        "error: a picture or sound in assets/ cannot be loaded; restore it, or delete it to use the built-in copy",
    );
    exit.write(AppExit::error());
}

/// A relative path is one of the game's assets, and an absolute one is a level file.
struct GameFiles;

impl AssetReader for GameFiles {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let bytes = if path.is_absolute() {
            files::read_file(path, library::MAX_BYTES)
        } else {
            assets::read(path).map(Vec::from)
        };
        Ok(VecReader::new(bytes?))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}
