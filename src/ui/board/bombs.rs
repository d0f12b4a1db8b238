//! Bombs: a pulse that quickens with the fuse, sliding, and the arc of a punch.

use super::{Places, centre, depth, heading};
use crate::game::entities::BombEntity;
use crate::picture::sheets::objects;
use crate::rules::bomb_motion::FLIGHT_PER_TILE;
use crate::rules::{Bomb, Bombs, Motion, NOBODY, OnHit, Settings};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::cast;
use crate::ui::preferences::Preferences;
use bevy::prelude::*;
use std::f32::consts::{PI, TAU};

/// A bomb glows for its last ticks.
const HOT: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_observer(dress_bomb).add_systems(Update, draw_bombs.in_set(Frame::Draw));
}

/// A bomb's shadow, or the band in its owner's colour.
#[derive(Component)]
struct Trim;

/// Where a bomb was last drawn, and how far that is from where the rules have it.
#[derive(Component, Default)]
struct Trace {
    place: Option<Vec2>,
    slack: Vec2,
}

impl Trace {
    /// A bomb that is stopped at a tile's edge is back at its centre at once, and is eased there.
    fn follow(&mut self, place: Vec2, has_stopped: bool, seconds: f32) -> Vec2 {
        let jump = self.place.replace(place).map_or(Vec2::ZERO, |before| before - place);
        if has_stopped && jump.length() < 0.7 {
            self.slack += jump;
        }
        self.slack = self.slack.move_towards(Vec2::ZERO, 6.0 * seconds);
        place + self.slack
    }
}

fn dress_bomb(added: On<Add, BombEntity>, art: Res<Art>, mut commands: Commands) {
    commands
        .entity(added.entity)
        .insert(art.sprite(objects::BOMB, 1.0))
        .insert(Trace::default())
        .with_child((Trim, art.sprite(objects::SHADOW, 1.0)))
        .with_child((Trim, art.sprite(objects::BOMB_BAND, 1.0), Transform::from_xyz(0.0, 0.0, 0.001)));
}

type Trims<'w, 's> =
    Query<'w, 's, (&'static mut Transform, &'static mut Sprite), (With<Trim>, Without<BombEntity>)>;

fn draw_bombs(
    places: Places,
    bombs: Res<Bombs>,
    settings: Res<Settings>,
    (preferences, time): (Res<Preferences>, Res<Time>),
    mut drawn: Query<(&BombEntity, &Children, &mut Trace, &mut Sprite, &mut Transform)>,
    mut trims: Trims,
) {
    let now = places.round.tick as f32 - places.stage.lag;
    for (&BombEntity(id), children, mut trace, mut sprite, mut transform) in &mut drawn {
        let Some(bomb) = bombs.live.iter().find(|bomb| bomb.id == id) else { continue };
        let (ground, height) = whereabouts(bomb, now, &settings);
        let ground = trace.follow(ground, !bomb.is_moving(), time.delta_secs());
        let left = (bomb.due as f32 - now).max(0.0);
        // The square root's slope grows as the fuse burns down, and the beat with it.
        let beat = if bomb.is_remote() { now / 50.0 } else { -0.62 * (left + 4.0).sqrt() };
        let swell = (beat * TAU).sin();
        let flicker = now as usize / if bomb.is_remote() { 20 } else { 4 };
        let [fire, water] = match bomb {
            _ if left < HOT && (swell > -0.3 || !preferences.flashes) => {
                [objects::BOMB_HOT, objects::BALLOON_HOT]
            }
            Bomb { motion: Motion::Sliding { is_jelly: true, .. }, .. } => {
                [objects::BOMB_JELLY, objects::BALLOON_JELLY]
            }
            _ if bomb.is_remote() => [objects::BOMB_REMOTE, objects::BALLOON_REMOTE],
            Bomb { pierce: true, .. } => [objects::BOMB_SPIKED, objects::BALLOON_SPIKED],
            _ => [objects::BOMB, objects::BALLOON],
        };
        if let Some(atlas) = &mut sprite.texture_atlas {
            atlas.index = if settings.on_hit == OnHit::Bubble { water } else { fire }.at(flicker).first;
        }
        sprite.custom_size = Some(Vec2::new(0.98 + 0.07 * swell, 0.98 + 0.045 * swell));
        // Whoever stands on a bomb is drawn above and behind it, so that both show.
        let z = if bomb.is_airborne() { depth::AIRBORNE } else { depth::standing(ground.y) + 0.75 };
        transform.translation = (ground + Vec2::Y * (height + 0.02)).extend(z);
        if let Ok([(mut shadow, _), (_, mut band)]) = trims.get_many_mut([children[0], children[1]]) {
            shadow.translation = Vec3::new(0.0, -height - 0.36, depth::SHADOW - z);
            let owner = (bomb.owner != NOBODY).then(|| places.stage.character(bomb.owner));
            (band.color, band.custom_size) = (owner.map_or(Color::NONE, cast::colour), sprite.custom_size);
        }
    }
}

/// The point on the floor under a bomb, and its height above it.
fn whereabouts(bomb: &Bomb, now: f32, settings: &Settings) -> (Vec2, f32) {
    let along = |dir, centred_at: u32, per_tile: u32| {
        (centre(bomb.tile) + heading(dir) * (now - centred_at as f32) / per_tile as f32, 0.0)
    };
    match bomb.motion {
        Motion::Resting => (centre(bomb.tile), 0.0),
        Motion::Sliding { dir, centred_at, .. } => along(dir, centred_at, settings.slide),
        Motion::Carried { dir, centred_at } => along(dir, centred_at, settings.carry()),
        Motion::Flying { dir, tiles, lands_at, .. } => {
            let tiles = f32::from(tiles);
            let to_go = ((lands_at as f32 - now) / FLIGHT_PER_TILE as f32).clamp(0.0, tiles);
            (centre(bomb.tile) - heading(dir) * to_go, (PI * to_go / tiles).sin() * 0.6 * tiles.sqrt())
        }
    }
}
