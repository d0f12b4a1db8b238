//! The phases of a match. Every change from one to another is made here.

use super::rounds::{DealRound, MapChoice};
use super::{OpenMatch, SCREEN, Session, results};
use crate::game::plugin::{CalledOff, Happened, Tick};
use crate::game::{Bots, UNCLOCKED_LIMIT};
use crate::rules::{NEVER, Players, Round, SECOND, Settings, Ticks};
use crate::ui::base::{Frame, Page, Screen};
use crate::ui::preferences::Preferences;
use crate::ui::screens::viewer::Watched;
use crate::ui::sound::Cue;
use crate::ui::stage::{self, Moment, Role, Scoreboard, Stage, Staging};
use crate::ui::widgets::Pages;
use bevy::prelude::*;
use std::time::{Duration, Instant};

/// Someone still hammering the bomb key should see what happened before it skips anything.
const TAKE_IT_IN: Ticks = SECOND / 2;
/// How long a round's result stays up.
const RESULT: Ticks = 4 * SECOND;
const BEFORE_MATCH_RESULT: Ticks = 2 * SECOND;
const BEFORE_QUEST_RESULT: Ticks = SECOND;
/// How much of each frame a skip spends on the round.
const SKIP_SLICE: Duration = Duration::from_millis(80);

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().init_resource::<Countdown>().init_resource::<CallOffAt>();
    app.add_observer(await_level).add_observer(await_start).add_observer(proceed);
    app.add_observer(count_back_in).add_observer(move_on).add_observer(return_to_results);
    let is_in_play = in_state(Phase::Running).or_else(in_state(Phase::RoundOver));
    app.add_systems(
        FixedUpdate,
        (count_down.run_if(in_state(Phase::Countdown)), stage::advance.run_if(is_in_play))
            .run_if(in_state(Page::NONE)),
    );
    let progress = (
        race_to_result.run_if(in_state(Phase::Skipping)),
        end_round.run_if(in_state(Phase::Running).or_else(in_state(Phase::Skipping))),
        leave_result.run_if(in_state(Phase::RoundOver)),
    );
    app.add_systems(
        Update,
        (progress.chain().run_if(in_state(Page::NONE)), direct).in_set(Frame::Act).run_if(in_state(SCREEN)),
    );
    app.add_systems(OnEnter(Phase::Running), || debug!("round running"));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum Phase {
    /// The level has yet to load, or has never been sound.
    #[default]
    NoLevel,
    /// The round is set, and waits for a press.
    Waiting,
    Countdown,
    Running,
    /// Racing to the result.
    Skipping,
    RoundOver,
    MatchOver,
}

#[derive(Resource, Default)]
pub struct Countdown(pub Ticks);

/// When a skip gives up on a round that has no clock.
#[derive(Resource, Default)]
struct CallOffAt(Ticks);

/// Gets on with it: starts a waiting round, skips to the result, or moves on from it.
#[derive(Event, Clone)]
pub struct Proceed;

/// From a round's result to the next round, or to the match's.
#[derive(Event)]
pub struct MoveOn;

/// The round is going on without anyone having asked, so its people get a moment.
#[derive(Event)]
pub struct CountBackIn;

fn await_level(_: On<OpenMatch>, mut next: ResMut<NextState<Phase>>) {
    next.set(Phase::NoLevel);
}

fn await_start(
    deal: On<DealRound>,
    session: Res<Session>,
    mut countdown: ResMut<Countdown>,
    mut next: ResMut<NextState<Phase>>,
) {
    countdown.0 = session.level.round.countdown * SECOND;
    next.set(if deal.waits { Phase::Waiting } else { Phase::Countdown });
}

fn count_back_in(
    _: On<CountBackIn>,
    (phase, round): (Res<State<Phase>>, Res<Round>),
    mut countdown: ResMut<Countdown>,
    mut next: ResMut<NextState<Phase>>,
) {
    if *phase == Phase::Running && round.outcome.is_none() {
        countdown.0 = 3 * SECOND;
        next.set(Phase::Countdown);
    }
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    mut stage: ResMut<Stage>,
    mut next: ResMut<NextState<Phase>>,
    mut cues: MessageWriter<Cue>,
) {
    stage.is_moving = false;
    if countdown.0 == 0 {
        cues.write(Cue::Go);
        return next.set(Phase::Running);
    }
    cues.write_batch(countdown.0.is_multiple_of(SECOND).then_some(Cue::Count));
    countdown.0 -= 1;
}

