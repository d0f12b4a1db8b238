//! Running the round. Screens ask for a `Pace` and show what comes of it: only this runs ticks or sets the clock.

use super::Stage;
use crate::ai::Patience;
use crate::game::Bots;
use crate::game::plugin::{CalledOff, Happened, Tick};
use crate::rules::{NEVER, Round, Ticks};
use bevy::prelude::*;
use std::time::{Duration, Instant};

/// How much of each frame a race spends on the round.
const RACE_SLICE: Duration = Duration::from_millis(80);

pub fn plugin(app: &mut App) {
    // After the frame's changes of state and before its ticks, so that a pause lets none through.
    let asking = AskPace.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop);
    app.init_resource::<Pace>().configure_sets(RunFixedMainLoop, asking);
    let runs = (set_clock, race).chain().after(AskPace).in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop);
    app.add_systems(RunFixedMainLoop, runs.run_if(resource_exists::<Stage>));
    let trailing = trail.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop).run_if(resource_exists::<Stage>);
    app.add_systems(RunFixedMainLoop, trailing);
    app.add_systems(FixedUpdate, advance.in_set(Advance).run_if(resource_exists::<Stage>));
}

/// The systems, in `RunFixedMainLoop`, with which screens set the `Pace`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AskPace;

/// One tick, in `FixedUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advance;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Pace {
    /// Countdowns and animations stop too, and the window may doze.
    #[default]
    Paused,
    /// At `speed` times real time. The round waits at tick `until`, while time goes on.
    Playing { speed: f32, until: Ticks },
    /// To the result, as fast as it will go. At that tick, everyone who is left forfeits.
    Racing { call_off_at: Ticks },
    /// A room's host runs it, and the screen puts what comes of that on the stage.
    Remote,
}

impl Pace {
    pub const fn at(speed: f32) -> Self {
        Self::Playing { speed, until: NEVER }
    }

    pub const fn holding(speed: f32) -> Self {
        Self::Playing { speed, until: 0 }
    }
}

fn set_clock(pace: Res<Pace>, mut clock: ResMut<Time<Virtual>>) {
    clock.set_relative_speed(if let Pace::Playing { speed, .. } = *pace { speed } else { 1.0 });
    if *pace == Pace::Paused { clock.pause() } else { clock.unpause() }
}

/// Runs a tick, unless the round is decided.
fn advance(mut commands: Commands, (pace, round): (Res<Pace>, Res<Round>), mut stage: ResMut<Stage>) {
    let Pace::Playing { until, .. } = *pace else { return };
    stage.is_moving = round.outcome.is_none() && round.tick < until;
    stage.afterglow += Ticks::from(round.outcome.is_some());
    if stage.is_moving {
        commands.run_schedule(Tick);
    }
}

fn trail(pace: Res<Pace>, fixed: Res<Time<Fixed>>, mut stage: ResMut<Stage>) {
    if *pace != Pace::Remote {
        stage.lag = if stage.is_moving { 1.0 - fixed.overstep_fraction().min(1.0) } else { 0.0 };
    }
}

/// The round is really played out, only without drawing each tick.
fn race(world: &mut World) {
    let (Pace::Racing { call_off_at }, began) = (*world.resource::<Pace>(), Instant::now()) else { return };
    world.resource_mut::<Bots>().set_patience(Patience::OneTick);
    while world.resource::<Round>().outcome.is_none() && began.elapsed() < RACE_SLICE {
        world.resource_mut::<CalledOff>().0 = world.resource::<Round>().tick >= call_off_at;
        world.resource_mut::<Messages<Happened>>().clear();
        world.run_schedule(Tick);
    }
}
