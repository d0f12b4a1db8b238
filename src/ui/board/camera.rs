//! Fitting the board to the window, following people on a large map, and shaking.

use super::{Places, centre};
use crate::game::plugin::Happened;
use crate::rules::{Event, Map, Seat, Tile};
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use crate::ui::stage::{Moment, Role, STRIP, Staging};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

/// In interface units: smaller tiles than the first cannot be played on, so the camera uses the second.
const SMALLEST_TILE: f32 = 30.0;
const FOLLOWING_TILE: f32 = 48.0;
const LARGEST_TILE: f32 = 160.0;
/// Tiles kept in view round the people being followed.
const ELBOW_ROOM: f32 = 5.0;
/// Tiles in view when a blast is shown again.
const CLOSE_UP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>();
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, UiPickingCamera))
    });
    app.add_systems(Update, (frame_board, shake, place_camera).chain().in_set(Frame::Aim));
}

/// How the world maps to the window, in physical pixels.
#[derive(Resource, Default)]
pub struct Lens {
    pub tile_pixels: f32,
    /// Where the centre of tile [0, 0] is.
    origin: Vec2,
    pixels_per_unit: f32,
    /// The part of the world beside the sidebar, while it is not all of the map.
    pub following: Option<Rect>,
    /// The part of the world that no bar covers.
    pub view: Rect,
    /// In pixels.
    window: Vec2,
    /// From 0 to 1.
    shake: f32,
}

impl Lens {
    pub fn to_interface(&self, world: Vec2) -> Vec2 {
        (self.origin + world * Vec2::new(1.0, -1.0) * self.tile_pixels) / self.pixels_per_unit
    }

    /// `pixel` is physical.
    pub fn to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) * Vec2::new(1.0, -1.0) / self.tile_pixels
    }

    /// Whether any of the tile may be in the window. On a vast map, most need no sprite.
    pub fn shows(&self, tile: Tile) -> bool {
        let window = Rect::from_corners(self.to_world(Vec2::ZERO), self.to_world(self.window));
        window.inflate(2.0).contains(centre(tile))
    }

    /// Whether zooming in would change nothing.
    pub fn is_closest(&self) -> bool {
        self.tile_pixels >= (LARGEST_TILE * self.pixels_per_unit).floor()
    }
}

/// The people who are in the round, unless it is waiting to be looked over.
fn subjects(places: &Places, staging: &Staging) -> Option<Rect> {
    let is_followed =
        staging.role == Role::Live && !matches!(staging.moment, Moment::Preview | Moment::Again(_));
    let place = |seat: Seat| {
        places.players.0[seat].comeback.and_then(|back| back.marked).map_or(places.of(seat), centre)
    };
    let people = places.stage.people().filter(|&seat| is_followed && places.players.0[seat].is_in());
    people
        .map(|seat| Rect::from_center_half_size(place(seat), Vec2::splat(ELBOW_ROOM)))
        .reduce(|all, one| all.union(one))
}

fn frame_board(
    window: Single<&Window>,
    scale: Res<UiScale>,
    staging: Res<Staging>,
    map: Res<Map>,
    places: Places,
    mut lens: ResMut<Lens>,
) {
    let unit = scale.0 * window.scale_factor();
    let mut area = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    let [left, top, right] = staging.margins();
    area.min += Vec2::new(left, top) * unit;
    area.max -= Vec2::new(right, staging.foot) * unit;
    let framing = if let Role::Sketch(framing) = staging.role { Some(framing) } else { None };
    let board = Rect::from_corners(
        Vec2::new(-0.5, 0.5),
        centre(Tile::new(map.cells.width(), map.cells.height())) + Vec2::new(-0.5, 0.5),
    );
    // Painting a gap in the edge adds a border, which must not move the board under the brush.
    let board = board.inflate(if framing.is_some() { 0.4 } else { places.stage.border.into() });
    if staging.role == Role::Live {
        // A banner may lie over the bottom wall, and no further.
        area.max.y -= (STRIP * unit - (area.size() / board.size()).min_element()).max(0.0);
    }
    // A window can be smaller than its bars, down to nothing at all.
    area.max = area.max.max(area.min + 1.0);
    let fits = area.size() / board.size();
    let whole = if staging.role == Role::Backdrop {
        fits.max_element().ceil().min(LARGEST_TILE * unit)
    } else {
        fits.min_element().min(LARGEST_TILE * unit)
    };
    let followed = subjects(&places, &staging).filter(|_| whole < SMALLEST_TILE * unit);
    let wanted = followed.map_or(whole, |bounds| {
        (area.size() / bounds.size()).min_element().clamp(whole, FOLLOWING_TILE * unit)
    });
    let close_up = if let Moment::Again(tile) = staging.moment { Some(centre(tile)) } else { None };
    let wanted = close_up.map_or(wanted, |_| (area.size().min_element() / CLOSE_UP).max(whole));
    let wanted = framing.map_or(wanted, |framing| (whole * framing.zoom).min(LARGEST_TILE * unit));
    // Whole pixels keep every tile alike, until they are too small for it to matter.
    let tile_pixels = if wanted >= 8.0 { wanted.floor() } else { wanted.max(0.1) };
    let in_view = area.size() / tile_pixels;
    let slack = ((board.size() - in_view) / 2.0).max(Vec2::ZERO);
    let subject = close_up.or(followed.map(|bounds| bounds.center()));
    let subject = subject.or(framing.map(|framing| framing.centre)).unwrap_or(board.center());
    let focus = board.center() + (subject - board.center()).clamp(-slack, slack);
    let corner = area.center() - (focus * Vec2::new(1.0, -1.0) + 0.5) * tile_pixels;
    let view = Rect::from_center_size(focus, in_view);
    *lens = Lens {
        tile_pixels,
        origin: corner.round() + tile_pixels / 2.0,
        pixels_per_unit: unit,
        // With no more than the outer wall out of sight, there is nothing to follow anyone for.
        following: followed.map(|_| view).filter(|_| slack.max_element() > 0.5),
        view,
        window: window.physical_size().as_vec2(),
        shake: lens.shake,
    };
}

fn shake(
    mut happened: MessageReader<Happened>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    staging: Res<Staging>,
    mut lens: ResMut<Lens>,
) {
    let is_felt = |tile| lens.following.is_none_or(|view| view.contains(centre(tile)));
    let is_jolt = |event: Event| match event {
        Event::Exploded { tile, .. } | Event::Enraged { tile } => is_felt(tile),
        Event::Struck { kind, tile } | Event::MonsterDied { kind, tile, .. } => {
            kind.is_boss() && is_felt(tile)
        }
        _ => false,
    };
    let blasts = happened.read().filter(|Happened(event)| is_jolt(*event)).count();
    let strength = (lens.shake - 3.5 * time.delta_secs()).max(0.0) + 0.55 * blasts as f32;
    lens.shake = if preferences.shake && staging.role != Role::Backdrop { strength.min(1.0) } else { 0.0 };
    let wobble =
        Vec2::new((time.elapsed_secs_wrapped() * 83.0).sin(), (time.elapsed_secs_wrapped() * 61.0).cos());
    let jolt = (wobble * lens.shake.powi(2) * lens.tile_pixels * 0.08).round();
    lens.origin += jolt;
}

fn place_camera(
    lens: Res<Lens>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = (window.physical_size().as_vec2() / 2.0 - lens.origin) / lens.tile_pixels;
    transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / lens.tile_pixels;
    }
}