fn proceed(
    _: On<Proceed>,
    mut commands: Commands,
    (phase, session, stage): (Res<State<Phase>>, Res<Session>, Res<Stage>),
    (round, players, settings): (Res<Round>, Res<Players>, Res<Settings>),
    mut call_off_at: ResMut<CallOffAt>,
    mut next: ResMut<NextState<Phase>>,
) {
    match **phase {
        Phase::Waiting => next.set(Phase::Countdown),
        Phase::Running
            if session.quest().is_none()
                && session
                    .people_out_since(&players)
                    .is_some_and(|since| round.tick >= since + TAKE_IT_IN) =>
        {
            debug!("skipping");
            call_off_at.0 = if settings.has_clock { NEVER } else { round.tick + UNCLOCKED_LIMIT };
            next.set(Phase::Skipping);
        }
        Phase::RoundOver if stage.afterglow >= TAKE_IT_IN => commands.trigger(MoveOn),
        _ => {}
    }
}

/// The round is really played out, only without drawing each tick.
fn race_to_result(world: &mut World) {
    let (began, call_off_at) = (Instant::now(), world.resource::<CallOffAt>().0);
    world.resource_mut::<Bots>().set_patience(crate::ai::Patience::OneTick);
    while world.resource::<Round>().outcome.is_none() && began.elapsed() < SKIP_SLICE {
        world.resource_mut::<CalledOff>().0 = world.resource::<Round>().tick >= call_off_at;
        world.resource_mut::<Messages<Happened>>().clear();
        world.run_schedule(Tick);
    }
}

/// Nobody on a quest waits for its rivals to finish.
fn end_round(
    (round, players, session): (Res<Round>, Res<Players>, Res<Session>),
    mut next: ResMut<NextState<Phase>>,
) {
    let is_lost =
        || session.people_out_since(&players).is_some_and(|since| round.tick >= since + BEFORE_QUEST_RESULT);
    if round.outcome.is_some() || session.quest().is_some() && is_lost() {
        next.set(Phase::RoundOver);
    }
}

fn leave_result(mut commands: Commands, (session, stage, round): (Res<Session>, Res<Stage>, Res<Round>)) {
    let wait = match session.quest() {
        Some(_) => BEFORE_QUEST_RESULT,
        None if session.is_won() => BEFORE_MATCH_RESULT,
        None => RESULT,
    };
    if stage.afterglow >= wait || round.outcome.is_none() {
        commands.trigger(MoveOn);
    }
}

fn move_on(
    _: On<MoveOn>,
    mut commands: Commands,
    session: Res<Session>,
    mut pages: Pages,
    mut next: ResMut<NextState<Phase>>,
) {
    if let Some(ending) =
        session.quest().map(|quest| quest.ending).or(session.is_won().then_some(results::PAGE))
    {
        next.set(Phase::MatchOver);
        pages.interrupt_with(ending);
    } else {
        commands.trigger(DealRound { map: MapChoice::Usual, waits: false });
    }
}

fn return_to_results(_: On<Watched>, _: If<Res<Session>>, mut next: ResMut<NextState<Phase>>) {
    next.set(Phase::MatchOver);
}

/// Stopping virtual time is what pauses: ticks, countdowns and animations all run on it.
fn direct(
    (phase, page): (Res<State<Phase>>, Res<State<Page>>),
    (session, preferences): (Res<Session>, Res<Preferences>),
    mut staging: ResMut<Staging>,
    mut clock: ResMut<Time<Virtual>>,
) {
    let moment = match **phase {
        Phase::NoLevel => Moment::Blank,
        Phase::Waiting => Moment::Preview,
        Phase::Countdown => Moment::Countdown,
        Phase::Skipping => Moment::Race,
        Phase::Running | Phase::RoundOver | Phase::MatchOver => Moment::Play,
    };
    let score = Scoreboard { wins: session.score.wins, wins_needed: session.wins_needed };
    *staging =
        Staging { role: Role::Live, moment, score: session.quest().is_none().then_some(score), foot: 0.0 };
    clock.set_relative_speed(f32::from(preferences.speed) / 100.0);
    if *page != Page::NONE || matches!(moment, Moment::Blank | Moment::Preview) {
        clock.pause()
    } else {
        clock.unpause()
    }
}
