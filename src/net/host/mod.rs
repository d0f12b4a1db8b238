//! The host: who is in the room, what each is told, and the round being played.

mod door;
mod peer;
mod referee;
mod remote_inputs;

pub use referee::NewRound;

use super::protocol::{
    self, CloseReason, Figures, GuestDatagram, HostDatagram, Key, Lobby, MOST_IN_DATAGRAM, MOST_TO_HOST,
    Member, MemberId, OWNER, Profile, Roster, SharedLevel, ToGuest, ToHost, Token, Version, Violation,
    datagram, message,
};
use super::{Beat, Millis, Packet, beats};
use crate::language::tr;
use crate::rules::SECOND;
use door::Door;
use peer::Peer;
use referee::Referee;
use std::collections::BTreeMap;

/// One connection. A member who comes back has a new one.
pub type LinkId = u32;

/// From the machine that opened the room.
pub enum Order {
    Share(SharedLevel),
    /// Ends any round, and forgets those who have gone.
    Show(Lobby),
    Deal(Box<NewRound>),
    /// Races to the result, if no person is left in the round.
    Skip,
    Lock(bool),
    /// The key that is announced on the local network, while one is.
    AdmitNearby(Option<Key>),
    PutOut(MemberId),
    Close,
}

struct MemberState {
    token: Token,
    profile: Profile,
    link: Option<LinkId>,
    figures: Figures,
}

pub struct Host {
    door: Door,
    links: BTreeMap<LinkId, Peer>,
    members: BTreeMap<MemberId, MemberState>,
    next_member: MemberId,
    /// Its message, and the CRC of that.
    level: Option<(Packet, u32)>,
    lobby: Lobby,
    round: Option<Referee>,
    rounds: u32,
    beat: Beat,
    figures: Figures,
    /// As it was last sent.
    roster: Roster,
    outbox: Vec<(LinkId, Packet)>,
    warnings: Vec<String>,
}

