//! Watching a replay: pause, single steps, speeds and seeking.

use super::action::Action;
use super::controls::{Nav, Presses};
use super::menu::Menus;
use super::notices::Notices;
use super::stage::{self, Stage};
use super::{Folders, Frame, Screen};
use crate::game::Bots;
use crate::game::plugin::Tape;
use crate::replay::Replay;
use crate::replay::store::Store;
use crate::rules::{Dir, Round, SECOND, Ticks};
use bevy::prelude::*;
use std::path::PathBuf;

const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const NORMAL_SPEED: usize = 2;
pub const JUMP: i32 = 5 * SECOND as i32;

pub fn plugin(app: &mut App) {
    let is_watching = || in_state(Screen::Replay).and_then(resource_exists::<Viewer>);
    app.add_systems(FixedUpdate, play.run_if(is_watching()));
    app.add_systems(Update, (listen.in_set(Frame::Listen), obey.in_set(Frame::Act)).run_if(is_watching()));
}

#[derive(Resource)]
pub struct Viewer {
    pub replay: Replay,
    /// `None` if it could not be saved.
    path: Option<PathBuf>,
    pub is_paused: bool,
    speed: usize,
    /// Where it was opened from; `Loading` for the command line.
    came_from: (Screen, Menus),
}

impl Viewer {
    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn can_keep(&self, folders: &Folders) -> bool {
        self.path.as_ref().is_some_and(|path| folders.replays().may_prune(path))
    }
}

impl Folders {
    pub fn replays(&self) -> Store {
        Store::in_folder(&self.data.join("replays"))
    }
}

pub fn open(world: &mut World, replay: Replay, path: Option<PathBuf>) {
    let menus = std::mem::take(&mut *world.resource_mut::<Menus>());
    let screen =
        if menus.top().is_some() { *world.resource::<State<Screen>>().get() } else { Screen::Loading };
    world.resource_mut::<NextState<Screen>>().set(Screen::Replay);
    show(world, &replay, 0);
    world.insert_resource(Viewer {
        replay,
        path,
        is_paused: false,
        speed: NORMAL_SPEED,
        came_from: (screen, menus),
    });
}

/// Puts a replay's state at `tick` on the board.
pub fn show(world: &mut World, replay: &Replay, tick: Ticks) {
    let state = replay.state_at(tick);
    debug!("replay at tick {}", state.round.tick);
    stage::set(world, state, replay.labels.clone(), Bots::default(), Tape::Playing(Box::new(replay.clone())));
}

fn play(world: &mut World) {
    let round = world.resource::<Round>();
    // A round that was abandoned has no outcome to stop at.
    if round.outcome.is_some() || round.tick < world.resource::<Viewer>().replay.ticks() {
        stage::advance(world);
    } else {
        world.resource_mut::<Stage>().is_moving = false;
    }
}

fn listen(presses: Res<Presses>, viewer: Res<Viewer>, mut actions: MessageWriter<Action>) {
    let stride = if viewer.is_paused { 1 } else { JUMP };
    actions.write_batch(presses.navigation.iter().map(|&(_, nav)| match nav {
        Nav::Confirm | Nav::Start => Action::PlayOrPause,
        Nav::Back | Nav::Escape => Action::LeaveReplay,
        Nav::Go(Dir::Up) => Action::ChangeReplaySpeed(1),
        Nav::Go(Dir::Down) => Action::ChangeReplaySpeed(-1),
        Nav::Go(Dir::Left) => Action::SeekBy(-stride),
        Nav::Go(Dir::Right) => Action::SeekBy(stride),
    }));
    if presses.keys.contains(&KeyCode::KeyK)
        || presses.buttons.iter().any(|&(_, button)| button == GamepadButton::North)
    {
        actions.write(Action::KeepReplay);
    }
}

fn obey(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    round: Res<Round>,
    folders: Res<Folders>,
    mut viewer: ResMut<Viewer>,
    mut clock: ResMut<Time<Virtual>>,
    mut notices: ResMut<Notices>,
) {
    let (mut tick, mut is_leaving) = (round.tick, false);
    for action in actions.read() {
        match *action {
            Action::PlayOrPause if tick == viewer.replay.ticks() => (tick, viewer.is_paused) = (0, false),
            Action::PlayOrPause => viewer.is_paused ^= true,
            Action::ChangeReplaySpeed(step) => {
                viewer.speed = viewer.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1)
            }
            Action::SeekBy(ticks) => tick = tick.saturating_add_signed(ticks),
            Action::SeekTo(to) => tick = to,
            Action::KeepReplay if viewer.can_keep(&folders) => {
                viewer.path = viewer.path.take().map(|path| keep(path, &folders, &mut notices))
            }
            Action::LeaveReplay => is_leaving = true,
            _ => {}
        }
    }
    clock.set_relative_speed(SPEEDS[viewer.speed].0);
    if viewer.is_paused {
        clock.pause()
    } else {
        clock.unpause()
    }
    if is_leaving {
        commands.queue(leave);
    } else if tick != round.tick {
        commands.queue(move |world: &mut World| {
            world.resource_scope(|world, viewer: Mut<Viewer>| show(world, &viewer.replay, tick))
        });
    }
}

/// Returns where the replay is afterwards.
pub fn keep(path: PathBuf, folders: &Folders, notices: &mut Notices) -> PathBuf {
    match folders.replays().keep(&path) {
        Ok(kept) => {
            notices.tell(format!("Kept for good, as {}", kept.display()));
            kept
        }
        Err(error) => {
            notices.warn(format!("The replay could not be kept: {error}"));
            path
        }
    }
}

fn leave(world: &mut World) {
    let Some(Viewer { replay, path, came_from: (screen, menus), .. }) = world.remove_resource() else {
        return;
    };
    if screen == Screen::Match {
        show(world, &replay, replay.ticks());
        world.resource_mut::<Stage>().afterglow = 10 * SECOND;
        world.resource_mut::<super::session::Session>().last_round = Some((replay, path));
        world.resource_mut::<NextState<Screen>>().set(Screen::Match);
    } else {
        stage::open_title(world);
    }
    if screen != Screen::Loading {
        world.insert_resource(menus);
    }
}
