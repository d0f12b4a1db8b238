//! What takes the place of `sockets` in a build without the `network` feature. Every attempt fails, and says why.

use super::client::{Hosting, WireEvent};
use super::guest::LeaveReason;
use super::host::Order;
use super::protocol::{Key, Token};
use crate::language::tr;
use std::convert::Infallible;

pub fn close_all() {}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation(Infallible);

impl Invitation {
    pub fn key(&self) -> Key {
        match self.0 {}
    }

    pub fn room(&self) -> String {
        match self.0 {}
    }

    pub fn contacts(&self) -> Option<String> {
        match self.0 {}
    }
}

impl std::fmt::Display for Invitation {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 {}
    }
}

impl std::str::FromStr for Invitation {
    type Err = String;

    fn from_str(_: &str) -> Result<Self, Self::Err> {
        Err(tr!("together-not-built-in"))
    }
}

pub struct NearbyRooms(Infallible);

impl NearbyRooms {
    pub fn browse() -> Result<Self, String> {
        Err(tr!("together-not-built-in"))
    }

    pub fn list(&mut self) -> Vec<(String, Invitation)> {
        match self.0 {}
    }
}

pub struct Wire(Option<WireEvent>);

impl Wire {
    pub fn host(_: Hosting, _: Key, _: Token) -> Self {
        Self(Some(WireEvent::Ended(LeaveReason::NoNetwork(tr!("together-not-built-in")))))
    }

    pub fn join(invitation: Invitation) -> Self {
        match invitation.0 {}
    }

    pub fn order(&self, _: Order) {}

    pub fn announce(&self, _: Option<String>) {}

    pub fn next_report(&mut self) -> Option<WireEvent> {
        self.0.take()
    }
}
