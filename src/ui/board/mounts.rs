//! Mounts: hatching, carrying a rider, and running off.

use super::{Places, depth, heading};
use crate::game::entities::PlayerEntity;
use crate::game::plugin::Happened;
use crate::picture::sheets::{self, Frames, Sheet, mounts};
use crate::rules::mounts::{Mount, TRICK};
use crate::rules::{Dir, Event, MountKind, Seat};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;
use std::f32::consts::PI;

/// In tiles.
const WIDTH: f32 = 1.5;
const SADDLE: f32 = 0.41;
const HOP_HEIGHT: f32 = 1.1;
/// In ticks.
const HATCHING: f32 = 24.0;
const FLEEING: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_observer(add_mount_sprite);
    app.add_systems(
        Update,
        (draw_mount_sprites, (spawn_runaways, draw_runaways).chain()).in_set(Frame::Draw),
    );
}

/// The sprite under a rider.
#[derive(Component)]
#[require(Sprite)]
struct MountSprite;

#[derive(Component)]
struct Runaway {
    kind: MountKind,
    from: Vec2,
    dir: Dir,
    since: f32,
    scene: u32,
}

fn hop_height(seat: Seat, places: &Places) -> f32 {
    places.hop(seat).map_or(0.0, |progress| HOP_HEIGHT * (PI * progress).sin())
}

/// How far a mount lifts this player. A hatching egg throws them up into the saddle.
pub fn lift(seat: Seat, places: &Places) -> f32 {
    let Some(mount) = places.players.0[seat].mount else { return 0.0 };
    SADDLE
        + hop_height(seat, places)
        + hatching(mount, places).map_or(0.0, |progress| 0.6 * (PI * progress).sin())
}

/// From 0 to 1. One that a player starts with is there already.
fn hatching(mount: Mount, places: &Places) -> Option<f32> {
    Some((places.now() - mount.hatched_at as f32) / HATCHING)
        .filter(|&progress| progress < 1.0 && mount.hatched_at > 0)
}

fn add_mount_sprite(added: On<Add, PlayerEntity>, mut commands: Commands) {
    commands
        .entity(added.entity)
        .insert((Transform::default(), Visibility::default()))
        .with_child(MountSprite);
}

fn pose(mount: Mount, seat: Seat, places: &Places) -> Frames {
    let (frames, [here, before]) =
        (sheets::mount(places.players.0[seat].facing, mount.trick_began.is_some()), places.ends(seat));
    match (mount.trick_began.map(|began| places.now() - began as f32), hatching(mount, places)) {
        (Some(ticks), _) if mount.kind == MountKind::Dasher => frames.at(ticks as usize / 4),
        (Some(ticks), _) if mount.kind == MountKind::Hopper => frames.once(ticks as usize / 5),
        (Some(ticks), _) => frames.at((4.0 * ticks / TRICK as f32) as usize),
        (None, Some(progress)) => mounts::HATCHING.once((progress * mounts::HATCHING.count as f32) as usize),
        (None, None) if here != before && places.stage.is_moving => {
            frames.at(((here.x.abs() + here.y.abs()) * 3.0) as usize)
        }
        (None, None) => frames,
    }
}

fn draw_mount_sprites(
    (places, art): (Places, Res<Art>),
    riders: Query<&PlayerEntity>,
    mut mount_sprites: Query<(&ChildOf, &mut Sprite, &mut Transform, &mut Visibility), With<MountSprite>>,
) {
    for (child_of, mut sprite, mut transform, mut visibility) in &mut mount_sprites {
        let Ok(&PlayerEntity(seat)) = riders.get(child_of.parent()) else { continue };
        let rider = &places.players.0[seat];
        visibility.set_if_neq(rider.mount.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        let Some(mount) = rider.mount else { continue };
        let cell = art.cell(Sheet::Mount(mount.kind), pose(mount, seat, &places), WIDTH);
        *sprite = Sprite { flip_x: rider.facing == Dir::Left, ..cell };
        // Its head hides the rider's legs, unless it is facing away.
        let z = if rider.facing == Dir::Up { -0.0005 } else { 0.0005 };
        transform.translation = Vec3::new(0.0, 0.3 + hop_height(seat, &places), z);
    }
}

fn spawn_runaways(mut commands: Commands, mut happened: MessageReader<Happened>, places: Places) {
    for Happened(event) in happened.read() {
        if let Event::MountLost { seat, kind } = *event
            && let Some(rider) = places.players.0.get(seat)
        {
            let dir = if rider.facing == Dir::Left { Dir::Left } else { Dir::Right };
            let runaway =
                Runaway { kind, from: places.of(seat), dir, since: places.now(), scene: places.stage.scene };
            commands.spawn((runaway, Sprite::default()));
        }
    }
}

/// They bound away over whatever is there, and fade.
fn draw_runaways(
    mut commands: Commands,
    (places, art): (Places, Res<Art>),
    mut runaways: Query<(Entity, &Runaway, &mut Sprite, &mut Transform)>,
) {
    for (entity, runaway, mut sprite, mut transform) in &mut runaways {
        let progress = (places.now() - runaway.since) / FLEEING;
        let cell =
            art.cell(Sheet::Mount(runaway.kind), mounts::FLEEING.at((progress * 12.0) as usize), WIDTH);
        let color = Color::WHITE.with_alpha((3.0 * (1.0 - progress)).clamp(0.0, 1.0));
        *sprite = Sprite { flip_x: runaway.dir == Dir::Left, color, ..cell };
        let bound = Vec2::Y * (0.3 + 0.5 * (3.0 * PI * progress).sin().abs());
        transform.translation =
            (runaway.from + heading(runaway.dir) * 5.0 * progress + bound).extend(depth::AIRBORNE);
        if progress >= 1.0 || runaway.scene != places.stage.scene {
            commands.entity(entity).despawn();
        }
    }
}
