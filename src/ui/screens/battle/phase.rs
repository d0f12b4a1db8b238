//! The phases of a match. Every change from one to another is made here, except that a room starts its own countdowns.

use super::rounds::{DealRound, MapChoice};
use super::{OpenMatch, SCREEN, Session, Venue, results};
use crate::game::UNCLOCKED_LIMIT;
use crate::game::plugin::Tape;
use crate::net::host::Order;
use crate::rules::monsters::BOSS_DYING;
use crate::rules::{Life, Monsters, NEVER, Player, Players, Round, SECOND, Settings, Ticks, Tile};
use crate::ui::base::{Frame, Page, Screen};
use crate::ui::input::Presses;
use crate::ui::preferences::Preferences;
use crate::ui::room::Room;
use crate::ui::screens::viewer::{self, Watched};
use crate::ui::sound::Cue;
use crate::ui::stage::{AskPace, Moment, Pace, Role, Scoreboard, Stage, Staging};
use crate::ui::widgets::Pages;
use bevy::prelude::*;

/// Someone still hammering the bomb key should see what happened before it skips anything.
const TAKE_IT_IN: Ticks = SECOND / 2;
/// How long the board is left as it ended, before anything is shown of the result.
const BEFORE_RESULT: Ticks = SECOND;
const TALLY: Ticks = 7 * SECOND / 2;
/// How much is shown again of the time before the deciding blast and after it, and how fast.
const BUILD_UP: Ticks = 45;
const AFTERMATH: Ticks = 20;
const SLOW_MOTION: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>()
        .init_resource::<Countdown>()
        .init_resource::<CallOffAt>()
        .init_resource::<Spotlight>();
    app.add_observer(skip_to_result);
    app.add_systems(OnExit(Phase::Again), restore_ending);
    app.add_systems(OnEnter(Phase::Tally), |mut countdown: ResMut<Countdown>| countdown.0 = TALLY);
    app.add_observer(await_level).add_observer(await_start).add_observer(proceed);
    app.add_observer(count_back_in).add_observer(move_on).add_observer(return_to_results);
    app.add_systems(RunFixedMainLoop, ask_pace.in_set(AskPace).run_if(in_state(SCREEN)));
    let ticks = (
        count_down.run_if(in_state(Phase::Countdown)),
        (|mut countdown: ResMut<Countdown>| countdown.0 = countdown.0.saturating_sub(1))
            .run_if(in_state(Phase::Tally)),
    );
    app.add_systems(FixedUpdate, ticks.run_if(is_unpaused));
    let progress = (
        end_round.run_if(in_state(Phase::Running).or_else(in_state(Phase::Skipping))),
        show_result.run_if(in_state(Phase::RoundOver)),
        end_slow_motion.run_if(in_state(Phase::Again)),
        leave_tally.run_if(in_state(Phase::Tally)),
    );
    app.add_systems(
        Update,
        (progress.chain().run_if(is_unpaused), direct).in_set(Frame::Act).run_if(in_state(SCREEN)),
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
    /// The round has been handed to the room, and is about to come back from it.
    Dealing,
    Countdown,
    Running,
    /// Racing to the result.
    Skipping,
    RoundOver,
    /// The deciding blast, in slow motion.
    Again,
    Tally,
    MatchOver,
}

/// Where the deciding blast caught someone.
#[derive(Resource, Default)]
struct Spotlight(Tile);

/// Plays the round out at once, if no person is left in it.
#[derive(Event, Clone)]
pub struct SkipToResult;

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

/// In a room no menu stops the match.
fn is_unpaused(page: Res<State<Page>>, session: Option<Res<Session>>) -> bool {
    *page == Page::NONE || session.is_some_and(|session| session.is_shared())
}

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
    next.set(match session.is_shared() {
        true => Phase::Dealing,
        false if deal.waits => Phase::Waiting,
        false => Phase::Countdown,
    });
}

fn count_back_in(
    _: On<CountBackIn>,
    (phase, round, session): (Res<State<Phase>>, Res<Round>, Res<Session>),
    mut countdown: ResMut<Countdown>,
    mut next: ResMut<NextState<Phase>>,
) {
    if *phase == Phase::Running && round.outcome.is_none() && !session.is_shared() {
        countdown.0 = 3 * SECOND;
        next.set(Phase::Countdown);
    }
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    mut next: ResMut<NextState<Phase>>,
    mut cues: MessageWriter<Cue>,
) {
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
    (phase, session, presses): (Res<State<Phase>>, Res<Session>, Res<Presses>),
    (round, players, settings): (Res<Round>, Res<Players>, Res<Settings>),
    mut next: ResMut<NextState<Phase>>,
) {
    let has_taken_it_in =
        || session.people_out_since(&players).is_some_and(|since| round.tick >= since + TAKE_IT_IN);
    match **phase {
        Phase::Waiting => next.set(Phase::Countdown),
        // Under revenge the bomb key lobs.
        Phase::Running if has_taken_it_in() && !(settings.revenge && session.has_people()) => {
            commands.trigger(SkipToResult)
        }
        Phase::Again if presses.is_calm() => next.set(Phase::Tally),
        Phase::Tally if presses.is_calm() => commands.trigger(MoveOn),
        _ => {}
    }
}

impl Session {
    pub(super) fn may_skip(&self, phase: Phase, players: &Players) -> bool {
        let is_out = |&seat: &usize| players.0.get(seat).is_some_and(|person| !person.is_in());
        phase == Phase::Running
            && self.quest().is_none()
            && self.venue != Venue::Visiting
            && self.lineup.people().iter().all(is_out)
    }
}

