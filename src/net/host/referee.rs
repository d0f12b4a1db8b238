//! The round as it really is. It waits for nobody.

use super::remote_inputs::RemoteInputs;
use crate::ai::BotKind;
use crate::game::{Bots, UNCLOCKED_LIMIT};
use crate::level::Difficulty;
use crate::net::packing::{self, MOST_TICKS};
use crate::net::protocol::{
    FAR_BEHIND, GuestDatagram, HostDatagram, MOST_UNSEALED, MatchScore, MemberId, PlayerId, RoundInfo,
    ToGuest, Violation, message,
};
use crate::net::{Beat, Packet};
use crate::replay::{Replay, checksum};
use crate::rules::{Input, Inputs, MAX_SEATS, SECOND, Seat, State, Ticks};
use std::collections::BTreeMap;

/// However short the level's countdown, the round has to reach everyone first.
const SHORTEST_COUNTDOWN: Ticks = SECOND;
const STAND_IN_AFTER: Ticks = 40;
const STAND_IN: BotKind = BotKind::Brain(Difficulty::Normal);
const CHECKSUM_EVERY: Ticks = 15;
/// A host that has fallen behind still listens while it catches up.
const MOST_AT_ONCE: usize = 200;

/// A round to play.
pub struct NewRound {
    /// With no ticks yet.
    pub replay: Replay,
    pub bots: Bots,
    /// By seat.
    pub players: [Option<PlayerId>; MAX_SEATS],
    pub countdown: Ticks,
    pub standing: MatchScore,
}

/// A member's part in the round.
#[derive(Default)]
struct Follower {
    seats: Vec<Seat>,
    inputs: RemoteInputs,
    confirmed: Ticks,
    /// While they are away.
    stand_ins: Option<Bots>,
}

pub struct Referee {
    info: RoundInfo,
    state: State,
    replay: Replay,
    bots: Bots,
    followers: BTreeMap<MemberId, Follower>,
    checksums: BTreeMap<Ticks, u32>,
    /// When it began to race to the result.
    skipped_at: Option<Ticks>,
}

impl Referee {
    pub fn new(
        NewRound { replay, bots, players, countdown, standing }: NewRound,
        round: u32,
        now: Beat,
    ) -> Self {
        let mut followers = BTreeMap::<_, Follower>::new();
        for (seat, player) in players.iter().enumerate() {
            player.iter().for_each(|player| followers.entry(player.member).or_default().seats.push(seat));
        }
        let info = RoundInfo { round, starts_at: now + countdown.max(SHORTEST_COUNTDOWN), players, standing };
        let state = State::new(&replay.start);
        Self { info, state, replay, bots, followers, checksums: BTreeMap::new(), skipped_at: None }
    }

    fn tick(&self) -> Ticks {
        self.state.round.tick
    }

    pub fn seats(&self, member: MemberId) -> bool {
        self.followers.get(&member).is_some_and(|follower| !follower.seats.is_empty())
    }

    pub fn stands_in_for(&self, member: MemberId) -> bool {
        self.state.round.outcome.is_none()
            && self.followers.get(&member).is_some_and(|follower| follower.stand_ins.is_some())
    }

    pub fn is_confirmed_by(&self, member: MemberId) -> bool {
        self.followers.get(&member).map_or(0, |follower| follower.confirmed) == self.tick()
    }

    pub fn skip(&mut self) {
        let mut seats = self.state.players.0.iter().zip(self.info.players);
        if seats.all(|(player, person)| person.is_none() || !player.is_in()) {
            self.skipped_at.get_or_insert(self.state.round.tick);
        }
    }

    pub fn complaints(&mut self) -> Vec<String> {
        self.bots.complaints()
    }

    /// All that a guest needs in order to start, to join late, to come back or to mend a desync.
    pub fn so_far(&mut self) -> Packet {
        self.replay.seal(&self.state);
        message(&ToGuest::Round { info: self.info.clone(), replay: self.replay.to_bytes() })
    }

