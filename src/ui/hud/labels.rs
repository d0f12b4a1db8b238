//! What follows a player round the board: "you" at the start, a bot's intent, a face on a vast map.

use super::place;
use crate::ai::Intent;
use crate::game::Bots;
use crate::language::tr;
use crate::level::Character;
use crate::rules::{MAX_SEATS, SECOND, Seat};
use crate::ui::base::Frame;
use crate::ui::board::{Lens, Light, Places, RoutesShown};
use crate::ui::cast;
use crate::ui::stage::{Moment, Role, Staging};
use crate::ui::widgets::palette::INK;
use crate::ui::widgets::{Block, Layer, Layout, Show, column, fitted, portrait, row};
use bevy::prelude::*;

/// On tiles smaller than this the figures are lost, so each gets a face of a readable size.
const TINY_TILE: f32 = 12.0;
const FACE: f32 = 26.0;
const TAG_HEIGHT: f32 = 28.0;

pub fn plugin(app: &mut App) {
    for seat in 0..MAX_SEATS {
        app.world_mut().spawn((
            Name::new("Label"),
            Follower(seat),
            Block::default().at(Vec2::ZERO),
            Layer::Labels.index(),
        ));
    }
    app.add_systems(Update, follow_players.in_set(Frame::Draw));
}

/// A point at a player's feet, where a label cannot leave the window or hide the figure.
#[derive(Component)]
struct Follower(Seat);

#[derive(PartialEq)]
struct Facts {
    character: Character,
    tag: Option<(String, f32)>,
    has_face: bool,
}

fn follow_players(
    mut commands: Commands,
    (lens, places, staging): (Res<Lens>, Places, Res<Staging>),
    (bots, routes, light): (Res<Bots>, Res<RoutesShown>, Res<Light>),
    mut followers: Query<(Entity, &Follower, &mut Node)>,
) {
    let people = &places.stage.labels.people;
    let is_starting = places.round.tick < SECOND || staging.moment == Moment::Countdown;
    let is_tiny = lens.to_interface(Vec2::X).x - lens.to_interface(Vec2::ZERO).x < TINY_TILE;
    for (entity, &Follower(seat), node) in &mut followers {
        let player = places
            .players
            .0
            .get(seat)
            .filter(|player| staging.role == Role::Live && light.shows(player.tile));
        let tag = player.and_then(|player| {
            if people.contains(&seat) || places.stage.link_labels.contains_key(&seat) {
                let name = &places.stage.labels.cast[seat].name;
                return is_starting
                    .then(|| (if *people == [seat] { tr!("hud-you") } else { name.clone() }, 18.0));
            }
            let (_, bot) =
                bots.0.iter().find(|(theirs, _)| *theirs == seat && routes.0 && player.is_active())?;
            Some((intent_label(bot.intent()?), 14.0))
        });
        let has_face = player.is_some_and(|player| is_tiny && player.is_alive());
        if tag.is_some() || has_face {
            // Partners start on one tile, so each one's tag goes under the last.
            let earlier =
                places.players.0[..seat].iter().filter(|other| other.tile == places.players.0[seat].tile);
            let below = if has_face { 0.0 } else { TAG_HEIGHT * earlier.count() as f32 };
            place(node, lens.to_interface(places.of(seat) - Vec2::Y * 0.45) + Vec2::Y * below);
        }
        commands.entity(entity).show(Facts { character: places.stage.character(seat), tag, has_face }, build);
    }
}

fn build(&Facts { character, ref tag, has_face }: &Facts, parent: &mut ChildSpawner) {
    if has_face {
        parent.spawn(portrait(character, FACE).at(Vec2::splat(-FACE / 2.0)));
    }
    if let Some((words, size)) = tag {
        let tag = row(0.0).pad(7.0, 1.0).fill(cast::colour(character)).edge(INK, 2.0).round(9.0);
        let line = column(0.0).width(160.0).centred().at(Vec2::X * -80.0);
        parent.spawn((line, children![(tag, children![fitted(words, *size, 140.0).tint(INK)])]));
    }
}

fn intent_label(intent: Intent) -> String {
    match intent {
        Intent::Wait => tr!("intent-wait"),
        Intent::Flee => tr!("intent-flee"),
        Intent::Dig => tr!("intent-dig"),
        Intent::Collect => tr!("intent-collect"),
        Intent::Hunt => tr!("intent-hunt"),
        Intent::Rescue => tr!("intent-rescue"),
        Intent::Retreat => tr!("intent-retreat"),
        Intent::Leave => tr!("intent-leave"),
        Intent::Paint => tr!("intent-paint"),
        Intent::Open => tr!("intent-open"),
        Intent::Explore => tr!("intent-explore"),
    }
}
