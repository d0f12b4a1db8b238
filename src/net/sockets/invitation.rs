//! One line of text that says where a room is, and lets its holder in.

use super::endpoint::{is_local, is_loopback_only};
use crate::language::tr;
use crate::net::guest::LeaveReason;
use crate::net::protocol::{self, Key};
use iroh::{EndpointAddr, TransportAddr};
use iroh_tickets::{ParseError, Ticket};
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_ADDRESSES: usize = 8;
const LONGEST: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    host: EndpointAddr,
    key: Key,
}

impl Invitation {
    pub(super) fn new(host: EndpointAddr, key: Key) -> Self {
        Self { host: EndpointAddr::from_parts(host.id, host.addrs.into_iter().take(MOST_ADDRESSES)), key }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// The same in every invitation to one room, and in no other's.
    pub fn room(&self) -> String {
        self.host.id.to_string()
    }

    /// What joining contacts outside the local network, as a sentence.
    pub fn contacts(&self) -> Option<String> {
        match self.host.relay_urls().next() {
            Some(relay) => Some(tr!("together-contacts-relay", relay = relay.host_str().unwrap_or_default())),
            None if self.host.ip_addrs().all(|address| is_local(address.ip())) => None,
            None => Some(tr!("together-contacts-host")),
        }
    }

    /// Those of its addresses that may be tried.
    pub(super) fn address(&self) -> Result<EndpointAddr, LeaveReason> {
        let is_confined = is_loopback_only()?;
        let is_allowed = |address: &&TransportAddr| {
            !is_confined || matches!(address, TransportAddr::Ip(address) if address.ip().is_loopback())
        };
        let host = EndpointAddr::from_parts(self.host.id, self.host.addrs.iter().filter(is_allowed).cloned());
        match host.is_empty() {
            true if is_confined => Err(super::unusable(tr!("together-only-loopback"))),
            true => Err(LeaveReason::Unreachable),
            false => Ok(host),
        }
    }
}

impl Ticket for Invitation {
    const KIND: &'static str = "blastmaze";

    fn encode_bytes(&self) -> Vec<u8> {
        let bytes = protocol::encode(self);
        [&crc32fast::hash(&bytes).to_le_bytes()[..2], &bytes].concat()
    }

    fn decode_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        let read: Self = postcard::from_bytes(bytes.get(2..).unwrap_or_default())?;
        let is_sound = read.host.addrs.len() <= MOST_ADDRESSES && read.host.relay_urls().count() <= 1;
        if !is_sound || read.encode_bytes() != bytes {
            return Err(ParseError::verification_failed("it has been altered"));
        }
        Ok(read)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.encode_string())
    }
}

impl std::str::FromStr for Invitation {
    type Err = String;

    /// Mail wraps a long line, and people add quotes and full stops.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = String::from_iter(text.chars().take(LONGEST).filter(char::is_ascii_alphanumeric));
        let letters = letters.to_ascii_lowercase();
        let start = letters.rfind(Self::KIND).ok_or_else(|| tr!("together-not-an-invitation"))?;
        Self::decode_string(&letters[start..]).map_err(|_| tr!("together-invitation-altered"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn to(addresses: &[&str], relay: Option<&str>) -> Invitation {
        let direct = addresses.iter().map(|address| TransportAddr::Ip(address.parse().unwrap()));
        let relay = relay.map(|url| TransportAddr::Relay(url.parse().unwrap()));
        let id = iroh::SecretKey::from_bytes(&[7; 32]).public();
        Invitation::new(EndpointAddr::from_parts(id, direct.chain(relay)), 12345)
    }

    #[test]
    fn an_invitation_survives_being_quoted_and_wrapped_and_a_mistyped_one_is_refused() {
        let invitation = to(&["192.168.1.5:4000"], Some("https://relay.example"));
        let text = invitation.to_string();
        let (start, end) = text.split_at(40);
        let quoted = format!("blastmaze --join \"{}\r\n> {end}\".", start.to_uppercase());
        assert_eq!([text.parse(), quoted.parse()], [Ok(invitation.clone()), Ok(invitation)]);
        let mistyped = format!("{start}{}{}", if end.starts_with('a') { 'b' } else { 'a' }, &end[1..]);
        assert!(
            [start, &mistyped]
                .iter()
                .all(|text| text.parse::<Invitation>().unwrap_err().contains("copy all"))
        );
        assert!("hello".parse::<Invitation>().unwrap_err().contains("not an invitation"));
    }

    #[test]
    fn it_says_what_it_contacts_outside_and_under_the_switch_only_loopback_is_left() {
        assert_eq!(to(&["192.168.1.5:4000"], None).contacts(), None);
        assert!(to(&["203.0.113.9:4000"], None).contacts().unwrap().contains("internet"));
        let everywhere = to(&["127.0.0.1:4000", "192.168.1.5:4000"], Some("https://relay.example"));
        assert!(everywhere.contacts().unwrap().contains("relay.example"));
        assert_eq!(everywhere.address(), Ok(to(&["127.0.0.1:4000"], None).host));
        assert!(to(&["192.168.1.5:4000"], None).address().is_err());
    }
}
