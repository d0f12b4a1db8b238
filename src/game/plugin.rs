//! The round as a Bevy plugin: each part a resource, each phase a system, all in one schedule.

use super::Bots;
use super::steering::Steering;
use crate::ai::Danger;
use crate::ai::forecast::{Horizon, predict};
use crate::replay::Replay;
use crate::replay::recorder::Recorder;
use crate::rules::{
    self, Bombs, Events, Flames, Input, Inputs, Map, Players, Round, Seat, Settings, State, SubTiles, View,
};
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new());
    tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    let decide = (predict_danger, plan_bots, collect_inputs, remember_positions).chain();
    let phases = (
        advance_clock,
        accept_forfeits,
        move_players,
        place_bombs,
        move_bombs,
        close_walls,
        tick_fuses,
        chain_explosions,
        apply_flames,
        collect_items,
        judge_round,
    )
        .chain();
    tick.add_systems((decide, phases, record_inputs, publish_events).chain());
    app.add_schedule(tick).add_message::<Happened>().init_resource::<Inputs>();
}

/// One tick of the round. Whoever owns the clock runs it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub rules::Event);

#[derive(Resource, Default)]
pub struct People(pub Vec<(Seat, Steering)>);

#[derive(Resource, Default)]
pub enum Tape {
    #[default]
    Off,
    Recording(Recorder),
    /// The replay's inputs take the place of everyone's.
    Playing(Box<Replay>),
}

/// Where each player was a tick ago, for drawing between ticks.
#[derive(Resource, Default)]
pub struct LastPositions(pub Vec<[SubTiles; 2]>);

/// Once this is true, everyone still in the round forfeits it.
#[derive(Resource, Default)]
pub struct CalledOff(pub bool);

#[derive(SystemParam)]
pub struct Parts<'w> {
    pub settings: Res<'w, Settings>,
    pub map: Res<'w, Map>,
    pub players: Res<'w, Players>,
    pub bombs: Res<'w, Bombs>,
    pub flames: Res<'w, Flames>,
    pub round: Res<'w, Round>,
    events: Res<'w, Events>,
}

impl Parts<'_> {
    pub fn view(&self) -> View<'_> {
        let Self { settings, map, players, bombs, flames, round, events } = self;
        View { settings, map, players, bombs, flames, round, events }
    }
}

/// Makes `state` the round in play.
pub fn install(world: &mut World, state: State, bots: Bots, people: &[Seat], tape: Tape) {
    let mut danger = Danger::new(&state.map);
    predict(state.view(), Horizon::announced(state.round.tick), &[], &mut danger);
    world.insert_resource(danger);
    world.insert_resource(LastPositions(state.players.0.iter().map(rules::Player::position).collect()));
    world.insert_resource(People(people.iter().map(|&seat| (seat, Steering::default())).collect()));
    world.insert_resource(CalledOff(false));
    world.insert_resource(bots);
    world.insert_resource(tape);
    let State { settings, map, players, bombs, flames, round, events } = state;
    world.insert_resource(settings);
    world.insert_resource(map);
    world.insert_resource(players);
    world.insert_resource(bombs);
    world.insert_resource(flames);
    world.insert_resource(round);
    world.insert_resource(events);
}

/// The true forecast, for the overlay. Each bot keeps its own, of the bombs it has noticed.
fn predict_danger(parts: Parts, mut danger: ResMut<Danger>) {
    let Round { tick, closing, .. } = &*parts.round;
    if !parts.events.0.is_empty()
        || !closing.announced(*tick).is_empty()
        || parts.bombs.live.iter().any(rules::Bomb::is_moving)
    {
        predict(parts.view(), Horizon::announced(*tick), &[], &mut danger);
    }
}

fn plan_bots(parts: Parts, mut bots: ResMut<Bots>, mut inputs: ResMut<Inputs>) {
    *inputs = Inputs::default();
    for (seat, bot) in &mut bots.0 {
        inputs.0[*seat] = bot.play(parts.view());
    }
}

fn collect_inputs(
    parts: Parts,
    tape: Res<Tape>,
    called_off: Res<CalledOff>,
    mut people: ResMut<People>,
    mut inputs: ResMut<Inputs>,
) {
    for (seat, steering) in &mut people.0 {
        inputs.0[*seat] = steering.next_input(&parts.players.0[*seat], parts.view());
    }
    if let Tape::Playing(replay) = &*tape {
        *inputs = replay.inputs_after(parts.round.tick).unwrap_or_default();
    } else if called_off.0 {
        inputs.0.fill(Input::FORFEIT);
    }
}

