//! The frame round the selection.

use super::{Editor, SCREEN};
use crate::game::entities::reconcile;
use crate::level::editing::Area;
use crate::ui::base::Frame;
use crate::ui::board::{Lens, centre, depth};
use crate::ui::widgets::palette::{GOLD, INK};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let is_shown = in_state(SCREEN).and_then(resource_exists::<Lens>);
    app.add_observer(dress_outline);
    app.add_systems(Update, reconcile_outline.in_set(Frame::Draw).run_if(is_shown));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Outline {
    area: Area,
    /// It is made again at each zoom, so that it never gets too thin to see.
    tile_pixels: u32,
}

fn reconcile_outline(
    mut commands: Commands,
    existing: Query<(Entity, &Outline)>,
    (editor, lens): (Res<Editor>, Res<Lens>),
) {
    let outline = editor.outlined().map(|area| Outline { area, tile_pixels: lens.tile_pixels as u32 });
    reconcile(&mut commands, &existing, outline.into_iter());
}

fn dress_outline(
    added: On<Add, Outline>,
    outlines: Query<&Outline>,
    lens: Res<Lens>,
    mut commands: Commands,
) -> Result {
    let area = outlines.get(added.entity)?.area;
    let rect = Rect::from_corners(centre(area.top_left), centre(area.bottom_right)).inflate(0.5);
    commands.entity(added.entity).insert((
        Sprite::from_color(GOLD.with_alpha(0.12), rect.size()),
        Transform::from_translation(rect.center().extend(depth::PARTICLE)),
        DespawnOnExit(SCREEN),
        frame(rect.size(), (2.0 / lens.tile_pixels).max(0.07), GOLD),
    ));
    Ok(())
}

/// Four edges as children, each in a dark border so that it shows on any floor.
pub fn frame(size: Vec2, width: f32, colour: Color) -> impl Bundle {
    let edges =
        [(INK, 2.2 * width, 0.01), (colour, width, 0.02)].into_iter().flat_map(move |(colour, width, z)| {
            [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|side| {
                let edge = Sprite::from_color(colour, side.perp().abs() * size + width);
                (edge, Transform::from_translation((side * size / 2.0).extend(z)))
            })
        });
    Children::spawn(SpawnIter(edges))
}
