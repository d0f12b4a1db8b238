//! The mark on a tile where someone is about to come back, with a faint likeness of them dropping onto it.

use super::{Places, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::{Sheet, characters, objects};
use crate::rules::Seat;
use crate::rules::lives::{Comeback, SIGNAL};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::cast;
use bevy::prelude::*;

/// In tiles.
const DROP: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_signals, draw_signals).chain().in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
enum Signal {
    Mark(Seat),
    Likeness(Seat),
}

fn reconcile_signals(mut commands: Commands, existing: Query<(Entity, &Signal)>, places: Places) {
    let due =
        places.players.0.iter().filter(|player| player.comeback.is_some_and(|back| back.marked.is_some()));
    let due = due.filter(|_| places.round.outcome.is_none());
    reconcile(
        &mut commands,
        &existing,
        due.flat_map(|player| [Signal::Mark, Signal::Likeness].map(|of| of(player.seat))),
    );
}

fn draw_signals(places: Places, art: Res<Art>, mut signals: Query<(&Signal, &mut Sprite, &mut Transform)>) {
    for (&signal, mut sprite, mut transform) in &mut signals {
        let (Signal::Mark(seat) | Signal::Likeness(seat)) = signal;
        let Some(Comeback { at, marked: Some(tile), .. }) = places.players.0[seat].comeback else { continue };
        let (character, to_go) =
            (places.stage.character(seat), ((at as f32 - places.now()) / SIGNAL as f32).clamp(0.0, 1.0));
        (*sprite, transform.translation) = match signal {
            Signal::Mark(_) => {
                let mark = art.sprite(objects::RETURN_MARK.at(places.now() as usize / 6), 1.3);
                (Sprite { color: cast::colour(character), ..mark }, centre(tile).extend(depth::WARNING))
            }
            Signal::Likeness(_) => {
                let body = art.cell(Sheet::Character(character), characters::IDLE_DOWN, 1.0);
                let place = centre(tile) + Vec2::Y * (0.3 + DROP * to_go * to_go);
                (
                    Sprite { color: Color::WHITE.with_alpha(0.6 * (1.0 - to_go)), ..body },
                    place.extend(depth::AIRBORNE),
                )
            }
        };
    }
}
