//! What a player can ask of a match: pause, restart, skip, and what to play next.

use super::{MapChoice, Phase, Request, Session, deal_round, is_open, open, rounds};

use crate::game::{Lineup, UNCLOCKED_LIMIT};
use crate::level::library;
use crate::rules::{NEVER, Players, Round, SECOND, Settings, Ticks};
use crate::ui::action::Action;
use crate::ui::controls::{Control, Nav, Presses};
use crate::ui::menu::Menus;
use crate::ui::pages::Page;
use crate::ui::preferences::Preferences;
use crate::ui::seating::{Seating, Setup, Slot, Sofa};
use crate::ui::stage::Stage;
use crate::ui::{Frame, viewer};
use bevy::prelude::*;

/// Someone still hammering the bomb key should see what happened before it skips anything.
pub const TAKE_IT_IN: Ticks = SECOND / 2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (listen.in_set(Frame::Listen), relay.in_set(Frame::Act)).run_if(is_open));
}

fn listen(
    presses: Res<Presses>,
    menus: Res<Menus>,
    session: Res<Session>,
    mut actions: MessageWriter<Action>,
) {
    let has = |wanted: &[Nav]| presses.navigation.iter().any(|(_, nav)| wanted.contains(nav));
    let is_go = |&(_, control): &(_, Control)| control == Control::Bomb || session.phase == Phase::Waiting;
    if menus.top().is_some() {
        return;
    }
    if has(&[Nav::Escape, Nav::Start]) {
        actions.write(Action::Pause);
    } else if has(&[Nav::Confirm]) || presses.controls.iter().any(is_go) {
        actions.write(Action::Proceed);
    }
}

fn relay(mut commands: Commands, mut actions: MessageReader<Action>) {
    for &action in actions.read() {
        commands.queue(move |world: &mut World| obey(world, action));
    }
}

fn obey(world: &mut World, action: Action) {
    let Some(session) = world.get_resource::<Session>() else { return };
    let (phase, page) = (session.phase, world.resource::<Menus>().top());
    let out_since = session.people_out_since(world.resource::<Players>());
    // A stray key must never throw away a round that someone is playing, or a result.
    let may_restart = match phase {
        Phase::NoLevel | Phase::MatchOver => false,
        _ => page == Some(Page::Pause) || page.is_none() && (out_since.is_some() || phase == Phase::Waiting),
    };
    let is_unplayed = page.is_none() && world.resource::<Round>().tick == 0 && phase != Phase::NoLevel;
    match action {
        Action::Pause if page.is_none() && session.devices.len() > 1 => {
            world.resource_mut::<Menus>().interrupt_with(Page::Pause)
        }
        Action::Pause if page.is_none() => world.resource_mut::<Menus>().open(Page::Pause),
        Action::Proceed => proceed(world, phase, out_since),
        Action::RestartRound if may_restart => deal_again(world, MapChoice::Same),
        Action::NewMap if may_restart || is_unplayed => {
            deal_again(world, MapChoice::New);
            if phase == Phase::Waiting {
                world.resource_mut::<Session>().phase = phase;
            }
        }
        Action::Rematch => {
            world.resource_mut::<Session>().score = default();
            deal_round(world, MapChoice::Usual);
        }
        Action::HarderBots => play_harder(world),
        Action::NextLevel => play_next_level(world),
        Action::WatchLastRound => {
            if let Some((replay, path)) = session.last_round.clone() {
                viewer::open(world, replay, path);
            }
        }
        _ => {}
    }
}

/// A round that has just won the match cannot be played again.
fn deal_again(world: &mut World, map: MapChoice) {
    let session = world.resource::<Session>();
    if session.score.wins.contains(&session.wins_needed) {
        rounds::move_on(world)
    } else {
        deal_round(world, map)
    }
}

fn proceed(world: &mut World, phase: Phase, out_since: Option<Ticks>) {
    let (tick, has_clock) = (world.resource::<Round>().tick, world.resource::<Settings>().has_clock);
    if phase == Phase::RoundOver && world.resource::<Stage>().afterglow >= TAKE_IT_IN {
        return rounds::move_on(world);
    }
    let mut session = world.resource_mut::<Session>();
    if phase == Phase::Waiting {
        session.phase = Phase::Countdown(session.level.round.countdown * SECOND);
    } else if phase == Phase::Running && out_since.is_some_and(|since| tick >= since + TAKE_IT_IN) {
        debug!("skipping");
        session.phase = Phase::Skipping { until: if has_clock { NEVER } else { tick + UNCLOCKED_LIMIT } };
    }
}

fn play_harder(world: &mut World) {
    let session = world.resource::<Session>();
    let (mut request, level) = (session.request.clone(), session.level.clone());
    if let Seating::Given { harder, .. } = &mut request.seating {
        *harder = harder.saturating_add(1);
    } else {
        let mut preferences = world.resource_mut::<Preferences>();
        let mut setup = Setup::recall(&request.source, &level, &mut preferences);
        setup.slots = setup
            .slots
            .map(|slot| if let Slot::Bot(difficulty) = slot { Slot::Bot(difficulty.harder()) } else { slot });
        setup.remember(&request.source, &level, &mut preferences);
    }
    open(world, request);
}

/// Moves on to the next level in the list that loads, and that the same people fit.
fn play_next_level(world: &mut World) {
    let (mut request, sofa) = (world.resource::<Session>().request.clone(), world.resource::<Sofa>().clone());
    let mut sources = library::all();
    let after = sources.iter().position(|source| *source == request.source).map_or(0, |index| index + 1);
    sources.rotate_left(after);
    let mut preferences = world.resource_mut::<Preferences>();
    let fits = |source: &library::Source| {
        source.load_for(request.seating.seats()).is_ok_and(|(level, _)| match &request.seating {
            Seating::Given { bots, has_person, .. } => Lineup::new(&level, bots, *has_person).is_ok(),
            Seating::Chosen => {
                sofa.seated(Setup::recall(source, &level, &mut preferences)).lineup(&level, &sofa).is_ok()
            }
        })
    };
    request.source = sources.into_iter().find(fits).unwrap_or(request.source);
    open(world, Request { seed: None, ..request });
}
