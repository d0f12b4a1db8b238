//! The whole map in a corner, while the camera shows only part of it.

use super::{place, visible_if};
use crate::picture::sheets::objects;
use crate::rules::{Ground, MAX_SEATS, Map, Seat, Terrain};
use crate::ui::art::texture;
use crate::ui::base::{Frame, Screen};
use crate::ui::board::{BARREL_RED, IRON, Lens, Light, Places, centre, crate_colour};
use crate::ui::widgets::palette::{INK, PAPER, RAISED};
use crate::ui::widgets::{Block, Layer, Layout, Show, column, each, icon, overlay, portrait};
use bevy::image::ImageSampler;
use bevy::prelude::*;

const SIDE: f32 = 190.0;
const FACE: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LOADED), spawn_minimap);
    app.add_systems(Update, (choose_corner, (paint_map, place_marks).run_if(is_needed)).in_set(Frame::Draw));
}

#[derive(Component)]
struct Corner;

/// The map as it was last painted.
#[derive(Component, Default)]
struct Painted(Map);

#[derive(Component)]
enum Mark {
    View,
    Face(Seat),
    Crown,
}

fn is_needed(lens: Res<Lens>) -> bool {
    lens.following.is_some()
}

fn size_in_tiles(map: &Map) -> Vec2 {
    Vec2::new(map.cells.width().into(), map.cells.height().into())
}

fn spawn_minimap(mut commands: Commands) {
    let view = (Mark::View, Block::default().at(Vec2::ZERO).edge(PAPER, 1.5));
    let faces = each((0..MAX_SEATS).map(|seat| (Mark::Face(seat), Block::default().at(Vec2::ZERO))));
    let crown = (Mark::Crown, Block::default().at(Vec2::ZERO), children![icon(objects::CROWN, FACE)]);
    let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
    let picture = (Painted::default(), image, Children::spawn((Spawn(view), faces, Spawn(crown))));
    commands.spawn((
        Name::new("Minimap"),
        Corner,
        overlay(0.0).pad(10.0, 10.0).aligned(AlignItems::End),
        Layer::Minimap.index(),
        Visibility::Hidden,
        children![(column(0.0).edge(INK, 4.0), children![picture])],
    ));
}

/// It keeps out of the way of whoever is in its corner.
fn choose_corner(
    lens: Res<Lens>,
    places: Places,
    corner: Single<(&mut Node, &mut Visibility), With<Corner>>,
) {
    let (node, mut visibility) = corner.into_inner();
    visibility.set_if_neq(visible_if(lens.following.is_some()));
    let Some(view) = lens.following else { return };
    let is_crowded = places.stage.people().any(|seat| (places.of(seat) - view.max).abs().max_element() < 7.0);
    let end = if is_crowded { JustifyContent::End } else { JustifyContent::Start };
    node.map_unchanged(|node| &mut node.justify_content).set_if_neq(end);
}

fn paint_map(
    map: Res<Map>,
    places: Places,
    picture: Single<(&mut Painted, &mut ImageNode, &mut Node)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut painted, mut image, mut node) = picture.into_inner();
    if painted.0 == *map {
        return;
    }
    painted.0.clone_from(&map);
    let colour = |tile| match (map.terrain(tile), map.ground(tile)) {
        (Terrain::Wall, _) => INK,
        (Terrain::Gate, _) => IRON,
        (Terrain::Crate | Terrain::Strongbox, _) => crate_colour(places.stage.labels.theme),
        (Terrain::Barrel, _) => BARREL_RED,
        (Terrain::Floor, Ground::Plain | Ground::Throne) => RAISED.lighter(0.22),
        (Terrain::Floor, Ground::Ice) => Color::srgb_u8(0xc4, 0xf0, 0xff),
        (Terrain::Floor, Ground::Belt(_)) => Color::srgb_u8(0x70, 0x74, 0x80),
        (Terrain::Floor, Ground::Warp(_)) => Color::srgb_u8(0xe0, 0x60, 0xff),
        (Terrain::Floor, Ground::Exit) => Color::srgb_u8(0x3c, 0xff, 0x6b),
        (Terrain::Floor, Ground::Pit) => Color::srgb_u8(0x1c, 0x4a, 0x8c),
    };
    let pixels = map.cells.tiles().flat_map(|tile| colour(tile).to_srgba().to_u8_array());
    let tiles = size_in_tiles(&map);
    let sampler =
        if tiles.max_element() < SIDE / 2.0 { ImageSampler::nearest() } else { ImageSampler::linear() };
    image.image =
        images.add(Image { sampler, ..texture(tiles.x as u32, tiles.y as u32, 1, pixels.collect()) });
    [node.width, node.height] = (tiles * SIDE / tiles.max_element()).to_array().map(px);
}

fn place_marks(
    lens: Res<Lens>,
    (map, light): (Res<Map>, Res<Light>),
    places: Places,
    mut marks: Query<(Entity, &Mark, &mut Node, &mut Visibility)>,
    mut commands: Commands,
) {
    let tiles = size_in_tiles(&map);
    let spot = |world: Vec2| {
        (Vec2::new(world.x, -world.y) + 0.5).clamp(Vec2::ZERO, tiles) * SIDE / tiles.max_element()
    };
    for (entity, mark, mut node, mut visibility) in &mut marks {
        match *mark {
            Mark::View => {
                let view = lens.following.unwrap_or_default();
                let seen = Rect::from_corners(spot(view.min), spot(view.max));
                (node.width, node.height) = (px(seen.width()), px(seen.height()));
                place(node, seen.min);
            }
            Mark::Crown => {
                let worn = places
                    .players
                    .crown_wearer()
                    .filter(|wearer| light.shows(wearer.tile))
                    .map(|wearer| places.of(wearer.seat));
                let at = places.round.crown.filter(|&tile| light.shows(tile)).map(centre).or(worn);
                visibility.set_if_neq(visible_if(at.is_some()));
                at.into_iter().for_each(|at| place(node.reborrow(), spot(at) - Vec2::new(0.5, 1.0) * FACE));
            }
            Mark::Face(seat) => {
                let is_seen = places
                    .players
                    .0
                    .get(seat)
                    .is_some_and(|player| player.is_alive() && light.shows(player.tile));
                visibility.set_if_neq(visible_if(is_seen));
                if is_seen {
                    let character = places.stage.character(seat);
                    commands
                        .entity(entity)
                        .show(character, |&face, parent| _ = parent.spawn(portrait(face, FACE)));
                    place(node, spot(places.of(seat)) - FACE / 2.0);
                }
            }
        }
    }
}
