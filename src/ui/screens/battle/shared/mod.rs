//! A match that is played in a room. The host's network thread runs its rounds, and each window shows its own
//! prediction of them. The host's window also keeps the score, and deals.

pub mod hosting;
mod visiting;

use super::phase::{Countdown, Phase};
use super::{SCREEN, Session};
use crate::game::Bots;
use crate::game::plugin::{self, Happened, Parts, People, Tape};
use crate::language::tr;
use crate::net::guest::FollowedRound;
use crate::replay::Labels;
use crate::rules::{self, Input, Ticks};
use crate::ui::base::Screen;
use crate::ui::room::{self, Room, RoundArrived, RoundRecorded};
use crate::ui::stage::{self, AskPace, Stage};
use crate::ui::widgets::Pages;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(hosting::plugin).add_observer(begin_round).add_observer(keep_for_slow_motion);
    let each_frame = (play, (keep_time, label_links).run_if(is_following)).chain().before(AskPace);
    app.add_systems(
        RunFixedMainLoop,
        each_frame.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop).run_if(resource_exists::<Room>),
    );
}

/// Where a match's rounds are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Venue {
    Here,
    Hosting,
    Visiting,
}

impl Session {
    pub fn is_shared(&self) -> bool {
        self.venue != Venue::Here
    }
}

fn begin_round(_: On<RoundArrived>, mut commands: Commands, room: If<Res<Room>>) {
    if !room.is_host() {
        commands.run_system_cached(visiting::take_up_match);
    }
    commands.run_system_cached(set_stage);
}

fn set_stage(
    mut commands: Commands,
    (room, mut session): (Res<Room>, If<ResMut<Session>>),
    (mut screen, mut phase, mut pages): (ResMut<NextState<Screen>>, ResMut<NextState<Phase>>, Pages),
) {
    let Some(round) = room.round().filter(|_| session.is_shared()) else { return };
    let labels = Labels { people: round.seats.clone(), ..round.replay.labels.clone() };
    commands.queue(stage::set(round.prediction.sealed.clone(), labels, Bots::default(), Tape::Off));
    session.last_round = None;
    pages.close_all();
    NextState::set_if_neq(&mut screen, SCREEN);
    phase.set(Phase::Countdown);
}

fn keep_for_slow_motion(recorded: On<RoundRecorded>, mut session: If<ResMut<Session>>) {
    if session.is_shared() && recorded.0.start.seats.len() == session.lineup.occupants.len() {
        session.last_round = Some((recorded.0.clone(), recorded.1.clone()));
    }
}

/// Whether the board is showing the room's round as it is played.
fn is_following(
    session: Option<Res<Session>>,
    phase: Option<Res<State<Phase>>>,
    room: Option<Res<Room>>,
) -> bool {
    session.is_some_and(|session| session.is_shared())
        && phase.is_some_and(|phase| matches!(**phase, Phase::Countdown | Phase::Running))
        && room.is_some_and(|room| room.round().is_some())
}

/// The host has to hear from this window in every frame, whatever is on show.
fn play(world: &mut World) {
    let is_following = world.run_system_cached(is_following).unwrap_or_default();
    world.resource_scope(|world, mut room: Mut<Room>| {
        let mut people = world.get_resource_mut::<People>().filter(|_| is_following);
        room.client.play(&mut |seat, view| {
            let steering =
                people.iter_mut().flat_map(|people| &mut people.0).find(|(theirs, _)| *theirs == seat);
            steering.map_or(Input::IDLE, |(_, steering)| steering.next_input(&view.players.0[seat], view))
        });
        let clock = room.client.guest.clock_tick().unwrap_or_default();
        if let Some(round) = &mut room.client.guest.round {
            let events = round.prediction.events.take_new();
            if is_following {
                world.write_message_batch(events.into_iter().map(Happened));
                show(world, round, clock);
            }
        }
    });
}

fn show(world: &mut World, round: &FollowedRound, clock: f64) {
    let (prediction, mut stage) = (&round.prediction, world.resource_mut::<Stage>());
    let (tick, is_over) = (prediction.shown.round.tick, prediction.shown.round.outcome.is_some());
    let past_tick = (clock - f64::from(tick)) as f32;
    stage.is_moving = tick > 0 && past_tick < 1.0 && !is_over;
    stage.lag = if stage.is_moving { (1.0 - past_tick).min(1.0) } else { 0.0 };
    stage.drift = if is_over { default() } else { prediction.drift.clone() };
    // On a fast screen most frames bring no tick.
    let is_news = |InRef(state): InRef<rules::State>, parts: Parts| parts.view() != state.view();
    if world.run_system_cached_with(is_news, &prediction.shown).unwrap_or(true) {
        plugin::show(world, prediction.before.clone(), prediction.shown.clone());
    }
}

/// The countdown runs by itself, and is put right if it strays from the host's.
fn keep_time(room: Res<Room>, mut countdown: ResMut<Countdown>) {
    let left = room.client.guest.clock_tick().map_or(1, |tick| -tick as Ticks);
    if left == 0 || countdown.0.abs_diff(left) > 5 {
        countdown.0 = left;
    }
}

/// A card says how good a friend's link is, where a bot's says how good the bot is.
fn label_links(room: Res<Room>, mut stage: ResMut<Stage>) {
    let Some(round) = room.round() else { return };
    stage.link_labels.clear();
    for (seat, player) in
        round.info.players.iter().enumerate().filter(|(seat, _)| !round.seats.contains(seat))
    {
        if let Some(player) = player {
            let link = room.member(player.member).map_or_else(|| tr!("together-link-left"), room::quality);
            stage.link_labels.insert(seat, link);
        }
    }
}
