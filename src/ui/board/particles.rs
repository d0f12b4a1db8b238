//! Debris, sparks and puffs. They are for show, and none of them looks like a flame.

use super::{centre, depth};
use crate::game::plugin::Happened;
use crate::level::Theme;
use crate::picture::sheets::{Frames, objects};
use crate::rules::{Event, Ground, MountKind, OnHit, Players, Settings, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::stage::Stage;
use crate::ui::widgets::palette::GOLD;
use bevy::prelude::*;
use rand::RngExt;

const MOST: usize = 240;
pub const BARREL_RED: Color = Color::srgb_u8(0xe8, 0x2c, 0x32);
pub const IRON: Color = Color::srgb_u8(0x9a, 0xa6, 0xcf);
pub const CURSE_VIOLET: Color = Color::srgb(0.62, 0.35, 0.85);
/// For its debris, and on the minimap.
pub fn crate_colour(theme: Theme) -> Color {
    match theme {
        Theme::Garden => Color::srgb_u8(0xff, 0xcf, 0x6e),
        Theme::Frost => Color::srgb_u8(0x86, 0xe9, 0xf7),
        Theme::Desert => Color::srgb_u8(0x4f, 0xe3, 0xcf),
        Theme::Foundry => Color::srgb_u8(0xff, 0xcf, 0x33),
        Theme::Harbour => Color::srgb_u8(0xff, 0xa1, 0x5e),
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (move_particles, spawn_particles).chain().in_set(Frame::Draw));
}

#[derive(Component)]
struct Particle {
    velocity: Vec2,
    gravity: f32,
    spin: f32,
    /// From 1 down to 0.
    life: f32,
    scene: u32,
}

struct Burst {
    object: Frames,
    colour: Color,
    count: usize,
    size: f32,
    speed: f32,
    gravity: f32,
}

fn burst(event: Event, players: &Players, stage: &Stage, settings: &Settings) -> Option<(Tile, Burst)> {
    let thrown =
        |object, colour, count, size| Burst { object, colour, count, size, speed: 3.6, gravity: 13.0 };
    let drifting =
        |object, colour, count, size| Burst { object, colour, count, size, speed: 1.5, gravity: -1.0 };
    let on = |seat: usize| players.0.get(seat).map(|player| player.tile);
    Some(match event {
        Event::Exploded { tile, .. } if settings.on_hit == OnHit::Bubble => {
            (tile, thrown(objects::DROPLET, Color::WHITE, 9, 0.3))
        }
        Event::Exploded { tile, .. } => (tile, Burst { speed: 5.5, ..thrown(objects::SPARK, GOLD, 9, 0.4) }),
        Event::CrateHit { tile, .. } => {
            (tile, thrown(objects::CHIP, crate_colour(stage.labels.theme), 6, 0.28))
        }
        Event::StrongboxHit { tile } => (tile, thrown(objects::CHIP, IRON, 8, 0.28)),
        Event::Arrived { tile, .. } => (tile, drifting(objects::PUFF, Color::WHITE, 4, 0.45)),
        Event::BarrelBurst { tile } => {
            (tile, Burst { speed: 5.5, ..thrown(objects::CHIP, BARREL_RED, 10, 0.32) })
        }
        Event::Plunged { tile, .. } => (tile, thrown(objects::PUFF, Color::WHITE, 6, 0.36)),
        Event::Warped { to, .. } => (to, drifting(objects::STAR, Color::WHITE, 7, 0.34)),
        Event::Swapped { seats: [_, other] } => (on(other)?, drifting(objects::PUFF, CURSE_VIOLET, 7, 0.6)),
        Event::Trod { seat, ground: Ground::Ice } => {
            (on(seat)?, drifting(objects::SPARK, Color::WHITE, 3, 0.28))
        }
        Event::Rebounded { tile } => (tile, drifting(objects::RING, Color::WHITE, 2, 0.5)),
        Event::ItemBurnt { tile } => (tile, drifting(objects::PUFF, Color::srgb(0.4, 0.38, 0.45), 3, 0.5)),
        Event::WallFell { tile } | Event::Bounced { tile } => {
            (tile, drifting(objects::PUFF, Color::WHITE, 3, 0.45))
        }
        Event::Kicked { before, .. } | Event::Punched { before, .. } | Event::Thrown { before, .. } => {
            (before.tile, drifting(objects::SPARK, Color::WHITE, 4, 0.4))
        }
        Event::Collected { tile, .. } | Event::ItemScattered { tile } => {
            (tile, drifting(objects::SPARK, Color::WHITE, 6, 0.36))
        }
        Event::Died { seat } | Event::Shielded { seat } | Event::MountLost { seat, .. } => {
            (on(seat)?, thrown(objects::STAR, Color::WHITE, 7, 0.36))
        }
        Event::Freed { seat } | Event::Trapped { seat } => {
            (on(seat)?, thrown(objects::DROPLET, Color::WHITE, 7, 0.26))
        }
        Event::MonsterDied { tile, .. } | Event::MonsterHurt { tile } | Event::Enraged { tile } => {
            (tile, thrown(objects::STAR, GOLD, 7, 0.36))
        }
        Event::Struck { kind, tile } if kind.is_boss() => {
            (tile, Burst { speed: 5.5, ..drifting(objects::PUFF, Color::WHITE, 10, 0.7) })
        }
        Event::Eaten { tile, .. } => (tile, drifting(objects::PUFF, Color::WHITE, 3, 0.4)),
        Event::Returned { seat } | Event::Raised { seat } => {
            (on(seat)?, drifting(objects::PUFF, Color::WHITE, 8, 0.55))
        }
        Event::Crowned { seat } | Event::Uncrowned { seat } => {
            (on(seat)?, thrown(objects::SPARK, GOLD, 9, 0.4))
        }
        Event::TrickBegan { seat, kind: MountKind::Dasher } => {
            (on(seat)?, drifting(objects::PUFF, Color::WHITE, 5, 0.45))
        }
        Event::Barked
        | Event::Triggered { .. }
        | Event::TrickBegan { .. }
        | Event::ReturnMarked
        | Event::WoundUp
        | Event::Struck { .. }
        | Event::ExitOpened
        | Event::Placed { .. }
        | Event::Lined { .. }
        | Event::Trod { .. }
        | Event::Swallowed { .. }
        | Event::CrateCleared { .. }
        | Event::Infected { .. } => return None,
    })
}

fn spawn_particles(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (players, stage, settings): (Res<Players>, Res<Stage>, Res<Settings>),
    art: Res<Art>,
    existing: Query<(), With<Particle>>,
) {
    let (mut rng, mut room) = (rand::rng(), MOST.saturating_sub(existing.count()));
    for (tile, burst) in
        happened.read().filter_map(|&Happened(event)| burst(event, &players, &stage, &settings))
    {
        for _ in 0..burst.count.min(room) {
            let outward = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
            let velocity =
                outward * burst.speed * rng.random_range(0.4..1.0) + Vec2::Y * burst.gravity.max(0.0) * 0.22;
            let particle = Particle {
                velocity,
                gravity: burst.gravity,
                spin: rng.random_range(-7.0..7.0),
                life: 1.0,
                scene: stage.scene,
            };
            let sprite = Sprite { color: burst.colour, ..art.sprite(burst.object, burst.size) };
            commands.spawn((
                particle,
                sprite,
                Transform::from_translation((centre(tile) + outward * 0.2).extend(depth::PARTICLE)),
            ));
            room -= 1;
        }
    }
}

fn move_particles(
    mut commands: Commands,
    time: Res<Time>,
    stage: Res<Stage>,
    mut particles: Query<(Entity, &mut Particle, &mut Transform)>,
) {
    let seconds = time.delta_secs();
    for (entity, mut particle, mut transform) in &mut particles {
        particle.life -= seconds / 0.55;
        particle.velocity.y -= particle.gravity * seconds;
        transform.translation += (particle.velocity * seconds).extend(0.0);
        transform.rotate_z(particle.spin * seconds);
        transform.scale = Vec3::splat((2.5 * particle.life).clamp(0.01, 1.0));
        if particle.life <= 0.0 || particle.scene != stage.scene {
            commands.entity(entity).despawn();
        }
    }
}
