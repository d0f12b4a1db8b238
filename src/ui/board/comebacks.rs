//! The mark on a tile where someone is about to come back, with a faint likeness of them dropping onto it, and
//! the ghost of a partner who is waiting to be brought back.

use super::{Places, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::{Sheet, characters, objects, quest};
use crate::rules::lives::SIGNAL;
use crate::rules::{Seat, Settings};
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
    Ghost(Seat),
}

fn reconcile_signals(
    mut commands: Commands,
    existing: Query<(Entity, &Signal)>,
    places: Places,
    settings: Res<Settings>,
) {
    let due =
        places.players.0.iter().filter(|player| player.comeback.is_some_and(|back| back.marked.is_some()));
    let due = due.filter(|_| places.round.outcome.is_none());
    let ghosts = places.players.0.iter().filter(|player| player.ghost_at(&settings, &places.round).is_some());
    let ghosts = ghosts.filter(|_| places.round.outcome.is_none()).map(|player| Signal::Ghost(player.seat));
    reconcile(
        &mut commands,
        &existing,
        due.flat_map(|player| [Signal::Mark, Signal::Likeness].map(|of| of(player.seat))).chain(ghosts),
    );
}

fn draw_signals(places: Places, art: Res<Art>, mut signals: Query<(&Signal, &mut Sprite, &mut Transform)>) {
    for (&signal, mut sprite, mut transform) in &mut signals {
        let (Signal::Mark(seat) | Signal::Likeness(seat) | Signal::Ghost(seat)) = signal;
        let player = &places.players.0[seat];
        let (at, tile) =
            player.comeback.map_or((0, player.tile), |back| (back.at, back.marked.unwrap_or(back.near)));
        let (character, to_go) =
            (places.stage.character(seat), ((at as f32 - places.now()) / SIGNAL as f32).clamp(0.0, 1.0));
        (*sprite, transform.translation) = match signal {
            Signal::Mark(_) => {
                let mark = art.sprite(objects::RETURN_MARK.at(places.now() as usize / 6), 1.3);
                (Sprite { color: cast::colour(character), ..mark }, centre(tile).extend(depth::WARNING))
            }
            Signal::Ghost(_) => {
                let ghost = art.cell(Sheet::Quest, quest::GHOST.at(places.now() as usize / 20), 1.0);
                let place = centre(tile) + Vec2::Y * (0.2 + 0.08 * (places.now() / 14.0).sin());
                (
                    Sprite { color: cast::colour(character).mix(&Color::WHITE, 0.4), ..ghost },
                    place.extend(depth::DARKNESS + 1.0),
                )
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