fn skip_to_result(
    _: On<SkipToResult>,
    (phase, session): (Res<State<Phase>>, Res<Session>),
    (round, players, settings): (Res<Round>, Res<Players>, Res<Settings>),
    (mut call_off_at, mut next, mut pages): (ResMut<CallOffAt>, ResMut<NextState<Phase>>, Pages),
    room: Option<Res<Room>>,
) {
    if !session.may_skip(**phase, &players) {
        return;
    }
    debug!("skipping");
    pages.close_all();
    if let Some(room) = room.filter(|_| session.is_shared()) {
        room.client.order(Order::Skip);
    } else {
        call_off_at.0 = if settings.has_clock { NEVER } else { round.tick + UNCLOCKED_LIMIT };
        next.set(Phase::Skipping);
    }
}

/// Nobody on a quest waits for its rivals to finish.
fn end_round(
    (round, players, session): (Res<Round>, Res<Players>, Res<Session>),
    mut next: ResMut<NextState<Phase>>,
) {
    let is_lost =
        || session.people_out_since(&players).is_some_and(|since| round.tick >= since + BEFORE_RESULT);
    if round.outcome.is_some() || session.quest().is_some() && is_lost() {
        next.set(Phase::RoundOver);
    }
}

fn show_result(
    mut commands: Commands,
    (session, stage, monsters): (Res<Session>, Res<Stage>, Res<Monsters>),
    (round, players): (Res<Round>, Res<Players>),
    (mut spotlight, mut next): (ResMut<Spotlight>, ResMut<NextState<Phase>>),
) {
    let was_decisive = |player: &&Player| matches!(player.life, Life::Dead { at, cause } if at == round.tick && cause.blame().is_some());
    let has_boss_fallen =
        monsters.0.iter().any(|one| one.kind.is_boss() && !one.is_alive() && one.hit_at == Some(round.tick));
    let pause = if has_boss_fallen { BOSS_DYING } else { BEFORE_RESULT };
    match (players.0.iter().find(was_decisive), &session.last_round) {
        _ if stage.afterglow < pause && round.outcome.is_some() => {}
        _ if session.quest().is_some() => commands.trigger(MoveOn),
        (Some(victim), Some((replay, _))) => {
            spotlight.0 = victim.tile;
            viewer::show(&mut commands, replay, round.tick.saturating_sub(BUILD_UP));
            next.set(Phase::Again);
        }
        _ => next.set(Phase::Tally),
    }
}

fn end_slow_motion(stage: Res<Stage>, mut next: ResMut<NextState<Phase>>) {
    if stage.afterglow >= AFTERMATH {
        next.set(Phase::Tally);
    }
}

/// It may have been cut short, and what follows is about how the round ended.
fn restore_ending(mut commands: Commands, tape: Res<Tape>) {
    if let Tape::Playing(replay) = &*tape {
        viewer::show_ending(&mut commands, replay);
    }
}

fn leave_tally(mut commands: Commands, countdown: Res<Countdown>) {
    if countdown.0 == 0 {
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
    if let Some(quest) = session.quest() {
        next.set(Phase::MatchOver);
        pages.interrupt_with(quest.ending);
    } else if session.is_won() {
        next.set(Phase::MatchOver);
        pages.present(results::PAGE);
    } else if session.venue != Venue::Visiting {
        commands.trigger(DealRound { map: MapChoice::Usual, waits: false });
    }
}

fn return_to_results(_: On<Watched>, _: If<Res<Session>>, mut next: ResMut<NextState<Phase>>) {
    next.set(Phase::MatchOver);
}

fn direct(
    (phase, session, spotlight): (Res<State<Phase>>, Res<Session>, Res<Spotlight>),
    mut staging: ResMut<Staging>,
) {
    let moment = match **phase {
        Phase::NoLevel => Moment::Blank,
        Phase::Waiting => Moment::Preview,
        Phase::Dealing | Phase::Countdown => Moment::Countdown,
        Phase::Skipping => Moment::Race,
        Phase::Again => Moment::Again(spotlight.0),
        Phase::Running | Phase::RoundOver | Phase::Tally | Phase::MatchOver => Moment::Play,
    };
    let score = Scoreboard { wins: session.score.wins, wins_needed: session.wins_needed };
    let score = session.quest().is_none().then_some(score);
    *staging = Staging { role: Role::Live, moment, score, foot: 0.0, is_shared: session.is_shared() };
}

fn ask_pace(
    (phase, page, session): (Res<State<Phase>>, Res<State<Page>>, Res<Session>),
    (preferences, call_off_at): (Res<Preferences>, Res<CallOffAt>),
    mut pace: ResMut<Pace>,
) {
    let speed = if session.is_shared() { 1.0 } else { f32::from(preferences.speed) / 100.0 };
    *pace = match **phase {
        Phase::Countdown | Phase::Running if session.is_shared() => Pace::Remote,
        _ if *page != Page::NONE && !session.is_shared() => Pace::Paused,
        Phase::NoLevel | Phase::Waiting => Pace::Paused,
        Phase::Dealing | Phase::Countdown | Phase::MatchOver => Pace::holding(speed),
        Phase::Skipping => Pace::Racing { call_off_at: call_off_at.0 },
        Phase::Again => Pace::at(SLOW_MOTION),
        Phase::Running | Phase::RoundOver | Phase::Tally => Pace::at(speed),
    };
}
