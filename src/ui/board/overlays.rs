//! Marks on the floor: walls about to fall, the danger forecast, and bots' routes.

use super::{Places, ThemeSheet, centre, depth};
use crate::ai::Danger;
use crate::game::Bots;
use crate::game::entities::reconcile;
use crate::game::plugin::Parts;
use crate::picture::sheets::{self, objects};
use crate::rules::closing::WARNING;
use crate::rules::{NEVER, Round, Seat, Settings, Ticks, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::cast;
use crate::ui::input::pressed;
use crate::ui::preferences::{Hotkey, Preferences};
use crate::ui::stage::{Role, Stage, Staging};
use crate::ui::widgets::palette::INK;
use bevy::prelude::*;

/// A wall is seen coming down for its last ticks.
const DROP: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<RoutesShown>();
    let is_live = |staging: Res<Staging>| staging.role == Role::Live;
    app.add_systems(
        Update,
        toggle_routes.run_if(pressed(Hotkey::Routes).and_then(is_live)).in_set(Frame::Act),
    );
    app.add_systems(Update, (reconcile_walls, reconcile_danger, reconcile_routes).in_set(Frame::Populate));
    app.add_systems(Update, (draw_walls, draw_danger, draw_routes).in_set(Frame::Draw));
}

#[derive(Resource, Default)]
pub struct RoutesShown(pub bool);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct ComingWall(Tile, Ticks);

/// A tile that will burn, and when.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct DangerMark(Tile, Ticks);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct RouteDot {
    seat: Seat,
    tile: Tile,
    is_goal: bool,
}

fn reconcile_walls(mut commands: Commands, existing: Query<(Entity, &ComingWall)>, round: Res<Round>) {
    let coming = round.walls_by(round.tick + WARNING).filter(|_| round.outcome.is_none());
    reconcile(&mut commands, &existing, coming.map(|wall| ComingWall(wall.tile, wall.falls_at)));
}

fn draw_walls(
    places: Places,
    (art, theme): (Res<Art>, Res<ThemeSheet>),
    mut walls: Query<(&ComingWall, &mut Sprite, &mut Transform)>,
) {
    for (&ComingWall(tile, falls_at), mut sprite, mut transform) in &mut walls {
        let left = falls_at as f32 - places.now();
        if left < DROP {
            *sprite = theme.sprite(sheets::terrain::CELLS, sheets::terrain::CLOSING_WALL, &art);
            transform.translation = (centre(tile) + Vec2::Y * left / DROP).extend(depth::AIRBORNE);
        } else {
            let color = Color::WHITE.with_alpha(1.0 - 0.55 * left / WARNING as f32);
            *sprite = Sprite { color, ..art.sprite(objects::WALL_MARK, 1.0) };
            transform.translation = centre(tile).extend(depth::DANGER + 0.5);
        }
    }
}

fn reconcile_danger(
    mut commands: Commands,
    existing: Query<(Entity, &DangerMark)>,
    danger: Res<Danger>,
    round: Res<Round>,
    preferences: Res<Preferences>,
    staging: Res<Staging>,
) {
    let is_wanted = preferences.danger_overlay || matches!(staging.role, Role::Sketch(_));
    let is_shown = is_wanted && staging.role != Role::Backdrop && round.outcome.is_none();
    let marks = danger.tiles().iter().filter(|_| is_shown).filter_map(|danger| {
        let next = danger.burns.iter().find(|burn| burn.start > round.tick && burn.end != NEVER)?;
        Some(DangerMark(danger.tile, next.start))
    });
    reconcile(&mut commands, &existing, marks);
}

/// A mark grows to fill its tile as it reddens, so it can be read without colour.
fn draw_danger(
    places: Places,
    (settings, art): (Res<Settings>, Res<Art>),
    mut marks: Query<(&DangerMark, &mut Sprite, &mut Transform)>,
) {
    for (&DangerMark(tile, burns_at), mut sprite, mut transform) in &mut marks {
        let urgency = (1.0 - (burns_at as f32 - places.now()) / settings.fuse as f32).clamp(0.0, 1.0);
        let color = Color::srgba(1.0, 0.48 - 0.42 * urgency, 0.08, 0.8 + 0.15 * urgency);
        *sprite = Sprite { color, ..art.sprite(objects::DANGER_MARK, 0.5 + 0.52 * urgency) };
        transform.translation = centre(tile).extend(depth::DANGER);
    }
}

fn toggle_routes(mut shown: ResMut<RoutesShown>) {
    shown.0 ^= true;
}

fn reconcile_routes(
    mut commands: Commands,
    existing: Query<(Entity, &RouteDot)>,
    bots: Res<Bots>,
    parts: Parts,
    staging: Res<Staging>,
    shown: Res<RoutesShown>,
) {
    let thinking = bots
        .0
        .iter()
        .filter(|(seat, _)| shown.0 && staging.role == Role::Live && parts.players.0[*seat].is_active());
    let dots = thinking.flat_map(|&(seat, ref bot)| {
        let route = bot.route();
        let goal = route.last().copied();
        route.into_iter().map(move |tile| RouteDot { seat, tile, is_goal: Some(tile) == goal })
    });
    reconcile(&mut commands, &existing, dots);
}

fn draw_routes(
    mut commands: Commands,
    (art, stage): (Res<Art>, Res<Stage>),
    mut dots: Query<(Entity, &RouteDot, &mut Sprite, &mut Transform), Added<RouteDot>>,
) {
    for (entity, &RouteDot { seat, tile, is_goal }, mut sprite, mut transform) in &mut dots {
        let size = if is_goal { 0.42 } else { 0.2 };
        // Each seat keeps to its own part of a tile, so that shared routes both show.
        let lane = Vec2::from_angle(seat as f32 * 2.4) * 0.14;
        *sprite = Sprite { color: cast::colour(stage.character(seat)), ..art.sprite(objects::DISC, size) };
        transform.translation = (centre(tile) + lane).extend(depth::ROUTE + seat as f32 * 0.1);
        commands.entity(entity).with_child((
            Sprite { color: INK, ..art.sprite(objects::DISC, size + 0.09) },
            Transform::from_xyz(0.0, 0.0, -0.05),
        ));
    }
}
