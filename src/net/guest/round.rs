//! A round as a guest follows it: sealed ticks in, its own inputs out, and a prediction between.

use super::prediction::Prediction;
use crate::net::Millis;
use crate::net::packing::{self, MOST_TICKS};
use crate::net::protocol::{
    FAR_BEHIND, GuestDatagram, HostDatagram, LATEST_PRESS, MOST_UNSEALED, MemberId, RoundInfo, Violation,
};
use crate::replay::{Replay, checksum};
use crate::rules::{Input, Inputs, Seat, State, Ticks, View};
use std::collections::BTreeMap;

/// What one of this machine's seats presses next.
pub type Steer<'a> = &'a mut dyn FnMut(Seat, View) -> Input;

pub struct FollowedRound {
    pub info: RoundInfo,
    /// This machine's, in the order of its players.
    pub seats: Vec<Seat>,
    /// What has been sealed.
    pub replay: Replay,
    pub prediction: Prediction,
    /// Its own inputs by tick, with no gaps, until each has been both acknowledged and sealed.
    own: BTreeMap<Ticks, Inputs>,
    received: Ticks,
    /// Its presses that missed their tick, and which tick. The host will put them in a later one.
    late: Option<(Ticks, Inputs)>,
    /// How far the host has got.
    newest: Ticks,
    is_desynced: bool,
    is_stalled: bool,
    is_recorded: bool,
    /// The tick that the prediction was to reach. `None` when there has been news since.
    predicted_to: Option<Ticks>,
    played_at: Millis,
}

impl FollowedRound {
    pub fn new(info: RoundInfo, member: MemberId, replay: Replay, state: State) -> Self {
        let own_nth = |seat: Seat| info.players[seat].filter(|one| one.member == member).map(|one| one.nth);
        let mut seats = Vec::from_iter((0..info.players.len()).filter(|&seat| own_nth(seat).is_some()));
        seats.sort_by_key(|&seat| own_nth(seat));
        Self {
            info,
            seats,
            replay,
            prediction: Prediction::new(state),
            own: BTreeMap::new(),
            received: 0,
            late: None,
            newest: 0,
            is_desynced: false,
            is_stalled: false,
            is_recorded: false,
            predicted_to: None,
            played_at: 0,
        }
    }

    fn sealed(&self) -> Ticks {
        self.prediction.sealed.round.tick
    }

    pub fn is_over(&self) -> bool {
        self.prediction.sealed.round.outcome.is_some() && !self.is_desynced
    }

    pub fn is_desynced(&self) -> bool {
        self.is_desynced
    }

    pub fn needs_replay(&self) -> bool {
        self.is_desynced || self.newest > self.sealed() + FAR_BEHIND
    }

    /// Takes the host's replay for its own, unless it has got further by itself.
    pub(super) fn mend(&mut self, replay: Replay, state: State) {
        if self.is_desynced || replay.ticks() > self.sealed() {
            (self.replay, self.prediction.sealed) = (replay, state);
            (self.is_desynced, self.predicted_to) = (false, None);
        }
    }

    /// The replay, the first time that this is asked, if anything was played.
    pub(super) fn take_record(&mut self) -> Option<Replay> {
        let is_wanted = !std::mem::replace(&mut self.is_recorded, true) && self.sealed() > 0;
        is_wanted.then(|| {
            self.replay.seal(&self.prediction.sealed);
            self.replay.clone()
        })
    }

    pub(super) fn hear(&mut self, seals: &HostDatagram) -> Result<(), Violation> {
        let ticks = packing::unpack(&seals.inputs).ok_or(Violation::Nonsense)?;
        (self.received, self.newest) = (self.received.max(seals.received), self.newest.max(seals.sealed));
        let Some(known) = self.sealed().checked_sub(seals.after) else { return Ok(()) };
        for inputs in ticks.iter().skip(known as usize) {
            if self.is_desynced || self.is_over() {
                break;
            }
            self.seal(inputs);
            let state = &self.prediction.sealed;
            let expected = seals.checksums.iter().find(|&&(tick, _)| tick == state.round.tick);
            self.is_desynced = match expected {
                Some(&(_, sum)) => sum != checksum(state.view(), &state.secrets),
                None => state.round.outcome.is_some(),
            };
        }
        Ok(())
    }

