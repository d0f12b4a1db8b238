//! Gates, strongboxes, switches, keys and signs, and the moment in which a gate opens or a key is taken.

use super::{Lens, Places, centre, depth};
use crate::game::entities::reconcile;
use crate::game::plugin::Happened;
use crate::picture::fixtures::{self, Fixture, Layer};
use crate::picture::sheets::{Sheet, events};
use crate::rules::triggers::Look;
use crate::rules::{Event, Map, Terrain, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use bevy::prelude::*;

/// In ticks.
const MOMENT: f32 = 32.0;

pub fn plugin(app: &mut App) {
    let systems = (reconcile_fixtures, draw_fixtures, begin_moments, draw_moments);
    app.add_systems(Update, systems.chain().in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Shown(Fixture);

#[derive(Component)]
#[require(Sprite)]
struct Moment {
    what: Passing,
    tile: Tile,
    began: f32,
    scene: u32,
}

enum Passing {
    GateOpening,
    /// It flies to its door, or with none straight up.
    KeyTaken {
        door: Option<Tile>,
        tint: Color,
    },
}

fn colour(tint: [u8; 3]) -> Color {
    Color::srgb_u8(tint[0], tint[1], tint[2])
}

fn reconcile_fixtures(
    mut commands: Commands,
    existing: Query<(Entity, &Shown)>,
    (map, lens, places): (Res<Map>, Res<Lens>, Places),
) {
    let all = fixtures::fixtures(&map, &places.round.triggers, places.round.tick);
    reconcile(
        &mut commands,
        &existing,
        all.into_iter().filter(|fixture| lens.shows(fixture.tile)).map(Shown),
    );
}

fn draw_fixtures(
    time: Res<Time>,
    art: Res<Art>,
    mut shown: Query<(Ref<Shown>, &mut Sprite, &mut Transform)>,
) {
    for (shown, mut sprite, mut transform) in &mut shown {
        let Fixture { tile, frame, tint, layer } = shown.0;
        if shown.is_added() {
            *sprite = Sprite {
                color: colour(tint),
                ..art.cell(Sheet::Events, frame, shown.0.width() as f32 / 10.0)
            };
        }
        let bob = if frame == events::KEY { 0.06 * (time.elapsed_secs_wrapped() * 4.0).sin() } else { 0.0 };
        let depth = match layer {
            Layer::Plate | Layer::PlateBadge => depth::PAINT,
            Layer::Block | Layer::BlockBadge => depth::RUBBLE,
        };
        transform.translation =
            (centre(tile) + Vec2::Y * bob).extend(depth + 0.05 * (layer as u8 + 1) as f32);
    }
}

fn begin_moments(mut commands: Commands, mut happened: MessageReader<Happened>, places: Places) {
    let triggers = &places.round.triggers;
    let mut begin = |what, tile| {
        _ = commands.spawn(Moment { what, tile, began: places.now(), scene: places.stage.scene })
    };
    for &Happened(event) in happened.read() {
        match event {
            Event::Arrived { tile, over: Terrain::Gate, .. } => begin(Passing::GateOpening, tile),
            // The round may have been replaced since.
            Event::Triggered { trigger, look: Look::Key }
                if let Some(((key, _), link)) =
                    triggers.iter().zip(fixtures::links(triggers)).nth(trigger) =>
            {
                let (door, tint) =
                    (key.targets().first().copied(), colour(fixtures::colour(link.unwrap_or(0))));
                key.tiles().iter().for_each(|&tile| begin(Passing::KeyTaken { door, tint }, tile));
            }
            _ => {}
        }
    }
}

fn draw_moments(
    mut commands: Commands,
    places: Places,
    art: Res<Art>,
    mut moments: Query<(Entity, &Moment, &mut Sprite, &mut Transform)>,
) {
    for (entity, moment, mut sprite, mut transform) in &mut moments {
        let (progress, from) = ((places.now() - moment.began).max(0.0) / MOMENT, centre(moment.tile));
        if progress >= 1.0 || moment.scene != places.stage.scene {
            commands.entity(entity).despawn();
            continue;
        }
        (*sprite, transform.translation) = match moment.what {
            Passing::GateOpening => {
                let frame =
                    events::GATE_OPENING.once((progress * events::GATE_OPENING.count as f32) as usize);
                (art.cell(Sheet::Events, frame, 1.0), from.extend(depth::RUBBLE))
            }
            Passing::KeyTaken { door, tint } => {
                let arc = Vec2::Y * 5.0 * progress * (1.0 - progress);
                let place = from.lerp(door.map_or(from + Vec2::Y, centre), progress * progress) + arc;
                (
                    Sprite { color: tint, ..art.cell(Sheet::Events, events::KEY, 1.0 + arc.y / 3.0) },
                    place.extend(depth::PARTICLE),
                )
            }
        };
    }
}
