//! All that a host and a guest say to each other, as postcard. A change to any of it needs a new `PROTOCOL`.

use super::{Beat, Millis, Packet};
use crate::files::{self, MIB};
use crate::language::tr;
use crate::level::library::{self, ART, Source};
use crate::level::{Character, Difficulty, Hat, Report};
use crate::replay::Actor;
use crate::rules::{Goal, MAX_SEATS, RULES_VERSION, Side, Tasks, Ticks};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;

const PROTOCOL: u32 = 1;

/// The largest message each way, in bytes.
pub const MOST_TO_HOST: usize = 1024;
pub const MOST_TO_GUEST: usize = (library::MAX_BYTES + ART.max_bytes + MIB) as usize;
pub const MOST_IN_DATAGRAM: usize = 1000;
/// Machines in a room: the host's, one for each seat, and four more that watch.
pub const MOST_MEMBERS: usize = 1 + MAX_SEATS + 4;
pub const MOST_TEAMS: usize = MAX_SEATS / 2;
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

pub type Name = ShortText<10>;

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

/// A level's file and its picture's, as bytes. Neither has a name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SharedLevel {
    pub text: Vec<u8>,
    pub art: Option<Vec<u8>>,
}

impl SharedLevel {
    /// A picture that cannot be read is left out. Whoever shows the level tells of that. So is a link, which in
    /// someone else's pack could lead to any of the user's files.
    pub fn read(source: &Source) -> Result<Self, Report> {
        let art = source
            .own_art()
            .filter(|path| !path.is_symlink())
            .and_then(|path| files::read_file(&path, ART.max_bytes).ok());
        Ok(Self { text: source.read()?, art })
    }
}

/// What the host's set-up page shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub level: ShortText<80>,
    /// `None` until the host has chosen a level.
    pub rules: Option<LobbyRules>,
    pub seats: Vec<LobbySeat>,
}

/// Each guest words these in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyRules {
    #[serde(with = "SentGoal")]
    pub goal: Goal,
    pub wins_needed: u16,
    /// 0 outside a cup.
    pub cup_levels: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Goal")]
enum SentGoal {
    Survive,
    Quest(#[serde(with = "SentTasks")] Tasks),
    Knockouts,
    Paint,
    Crown,
    Holdout,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tasks")]
struct SentTasks {
    crates: bool,
    monsters: bool,
    exit: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbySeat {
    pub look: Look,
    pub holder: Holder,
    /// Which of a member's players it is.
    pub nth: u8,
    pub team: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Holder {
    Member(MemberId),
    Bot(Difficulty),
}

/// All about a round that its replay does not say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundInfo {
    /// Counts the room's rounds, from 1.
    pub round: u32,
    /// Tick N is sealed N beats after this.
    pub starts_at: Beat,
    /// By seat. The host's bots have the others.
    pub players: [Option<PlayerId>; MAX_SEATS],
    pub standing: MatchScore,
}

/// How the match stood before this round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchScore {
    pub rounds: u16,
    pub wins: [u16; MAX_SEATS],
    pub wins_needed: u16,
    pub cup: Option<CupStanding>,
}

/// How the cup stood before this match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupStanding {
    pub levels: u8,
    pub leg: u8,
    /// Everyone in the cup, with their side and their points.
    pub table: Vec<(Look, Side, u16)>,
    /// In a decider, who sits in each of its seats.
    pub finalists: Option<Vec<u8>>,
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
                    && seats.iter().all(|seat| seat.team.is_none_or(|team| usize::from(team) < MOST_TEAMS))
            }
            Self::Round { info, .. } => info.standing.cup.as_ref().is_none_or(CupStanding::is_sound),
        }
    }
}

impl LobbyRules {
    fn is_sound(self) -> bool {
        self.wins_needed > 0 && self.goal != Goal::Quest(Tasks::default())
    }
}

impl CupStanding {
    fn is_sound(&self) -> bool {
        let finalists = self.finalists.as_deref().unwrap_or_default();
        self.leg < self.levels
            && self.table.len().max(finalists.len()) <= MAX_SEATS
            && finalists.iter().all(|&seat| usize::from(seat) < self.table.len())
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
