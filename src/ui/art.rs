//! Loading the sprite sheets and fonts, from a checkout or from the binary.

pub mod fonts;
pub mod hats;

use super::base::Screen;
use crate::assets;
use crate::files;
use crate::level::library;
use crate::picture::sheets::{self, Cells, Frames, Sheet};
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_asset_loader::prelude::*;
use std::path::Path;

/// Halving three times takes a tile down to 16 pixels.
const SMALLER_COPIES: u32 = 3;

/// Must come before Bevy's asset plugin.
pub fn source_plugin(app: &mut App) {
    app.register_asset_source(AssetSourceId::Default, AssetSourceBuilder::new(|| Box::new(GameFiles)));
}

pub fn plugin(app: &mut App) {
    let loading = LoadingState::new(Screen::LOADING)
        .continue_to_state(Screen::LOADED)
        .on_failure_continue_to_state(Screen::UNLOADABLE);
    app.add_loading_state(loading.load_collection::<Art>());
    app.add_plugins(fonts::plugin);
    // The loading state asks only once frames are running, and a core would stand idle until then.
    let head_start = HeadStart { _sheets: <Art as AssetCollection>::load(app.world_mut()) };
    app.insert_resource(head_start);
    app.add_systems(PostUpdate, finish_sheets.after(AssetEventSystems));
    app.add_systems(OnEnter(Screen::UNLOADABLE), give_up);
}

/// What every screen needs. Other sheets are loaded when a sprite asks for them, and go with the last one.
#[derive(AssetCollection, Resource)]
pub struct Art {
    #[asset(path = "sprites/objects.png")]
    objects: Handle<Image>,
    #[asset(path = "sprites/quest.png")]
    quest: Handle<Image>,
    #[asset(path = "sprites/logo.png")]
    pub logo: Handle<Image>,
    #[asset(path = "sprites/panel.png")]
    pub panel: Handle<Image>,
    #[asset(path = "sprites/button.png")]
    pub button: Handle<Image>,
    #[asset(path = "sprites/button_lit.png")]
    pub button_lit: Handle<Image>,
    atlases: Atlases,
}

#[derive(Resource)]
struct HeadStart {
    _sheets: Vec<UntypedHandle>,
}

struct Atlases {
    server: AssetServer,
    layouts: HashMap<Cells, Handle<TextureAtlasLayout>>,
}

impl FromWorld for Atlases {
    fn from_world(world: &mut World) -> Self {
        use sheets::*;
        // A margin is left off each edge of a tile, so that filtering never reaches its neighbour.
        let tiles = [ground::CELLS, terrain::CELLS, objects::CELLS, quest::CELLS, events::CELLS]
            .map(|cells| (cells, [2, 2]));
        let figures = [characters::CELLS, monsters::CELLS, bosses::CELLS, mounts::CELLS, sheets::hats::CELLS];
        let pictures =
            [portraits::CELLS, goals::CELLS, lessons::CELLS, poster::CELLS, lands::CELLS, story::CELLS];
        let figures = figures.into_iter().chain(pictures).map(|cells| (cells, [0, 0]));
        // Props have solid tiles above them.
        let layouts =
            tiles.into_iter().chain(figures).chain([(scenery::CELLS, [0, 4])]).map(|(cells, margin)| {
                let margin = UVec2::from(margin);
                let rect = |index| {
                    let corner = UVec2::from(cells.corner(index));
                    URect::from_corners(corner + margin, corner + UVec2::from(cells.size) - margin)
                };
                let textures = (0..cells.columns * cells.rows).map(rect).collect();
                (cells, world.add_asset(TextureAtlasLayout { size: cells.end().into(), textures }))
            });
        Self { layouts: layouts.collect(), server: world.resource::<AssetServer>().clone() }
    }
}

impl Art {
    pub fn load(&self, path: String) -> Handle<Image> {
        self.atlases.server.load(path)
    }

