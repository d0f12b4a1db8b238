//! Watching a replay: pause, single steps, speeds and seeking.

mod transport;

use super::title::ToTitle;
use crate::game::Bots;
use crate::game::plugin::Tape;
use crate::language::tr;
use crate::replay::Replay;
use crate::replay::timeline::Timeline;
use crate::rules::{self, Dir, Round, SECOND, Ticks};
use crate::ui::base::{Folders, Frame, KeepAwake, Notices, Page, Screen};
use crate::ui::input::{Nav, Presses};
use crate::ui::stage::{self, AskPace, Pace, Role, Stage, Staging};
use crate::ui::widgets::{Pages, Trail};
use bevy::prelude::*;
use std::path::PathBuf;
use std::sync::Arc;

const SCREEN: Screen = Screen("Replay");
const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const NORMAL_SPEED: usize = 2;
const JUMP: i32 = 5 * SECOND as i32;

pub fn plugin(app: &mut App) {
    app.add_plugins(transport::plugin).add_observer(open_viewer).add_observer(obey);
    app.add_systems(OnExit(SCREEN), |mut commands: Commands| commands.remove_resource::<Viewer>());
    app.add_systems(PreUpdate, listen.in_set(Frame::Listen).run_if(in_state(SCREEN)));
    app.add_systems(RunFixedMainLoop, ask_pace.in_set(AskPace).run_if(in_state(SCREEN)));
    app.add_systems(
        Update,
        (seek, direct, leave_if_faulty).chain().in_set(Frame::Act).run_if(in_state(SCREEN)),
    );
}

/// A replay to watch, and its file if it has one.
#[derive(Event)]
pub struct Watch(pub Replay, pub Option<PathBuf>);

/// The viewer is going back to where it was opened from. The replay's file may have moved.
#[derive(Event)]
pub struct Watched(pub Option<PathBuf>);

#[derive(Event, Clone, Copy)]
enum Order {
    PlayOrPause,
    ChangeSpeed(isize),
    SeekBy(i32),
    SeekTo(Ticks),
    Keep,
    Leave,
}

#[derive(Resource)]
struct Viewer {
    replay: Arc<Replay>,
    timeline: Timeline,
    /// The tick that was asked for, until the timeline has got that far.
    seeking: Option<Ticks>,
    path: Option<PathBuf>,
    is_paused: bool,
    speed: usize,
    came_from: (Screen, Trail),
}

impl Viewer {
    fn can_keep(&self, folders: &Folders) -> bool {
        self.path.as_ref().is_some_and(|path| folders.replays().may_prune(path))
    }

    fn stride(&self) -> i32 {
        if self.is_paused { 1 } else { JUMP }
    }
}

/// Puts a replay's state at `tick` on the board.
pub fn show(commands: &mut Commands, replay: &Replay, tick: Ticks) {
    show_state(commands, replay, replay.state_at(tick));
}

fn show_state(commands: &mut Commands, replay: &Replay, state: rules::State) {
    debug!("replay at tick {}", state.round.tick);
    commands.queue(stage::set(
        state,
        replay.labels.clone(),
        Bots::default(),
        Tape::Playing(Box::new(replay.clone())),
    ));
}

/// The board as the round left it, with the dust settled.
pub fn show_ending(commands: &mut Commands, replay: &Replay) {
    show(commands, replay, replay.ticks());
    commands.run_system_cached(|mut stage: ResMut<Stage>| stage.afterglow = 10 * SECOND);
}

/// Returns where the replay is afterwards.
pub fn keep(path: PathBuf, folders: &Folders, notices: &mut Notices) -> PathBuf {
    match folders.replays().keep(&path) {
        Ok(kept) => {
            notices.tell(tr!("replays-kept-as", file = kept.display().to_string()));
            kept
        }
        Err(error) => {
            notices.warn(tr!("replays-not-kept", reason = error.to_string()));
            path
        }
    }
}

