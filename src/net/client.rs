//! A machine's place in a room: a `Guest`, with a real clock and a real connection.

use super::guest::{Guest, LeaveReason, News, Steer};
use super::host::Order;
use super::protocol::{Profile, Token};
use super::sockets::{Invitation, Wire};
use super::{Millis, Packet};
use crate::language::tr;
use std::time::Instant;

/// How a room is opened.
#[derive(Clone, Debug, Default)]
pub struct Hosting {
    /// 0 takes any that is free.
    pub port: u16,
    pub reach: Reach,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reach {
    #[default]
    LocalNetwork,
    /// Through the relay at this URL, or else iroh's public ones.
    Internet(Option<String>),
}

impl Reach {
    /// What it contacts outside the local network, as a sentence.
    pub fn contacts(&self) -> Option<String> {
        match self {
            Self::LocalNetwork => None,
            Self::Internet(None) => Some(tr!("together-contacts-public-relays")),
            Self::Internet(Some(url)) => Some(tr!("together-contacts-own-relay", relay = url.as_str())),
        }
    }
}

/// Takes the packets for one connection. Dropping it ends the connection, once its messages have arrived.
pub type Outlet = Box<dyn Fn(Packet) + Send + Sync>;

/// From the thread that has the sockets.
pub enum WireEvent {
    Opened(Invitation),
    Connected(Outlet),
    Heard(Packet, Instant),
    Warning(String),
    Ended(LeaveReason),
}

pub struct Client {
    pub guest: Guest,
    /// A host's is `None` until the room is open.
    pub invitation: Option<Invitation>,
    pub warnings: Vec<String>,
    is_host: bool,
    outlet: Option<Outlet>,
    wire: Wire,
    began: Instant,
}

impl Client {
    pub fn host(hosting: Hosting, profile: Profile) -> Self {
        let (key, token) = rand::random();
        Self::on(Wire::host(hosting, key, token), Guest::new(key, token, profile), None)
    }

    pub fn join(invitation: Invitation, token: Token, profile: Profile) -> Self {
        Self::on(
            Wire::join(invitation.clone()),
            Guest::new(invitation.key(), token, profile),
            Some(invitation),
        )
    }

    fn on(wire: Wire, guest: Guest, invitation: Option<Invitation>) -> Self {
        let is_host = invitation.is_none();
        Self { guest, invitation, warnings: Vec::new(), is_host, outlet: None, wire, began: Instant::now() }
    }

    pub fn is_host(&self) -> bool {
        self.is_host
    }

    /// Only a host's are obeyed.
    pub fn order(&self, order: Order) {
        self.wire.order(order);
    }

    /// Lists the room on the local network under this name, or takes it off.
    pub fn announce(&self, name: Option<String>) {
        self.wire.announce(name);
    }

    /// Takes in what has arrived. The round may then be another, so act on the news before `play`.
    pub fn listen(&mut self) -> Vec<News> {
        while let Some(report) = self.wire.next_report() {
            match report {
                WireEvent::Opened(invitation) => self.invitation = Some(invitation),
                WireEvent::Connected(outlet) => {
                    self.outlet = Some(outlet);
                    self.guest.connect();
                }
                WireEvent::Heard(packet, at) => self.guest.receive(packet, self.millis(at)),
                WireEvent::Warning(warning) => self.warnings.push(warning),
                WireEvent::Ended(leave_reason) => self.guest.part(leave_reason),
            }
            self.send();
        }
        self.guest.take_news()
    }

    pub fn play(&mut self, steer: Steer) {
        self.guest.update(self.millis(Instant::now()), steer);
        self.send();
    }

    /// Returns the last of the news, which has any round that was being played.
    pub fn leave(&mut self) -> Vec<News> {
        self.guest.leave(None);
        self.send();
        self.guest.take_news()
    }

    fn millis(&self, at: Instant) -> Millis {
        at.saturating_duration_since(self.began).as_millis() as Millis
    }

    fn send(&mut self) {
        for packet in self.guest.take_outbox() {
            match (packet, &self.outlet) {
                (Packet::Close, _) | (_, None) => self.outlet = None,
                (packet, Some(outlet)) => outlet(packet),
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
    }
}
