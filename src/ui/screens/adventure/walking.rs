//! The hero, who walks the road to the stop that has the focus, and the view, which slides to its world.

use super::road::{LAND, Road};
use super::worlds::Stop;
use crate::picture::sheets::{self, characters};
use crate::rules::Dir;
use crate::ui::base::{Frame, KeepAwake};
use crate::ui::preferences::Preferences;
use crate::ui::widgets::{Layout, Likeness, Show, figure, row};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

const WIDTH: f32 = 48.0;
/// In the road's points a second.
const PACE: f32 = 16.0;
/// The hero runs so many times the distance left in a second, if that is faster.
const HURRY: f32 = 2.5;
const SLIDE_RATE: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_focus, walk, slide).chain().in_set(Frame::Draw));
}

/// Holds the landscape and the hero, and moves to show one world.
#[derive(Component)]
pub struct Journey {
    road: Road,
    furthest: usize,
    /// The stage that last had the focus.
    pub chosen: usize,
    /// Where the hero is on the road.
    along: f32,
    /// How far right the view is.
    view: f32,
}

#[derive(Component)]
struct Hero(Likeness);

/// The hero sets out from the stage `from`.
pub fn journey(
    road: Road,
    from: usize,
    furthest: usize,
    who: Likeness,
    landscape: impl Bundle,
) -> impl Bundle {
    let (along, view) = (road.stops[from] as f32, view_of(road.stop(from)));
    let parts = children![landscape, (Hero(who), row(0.0).at(Vec2::ZERO))];
    (Journey { road, furthest, chosen: from, along, view }, row(0.0).at(Vec2::ZERO), parts)
}

fn view_of(stop: Vec2) -> f32 {
    (stop.x / LAND.x).floor() * LAND.x
}

fn follow_focus(mut journey: Single<&mut Journey>, focus: Res<InputFocus>, stops: Query<&Stop>) {
    if let Some(&Stop(stage)) = focus.get().and_then(|entry| stops.get(entry).ok()) {
        journey.chosen = stage;
    }
}

fn walk(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut journey: Single<&mut Journey>,
    hero: Single<(Entity, &Hero, &mut UiTransform)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let (entity, &Hero(who), mut transform) = hero.into_inner();
    let to_go = journey.road.stops[journey.chosen.min(journey.furthest)] as f32 - journey.along;
    let stride = PACE.max(HURRY * to_go.abs()) * time.delta_secs().min(0.1);
    let before = journey.road.at(journey.along);
    journey.along += to_go.clamp(-stride, stride);
    let (here, is_walking) = (journey.road.at(journey.along), to_go.abs() > 0.01);
    let facing = is_walking.then(|| facing(here - before));
    let frame = (time.elapsed_secs_wrapped() * 10.0) as usize;
    let pose = facing.map_or(characters::IDLE_DOWN, |dir| sheets::walking(dir).at(frame));
    // Clear of the stop's number.
    transform.translation = Val2::px(here.x - WIDTH / 2.0, here.y - 1.5 * WIDTH - 8.0);
    transform.scale.x = if facing == Some(Dir::Left) { -1.0 } else { 1.0 };
    commands
        .entity(entity)
        .show((who, pose), |&(who, pose), parent| _ = parent.spawn(figure(who, pose, WIDTH)));
    awake.write_batch(is_walking.then_some(KeepAwake));
}

fn facing(step: Vec2) -> Dir {
    match (step.y.abs() > 2.0 * step.x.abs(), step.cmplt(Vec2::ZERO)) {
        (true, BVec2 { y: true, .. }) => Dir::Up,
        (true, _) => Dir::Down,
        (false, BVec2 { x: true, .. }) => Dir::Left,
        (false, _) => Dir::Right,
    }
}

/// Whoever has turned screen shake off sees it jump.
fn slide(
    (time, preferences): (Res<Time<Real>>, Res<Preferences>),
    journey: Single<(&mut Journey, &mut Node)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let (mut journey, mut node) = journey.into_inner();
    let target = view_of(journey.road.stop(journey.chosen));
    if preferences.shake && (target - journey.view).abs() > 1.0 {
        journey.view.smooth_nudge(&target, SLIDE_RATE, time.delta_secs().min(0.1));
        awake.write(KeepAwake);
    } else {
        journey.view = target;
    }
    node.reborrow().map_unchanged(|node| &mut node.left).set_if_neq(px(-journey.view.round()));
}
