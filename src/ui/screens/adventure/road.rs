//! The road across an adventure's map, through its worlds' pictures laid side by side.

use super::campaign::World;
use crate::level::Theme;
use crate::picture::sheets::lands;
use bevy::prelude::*;
use serde::Deserialize;
use std::sync::LazyLock;

/// Of one world's picture.
pub const LAND: Vec2 = Vec2::new(lands::CELLS.size[0] as f32, lands::CELLS.size[1] as f32);

/// By theme, and then the island's. `scripts/art/lands` writes it, with the pictures.
static STRETCHES: LazyLock<Vec<Stretch>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/sprites/roads.json")).expect("a test reads it")
});

/// The road through one picture.
#[derive(Deserialize)]
struct Stretch {
    points: Vec<[f32; 2]>,
    /// Places in `points`.
    stops: Vec<usize>,
}

/// Its points are about evenly spaced, so a place along it is a place in their list.
#[derive(Default)]
pub struct Road {
    points: Vec<Vec2>,
    /// By stage.
    pub stops: Vec<usize>,
}

impl Road {
    pub fn through(worlds: &[World]) -> Self {
        let mut road = Self::default();
        for (nth, world) in worlds.iter().enumerate() {
            let Stretch { points, stops } =
                &STRETCHES[world.theme.map_or(Theme::ALL.len(), |it| it as usize)];
            // A short world is spread out, and still ends at its landmark.
            let (count, first) = (world.stages.len(), road.points.len());
            road.stops.extend((1..=count).map(|stage| first + stops[stage * stops.len() / count - 1]));
            road.points.extend(points.iter().map(|&point| Vec2::from(point) + Vec2::X * LAND.x * nth as f32));
        }
        road
    }

    pub fn at(&self, along: f32) -> Vec2 {
        let point = |place: f32| self.points[(place as usize).min(self.points.len() - 1)];
        point(along).lerp(point(along + 1.0), along.fract())
    }

    pub fn stop(&self, stage: usize) -> Vec2 {
        self.points[self.stops[stage]]
    }
}

#[test]
fn worlds_of_any_length_in_any_order_have_one_unbroken_road_with_room_for_each_stop() {
    for length in 1..=6 {
        let themes = [4, 0, 0, 3, 1, 2].map(|theme| (Some(Theme::ALL[theme]), length));
        let worlds = themes.into_iter().chain([(None, 1)]);
        let worlds = worlds.map(|(theme, length)| World { name: String::new(), theme, stages: 0..length });
        let road = Road::through(&Vec::from_iter(worlds));
        assert!(road.points.windows(2).all(|pair| pair[0].distance(pair[1]) < 40.0));
        assert!((0..6 * length).all(|stage| road.stop(stage).distance(road.stop(stage + 1)) > 70.0));
    }
}
