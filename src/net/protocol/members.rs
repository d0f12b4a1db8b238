//! Who is in a room.

use crate::language::tr;
use crate::level::{Character, Hat};
use crate::net::Millis;
use crate::replay::Actor;
use crate::rules::MAX_SEATS;
use serde::{Deserialize, Serialize};

/// A machine in the room.
pub type MemberId = u32;
/// The machine that opened the room.
pub const OWNER: MemberId = 0;

/// One of the people at a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId {
    pub member: MemberId,
    pub nth: u8,
}

/// Text to be shown. However it is made or read, it is one line of at most `MOST` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct ShortText<const MOST: usize>(String);

/// In characters.
pub const LONGEST_NAME: usize = 10;
pub type Name = ShortText<LONGEST_NAME>;

impl<const MOST: usize> From<String> for ShortText<MOST> {
    fn from(text: String) -> Self {
        Self(text.trim().chars().filter(|letter| !letter.is_control()).take(MOST).collect())
    }
}

impl<const MOST: usize> std::ops::Deref for ShortText<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// How someone wants to appear. With no name they go by their character's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub character: Character,
    pub name: Name,
    pub hat: Option<Hat>,
}

impl From<&Actor> for Look {
    fn from(actor: &Actor) -> Self {
        Self { character: actor.character, name: actor.name.clone().into(), hat: actor.hat }
    }
}

impl Look {
    pub fn actor(&self) -> Actor {
        let name = if self.name.is_empty() { self.character.name() } else { &self.name };
        Actor { character: self.character, name: name.to_owned(), hat: self.hat }
    }
}

/// Who is at a machine. One with no players watches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    pub players: Vec<Look>,
}

impl Profile {
    pub fn name_as(&self, id: MemberId) -> String {
        match id {
            _ if !self.name.is_empty() => self.name.to_string(),
            OWNER => tr!("together-unnamed-host"),
            _ => tr!("together-unnamed-guest", number = id),
        }
    }

    pub fn is_sound(&self) -> bool {
        self.players.len() <= MAX_SEATS
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub members: Vec<Member>,
    pub is_locked: bool,
    /// Of everyone who has been in the room.
    pub figures: Figures,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub profile: Profile,
    /// Nothing is heard from them, so a bot has any seat of theirs.
    pub is_away: bool,
    pub quality: Quality,
}

impl Member {
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Look)> {
        self.profile.players.iter().zip(0..).map(|(look, nth)| (PlayerId { member: self.id, nth }, look))
    }

    pub fn name(&self) -> String {
        self.profile.name_as(self.id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub round_trip: Millis,
    pub percent_lost: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// The ticks in which a guest had a seat and no stand-in.
    pub inputs: u32,
    pub late_inputs: u32,
    pub desyncs: u32,
}
