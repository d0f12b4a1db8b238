//! Darkness: a dim copy of the floor plan, laid over everything on the tiles that the people cannot see.
//! Nothing else on the board has to know what is hidden.

use super::terrain::{Built, cut_tiles, framed, slot, tile_map};
use super::{Places, ThemeSheet, centre, depth};
use crate::game::plugin::Parts;
use crate::level::Theme;
use crate::picture::sheets::{self, Frames, Scenery, Sheet, quest};
use crate::picture::{cut, decode};
use crate::rules::{Ground, Map, Player, Sight, Terrain, Tile};
use crate::ui::base::Frame;
use crate::ui::stage::Stage;
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunkTileData};
use image::{Pixel, Rgba, RgbaImage, imageops};
use std::collections::hash_map::{Entry, HashMap};

const NIGHT: Color = Color::srgb(0.07, 0.07, 0.15);
/// In the snow and by the sea it is weather that hides things. Each is laid over the plan, which shows through.
const SNOW: Rgba<u8> = Rgba([240, 246, 255, 214]);
const FOG: Rgba<u8> = Rgba([176, 190, 198, 214]);
/// How dark the last lit tile gets, and over how many tiles the light fails.
const DUSK: f32 = 0.8;
const TWILIGHT: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Light>();
    app.add_systems(Update, find_light.in_set(Frame::Populate));
    app.add_systems(
        Update,
        (spawn_layer, choose_tiles).chain().in_set(Frame::Draw).after(super::terrain::spawn_tile_map),
    );
}

/// What the people at this window can see, together.
#[derive(Resource, Default)]
pub struct Light(Option<Sight>);

impl Light {
    pub fn shows(&self, tile: Tile) -> bool {
        self.0.as_ref().is_none_or(|sight| sight.shows(tile))
    }
}

/// It goes when the terrain under it is built again. These are its tiles, after the theme's solid ones.
#[derive(Component)]
struct Layer(Vec<(Sheet, Frames)>);

/// With no person in the round, it is seen through everyone's eyes.
fn is_watching(player: &Player, parts: &Parts, stage: &Stage) -> bool {
    let people = || stage.people().filter_map(|seat| parts.players.0.get(seat));
    let is_anyone_in = people().any(|person| parts.players.sides_in().any(|side| side == person.side));
    !is_anyone_in || people().any(|person| person.side == player.side)
}

/// The lights come on when the round is over.
fn find_light(parts: Parts, stage: Res<Stage>, mut light: ResMut<Light>) {
    let sight = Sight::of(parts.view(), |player| is_watching(player, &parts, &stage));
    light.0 = sight.filter(|_| parts.round.outcome.is_none());
}

/// What the plan shows over a tile's floor.
fn landmark(
    terrain: Terrain,
    ground: Ground,
    scenery: Scenery,
    is_exit_open: bool,
) -> Option<(Sheet, Frames)> {
    match (terrain, ground) {
        (Terrain::Floor, Ground::Exit) => {
            Some((Sheet::Quest, if is_exit_open { quest::EXIT_OPEN } else { quest::EXIT_SHUT }))
        }
        (Terrain::Floor, _) => scenery.ground(ground, false),
        _ => sheets::standing_on_floor(terrain),
    }
}

fn all_landmarks(scenery: Scenery) -> Vec<(Sheet, Frames)> {
    let on_floor = Ground::all().iter().map(|&ground| landmark(Terrain::Floor, ground, scenery, false));
    let standing = Terrain::ALL.iter().map(|&terrain| landmark(terrain, Ground::Exit, scenery, true));
    on_floor.chain(standing).flatten().collect()
}

fn spawn_layer(
    mut commands: Commands,
    terrain: Single<(Entity, &Built)>,
    layer: Option<Single<Entity, With<Layer>>>,
    (light, theme, parts): (Res<Light>, Res<ThemeSheet>, Parts),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (terrain, built) = *terrain;
    match layer {
        Some(layer) if light.0.is_none() => commands.entity(*layer).despawn(),
        None if light.0.is_some() => {
            let landmarks = all_landmarks(Scenery::new(built.theme, &parts.settings));
            let chunk = tile_map(built, cells(&landmarks, built, &theme)?, AlphaMode2d::Blend, &mut images);
            let place = Transform::from_xyz(0.0, 0.0, depth::DARKNESS);
            commands.spawn((Name::new("Darkness"), Layer(landmarks), chunk, place, ChildOf(terrain)));
        }
        _ => {}
    }
    Ok(())
}