fn open_viewer(
    watch: On<Watch>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut pages: Pages,
) {
    let Watch(replay, path) = &*watch;
    next.set(SCREEN);
    show(&mut commands, replay, 0);
    let came_from = (**screen, pages.close_all());
    let replay = Arc::new(replay.clone());
    commands.insert_resource(Viewer {
        timeline: Timeline::of(replay.clone()),
        seeking: None,
        replay,
        path: path.clone(),
        is_paused: false,
        speed: NORMAL_SPEED,
        came_from,
    });
}

/// A round that was abandoned has no outcome to stop at. Only ticks that are known to be sound are run.
fn ask_pace(viewer: Res<Viewer>, mut pace: ResMut<Pace>) {
    let playing = Pace::Playing { speed: SPEEDS[viewer.speed].0, until: viewer.timeline.verified_to() };
    *pace = if viewer.is_paused { Pace::Paused } else { playing };
}

fn seek(mut commands: Commands, mut viewer: ResMut<Viewer>, mut awake: MessageWriter<KeepAwake>) {
    let verified_to = viewer.timeline.verified_to();
    if let Some(tick) = viewer.seeking.take_if(|tick| *tick <= verified_to) {
        let mut state = viewer.timeline.state_before(tick);
        viewer.replay.run_to(&mut state, tick);
        show_state(&mut commands, &viewer.replay, state);
    }
    awake.write_batch(viewer.seeking.map(|_| KeepAwake));
}

fn leave_if_faulty(mut commands: Commands, viewer: Res<Viewer>, mut notices: ResMut<Notices>) {
    if let Some(fault) = viewer.timeline.fault() {
        notices.warn(tr!("replays-unplayable", reason = fault.to_string()));
        commands.trigger(Order::Leave);
    }
}

fn direct(mut staging: ResMut<Staging>) {
    *staging = Staging { role: Role::Recorded, foot: transport::HEIGHT, ..default() };
}

fn listen(mut commands: Commands, presses: Res<Presses>, viewer: Res<Viewer>) {
    if presses.has_shortcut("k", GamepadButton::North) {
        commands.trigger(Order::Keep);
    }
    for (_, nav) in &presses.navigation {
        commands.trigger(match nav {
            Nav::Back | Nav::Escape => return commands.trigger(Order::Leave),
            Nav::Confirm | Nav::Start => Order::PlayOrPause,
            Nav::Go(Dir::Up) => Order::ChangeSpeed(1),
            Nav::Go(Dir::Down) => Order::ChangeSpeed(-1),
            Nav::Go(Dir::Left) => Order::SeekBy(-viewer.stride()),
            Nav::Go(Dir::Right) => Order::SeekBy(viewer.stride()),
        });
    }
}

fn obey(
    order: On<Order>,
    mut commands: Commands,
    (round, folders): (Res<Round>, Res<Folders>),
    (mut screen, mut pages): (ResMut<NextState<Screen>>, Pages),
    mut viewer: ResMut<Viewer>,
    mut notices: ResMut<Notices>,
) {
    match *order {
        Order::PlayOrPause if round.tick == viewer.replay.ticks() => {
            viewer.is_paused = false;
            show(&mut commands, &viewer.replay, 0);
        }
        Order::PlayOrPause => viewer.is_paused ^= true,
        Order::ChangeSpeed(step) => {
            viewer.speed = viewer.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
        }
        Order::SeekBy(ticks) => {
            let tick = viewer.seeking.unwrap_or(round.tick).saturating_add_signed(ticks);
            viewer.seeking = Some(tick.min(viewer.replay.ticks()))
        }
        Order::SeekTo(tick) => viewer.seeking = Some(tick.min(viewer.replay.ticks())),
        Order::Keep if viewer.can_keep(&folders) => {
            viewer.path = viewer.path.take().map(|path| keep(path, &folders, &mut notices))
        }
        Order::Keep => {}
        // It was opened from the command line.
        Order::Leave if viewer.came_from.1.top() == Page::NONE => commands.trigger(ToTitle),
        Order::Leave => {
            screen.set(viewer.came_from.0);
            pages.reopen(viewer.came_from.1.clone());
            commands.trigger(Watched(viewer.path.clone()));
        }
    }
}
