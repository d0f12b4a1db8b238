//! What the board is showing, whichever screen put it there, and the bots behind the title.

use super::action::Action;
use super::menu::Menus;
use super::notices::Notices;
use super::pages::Page;
use super::{Frame, Screen, session};
use crate::ai::Patience;
use crate::game::plugin::{Tape, Tick, install};
use crate::game::{Bots, Deal, Lineup, random_seed};
use crate::level::{Difficulty, Level, Theme};
use crate::replay::Labels;
use crate::rules::{self, Round, SECOND, Seat, Ticks};
use bevy::prelude::*;
use rand::seq::IndexedRandom;

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(SECOND.into()));
    app.add_systems(FixedUpdate, run_title_round.run_if(in_state(Screen::Title)));
    app.add_systems(Update, leave_on_request.in_set(Frame::Act));
}

#[derive(Resource, Default)]
pub struct Stage {
    pub labels: Labels,
    /// Changes whenever the board is replaced, and not merely played on.
    pub scene: u32,
    /// Ticks since the round's outcome. The rules have stopped, and animations go on by this.
    pub afterglow: Ticks,
    /// Whether the round has just moved on a tick, so that drawing should trail it smoothly.
    pub is_moving: bool,
}

impl Stage {
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.labels.people.iter().copied()
    }
}

pub fn is_set(stage: Option<Res<Stage>>) -> bool {
    stage.is_some()
}

/// Puts a round on the board.
pub fn set(world: &mut World, state: rules::State, labels: Labels, bots: Bots, tape: Tape) {
    let stage = Stage {
        labels,
        scene: world.get_resource::<Stage>().map_or(0, |stage| stage.scene + 1),
        ..default()
    };
    install(world, state, bots, &stage.people().collect::<Vec<_>>(), tape);
    world.insert_resource(stage);
}

/// Runs a tick, unless the round is decided.
pub fn advance(world: &mut World) {
    let is_live = world.resource::<Round>().outcome.is_none();
    if is_live {
        world.run_schedule(Tick);
    }
    let mut stage = world.resource_mut::<Stage>();
    stage.is_moving = is_live;
    stage.afterglow += Ticks::from(!is_live);
}

pub fn open_title(world: &mut World) {
    session::close(world);
    world.resource_mut::<NextState<Screen>>().set(Screen::Title);
    world.resource_mut::<Menus>().open_only(Page::Title);
    let mut clock = world.resource_mut::<Time<Virtual>>();
    clock.set_relative_speed(1.0);
    clock.unpause();
    deal_title_round(world);
}

fn deal_title_round(world: &mut World) {
    let theme = Theme::ALL.choose(&mut rand::rng()).copied().unwrap_or_default();
    let mut level = Level { theme, ..default() };
    (level.map.width, level.map.height, level.map.loops, level.map.crates) = (23, 13, 0.85, 0.4);
    (level.players.bombs, level.players.range, level.round.time) = (2, 3, 90.0);
    let lineup = Lineup::of_bots(Difficulty::Normal, rules::MAX_SEATS);
    let deal = Deal { map_seed: random_seed(), play_seed: rand::random(), rotation: 0 };
    let state = rules::State::new(&lineup.start(&level, deal));
    let bots = Bots::seat(&lineup, deal, state.view(), Patience::PlayOn);
    set(world, state, lineup.labels(&level, deal), bots, Tape::Off);
}

fn run_title_round(world: &mut World) {
    advance(world);
    if world.resource::<Stage>().afterglow > 3 * SECOND {
        deal_title_round(world);
    }
}

fn leave_on_request(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut notices: ResMut<Notices>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        if *action == Action::ToTitle {
            notices.level_problem = None;
            commands.queue(open_title);
        } else if *action == Action::Quit {
            exit.write(AppExit::Success);
        }
    }
}
