//! A boss's entrance and its defeat.

use super::{Places, centre, depth};
use crate::game::entities::reconcile;
use crate::picture::sheets::{objects, scatter};
use crate::rules::monsters::BOSS_DYING;
use crate::rules::{Monster, Monsters, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::sound::Cue;
use crate::ui::stage::{Moment, Staging};
use crate::ui::widgets::palette::GOLD;
use bevy::prelude::*;
use std::f32::consts::TAU;

/// In seconds.
const STOMP: f32 = 0.7;
/// In ticks: how long a beaten boss shudders, which is until the boom in its sound, and how long each of the bursts on it lasts.
pub const SHUDDER: f32 = 72.0;
const BURST: f32 = 26.0;
const BURSTS: u8 = 14;
/// They all fly out at the end.
const STARS: u8 = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<Entrance>();
    app.add_systems(Update, (time_entrance, reconcile_bursts).in_set(Frame::Populate));
    app.add_systems(Update, draw_bursts.in_set(Frame::Draw));
}

/// Seconds into the countdown before a round.
#[derive(Resource, Default)]
pub struct Entrance(Option<f32>);

impl Entrance {
    /// How high bosses are, while they leap up and stamp.
    pub fn height(&self) -> Option<f32> {
        self.0
            .map(|seconds| seconds / STOMP)
            .filter(|&flown| flown < 1.0)
            .map(|flown| 6.0 * flown * (1.0 - flown))
    }
}

fn time_entrance(
    (staging, monsters, time, places): (Res<Staging>, Res<Monsters>, Res<Time>, Places),
    mut entrance: ResMut<Entrance>,
    mut cues: MessageWriter<Cue>,
) {
    let is_on = staging.moment == Moment::Countdown && places.round.tick == 0 && monsters.boss().is_some();
    cues.write_batch((is_on && entrance.0.is_none()).then_some(Cue::Roar));
    entrance.0 = is_on.then(|| entrance.0.unwrap_or(0.0) + time.delta_secs());
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Burst {
    monster: usize,
    nth: u8,
}

fn since_defeat(monster: &Monster, places: &Places) -> Option<f32> {
    let tick = monster.hit_at.filter(|_| monster.kind.is_boss() && !monster.is_alive())?;
    Some(places.now() - tick as f32).filter(|&since| since < BOSS_DYING as f32)
}

fn reconcile_bursts(
    mut commands: Commands,
    existing: Query<(Entity, &Burst)>,
    monsters: Res<Monsters>,
    places: Places,
) {
    let beaten = (0..monsters.0.len()).filter(|&index| since_defeat(&monsters.0[index], &places).is_some());
    reconcile(
        &mut commands,
        &existing,
        beaten.flat_map(|monster| (0..BURSTS + STARS).map(move |nth| Burst { monster, nth })),
    );
}

fn draw_bursts(
    places: Places,
    (monsters, art): (Res<Monsters>, Res<Art>),
    mut bursts: Query<(&Burst, &mut Sprite, &mut Transform)>,
) {
    for (&Burst { monster, nth }, mut sprite, mut transform) in &mut bursts {
        let boss = &monsters.0[monster];
        let since = since_defeat(boss, &places).unwrap_or(f32::MAX);
        let (frame, colour, age, offset, size) = if nth < BURSTS {
            let age = (since - SHUDDER * f32::from(nth) / f32::from(BURSTS)) / BURST;
            let spot = [0, 1].map(|axis| (scatter(Tile::new(nth.into(), axis), 0) % 25) as f32 / 10.0 - 1.2);
            (objects::PUFF, Color::WHITE, age, Vec2::from(spot), 0.7 + age)
        } else {
            let age = (since - SHUDDER) / (BOSS_DYING as f32 - SHUDDER);
            let way = Vec2::from_angle(TAU * f32::from(nth) / f32::from(STARS));
            (objects::STAR, GOLD, age, way * 4.5 * age.max(0.0).sqrt(), 0.8)
        };
        let opacity = if (0.0..1.0).contains(&age) { 1.0 - age * age } else { 0.0 };
        *sprite = Sprite { color: colour.with_alpha(opacity), ..art.sprite(frame, size.clamp(0.1, 2.0)) };
        transform.translation = (centre(boss.tile) + offset).extend(depth::PARTICLE);
    }
}
