//! The mark on a tile where a level's event is about to put something, with a faint likeness of it.

use super::{Lens, Places, ThemeSheet, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::{self, Frames, Sheet, events, objects};
use crate::rules::closing::WARNING;
use crate::rules::monsters::Posture;
use crate::rules::triggers::Thing;
use crate::rules::{Dir, Ticks, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::widgets::palette::{ALARM, GOLD};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_signals, draw_signals).chain().in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Signal {
    tile: Tile,
    due: Ticks,
    part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Mark {
        is_deadly: bool,
    },
    /// With `None` it is the theme's crate.
    Likeness(Option<(Sheet, Frames)>),
}

fn parts(thing: Thing) -> [Part; 2] {
    let (likeness, is_deadly) = match thing {
        Thing::Terrain(terrain) => (sheets::standing_on_floor(terrain), false),
        Thing::Item(item) => (Some((Sheet::Objects, sheets::item(item))), false),
        Thing::LitBomb { .. } => (Some((Sheet::Objects, objects::BOMB)), true),
        Thing::Monster(breed) => (
            Some((
                Sheet::Monster(breed.kind),
                sheets::monster(breed.kind, Some(Posture::Roaming), Dir::Down),
            )),
            true,
        ),
    };
    [Part::Mark { is_deadly }, Part::Likeness(likeness)]
}

/// A wall is shown as the closing walls are.
fn reconcile_signals(
    mut commands: Commands,
    existing: Query<(Entity, &Signal)>,
    places: Places,
    lens: Res<Lens>,
) {
    let announced = places.round.triggers.announced().filter(|_| places.round.outcome.is_none());
    let shown = announced.filter(|&(thing, mark)| thing != Thing::WALL && lens.shows(mark.tile));
    let signals = shown
        .flat_map(|(thing, mark)| parts(thing).map(|part| Signal { tile: mark.tile, due: mark.due, part }));
    reconcile(&mut commands, &existing, signals);
}

fn draw_signals(
    places: Places,
    (art, theme): (Res<Art>, Res<ThemeSheet>),
    mut signals: Query<(&Signal, &mut Sprite, &mut Transform)>,
) {
    for (&Signal { tile, due, part }, mut sprite, mut transform) in &mut signals {
        let nearness = (1.0 - (due as f32 - places.now()) / WARNING as f32).clamp(0.0, 1.0);
        *sprite = match part {
            Part::Mark { is_deadly } => Sprite {
                color: if is_deadly { ALARM } else { GOLD },
                ..art.cell(Sheet::Events, events::ARRIVAL.at(places.now() as usize / 6), 1.0)
            },
            Part::Likeness(likeness) => {
                let of_theme = || theme.sprite(sheets::terrain::CELLS, sheets::terrain::CRATE, &art);
                let body = likeness.map_or_else(of_theme, |(sheet, frames)| art.cell(sheet, frames, 1.0));
                transform.scale = Vec3::splat(0.55 + 0.3 * nearness);
                Sprite { color: Color::WHITE.with_alpha(0.45 + 0.3 * nearness), ..body }
            }
        };
        transform.translation =
            centre(tile).extend(depth::DANGER + if let Part::Mark { .. } = part { 0.5 } else { 0.6 });
    }
}