    /// A cell of `image`, `width` tiles wide.
    pub fn cut(&self, image: Handle<Image>, cells: Cells, frame: Frames, width: f32) -> Sprite {
        let atlas = TextureAtlas { layout: self.atlases.layouts[&cells].clone(), index: frame.first };
        let size = UVec2::from(cells.size).as_vec2();
        Sprite { custom_size: Some(size * width / size.x), ..Sprite::from_atlas_image(image, atlas) }
    }

    pub fn cell(&self, sheet: Sheet, frame: Frames, width: f32) -> Sprite {
        let image = match sheet {
            Sheet::Objects => self.objects.clone(),
            Sheet::Quest => self.quest.clone(),
            _ => self.load(sheet.path()),
        };
        self.cut(image, sheet.cells(), frame, width)
    }

    pub fn sprite(&self, object: Frames, width: f32) -> Sprite {
        self.cell(Sheet::Objects, object, width)
    }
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

/// The frames of panels are smaller than any sheet, and are only ever drawn at about half their size.
fn finish_sheets(
    mut events: MessageReader<AssetEvent<Image>>,
    server: Res<AssetServer>,
    mut images: ResMut<Assets<Image>>,
) {
    for event in events.read() {
        if let &AssetEvent::Added { id } = event
            && server.get_path(id).is_some()
            && let Some(image) = images.get_mut_untracked(id).filter(|image| image.width() > 256)
        {
            add_mipmaps(image);
        }
    }
}

/// Sprites are usually drawn at under half their size, where outlines would shimmer without these.
pub fn add_mipmaps(image: &mut Image) {
    let (mut size, mut start) = (image.size(), 0);
    let Some(data) = &mut image.data else { return };
    data.reserve_exact(data.len() / 3);
    for _ in 0..SMALLER_COPIES {
        let end = data.len();
        data.resize(end + 4 * (size / 2).element_product() as usize, 0);
        let (larger, smaller) = data[start..].split_at_mut(end - start);
        halve(larger.as_chunks().0, size.x as usize, smaller.as_chunks_mut().0);
        (size, start) = (size / 2, end);
    }
    image.texture_descriptor.mip_level_count = SMALLER_COPIES + 1;
    image.asset_usage = RenderAssetUsages::RENDER_WORLD;
}

fn halve(pixels: &[[u8; 4]], width: usize, halved: &mut [[u8; 4]]) {
    for (rows, row) in pixels.chunks_exact(2 * width).zip(halved.chunks_exact_mut(width / 2)) {
        let pairs = rows[..width].as_chunks().0.iter().zip(rows[width..].as_chunks().0);
        for (pixel, (&[a, b], &[c, d])) in row.iter_mut().zip(pairs) {
            // Most of a sheet is clear or of one colour.
            *pixel = if [b, c, d] == [a; 3] { a } else { average([a, b, c, d]) };
        }
    }
}

/// Colours are weighted by opacity, or the clear pixels round a sprite would darken its edge.
fn average(quad: [[u8; 4]; 4]) -> [u8; 4] {
    let opacity: u32 = quad.iter().map(|pixel| u32::from(pixel[3])).sum();
    let weighted = |index: usize| quad.iter().map(move |pixel| u32::from(pixel[index]) * u32::from(pixel[3]));
    let channel = |index| (weighted(index).sum::<u32>() / opacity.max(1)) as u8;
    [channel(0), channel(1), channel(2), (opacity / 4) as u8]
}

fn give_up() {
    panic!(
        "a picture or sound in assets/ cannot be loaded; restore it, or delete it to use the built-in copy"
    );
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

#[test]
fn mipmaps_drop_an_odd_edge_and_take_no_colour_from_clear_pixels() {
    let stripes = (0..11 * 9).map(|nth| if nth % 11 % 2 == 0 { [200, 100, 50, 255] } else { [0; 4] });
    let mut image = texture(11, 9, 1, stripes.flatten().collect());
    add_mipmaps(&mut image);
    assert_eq!(image.data.unwrap()[4 * 11 * 9..], [200, 100, 50, 127].repeat(5 * 4 + 2 * 2 + 1));
}
