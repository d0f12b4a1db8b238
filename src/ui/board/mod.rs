//! Drawing the round. One world unit is one tile, and y points up.

mod arrivals;
mod barrels;
mod bombs;
mod bosses;
mod camera;
mod comebacks;
mod crown;
mod darkness;
mod exits;
mod figures;
mod fixtures;
mod flames;
mod ground;
mod hats;
mod items;
mod monsters;
mod mounts;
mod overlays;
mod paint;
mod particles;
mod scenery;
mod terrain;
mod theme;

pub use camera::Lens;
pub use darkness::Light;
pub use overlays::RoutesShown;
pub use particles::{BARREL_RED, IRON, crate_colour};
pub use theme::ThemeSheet;

use super::stage::Stage;
use crate::game::plugin::LastPositions;
use crate::rules::mounts::TRICK;
use crate::rules::{Dir, Players, Round, Seat, SubTiles, TILE, Tile};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        theme::plugin,
        terrain::plugin,
        figures::plugin,
        bombs::plugin,
        flames::plugin,
        items::plugin,
    ));
    app.add_plugins((
        ground::plugin,
        barrels::plugin,
        monsters::plugin,
        overlays::plugin,
        particles::plugin,
        scenery::plugin,
    ));
    app.add_plugins((comebacks::plugin, crown::plugin, hats::plugin, mounts::plugin, paint::plugin));
    app.add_plugins((arrivals::plugin, bosses::plugin, darkness::plugin, exits::plugin, fixtures::plugin));
}

/// From the floor up.
pub mod depth {
    pub const GROUND: f32 = 0.5;
    pub const PAINT: f32 = 0.7;
    pub const DANGER: f32 = 1.0;
    pub const ROUTE: f32 = 2.0;
    pub const SHADOW: f32 = 3.0;
    pub const ITEM: f32 = 4.0;
    pub const FLAME: f32 = 5.0;
    pub const RUBBLE: f32 = 6.0;
    pub const WARNING: f32 = 7.0;
    /// Things that stand on the floor; those lower on the screen are in front.
    pub fn standing(y: f32) -> f32 {
        10.0 - y
    }
    pub const AIRBORNE: f32 = 300.0;
    pub const PARTICLE: f32 = 310.0;
    pub const DARKNESS: f32 = 320.0;
}

pub fn centre(tile: Tile) -> Vec2 {
    Vec2::new(tile.x.into(), (-tile.y).into())
}

fn heading(dir: Dir) -> Vec2 {
    centre(Tile::default().step(dir))
}

fn drift(drifts: &[[f32; 2]], index: usize) -> Vec2 {
    drifts.get(index).map_or(Vec2::ZERO, |&[x, y]| Vec2::new(x, -y))
}

/// The moment being drawn, which trails the latest tick by a fraction so that motion is smooth.
#[derive(SystemParam)]
pub struct Places<'w> {
    pub stage: Res<'w, Stage>,
    pub round: Res<'w, Round>,
    pub players: Res<'w, Players>,
    last: Res<'w, LastPositions>,
}

impl Places<'_> {
    /// In ticks. It runs on after the round is decided.
    fn now(&self) -> f32 {
        (self.round.tick + self.stage.afterglow) as f32 - self.stage.lag
    }

    fn ends(&self, seat: Seat) -> [Vec2; 2] {
        let world = |[x, y]: [SubTiles; 2]| Vec2::new(x as f32, -y as f32) / TILE as f32;
        let [now, before] = [self.players.0[seat].whereabouts(), self.last.players[seat]].map(world);
        // A warp or a swap is not a journey.
        [now, if now.distance(before) > 0.8 { now } else { before }]
    }

    pub fn of(&self, seat: Seat) -> Vec2 {
        let [now, before] = self.ends(seat);
        // A hopper's tile is its landing from the start.
        let still_to_go = self.hop(seat).map_or(0.0, |progress| 2.0 * (1.0 - progress));
        now.lerp(before, self.stage.lag) + drift(&self.stage.drift.players, seat)
            - heading(self.players.0[seat].facing) * still_to_go
    }

    /// How far through a hop they are, from 0 to 1.
    fn hop(&self, seat: Seat) -> Option<f32> {
        let player = Some(&self.players.0[seat]).filter(|player| player.is_airborne())?;
        Some(((self.now() - player.mount?.trick_began? as f32) / TRICK as f32).clamp(0.0, 1.0))
    }
}