    fn seal(&mut self, inputs: &Inputs) {
        self.prediction.seal(inputs);
        let (state, tick) = (&self.prediction.sealed, self.sealed());
        self.replay.record(inputs, state.view(), &state.secrets);
        self.predicted_to = None;
        self.note_late_presses(tick, inputs);
    }

    /// A press that this tick lacks is owed, until a later one has it or the host would have dropped it.
    fn note_late_presses(&mut self, tick: Ticks, sealed: &Inputs) {
        let (since, owed) = self.late.filter(|&(since, _)| tick <= since + LATEST_PRESS).unwrap_or_default();
        let pressed = self.own.get(&tick).copied().unwrap_or_default();
        let missing = owed.with_presses_of(&pressed).without_presses_of(sealed);
        let since = if missing == owed { since } else { tick };
        self.late = (missing != Inputs::default()).then_some((since, missing));
    }

    /// Predicts as far as the clock, which is at `tick`. Returns whether it has just had to stop and wait.
    pub(super) fn play_until(&mut self, tick: f64, now: Millis, steer: Steer) -> bool {
        self.prediction.fade_drift(now.saturating_sub(self.played_at) as f32 / 1000.0);
        self.played_at = now;
        let (sealed, is_over) = (self.sealed(), self.prediction.sealed.round.outcome.is_some());
        let made = self.own.last_key_value().map_or(0, |(&last, _)| last);
        // What has been pressed stands, even if the clock is put back.
        let due =
            if is_over { sealed } else { (tick as Ticks).max(made).min(self.replay.start.settings.time) };
        let target = due.min(sealed + MOST_UNSEALED);
        if self.predicted_to.replace(target) != Some(target) {
            // After a long frame the sealed ticks have passed its own, which would leave a gap.
            let kept_after = if made < sealed { sealed } else { self.received.min(sealed) };
            self.own.retain(|&tick, _| tick > kept_after && tick + MOST_TICKS as Ticks > target);
            self.predict(target, steer);
        }
        let was_stalled = std::mem::replace(&mut self.is_stalled, due > target);
        self.is_stalled && !was_stalled
    }

    /// Others are taken to keep to their directions. To repeat a press would show a bomb that is not there.
    fn predict(&mut self, target: Ticks, steer: Steer) {
        let mut guess = Inputs(self.prediction.sealed.inputs.0.map(Input::held));
        let mut late = self.late.map(|(_, presses)| presses);
        let mut is_on = true;
        self.prediction.rewind();
        for tick in self.sealed() + 1..=target {
            let own = self.own.entry(tick).or_insert_with(|| {
                let mut own = Inputs::default();
                self.seats.iter().for_each(|&seat| own.0[seat] = steer(seat, self.prediction.shown.view()));
                own
            });
            self.seats.iter().for_each(|&seat| guess.0[seat] = own.0[seat]);
            is_on = is_on && self.prediction.guess(&guess.with_presses_of(&late.take().unwrap_or_default()));
        }
        // An ending that the host has not confirmed is not shown.
        self.prediction.shown.round.outcome.take_if(|_| self.is_desynced);
        self.prediction.finish();
    }

    /// The round's part of a datagram.
    pub(super) fn presses(&self) -> GuestDatagram {
        let unheard = || self.own.range(self.received.saturating_add(1)..).filter(|_| !self.seats.is_empty());
        GuestDatagram {
            round: self.info.round,
            confirmed: self.sealed(),
            after: unheard().next().map_or(0, |(&first, _)| first - 1),
            inputs: packing::pack(unheard().map(|(_, &inputs)| inputs)),
            ..GuestDatagram::default()
        }
    }
}