fn weather(theme: Theme) -> Option<Rgba<u8>> {
    match theme {
        Theme::Frost => Some(SNOW),
        Theme::Harbour => Some(FOG),
        Theme::Garden | Theme::Desert | Theme::Foundry => None,
    }
}

fn cells(landmarks: &[(Sheet, Frames)], built: &Built, theme: &ThemeSheet) -> Result<Vec<RgbaImage>> {
    let mut cells = cut_tiles(built, &theme.pixels, sheets::terrain::CELLS, 0..sheets::SOLID_TILES);
    let mut decoded = HashMap::new();
    for &(sheet, frames) in landmarks {
        let pixels: &RgbaImage = match (sheet, decoded.entry(sheet)) {
            (Sheet::Theme(_), _) => &theme.pixels,
            (_, Entry::Occupied(known)) => known.into_mut(),
            (_, Entry::Vacant(new)) => new.insert(decode(sheet)?),
        };
        let mut cell = cells[sheets::terrain::FLOOR.first].clone();
        imageops::overlay(&mut cell, &cut(pixels, sheet.cells(), frames.first, built.tile_pixels), 0, 0);
        cells.push(cell);
    }
    if let Some(weather) = weather(built.theme) {
        cells.iter_mut().flat_map(|cell| cell.pixels_mut()).for_each(|pixel| pixel.blend(&weather));
    }
    Ok(cells)
}

fn choose_tiles(
    layer: Single<(&Layer, &mut TilemapChunkTileData)>,
    built: Single<&Built>,
    (light, parts, places): (Res<Light>, Parts, Places),
) {
    let ((Layer(landmarks), mut data), map): (_, &Map) = (layer.into_inner(), &parts.map);
    let (framed, scenery) = (framed(map, &built), Scenery::new(built.theme, &parts.settings));
    let eyes = parts
        .players
        .0
        .iter()
        .filter(|player| player.is_alive() && is_watching(player, &parts, &places.stage));
    let eyes = Vec::from_iter(eyes.map(|player| places.of(player.seat)));
    // The rules light whole tiles. Fading by the eyes' true places keeps the edge from jumping a tile at a time.
    let dusk = |tile: Tile| {
        let nearest = eyes.iter().map(|eye| eye.distance(centre(tile))).fold(f32::MAX, f32::min);
        let is_by_fire = || {
            tile.neighbours()
                .into_iter()
                .chain([tile])
                .any(|near| map.cells.contains(near) && parts.flames.burns(near))
        };
        let fading = ((nearest - f32::from(parts.settings.sight) - 0.5) / TWILIGHT + 1.0).clamp(0.0, 1.0);
        if fading > 0.0 && is_by_fire() { 0.0 } else { DUSK * fading }
    };
    let tint = if weather(built.theme).is_some() { Color::WHITE } else { NIGHT };
    for place in framed.cells.tiles() {
        let tile = Tile::new(place.x - built.border, place.y - built.border);
        let landmark = landmark(map.terrain(tile), map.ground(tile), scenery, parts.round.is_exit_open);
        let own =
            landmarks.iter().position(|&known| Some(known) == landmark).map(|nth| sheets::SOLID_TILES + nth);
        let cell = own.unwrap_or_else(|| sheets::terrain_cell(&framed, place));
        let inside =
            Tile::new(tile.x.clamp(0, map.cells.width() - 1), tile.y.clamp(0, map.cells.height() - 1));
        let color = tint.with_alpha(if light.shows(inside) { dusk(tile) } else { 1.0 });
        data[slot(&built, tile)] = Some(TileData { color, ..TileData::from_tileset_index(cell as u16) });
    }
}