impl Host {
    /// The owner gets in by their `token`, and others by the invitation's `key`.
    pub fn new(key: Key, token: Token) -> Self {
        let owner =
            MemberState { token, profile: Profile::default(), link: None, figures: Figures::default() };
        Self {
            door: Door::new(key),
            links: BTreeMap::new(),
            members: BTreeMap::from([(OWNER, owner)]),
            next_member: OWNER + 1,
            level: None,
            lobby: Lobby::default(),
            round: None,
            rounds: 0,
            beat: 0,
            figures: Figures::default(),
            roster: Roster::default(),
            outbox: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn take_outbox(&mut self) -> Vec<(LinkId, Packet)> {
        std::mem::take(&mut self.outbox)
    }

    /// Of guests who were dropped, and outside bots that forfeited.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// When `update` next has something to do.
    pub fn next_beat(&self) -> Millis {
        (u64::from(self.beat + 1) * 1000).div_ceil(SECOND.into()) as Millis
    }

    pub fn connect(&mut self, link: LinkId, now: Millis) {
        self.links.insert(link, Peer::new(now));
        self.outbox.push((link, message(&Version::OURS)));
    }

    pub fn receive(&mut self, id: LinkId, packet: Packet, now: Millis) {
        let heard = match packet {
            _ if !self.links.contains_key(&id) => Ok(()),
            Packet::Message(bytes) => self.hear_message(id, &bytes, now),
            Packet::Datagram(bytes) => self.hear_datagram(id, &bytes, now),
            Packet::Close => return self.hang_up(id),
        };
        if let Err(violation) = heard {
            self.drop_offender(id, violation);
        }
    }

    /// Everyone else plays on.
    pub fn drop_offender(&mut self, id: LinkId, violation: Violation) {
        let warning =
            |name: String| tr!("together-guest-dropped", name = name, violation = violation.to_string());
        self.warnings.extend(self.name_at(id).map(warning));
        self.dismiss(id, CloseReason::Dropped(violation));
    }

    fn name_at(&self, link: LinkId) -> Option<String> {
        let member = self.links.get(&link)?.member?;
        Some(self.members.get(&member)?.profile.name_as(member))
    }

    fn hear_message(&mut self, id: LinkId, bytes: &[u8], now: Millis) -> Result<(), Violation> {
        let link = self.links.get_mut(&id).expect("the caller checked");
        link.pay_for_message(1.0, now)?;
        if !std::mem::replace(&mut link.has_told_version, true) {
            // It has ours, and can say for itself who must update.
            if protocol::decode::<Version>(bytes, MOST_TO_HOST)? != Version::OURS {
                self.hang_up(id);
            }
            return Ok(());
        }
        match (link.member, protocol::decode(bytes, MOST_TO_HOST)?) {
            (None, ToHost::Hello(hello)) if hello.profile.is_sound() => self.greet(id, hello, now),
            (Some(member), ToHost::Profile(profile)) if profile.is_sound() => {
                self.members.entry(member).and_modify(|state| state.profile = profile);
            }
            (Some(member), ToHost::Resend { is_desync }) => {
                link.pay_for_message(peer::REPLAY_COST, now)?;
                self.count(member, |figures| figures.desyncs += u32::from(is_desync));
                self.send_round(id);
            }
            (_, ToHost::Goodbye(complaint)) => {
                let warning = |(name, violation): (String, Violation)| {
                    tr!("together-guest-complained", name = name, violation = violation.to_string())
                };
                self.warnings.extend(self.name_at(id).zip(complaint).map(warning));
                self.dismiss(id, CloseReason::Closed);
            }
            _ => return Err(Violation::Nonsense),
        }
        Ok(())
    }

    fn hear_datagram(&mut self, id: LinkId, bytes: &[u8], now: Millis) -> Result<(), Violation> {
        let link = self.links.get_mut(&id).expect("the caller checked");
        link.pay_for_datagram(now)?;
        let presses: GuestDatagram = protocol::decode(bytes, MOST_IN_DATAGRAM)?;
        // It may have overtaken the greeting.
        let Some(member) = link.member else { return Ok(()) };
        link.hear(&presses, now);
        self.round.as_mut().map_or(Ok(()), |round| round.hear(member, &presses))
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Share(level) => {
                let bytes = protocol::encode(&ToGuest::Level(level));
                let (crc, level) = (crc32fast::hash(&bytes), Packet::Message(bytes.into()));
                self.broadcast(&level);
                self.level = Some((level, crc));
            }
            Order::Show(lobby) => {
                self.end_round();
                self.broadcast(&message(&ToGuest::Lobby(lobby.clone())));
                self.lobby = lobby;
            }
            Order::Deal(deal) => {
                self.end_round();
                self.rounds += 1;
                self.round = Some(Referee::new(*deal, self.rounds, self.beat));
                self.admitted().into_iter().for_each(|(id, _)| self.send_round(id));
            }
            Order::Skip => self.round.iter_mut().for_each(Referee::skip),
            Order::Lock(is_locked) => self.door.is_locked = is_locked,
            Order::AdmitNearby(key) => self.door.nearby_key = key,
            Order::PutOut(member) => self.put_out(member),
            Order::Close => {
                self.end_round();
                let links = Vec::from_iter(self.links.keys().copied());
                links.into_iter().for_each(|id| self.dismiss(id, CloseReason::Closed));
            }
        }
    }

    /// Seals the ticks that are due, and tells everyone.
    pub fn update(&mut self, now: Millis) {
        let beat = self.beat.max(beats(now.into()) as Beat);
        let before = std::mem::replace(&mut self.beat, beat);
        if beat == before {
            return;
        }
        self.forget_the_absent(now);
        self.seal_due_ticks();
        for (id, member) in self.admitted() {
            let offset = self.links.get_mut(&id).and_then(|link| link.offset(now));
            let figures = self.members[&member].figures;
            let round = self.round.as_ref().map(|round| round.seals_for(member)).unwrap_or_default();
            self.outbox.push((id, datagram(&HostDatagram { sent_at: now, offset, figures, ..round })));
        }
        self.send_roster(beat / SECOND != before / SECOND, now);
    }

    fn seal_due_ticks(&mut self) {
        let Some(round) = &mut self.round else { return };
        let is_linked = |member| self.members.get(&member).is_some_and(|state| state.link.is_some());
        let inputs = round.seal_until(self.beat, is_linked);
        self.warnings.extend(round.complaints());
        for (member, was_late) in inputs {
            self.count(member, |figures| {
                figures.inputs += 1;
                figures.late_inputs += u32::from(was_late);
            });
        }
    }

    fn count(&mut self, member: MemberId, add: impl Fn(&mut Figures)) {
        add(&mut self.figures);
        self.members.entry(member).and_modify(|state| add(&mut state.figures));
    }

    /// Whoever lacks its last ticks gets them, so that everyone records the same.
    fn end_round(&mut self) {
        for (id, member) in self.admitted() {
            if self.round.as_ref().is_some_and(|round| !round.is_confirmed_by(member)) {
                self.send_round(id);
            }
        }
        self.round = None;
    }

    fn send_round(&mut self, id: LinkId) {
        self.outbox.extend(self.round.as_mut().map(|round| (id, round.so_far())));
    }

    /// At once if someone has come, gone or changed. The links' figures are renewed once a second.
    fn send_roster(&mut self, is_new_second: bool, now: Millis) {
        let member = |(&id, state): (&MemberId, &MemberState)| {
            let link = state.link.and_then(|link| self.links.get(&link));
            let has_stand_in = self.round.as_ref().is_some_and(|round| round.stands_in_for(id));
            let told = self.roster.members.iter().find(|told| told.id == id && !is_new_second);
            let quality = told.map(|told| told.quality).or_else(|| link.map(Peer::quality));
            Member {
                id,
                profile: state.profile.clone(),
                is_away: has_stand_in || link.is_none_or(|link| link.is_silent(now)),
                quality: quality.unwrap_or_default(),
            }
        };
        let roster = Roster {
            members: self.members.iter().map(member).collect(),
            is_locked: self.door.is_locked,
            figures: if is_new_second { self.figures } else { self.roster.figures },
        };
        if roster != self.roster {
            // Nothing piles up for a game that has hung. When it is heard again, the roster changes.
            let news = message(&ToGuest::Roster(roster.clone()));
            let listeners =
                self.links.iter().filter(|(_, link)| link.member.is_some() && !link.is_silent(now));
            self.outbox.extend(listeners.map(|(&id, _)| (id, news.clone())));
            self.roster = roster;
        }
    }

    fn admitted(&self) -> Vec<(LinkId, MemberId)> {
        self.links.iter().filter_map(|(&id, link)| Some((id, link.member?))).collect()
    }

    fn broadcast(&mut self, packet: &Packet) {
        self.outbox.extend(self.admitted().into_iter().map(|(id, _)| (id, packet.clone())));
    }
}
