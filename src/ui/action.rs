//! Everything that a menu entry, a click or a hotkey can ask for.

use super::controls::{Control, Scheme};
use super::pages::Page;
use super::preferences::Setting;
use crate::rules::Ticks;
use bevy::prelude::Message;

/// A step through a list of choices: -1 or 1.
pub type Step = i32;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Page),
    Back,
    ToTitle,
    Quit,

    ChangeLevel(Step),
    ChangeSeat(usize, Step),
    ChangeTeam(usize),
    ChangeWins(Step),
    ResetSetup,
    Start,
    EditLevel,

    Pause,
    /// Gets on with it: starts a waiting round, skips to the result, or moves on from it.
    Proceed,
    RestartRound,
    NewMap,
    Rematch,
    HarderBots,
    NextLevel,
    WatchLastRound,

    Adjust(Setting, Step),
    Rebind(Scheme, Control),
    ResetBindings(Scheme),
    ToggleRoutes,
    ToggleFrameTime,

    TurnReplayPage(Step),
    WatchSaved(usize),
    KeepSaved(usize),
    PlayOrPause,
    ChangeReplaySpeed(Step),
    SeekBy(i32),
    SeekTo(Ticks),
    KeepReplay,
    LeaveReplay,
}

/// The choice `step` along from `current`, wrapping round.
pub fn cycle(current: usize, step: Step, choices: usize) -> usize {
    (current as Step + step).rem_euclid(choices.max(1) as Step) as usize
}
