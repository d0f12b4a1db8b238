//! All that a host and a guest say to each other, as postcard. A change to any of it needs a new `PROTOCOL`.

mod lobby;
mod members;
mod round;

pub use lobby::{Holder, Lobby, LobbyRules, LobbySeat, SharedLevel};
pub use members::{
    Figures, LONGEST_NAME, Look, Member, MemberId, OWNER, PlayerId, Profile, Quality, Roster, ShortText,
};
pub use round::{CupStanding, MatchScore, RoundInfo};

use super::{Millis, Packet};
use crate::files::MIB;
use crate::language::tr;
use crate::level::library::{self, ART};
use crate::rules::{MAX_SEATS, RULES_VERSION, Ticks};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;

const PROTOCOL: u32 = 2;

/// The largest message each way, in bytes.
pub const MOST_TO_HOST: usize = 1024;
pub const MOST_TO_GUEST: usize = (library::MAX_BYTES + ART.max_bytes + MIB) as usize;
pub const MOST_IN_DATAGRAM: usize = 1000;
/// Machines in a room: the host's, one for each seat, and four more that watch.
pub const MOST_MEMBERS: usize = 1 + MAX_SEATS + 4;
/// How far a guest may run ahead of what it knows to be sealed.
pub const MOST_UNSEALED: Ticks = 60;
/// A guest that is further behind than this gets no ticks in datagrams, and asks for the replay.
pub const FAR_BEHIND: Ticks = 180;
/// A press that is later than this is dropped, as its player has moved on.
pub const LATEST_PRESS: Ticks = 30;

/// The first message each way. It can never change, so that any two versions can tell each other apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version {
    pub protocol: u32,
    pub rules: u32,
}

impl Version {
    pub const OURS: Self = Self { protocol: PROTOCOL, rules: RULES_VERSION };
}

/// A secret that lets its holder in.
pub type Key = u64;
/// A guest's own secret, by which it is known when it comes back.
pub type Token = u64;

#[derive(Debug, Serialize, Deserialize)]
pub struct Hello {
    pub key: Key,
    pub token: Token,
    /// Who it was before its link failed.
    pub was: Option<MemberId>,
    pub profile: Profile,
    /// The CRC of the last level's message, which someone who comes back need not be sent again.
    pub level: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToHost {
    Hello(Hello),
    Profile(Profile),
    /// Asks for the round's replay so far.
    Resend {
        is_desync: bool,
    },
    /// With what the host did wrong, if that is why.
    Goodbye(Option<Violation>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToGuest {
    Welcome(MemberId),
    Roster(Roster),
    Level(SharedLevel),
    /// No round is being played.
    Lobby(Lobby),
    /// A new round, or this one again from its start.
    Round {
        info: RoundInfo,
        replay: Vec<u8>,
    },
    Goodbye(CloseReason),
}

/// Why a host ends a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CloseReason {
    Closed,
    Uninvited,
    Locked,
    Full,
    PutOut,
    Dropped(Violation),
}

impl fmt::Display for CloseReason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Closed => tr!("together-room-closed"),
            Self::Uninvited => tr!("together-uninvited"),
            Self::Locked => tr!("together-room-locked"),
            Self::Full => tr!("together-room-full"),
            Self::PutOut => tr!("together-were-put-out"),
            Self::Dropped(violation) => tr!("together-were-dropped", violation = violation.to_string()),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Violation {
    Nonsense,
    TooLarge,
    TooFast,
    NotItsSeat,
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Nonsense => tr!("together-violation-nonsense"),
            Self::TooLarge => tr!("together-violation-too-large"),
            Self::TooFast => tr!("together-violation-too-fast"),
            Self::NotItsSeat => tr!("together-violation-wrong-seat"),
        })
    }
}

/// A guest's datagram, sent in every beat.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct GuestDatagram {
    /// Counts this link's datagrams.
    pub serial: u32,
    pub sent_at: Millis,
    /// The `sent_at` of the host's latest datagram, plus the time since that arrived.
    pub echo: Option<Millis>,
    /// 0 while there is none.
    pub round: u32,
    /// It has every sealed tick up to this one.
    pub confirmed: Ticks,
    /// Its own inputs that the host has not acknowledged, packed, and the tick before them.
    pub after: Ticks,
    pub inputs: Vec<u8>,
}

/// A host's datagram, sent in every beat.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct HostDatagram {
    pub sent_at: Millis,
    /// What to add to the guest's clock to get the time by which the host will have heard from it.
    pub offset: Option<i64>,
    /// The guest's own.
    pub figures: Figures,
    pub round: u32,
    /// It has the guest's inputs up to this tick.
    pub received: Ticks,
    /// The round has got this far.
    pub sealed: Ticks,
    /// Everyone's inputs that the guest has not confirmed, packed, and the tick before them.
    pub after: Ticks,
    pub inputs: Vec<u8>,
    /// Of the state after some of those ticks, and always after a round's last.
    pub checksums: Vec<(Ticks, u32)>,
}

impl ToGuest {
    /// Whether its lists are within their limits, and point only at what is there.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Welcome(_) | Self::Goodbye(_) => true,
            Self::Roster(Roster { members, .. }) => {
                members.len() <= MOST_MEMBERS && members.iter().all(|member| member.profile.is_sound())
            }
            Self::Level(SharedLevel { text, art }) => {
                text.len() as u64 <= library::MAX_BYTES
                    && art.as_ref().is_none_or(|art| art.len() as u64 <= ART.max_bytes)
            }
            Self::Lobby(Lobby { seats, rules, .. }) => {
                rules.is_none_or(LobbyRules::is_sound)
                    && seats.len() <= MAX_SEATS
                    && seats.iter().all(|seat| seat.team.is_none_or(|team| usize::from(team) < MAX_SEATS / 2))
            }
            Self::Round { info, .. } => info.standing.cup.as_ref().is_none_or(CupStanding::is_sound),
        }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("messages are plain data")
}

pub fn message(value: &impl Serialize) -> Packet {
    Packet::Message(encode(value).into())
}

pub fn datagram(value: &impl Serialize) -> Packet {
    Packet::Datagram(encode(value))
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8], most: usize) -> Result<T, Violation> {
    if bytes.len() > most {
        return Err(Violation::TooLarge);
    }
    postcard::from_bytes(bytes).map_err(|_| Violation::Nonsense)
}