    pub fn hear(&mut self, member: MemberId, presses: &GuestDatagram) -> Result<(), Violation> {
        if presses.round != self.info.round {
            return Ok(());
        }
        let (sealed, follower) = (self.tick(), self.followers.entry(member).or_default());
        let ticks = packing::unpack(&presses.inputs).ok_or(Violation::Nonsense)?;
        if presses.confirmed > sealed
            || presses.after.saturating_add(ticks.len() as Ticks) > sealed + MOST_UNSEALED
        {
            return Err(Violation::Nonsense);
        }
        let is_own = |(seat, input): (Seat, &Input)| *input == Input::IDLE || follower.seats.contains(&seat);
        if !ticks.iter().all(|inputs| inputs.0.iter().enumerate().all(is_own)) {
            return Err(Violation::NotItsSeat);
        }
        follower.confirmed = follower.confirmed.max(presses.confirmed);
        follower.inputs.accept(presses.after, ticks, sealed);
        Ok(())
    }

    /// Returns, for each tick that a member played, whether their input was late.
    pub fn seal_until(&mut self, now: Beat, is_linked: impl Fn(MemberId) -> bool) -> Vec<(MemberId, bool)> {
        let (mut played, due) = (Vec::new(), self.skipped_at.map_or(now, |_| Beat::MAX));
        for _ in (self.info.starts_at + self.tick()..due).take(MOST_AT_ONCE) {
            if self.state.round.outcome.is_some() {
                break;
            }
            let mut inputs = self.bots.play(self.state.view(), |_| ());
            if let Some(skipped_at) = self.skipped_at {
                let is_called_off =
                    !self.state.settings.has_clock && self.tick() > skipped_at + UNCLOCKED_LIMIT;
                self.seal(&if is_called_off { Inputs([Input::FORFEIT; MAX_SEATS]) } else { inputs });
                continue;
            }
            for (&member, follower) in self.followers.iter_mut().filter(|(_, one)| !one.seats.is_empty()) {
                let (theirs, was_late) = follower.play(is_linked(member), &self.state, &self.replay);
                follower.seats.iter().for_each(|&seat| inputs.0[seat] = theirs.0[seat]);
                played.extend(follower.stand_ins.is_none().then_some((member, was_late)));
            }
            self.seal(&inputs);
        }
        played
    }

    fn seal(&mut self, inputs: &Inputs) {
        self.state.step(inputs);
        let (view, is_over) = (self.state.view(), self.state.round.outcome.is_some());
        self.replay.record(inputs, view, &self.state.secrets);
        if is_over || view.round.tick.is_multiple_of(CHECKSUM_EVERY) {
            self.checksums.insert(view.round.tick, checksum(view, &self.state.secrets));
        }
        if is_over {
            self.bots.dismiss(view);
        }
    }

    /// The round's part of a datagram.
    pub fn seals_for(&self, member: MemberId) -> HostDatagram {
        let follower = self.followers.get(&member);
        let (after, received) = follower.map_or((0, 0), |one| (one.confirmed, one.inputs.received));
        let most = if self.tick() > after + FAR_BEHIND { 0 } else { MOST_TICKS as Ticks };
        let last = self.tick().min(after + most);
        HostDatagram {
            round: self.info.round,
            received,
            sealed: self.tick(),
            after,
            inputs: packing::pack((after..last).filter_map(|tick| self.replay.inputs_after(tick))),
            checksums: self.checksums.range(after + 1..last + 1).map(|(&tick, &sum)| (tick, sum)).collect(),
            ..HostDatagram::default()
        }
    }
}

impl Follower {
    /// Bots play from when the guest falls silent until it is on time again.
    fn play(&mut self, is_linked: bool, state: &State, replay: &Replay) -> (Inputs, bool) {
        let tick = state.round.tick + 1;
        let (inputs, was_late) = self.inputs.take(tick);
        if !was_late {
            self.stand_ins = None;
        } else if !is_linked || tick > self.inputs.received + STAND_IN_AFTER {
            let (labels, seed) = (&replay.labels, !replay.start.seed);
            self.stand_ins
                .get_or_insert_with(|| Bots::in_place_of(&self.seats, &STAND_IN, labels, seed, state.view()));
        }
        (self.stand_ins.as_mut().map_or(inputs, |bots| bots.play(state.view(), |_| ())), was_late)
    }
}
