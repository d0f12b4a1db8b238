//! What a player can ask of a round: to pause it, to get on with it, or to play it again.

use super::phase::{MoveOn, Phase, Proceed};
use super::rounds::{DealRound, MapChoice};
use super::{SCREEN, Session, pause};
use crate::rules::{Players, Round};
use crate::ui::base::{Frame, Page};
use crate::ui::hud::Pause;
use crate::ui::input::{Nav, Presses};
use crate::ui::preferences::{Control, Hotkey};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (hear_hotkeys, hear_buttons.run_if(in_state(Page::NONE)))
            .in_set(Frame::Listen)
            .run_if(in_state(SCREEN)),
    );
    app.add_observer(restart);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Restart {
    SameMap,
    NewMap,
}

fn hear_buttons(mut commands: Commands, presses: Res<Presses>, phase: Res<State<Phase>>) {
    let is_go = |&(_, control): &(_, Control)| control == Control::Bomb || *phase == Phase::Waiting;
    if presses.has(&[Nav::Escape, Nav::Start]) {
        commands.trigger(Pause);
    } else if presses.has(&[Nav::Confirm]) || presses.controls.iter().any(is_go) {
        commands.trigger(Proceed);
    }
}

fn hear_hotkeys(mut commands: Commands, presses: Res<Presses>) {
    for hotkey in &presses.hotkeys {
        match hotkey {
            Hotkey::Restart => commands.trigger(Restart::SameMap),
            Hotkey::NewMap => commands.trigger(Restart::NewMap),
            _ => {}
        }
    }
}

/// A stray key must never throw away a round that someone is playing, or a result.
fn restart(
    asked: On<Restart>,
    mut commands: Commands,
    (phase, page, session): (Res<State<Phase>>, Res<State<Page>>, Res<Session>),
    (round, players): (Res<Round>, Res<Players>),
) {
    let waits = *phase == Phase::Waiting;
    let is_spare =
        waits || session.people_out_since(&players).is_some() || *asked == Restart::NewMap && round.tick == 0;
    let is_allowed = *page == pause::PAGE
        || *page == Page::NONE && is_spare && !session.is_shared() && *phase != Phase::Again;
    match *asked {
        _ if !is_allowed
            || !session.allows(*asked)
            || matches!(**phase, Phase::NoLevel | Phase::Dealing | Phase::MatchOver) => {}
        // A round that has just won the match cannot be played again.
        _ if session.is_won() => commands.trigger(MoveOn),
        Restart::SameMap => commands.trigger(DealRound { map: MapChoice::Same, waits: false }),
        Restart::NewMap => commands.trigger(DealRound { map: MapChoice::New, waits }),
    }
}
