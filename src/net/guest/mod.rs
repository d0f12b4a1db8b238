//! A guest: what it knows of the room, and its view of the round.

mod clock;
mod event_filter;
mod prediction;
mod round;

pub use prediction::Prediction;
pub use round::{FollowedRound, Steer};

use super::budget::Budget;
use super::protocol::{
    self, CloseReason, Figures, GuestDatagram, Hello, HostDatagram, Key, Lobby, MOST_IN_DATAGRAM,
    MOST_TO_GUEST, MemberId, Profile, Roster, RoundInfo, SharedLevel, ToGuest, ToHost, Token, Version,
    Violation, datagram, message,
};
use super::{Millis, Packet};
use crate::language::tr;
use crate::replay::Replay;
use clock::Clock;
use std::fmt;

/// So that a key that is held down cannot run into the host's limit.
const BETWEEN_PROFILES: Millis = 150;
const BETWEEN_RESENDS: Millis = 600;
/// A message costs 1 of the host's budget, and more if it takes work: to store a level, or to run a replay.
const BYTES_PER_COST: f32 = 65_536.0;
const ROUND_COST: f32 = 50.0;
const TICKS_PER_COST: f32 = 2000.0;

#[derive(Debug)]
pub enum News {
    Level(SharedLevel),
    Lobby,
    Dealt,
    /// The round is over, or has been given up. Here is all that was sealed of it.
    Recorded(Box<Replay>),
    Left(LeaveReason),
}

/// Why a guest is no longer in the room.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LeaveReason {
    Told(CloseReason),
    HostIsNewer,
    HostIsOlder,
    BadHost(Violation),
    Unplayable(String),
    Unreachable,
    Lost,
    NoNetwork(String),
}

impl fmt::Display for LeaveReason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Told(reason) => reason.to_string(),
            Self::HostIsNewer => tr!("together-host-newer"),
            Self::HostIsOlder => tr!("together-host-older"),
            Self::BadHost(violation) => tr!("together-bad-host", violation = violation.to_string()),
            Self::Unplayable(reason) => tr!("together-unplayable", reason = reason.as_str()),
            Self::Unreachable => tr!("together-unreachable"),
            Self::Lost => tr!("together-host-lost"),
            Self::NoNetwork(reason) => tr!("together-no-network", reason = reason.as_str()),
        })
    }
}

/// What starts afresh with each connection.
struct LinkState {
    has_told_version: bool,
    is_welcome: bool,
    messages: Budget,
    datagrams: Budget,
    serial: u32,
    /// When the newest datagram was sent by the host's clock, and when it arrived by ours.
    newest: Option<(Millis, Millis)>,
}

impl LinkState {
    fn pay(&mut self, cost: f32, now: Millis) -> Result<(), LeaveReason> {
        self.messages.spend(cost, now).map_err(LeaveReason::BadHost)
    }
}

pub struct Guest {
    key: Key,
    token: Token,
    /// The host hears of any change.
    pub profile: Profile,
    told: (Profile, Millis),
    asked_at: Option<Millis>,
    level: Option<u32>,
    link: Option<LinkState>,
    clock: Clock,
    has_left: bool,
    news: Vec<News>,
    outbox: Vec<Packet>,
    pub id: Option<MemberId>,
    pub roster: Roster,
    pub lobby: Lobby,
    pub round: Option<FollowedRound>,
    pub figures: Figures,
    /// How often it has had to wait for the host.
    pub stalls: u32,
}

impl Guest {
    pub fn new(key: Key, token: Token, profile: Profile) -> Self {
        Self {
            key,
            token,
            told: (profile.clone(), 0),
            profile,
            asked_at: None,
            level: None,
            link: None,
            clock: Clock::default(),
            has_left: false,
            news: Vec::new(),
            outbox: Vec::new(),
            id: None,
            roster: Roster::default(),
            lobby: Lobby::default(),
            round: None,
            figures: Figures::default(),
            stalls: 0,
        }
    }

