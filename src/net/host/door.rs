//! Letting guests in and out.

use super::{Host, LinkId, MemberState};
use crate::net::protocol::{
    CloseReason, Figures, Hello, Key, MOST_MEMBERS, MemberId, OWNER, Profile, ToGuest, Token, message,
};
use crate::net::{Millis, Packet};

pub struct Door {
    key: Key,
    pub nearby_key: Option<Key>,
    pub is_locked: bool,
    put_out: Vec<Token>,
}

impl Door {
    pub fn new(key: Key) -> Self {
        Self { key, nearby_key: None, is_locked: false, put_out: Vec::new() }
    }

    fn admits(&self, key: Key, token: Token) -> Result<(), CloseReason> {
        match () {
            _ if key != self.key && Some(key) != self.nearby_key => Err(CloseReason::Uninvited),
            _ if self.put_out.contains(&token) => Err(CloseReason::PutOut),
            _ if self.is_locked => Err(CloseReason::Locked),
            _ => Ok(()),
        }
    }
}

impl Host {
    pub(super) fn greet(
        &mut self,
        id: LinkId,
        Hello { key, token, was, profile, level }: Hello,
        now: Millis,
    ) {
        let member = match self.returning(token, was, now).map_or_else(|| self.enrol(key, token), Ok) {
            Ok(member) => member,
            Err(reason) => return self.dismiss(id, reason),
        };
        self.members[&member].link.into_iter().for_each(|old| self.hang_up(old));
        self.members.entry(member).and_modify(|state| (state.link, state.profile) = (Some(id), profile));
        self.links.entry(id).and_modify(|link| link.admit(member, now));
        let round = self.round.as_mut().map(|round| round.so_far());
        let scene = round.unwrap_or_else(|| message(&ToGuest::Lobby(self.lobby.clone())));
        let level = self.level.clone().filter(|&(_, crc)| level != Some(crc)).map(|(packet, _)| packet);
        let owed = [Some(message(&ToGuest::Welcome(member))), level, Some(scene)];
        self.outbox.extend(owed.into_iter().flatten().map(|packet| (id, packet)));
        // So that it is sent again, to them too.
        self.roster.members.clear();
    }

    /// Two games on one computer have one token. So a game that is new claims only a place whose holder has gone quiet.
    fn returning(&self, token: Token, was: Option<MemberId>, now: Millis) -> Option<MemberId> {
        let is_quiet = |state: &MemberState| state.link.is_none_or(|link| self.links[&link].is_silent(now));
        let mut own = self.members.iter().filter(|(_, state)| state.token == token);
        own.find(|&(&id, state)| was.map_or(is_quiet(state), |was| was == id)).map(|(&id, _)| id)
    }

    fn enrol(&mut self, key: Key, token: Token) -> Result<MemberId, CloseReason> {
        self.door.admits(key, token)?;
        if self.members.len() >= MOST_MEMBERS {
            return Err(CloseReason::Full);
        }
        let member = self.next_member;
        self.next_member += 1;
        let state =
            MemberState { token, profile: Profile::default(), link: None, figures: Figures::default() };
        self.members.insert(member, state);
        Ok(member)
    }

    pub(super) fn put_out(&mut self, member: MemberId) {
        if member != OWNER
            && let Some(state) = self.members.remove(&member)
        {
            self.door.put_out.push(state.token);
            state.link.into_iter().for_each(|id| self.dismiss(id, CloseReason::PutOut));
        }
    }

    /// For good.
    pub(super) fn dismiss(&mut self, id: LinkId, reason: CloseReason) {
        if let Some(link) = self.links.get(&id) {
            link.member.map(|member| self.members.remove(&member));
            self.outbox.push((id, message(&ToGuest::Goodbye(reason))));
            self.hang_up(id);
        }
    }

    /// Its member may come back.
    pub(super) fn hang_up(&mut self, id: LinkId) {
        let Some(link) = self.links.remove(&id) else { return };
        if let Some(state) = link.member.and_then(|member| self.members.get_mut(&member)) {
            state.link = None;
        }
        self.outbox.push((id, Packet::Close));
    }

    /// A place is kept only for someone who has a seat in the round.
    pub(super) fn forget_the_absent(&mut self, now: Millis) {
        let overdue = self.links.iter().filter(|(_, link)| link.is_overdue(now)).map(|(&id, _)| id);
        Vec::from_iter(overdue).into_iter().for_each(|id| self.hang_up(id));
        let is_seated = |member| self.round.as_ref().is_some_and(|round| round.seats(member));
        self.members.retain(|&id, state| id == OWNER || state.link.is_some() || is_seated(id));
    }
}
