//! The characters, and what they wear: team marks, shields, curses and bubbles.

use super::hats::HatOf;
use super::particles::CURSE_VIOLET;
use super::{Places, centre, depth, heading, mounts};
use crate::game::entities::PlayerEntity;
use crate::level::Character;
use crate::picture::sheets::{self, Frames, Sheet, characters, objects};
use crate::rules::{Bombs, Dir, Inputs, Item, Life, Map, Player, SECOND};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::cast::{self, TEAM_COLOURS};
use crate::ui::preferences::Preferences;
use crate::ui::widgets::palette::GOLD;
use bevy::prelude::*;

/// Ticks for each frame of dying, and then to fade.
const DYING_FRAME: f32 = 11.0;
const FADING: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.add_observer(dress_player).add_systems(
        Update,
        (place_players, lift_riders, draw_pieces.in_set(DrawBodies)).in_set(Frame::Draw),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawBodies;

#[derive(Component, Clone, Copy, PartialEq)]
enum Piece {
    Shadow,
    TeamRing,
    /// And whose sheet it is cut from.
    Body(Option<Character>),
    Cart,
    Aura,
    Bubble,
    TeamBadge,
    Skull,
    Crown,
    Leader,
    /// Bounces over a person at the start of a round.
    Pointer,
}

/// How far up a piece is, on someone who is on foot. Those that stay on the floor have none.
#[derive(Component)]
struct Height(f32);

fn dress_player(
    added: On<Add, PlayerEntity>,
    art: Res<Art>,
    owners: Query<&PlayerEntity>,
    mut commands: Commands,
) {
    let Ok(&PlayerEntity(seat)) = owners.get(added.entity) else { return };
    let pieces = [
        (Piece::Shadow, art.sprite(objects::SHADOW, 1.0), Vec3::new(0.0, -0.27, -0.3)),
        (Piece::TeamRing, art.sprite(objects::RING, 1.1), Vec3::new(0.0, -0.24, -0.29)),
        (Piece::Body(None), Sprite::default(), Vec3::new(0.0, 0.3, 0.0)),
        (Piece::Cart, art.sprite(objects::CART, 1.25), Vec3::new(0.0, -0.17, 0.001)),
        (Piece::Aura, art.sprite(objects::AURA, 1.5), Vec3::new(0.0, 0.24, 0.001)),
        (Piece::Bubble, art.sprite(objects::BUBBLE, 1.6), Vec3::new(0.0, 0.3, 0.002)),
        (Piece::TeamBadge, art.sprite(objects::TEAM_BADGE.at(0), 0.42), Vec3::new(-0.42, 0.82, 0.003)),
        (Piece::Pointer, art.sprite(objects::ARROW, 0.6), Vec3::new(0.0, 1.15, 0.004)),
        (Piece::Skull, art.sprite(sheets::item(Item::Skull), 0.5), Vec3::new(0.42, 0.85, 0.003)),
        (Piece::Crown, art.sprite(objects::CROWN, 0.72), Vec3::new(0.0, 0.95, 0.0025)),
        (Piece::Leader, art.sprite(objects::LEADER, 0.5), Vec3::new(0.46, 0.45, 0.003)),
    ];
    commands.entity(added.entity).insert((Transform::default(), Visibility::default())).with_children(
        |figure| {
            for (piece, sprite, offset) in pieces {
                figure
                    .spawn((piece, sprite, Transform::from_translation(offset)))
                    .insert_if(Height(offset.y), || offset.y > 0.0)
                    .insert_if(children![HatOf(seat)], || piece == Piece::Body(None));
            }
        },
    );
}

/// How far a player is drawn from their place, to keep them and whatever shares it in view.
fn shift(player: &Player, places: &Places, bombs: &Bombs) -> Vec2 {
    let place = places.of(player.seat);
    let nearness = |other: Vec2, within: f32| (1.0 - place.distance(other) / within).max(0.0);
    let grounded = bombs.live.iter().filter(|bomb| !bomb.is_moving());
    let lift = grounded.map(|bomb| nearness(centre(bomb.tile), 0.9)).fold(0.0, f32::max);
    let others = places.players.0.iter().filter(|other| other.is_alive() && other.seat != player.seat);
    let side = |other: &Player| (player.seat as f32 - other.seat as f32).signum();
    let aside: f32 = others.map(|other| side(other) * nearness(places.of(other.seat), 0.7)).sum();
    Vec2::new((0.24 * aside).clamp(-0.45, 0.45), 0.42 * (1.6 * lift).min(1.0))
}

fn place_players(
    places: Places,
    (bombs, map): (Res<Bombs>, Res<Map>),
    mut players: Query<(&PlayerEntity, &mut Transform)>,
) {
    for (&PlayerEntity(seat), mut transform) in &mut players {
        let (player, place) = (&places.players.0[seat], places.of(seat));
        let (shift, scale) = match player.cart {
            // It has to fit on the border, which may be the edge of the window.
            Some(cart) => {
                (-heading(cart.inward(&map)) * f32::from(places.stage.border) - Vec2::Y * 0.2, 0.72)
            }
            None if player.is_alive() => (shift(player, &places, &bombs), 1.0),
            None => (Vec2::ZERO, 1.0),
        };
        // Never level with another player.
        let z = depth::standing(place.y) + 0.6 + seat as f32 * 0.005;
        *transform = Transform::from_translation((place + shift).extend(z)).with_scale(Vec3::splat(scale));
    }
}

fn lift_riders(
    places: Places,
    owners: Query<&PlayerEntity>,
    mut pieces: Query<(&Height, &ChildOf, &mut Transform)>,
) {
    for (&Height(height), child_of, mut transform) in &mut pieces {
        let lift = owners.get(child_of.parent()).map_or(0.0, |owner| mounts::lift(owner.0, &places));
        transform.translation.y = height + lift;
    }
}

fn draw_pieces(
    places: Places,
    time: Res<Time>,
    (preferences, inputs, map, art): (Res<Preferences>, Res<Inputs>, Res<Map>, Res<Art>),
    owners: Query<&PlayerEntity>,
    mut pieces: Query<(&mut Piece, &ChildOf, &mut Sprite, &mut Visibility)>,
) {
    let (now, seconds) = (places.now(), time.elapsed_secs_wrapped());
    let leader = cast::leader(&places.round, &places.players);
    for (mut piece, child_of, mut sprite, mut visibility) in &mut pieces {
        let Ok(&PlayerEntity(seat)) = owners.get(child_of.parent()) else { continue };
        let player = &places.players.0[seat];
        let team = cast::team_of(player, &places.players).filter(|_| player.is_alive());
        let is_protected = player.is_active()
            && !player.is_airborne()
            && places.round.outcome.is_none()
            && now < player.protected_until as f32;
        let opacity = if let (Life::Dead { at, .. }, None) = (player.life, player.cart) {
            (1.0 - (now - at as f32 - 4.0 * DYING_FRAME) / FADING).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let pulse = if preferences.flashes { 0.5 + 0.5 * (seconds * 16.0).sin() } else { 0.5 };
        let mut index = None;
        let colour = match *piece {
            Piece::Shadow => Some(Color::WHITE.with_alpha(opacity)),
            Piece::TeamRing => team.map(|team| TEAM_COLOURS[team]),
            Piece::TeamBadge => {
                index = team.map(|team| objects::TEAM_BADGE.at(team).first);
                team.map(|_| Color::WHITE)
            }
            Piece::Aura if is_protected => Some(Color::WHITE.with_alpha(0.3 + 0.7 * pulse)),
            Piece::Aura => (player.kit.has(Item::Shield) && player.is_alive()).then_some(Color::WHITE),
            Piece::Cart => player.cart.map(|_| Color::WHITE),
            Piece::Bubble => player.is_bubbled().then_some(Color::WHITE),
            Piece::Skull => player.curse.map(|_| Color::WHITE),
            Piece::Crown => player.wears_crown.then_some(Color::WHITE),
            Piece::Leader => (player.is_alive() && leader == Some(player.side)).then_some(Color::WHITE),
            Piece::Pointer => {
                sprite.custom_size = Some(Vec2::splat(0.6 + 0.08 * (seconds * 7.0).sin()));
                (places.round.tick < SECOND && places.stage.people().any(|person| person == seat))
                    .then_some(GOLD)
            }
            Piece::Body(_) => {
                let character = places.stage.character(seat);
                if piece.set_if_neq(Piece::Body(Some(character))) {
                    *sprite = art.cell(Sheet::Character(character), characters::IDLE_DOWN, 1.0);
                }
                let (pose, facing) = match player.cart.map(|cart| cart.inward(&map)) {
                    Some(inward) => (sheets::standing(inward), inward),
                    None => pose(player, inputs.0[seat].walk.is_some(), &places, seconds),
                };
                (index, sprite.flip_x) = (Some(pose.first), facing == Dir::Left);
                let sickness = if player.curse.is_some() { 0.4 + 0.4 * pulse } else { 0.0 };
                let solidity = solidity(player, is_protected, &map);
                Some(Color::WHITE.mix(&CURSE_VIOLET, sickness).with_alpha(solidity * opacity))
            }
        };
        visibility.set_if_neq(if colour.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        sprite.color = colour.unwrap_or(Color::WHITE);
        if let Some((atlas, index)) = sprite.texture_atlas.as_mut().zip(index) {
            atlas.index = index;
        }
    }
}

fn solidity(player: &Player, is_protected: bool, map: &Map) -> f32 {
    match player.is_ghost() {
        true if map.is_crate(player.tile) => 0.5,
        true => 0.78,
        false if is_protected => 0.7,
        false => 1.0,
    }
}

/// `is_walking` tells walking from sliding or being carried.
fn pose(player: &Player, is_walking: bool, places: &Places, seconds: f32) -> (Frames, Dir) {
    let [here, before] = places.ends(player.seat);
    // Sliding round a corner, a figure faces the way it really moves.
    let moving = Dir::ALL.into_iter().find(|&dir| {
        is_walking
            && player.mount.is_none()
            && places.stage.is_moving
            && (here - before).dot(heading(dir)) > 0.0
    });
    match (player.life, moving) {
        (Life::Dead { at, .. }, _) => {
            (characters::DYING.once(((places.now() - at as f32) / DYING_FRAME) as usize), Dir::Down)
        }
        _ if places.round.is_winner(player) => (characters::CHEERING.at((seconds * 4.0) as usize), Dir::Down),
        (Life::Bubbled { .. }, _) => (characters::TRAPPED.at((seconds * 5.0) as usize), Dir::Down),
        // Frames go by distance, so feet keep up at any speed.
        (_, Some(dir)) => (sheets::walking(dir).at(((here.x.abs() + here.y.abs()) * 3.0) as usize), dir),
        (_, None) => {
            let is_blinking = (seconds + player.seat as f32 * 0.37) % 2.6 < 0.15;
            (sheets::standing(player.facing).at(is_blinking.into()), player.facing)
        }
    }
}
