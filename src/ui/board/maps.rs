//! Small pictures of a whole map: the minimap, and the set-up page's preview.

use super::particles::CRATE_COLOURS;
use super::{Lens, Places};
use crate::picture::Painter;
use crate::rules::{Map, Terrain};
use crate::ui::Frame;
use crate::ui::art::{Canvases, texture};
use crate::ui::element::{Element, INK, PAPER, Picture, RAISED, column, picture, portrait};
use crate::ui::layers::{Layer, Layers};
use crate::ui::pages::Shelf;
use bevy::image::ImageSampler;
use bevy::prelude::*;

const MINIMAP: f32 = 190.0;
const PREVIEW: f32 = 430.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_minimap, paint_preview.run_if(resource_exists::<Shelf>)).in_set(Frame::Draw),
    );
}

fn show_minimap(
    lens: Res<Lens>,
    map: Res<Map>,
    places: Places,
    canvases: Res<Canvases>,
    mut images: ResMut<Assets<Image>>,
    mut layers: ResMut<Layers>,
    mut painted: Local<Map>,
) -> Result {
    let Some(view) = lens.following else { return Ok(()) };
    let tiles = Vec2::new(map.cells.width().into(), map.cells.height().into());
    if *painted != *map {
        painted.clone_from(&map);
        let [floor, crates, wall] =
            [RAISED.lighter(0.22), CRATE_COLOURS[places.stage.labels.theme as usize], INK]
                .map(|colour| colour.to_srgba().to_u8_array());
        let pixels = map.cells.values().iter().flat_map(|cell| match cell.terrain {
            Terrain::Floor => floor,
            Terrain::Crate => crates,
            Terrain::Wall => wall,
        });
        let sampler = if tiles.max_element() < MINIMAP / 2.0 {
            ImageSampler::nearest()
        } else {
            ImageSampler::linear()
        };
        images.insert(
            &canvases.minimap,
            Image { sampler, ..texture(tiles.x as u32, tiles.y as u32, 1, pixels.collect()) },
        )?;
    }
    let scale = MINIMAP / tiles.max_element();
    let spot = |world: Vec2| ((Vec2::new(world.x, -world.y) + 0.5) * scale).clamp(Vec2::ZERO, tiles * scale);
    let seen = Rect::from_corners(spot(view.min), spot(view.max));
    let frame = Element::default().at(seen.min).size(seen.width(), seen.height()).edge(PAPER, 1.5);
    let faces = places
        .players
        .0
        .iter()
        .filter(|player| player.is_alive())
        .map(|player| portrait(player.seat, 20.0).at(spot(places.of(player.seat)) - 10.0));
    let minimap = column(0.0)
        .edge(INK, 4.0)
        .with(picture(Picture::Minimap, tiles.x * scale, tiles.y * scale).with(frame).with_all(faces));
    // It keeps out of the way of whoever is in its corner.
    let is_crowded = places.stage.people().any(|seat| (places.of(seat) - view.max).abs().max_element() < 7.0);
    let corner = |node: &mut Node| {
        (node.align_items, node.justify_content) =
            (AlignItems::End, if is_crowded { JustifyContent::End } else { JustifyContent::Start })
    };
    layers.show(Layer::Minimap, column(0.0).covering(0.0).pad(10.0, 10.0).styled(corner).with(minimap));
    Ok(())
}

fn paint_preview(
    shelf: Res<Shelf>,
    scale: Res<UiScale>,
    canvases: Res<Canvases>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Option<(Map, crate::level::Theme, u32)>>,
) -> Result {
    let (Ok(level), (map, _)) = (&shelf.level, &shelf.sample) else { return Ok(()) };
    let tile_size = (PREVIEW * scale.0 * 1.5 / f32::from(map.cells.width().max(map.cells.height())))
        .clamp(2.0, 128.0) as u32;
    if painted.as_ref().is_none_or(|(old, theme, size)| (old, *theme, *size) != (map, level.theme, tile_size))
    {
        *painted = Some((map.clone(), level.theme, tile_size));
        let picture = Painter::default().paint(map, level.theme, &[], &[], tile_size)?;
        images
            .insert(&canvases.preview, texture(picture.width(), picture.height(), 1, picture.into_raw()))?;
    }
    Ok(())
}