fn remember_positions(players: Res<Players>, mut last: ResMut<LastPositions>) {
    for (position, player) in last.0.iter_mut().zip(&players.0) {
        *position = player.position();
    }
}

fn advance_clock(mut round: ResMut<Round>, mut events: ResMut<Events>) {
    rules::round::advance_clock(&mut round, &mut events);
}

fn accept_forfeits(
    settings: Res<Settings>,
    round: Res<Round>,
    inputs: Res<Inputs>,
    mut players: ResMut<Players>,
    mut bombs: ResMut<Bombs>,
    mut events: ResMut<Events>,
) {
    rules::hits::accept_forfeits(&settings, &round, &inputs, &mut players, &mut bombs, &mut events);
}

fn move_players(
    settings: Res<Settings>,
    round: Res<Round>,
    inputs: Res<Inputs>,
    map: Res<Map>,
    mut players: ResMut<Players>,
    mut bombs: ResMut<Bombs>,
    mut events: ResMut<Events>,
) {
    rules::movement::move_players(&settings, &round, &inputs, &map, &mut players, &mut bombs, &mut events);
}

fn place_bombs(
    settings: Res<Settings>,
    round: Res<Round>,
    inputs: Res<Inputs>,
    map: Res<Map>,
    mut players: ResMut<Players>,
    mut bombs: ResMut<Bombs>,
    mut events: ResMut<Events>,
) {
    rules::bombs::place_bombs(&settings, &round, &inputs, &map, &mut players, &mut bombs, &mut events);
}

fn move_bombs(
    settings: Res<Settings>,
    round: Res<Round>,
    map: Res<Map>,
    players: Res<Players>,
    mut bombs: ResMut<Bombs>,
    mut events: ResMut<Events>,
) {
    rules::bomb_motion::move_bombs(&settings, &round, &map, &players, &mut bombs, &mut events);
}

fn close_walls(
    mut round: ResMut<Round>,
    mut map: ResMut<Map>,
    mut bombs: ResMut<Bombs>,
    mut events: ResMut<Events>,
) {
    rules::closing::close_walls(round.tick, &mut round, &mut map, &mut bombs, &mut events);
}

fn tick_fuses(
    round: Res<Round>,
    mut map: ResMut<Map>,
    mut bombs: ResMut<Bombs>,
    mut flames: ResMut<Flames>,
    mut events: ResMut<Events>,
) {
    rules::bombs::tick_fuses(&round, &mut map, &mut bombs, &mut flames, &mut events);
}

fn chain_explosions(
    settings: Res<Settings>,
    round: Res<Round>,
    mut map: ResMut<Map>,
    mut bombs: ResMut<Bombs>,
    mut flames: ResMut<Flames>,
    mut events: ResMut<Events>,
) {
    rules::bfs_chains::chain_explosions(&settings, &round, &mut map, &mut bombs, &mut flames, &mut events);
}

fn apply_flames(
    settings: Res<Settings>,
    round: Res<Round>,
    map: Res<Map>,
    flames: Res<Flames>,
    mut players: ResMut<Players>,
    mut bombs: ResMut<Bombs>,
    mut events: ResMut<Events>,
) {
    rules::hits::apply_flames(&settings, &round, &map, &flames, &mut players, &mut bombs, &mut events);
}

fn collect_items(
    settings: Res<Settings>,
    round: Res<Round>,
    bombs: Res<Bombs>,
    flames: Res<Flames>,
    mut map: ResMut<Map>,
    mut players: ResMut<Players>,
    mut events: ResMut<Events>,
) {
    rules::items::collect_items(&settings, &round, &bombs, &flames, &mut map, &mut players, &mut events);
}

fn judge_round(
    settings: Res<Settings>,
    players: Res<Players>,
    events: Res<Events>,
    mut round: ResMut<Round>,
) {
    rules::round::judge_round(&settings, &players, &events, &mut round);
}

fn record_inputs(parts: Parts, inputs: Res<Inputs>, tape: Res<Tape>) {
    if let Tape::Recording(recorder) = &*tape {
        recorder.record(&inputs, parts.view());
    }
}

fn publish_events(events: Res<Events>, mut happened: MessageWriter<Happened>) {
    happened.write_batch(events.0.iter().copied().map(Happened));
}