    pub fn take_outbox(&mut self) -> Vec<Packet> {
        std::mem::take(&mut self.outbox)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_welcome)
    }

    /// The tick that its clock is at, with its fraction. It is negative during the countdown.
    pub fn clock_tick(&self) -> Option<f64> {
        Some(self.clock.beat()? - f64::from(self.round.as_ref()?.info.starts_at))
    }

    /// A connection has been made, for the first time or again.
    pub fn connect(&mut self) {
        if self.has_left {
            return self.outbox.push(Packet::Close);
        }
        self.link = Some(LinkState {
            has_told_version: false,
            is_welcome: false,
            messages: Budget::new(200.0, 2000.0),
            datagrams: Budget::for_datagrams(),
            serial: 0,
            newest: None,
        });
        self.told.0.clone_from(&self.profile);
        let hello = Hello {
            key: self.key,
            token: self.token,
            was: self.id,
            profile: self.profile.clone(),
            level: self.level,
        };
        self.outbox = vec![message(&Version::OURS), message(&ToHost::Hello(hello))];
    }

    /// `now` is when it arrived.
    pub fn receive(&mut self, packet: Packet, now: Millis) {
        let heard = match packet {
            Packet::Message(bytes) => self.hear_message(&bytes, now),
            Packet::Datagram(bytes) => self.hear_datagram(&bytes, now).map_err(LeaveReason::BadHost),
            Packet::Close => return self.link = None,
        };
        if let Err(leave_reason) = heard {
            self.part(leave_reason);
        }
    }

    /// Gives up its place for good.
    pub fn leave(&mut self, complaint: Option<Violation>) {
        self.outbox.extend(self.link.take().map(|_| message(&ToHost::Goodbye(complaint))));
        self.outbox.push(Packet::Close);
        self.give_up_round();
        self.has_left = true;
    }

    pub fn part(&mut self, leave_reason: LeaveReason) {
        if !self.has_left {
            self.leave(if let LeaveReason::BadHost(violation) = leave_reason {
                Some(violation)
            } else {
                None
            });
            self.news.push(News::Left(leave_reason));
        }
    }

    fn hear_message(&mut self, bytes: &[u8], now: Millis) -> Result<(), LeaveReason> {
        let Some(link) = &mut self.link else { return Ok(()) };
        link.pay(1.0 + bytes.len() as f32 / BYTES_PER_COST, now)?;
        if !std::mem::replace(&mut link.has_told_version, true) {
            return match protocol::decode(bytes, MOST_TO_GUEST).map_err(LeaveReason::BadHost)? {
                Version::OURS => Ok(()),
                theirs if theirs > Version::OURS => Err(LeaveReason::HostIsNewer),
                _ => Err(LeaveReason::HostIsOlder),
            };
        }
        match protocol::decode::<ToGuest>(bytes, MOST_TO_GUEST).map_err(LeaveReason::BadHost)? {
            message if !message.is_sound() => return Err(LeaveReason::BadHost(Violation::Nonsense)),
            ToGuest::Welcome(id) => {
                link.is_welcome = true;
                if self.id.replace(id) != Some(id) {
                    self.give_up_round();
                }
            }
            ToGuest::Roster(roster) => self.roster = roster,
            ToGuest::Level(level) => {
                self.level = Some(crc32fast::hash(bytes));
                self.news.push(News::Level(level));
            }
            ToGuest::Lobby(lobby) => {
                self.give_up_round();
                self.lobby = lobby;
                self.news.push(News::Lobby);
            }
            ToGuest::Round { info, replay } => self.take_round(info, &replay, now)?,
            ToGuest::Goodbye(reason) => return Err(LeaveReason::Told(reason)),
        }
        Ok(())
    }

    fn take_round(&mut self, info: RoundInfo, replay: &[u8], now: Millis) -> Result<(), LeaveReason> {
        let unplayable = |error: crate::replay::ReplayError| LeaveReason::Unplayable(error.to_string());
        let replay = Replay::from_bytes(replay).map_err(unplayable)?;
        let cost = ROUND_COST + replay.ticks() as f32 / TICKS_PER_COST;
        self.link.iter_mut().try_for_each(|link| link.pay(cost, now))?;
        let state = replay.verify().map_err(unplayable)?;
        let id = self.id.filter(|_| info.fits(&replay)).ok_or(LeaveReason::BadHost(Violation::Nonsense))?;
        match &mut self.round {
            Some(round) if round.info == info && round.replay.start == replay.start => {
                round.mend(replay, state)
            }
            _ => {
                self.give_up_round();
                self.round = Some(FollowedRound::new(info, id, replay, state));
                self.news.push(News::Dealt);
            }
        }
        self.asked_at = None;
        Ok(())
    }

    fn give_up_round(&mut self) {
        let recorded = self.round.take().and_then(|mut round| round.take_record());
        self.news.extend(recorded.map(|replay| News::Recorded(replay.into())));
    }

    fn hear_datagram(&mut self, bytes: &[u8], now: Millis) -> Result<(), Violation> {
        let Some(link) = &mut self.link else { return Ok(()) };
        link.datagrams.spend(1.0, now)?;
        // It may have overtaken the news that the host is of another version.
        if !link.is_welcome {
            return Ok(());
        }
        let seals: HostDatagram = protocol::decode(bytes, MOST_IN_DATAGRAM)?;
        if link.newest.is_none_or(|(sent_at, _)| seals.sent_at > sent_at) {
            (link.newest, self.figures) = (Some((seals.sent_at, now)), seals.figures);
            seals.offset.into_iter().for_each(|offset| self.clock.aim_for(offset));
        }
        let round = self.round.as_mut().filter(|round| round.info.round == seals.round);
        round.map_or(Ok(()), |round| round.hear(&seals))
    }

    /// Plays on to `now`, asking `steer` for each of its own seats' inputs.
    pub fn update(&mut self, now: Millis, steer: Steer) {
        let is_playing = self.clock_tick().is_some_and(|tick| tick > 0.0)
            && self.round.as_ref().is_some_and(|round| !round.is_over());
        let is_new_beat = self.clock.advance(now, is_playing);
        if let Some((tick, round)) = self.clock_tick().zip(self.round.as_mut()) {
            self.stalls += u32::from(round.play_until(tick, now, steer));
        }
        if let Some(replay) =
            self.round.as_mut().filter(|round| round.is_over()).and_then(FollowedRound::take_record)
        {
            self.news.push(News::Recorded(replay.into()));
        }
        if is_new_beat && self.is_connected() {
            self.send_presses(now);
            self.send_requests(now);
        }
    }

    fn send_presses(&mut self, now: Millis) {
        let Some(link) = &mut self.link else { return };
        link.serial += 1;
        let echo =
            link.newest.map(|(sent_at, heard_at)| sent_at.saturating_add(now.saturating_sub(heard_at)));
        let round = self.round.as_ref().map(FollowedRound::presses).unwrap_or_default();
        self.outbox.push(datagram(&GuestDatagram { serial: link.serial, sent_at: now, echo, ..round }));
    }

    fn send_requests(&mut self, now: Millis) {
        if self.profile != self.told.0 && now >= self.told.1 + BETWEEN_PROFILES {
            self.told = (self.profile.clone(), now);
            self.outbox.push(message(&ToHost::Profile(self.profile.clone())));
        }
        let is_new = self.asked_at.is_none();
        if let Some(round) = self.round.as_ref().filter(|round| round.needs_replay())
            && self.asked_at.is_none_or(|asked_at| now >= asked_at + BETWEEN_RESENDS)
        {
            self.asked_at = Some(now);
            self.outbox.push(message(&ToHost::Resend { is_desync: is_new && round.is_desynced() }));
        }
    }
}

impl RoundInfo {
    /// Whether the seats that it speaks of are the replay's.
    fn fits(&self, replay: &Replay) -> bool {
        let seats = replay.start.seats.len();
        let finalists = self.standing.cup.as_ref().and_then(|cup| cup.finalists.as_ref());
        self.players[seats..].iter().all(Option::is_none)
            && finalists.is_none_or(|finalists| finalists.len() == seats)
    }
}
