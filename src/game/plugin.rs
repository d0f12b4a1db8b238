//! The round as a Bevy plugin: each part a resource, each phase a system, all in one schedule.

use super::steering::Steering;
use super::{Bots, Positions};
use crate::ai::Danger;
use crate::ai::forecast::{Horizon, predict};
use crate::replay::Replay;
use crate::replay::recorder::Recorder;
use crate::rules::{
    self, Bombs, Events, Flames, Input, Inputs, Map, Monsters, Players, Round, Seat, Secrets, Settings,
    State, View,
};
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new());
    tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    let decide = (predict_danger, plan_bots, collect_inputs, remember_positions).chain();

    tick.add_systems((decide, record_inputs, phases(), record_outcome, publish_events).chain());
    app.add_schedule(tick).add_message::<Happened>();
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

/// Where each player and each monster was a tick ago, for drawing between ticks.
#[derive(Resource, Default, Deref)]
pub struct LastPositions(pub Positions);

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
    pub monsters: Res<'w, Monsters>,
    pub round: Res<'w, Round>,
    events: Res<'w, Events>,
}

impl Parts<'_> {
    pub fn view(&self) -> View<'_> {
        let Self { settings, map, players, bombs, flames, monsters, round, events } = self;
        View { settings, map, players, bombs, flames, monsters, round, events }
    }
}

/// Makes `state` the round in play.
pub fn install(world: &mut World, state: State, bots: Bots, people: &[Seat], tape: Tape) {
    world.insert_resource(Danger::new(&state.map));
    world.insert_resource(People(people.iter().map(|&seat| (seat, Steering::default())).collect()));
    world.insert_resource(CalledOff(false));
    world.insert_resource(bots);
    world.insert_resource(tape);
    show(world, Positions::of(&state.players, &state.monsters), state);
}

/// Puts another moment of the round in play in place of this one.
pub fn show(world: &mut World, before: Positions, state: State) {
    world.resource_scope(|world, mut danger: Mut<Danger>| {
        forecast(state.view(), world.resource(), &mut danger)
    });
    world.insert_resource(LastPositions(before));
    let State { settings, map, players, bombs, flames, monsters, round, events, secrets, inputs } = state;
    world.insert_resource(secrets);
    world.insert_resource(inputs);
    world.insert_resource(settings);
    world.insert_resource(map);
    world.insert_resource(players);
    world.insert_resource(bombs);
    world.insert_resource(flames);
    world.insert_resource(monsters);
    world.insert_resource(round);
    world.insert_resource(events);
}

/// For the overlay: the true forecast, or in the dark that of what the first person can see. Each bot keeps its own, of
/// the bombs it has noticed.
fn forecast(view: View, people: &People, danger: &mut Danger) {
    let seen = people.0.first().and_then(|&(seat, _)| State::seen_by(view.players.0[seat].side, view));
    predict(seen.as_ref().map_or(view, State::view), Horizon::announced(view.round.tick), &[], danger);
}

/// Renews the forecast in ticks that can change it.
fn predict_danger(parts: Parts, people: Res<People>, mut danger: ResMut<Danger>) {
    let Round { tick, closing, triggers, .. } = &*parts.round;
    if parts.settings.sight > 0 && !people.0.is_empty()
        || !parts.events.0.is_empty()
        || !closing.announced(*tick).is_empty()
        || triggers.announced().next().is_some()
        || parts.bombs.live.iter().any(rules::Bomb::is_moving)
    {
        forecast(parts.view(), &people, &mut danger);
    }
}

fn plan_bots(parts: Parts, mut bots: ResMut<Bots>, mut inputs: ResMut<Inputs>) {
    *inputs = bots.play(parts.view(), |_| ());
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

fn remember_positions(players: Res<Players>, monsters: Res<Monsters>, mut last: ResMut<LastPositions>) {
    last.0 = Positions::of(&players, &monsters);
}

/// The resource that holds a part.
#[rustfmt::skip]
macro_rules! part {
    (settings) => { Settings };
    (map) => { Map };
    (players) => { Players };
    (bombs) => { Bombs };
    (flames) => { Flames };
    (monsters) => { Monsters }; (round) => { Round };
    (events) => { Events };
    (secrets) => { Secrets };
    (inputs) => { Inputs };
}

/// Makes each phase a system of the same name.
macro_rules! systems {
    ($($module:ident::$phase:ident($($read:ident),*; $($changed:ident),*);)*) => {
        $(fn $phase($($read: Res<part!($read)>,)* $(mut $changed: ResMut<part!($changed)>,)*) {
            rules::$module::$phase($(&$read,)* $(&mut $changed,)*);
        })*

        fn phases() -> impl IntoScheduleConfigs<ScheduleSystem, ()> {
            // A tuple holds at most 20.
            let phases = [$($phase.into_configs(),)*];
            phases.into_iter().reduce(|earlier, next| (earlier, next).chain()).expect("there are phases")
        }
    };
}
rules::phases!(systems);

fn record_inputs(inputs: Res<Inputs>, tape: Res<Tape>) {
    if let Tape::Recording(recorder) = &*tape {
        recorder.record_inputs(&inputs);
    }
}

fn record_outcome(parts: Parts, secrets: Res<Secrets>, tape: Res<Tape>) {
    if let Tape::Recording(recorder) = &*tape {
        recorder.record_outcome(parts.view(), &secrets);
    }
}

fn publish_events(events: Res<Events>, mut happened: MessageWriter<Happened>) {
    happened.write_batch(events.0.iter().copied().map(Happened));
}
