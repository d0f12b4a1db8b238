//! Running a match's rounds: the countdown, the ticks, the result and its replay.

use super::{MapChoice, Phase, Session, deal_round, is_open};

use crate::game::Bots;
use crate::game::plugin::{CalledOff, Happened, Parts, Tape};
use crate::rules::{Outcome, Round, SECOND, Ticks};
use crate::ui::menu::Menus;
use crate::ui::notices::Notices;
use crate::ui::pages::Page;
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::sound::Cue;
use crate::ui::stage::{self, Stage};
use crate::ui::{Folders, Frame};
use bevy::prelude::*;
use std::time::{Duration, Instant};

/// How long a round's result stays up.
const RESULT: Ticks = 4 * SECOND;
const BEFORE_MATCH_RESULT: Ticks = 2 * SECOND;
/// How much of each frame a skip spends on the round.
const SKIP_SLICE: Duration = Duration::from_millis(80);

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, run_phase.run_if(is_open));
    app.add_systems(Update, (race_to_result, relay_complaints).in_set(Frame::Act).run_if(is_open));
    app.add_systems(Update, set_clock.in_set(Frame::Populate).run_if(is_open));
}

/// Stopping virtual time is what pauses: ticks, countdowns and animations all run on it.
fn set_clock(
    session: Res<Session>,
    menus: Res<Menus>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Time<Virtual>>,
) {
    clock.set_relative_speed(f32::from(preferences.speed) / 100.0);
    if menus.top().is_some() || matches!(session.phase, Phase::NoLevel | Phase::Waiting) {
        clock.pause()
    } else {
        clock.unpause()
    }
}

fn run_phase(world: &mut World) {
    if world.resource::<Menus>().top().is_some() {
        return;
    }
    match world.resource::<Session>().phase {
        Phase::Countdown(left) => {
            if left % SECOND == 0 {
                world.write_message(if left == 0 { Cue::Go } else { Cue::Count });
            }
            world.resource_mut::<Stage>().is_moving = false;
            world.resource_mut::<Session>().phase =
                left.checked_sub(1).map_or(Phase::Running, Phase::Countdown);
            if left == 0 {
                debug!("round running");
            }
        }
        Phase::Running => play_tick(world),
        Phase::RoundOver => {
            stage::advance(world);
            if world.resource::<Stage>().afterglow
                >= if is_match_won(world.resource()) { BEFORE_MATCH_RESULT } else { RESULT }
            {
                move_on(world);
            }
        }
        Phase::NoLevel | Phase::Waiting | Phase::Skipping { .. } | Phase::MatchOver => {}
    }
}

fn play_tick(world: &mut World) {
    stage::advance(world);
    if world.resource::<Round>().outcome.is_some() {
        world.run_system_cached(score_round).expect("a match has all the parts of a round");
        save_replay(world);
    }
}

/// The round is really played out, only without drawing each tick.
fn race_to_result(world: &mut World) {
    let began = Instant::now();
    while let Phase::Skipping { until } = world.resource::<Session>().phase
        && world.resource::<Menus>().top().is_none()
        && began.elapsed() < SKIP_SLICE
    {
        world.resource_mut::<CalledOff>().0 = world.resource::<Round>().tick >= until;
        world.resource_mut::<Bots>().wait_for_answers();
        world.resource_mut::<Messages<Happened>>().clear();
        play_tick(world);
    }
}

fn is_match_won(session: &Session) -> bool {
    session.score.wins.iter().any(|&wins| wins >= session.wins_needed)
}

fn score_round(
    parts: Parts,
    mut session: ResMut<Session>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
    mut cues: MessageWriter<Cue>,
) {
    let Parts { players, round, .. } = &parts;
    debug!("round over at tick {}: {:?}", round.tick, round.outcome);
    session.phase = Phase::RoundOver;
    session.score.rounds += 1;
    for player in &players.0 {
        session.score.wins[player.seat] += u32::from(round.is_winner(player));
        session.score.knock_outs.extend(players.killer_of(player).map(|killer| (killer, player.seat)));
    }
    let person_won = session.devices.iter().any(|&(seat, _)| round.is_winner(&players.0[seat]));
    cues.write(match round.outcome {
        Some(Outcome::Won(_)) if session.has_people() && !person_won => Cue::Lose,
        Some(Outcome::Won(_)) if is_match_won(&session) => Cue::Champion,
        Some(Outcome::Won(_)) => Cue::Win,
        _ => Cue::Draw,
    });
    if let Some(hardest) = session.lineup.hardest_beaten(players, round).filter(|_| is_match_won(&session)) {
        progress.add(&Progress::of_win(&session.request.source.name, hardest), &folders, &mut notices);
    }
}

/// From a round's result to the next round, or to the match's.
pub fn move_on(world: &mut World) {
    if is_match_won(world.resource()) {
        world.resource_mut::<Session>().phase = Phase::MatchOver;
        world.resource_mut::<Menus>().interrupt_with(Page::Results);
    } else {
        deal_round(world, MapChoice::Usual);
    }
}

/// Saves the round being recorded, if there is one, whether or not it was played to its end.
pub fn save_replay(world: &mut World) {
    let Some(Tape::Recording(recorder)) = world.get_resource::<Tape>() else { return };
    let Some((replay, saved)) = recorder.save() else { return };
    let mut notices = world.resource_mut::<Notices>();
    let path = saved
        .inspect_err(|error| notices.warn(format!("This round's replay could not be saved: {error}")))
        .ok();
    debug!("replay saved: {path:?}");
    world.resource_mut::<Session>().last_round = Some((replay, path));
}

fn relay_complaints(mut bots: ResMut<Bots>, mut notices: ResMut<Notices>) {
    for complaint in bots.complaints() {
        notices.warn(complaint);
    }
}
