//! Exits, and the arrow that points them out before a round.

use super::{Places, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::{Sheet, objects, quest};
use crate::rules::{Map, SECOND, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::stage::Staging;
use bevy::prelude::*;

const EXIT_GREEN: Color = Color::srgb_u8(0x3c, 0xff, 0x6b);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_exits.in_set(Frame::Populate), draw_exits.in_set(Frame::Draw)));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
enum Exit {
    Door(Tile),
    Arrow(Tile),
}

fn reconcile_exits(
    mut commands: Commands,
    existing: Query<(Entity, &Exit)>,
    (map, staging, places): (Res<Map>, Res<Staging>, Places),
) {
    let exits = map.grounds.exits().iter().copied().filter(|&tile| map.is_floor(tile));
    let is_pointed_out =
        staging.has_sidebar() && places.round.goal.tasks().exit && places.round.tick < SECOND;
    let arrows = exits.clone().filter(|_| is_pointed_out).map(Exit::Arrow);
    reconcile(&mut commands, &existing, exits.map(Exit::Door).chain(arrows));
}

fn draw_exits(
    places: Places,
    (art, time): (Res<Art>, Res<Time>),
    mut exits: Query<(&Exit, &mut Sprite, &mut Transform)>,
) {
    for (&exit, mut sprite, mut transform) in &mut exits {
        (*sprite, transform.translation) = match exit {
            Exit::Door(tile) => {
                let open = quest::EXIT_OPEN.at(places.now() as usize / 10);
                let frame = if places.round.is_exit_open { open } else { quest::EXIT_SHUT };
                (art.cell(Sheet::Quest, frame, 1.0), centre(tile).extend(depth::GROUND + 0.1))
            }
            Exit::Arrow(tile) => {
                let height = 0.9 + 0.15 * (time.elapsed_secs_wrapped() * 7.0).sin();
                let arrow = Sprite { color: EXIT_GREEN, ..art.sprite(objects::ARROW, 0.9) };
                (arrow, (centre(tile) + Vec2::Y * height).extend(depth::DARKNESS + 1.0))
            }
        };
    }
}
