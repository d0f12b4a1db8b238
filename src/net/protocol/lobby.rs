//! What guests are shown between matches: the level, the rules and the seats.

use super::{Look, MemberId, ShortText};
use crate::files;
use crate::level::library::{ART, Source};
use crate::level::{Difficulty, Report};
use crate::rules::{Goal, Tasks};
use serde::{Deserialize, Serialize};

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
    /// In the host's language.
    pub level: ShortText<80>,
    /// Its `Source::bundled_name`, by which a guest finds its own translation.
    pub bundled: Option<ShortText<80>>,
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

impl LobbyRules {
    pub(super) fn is_sound(self) -> bool {
        self.wins_needed > 0 && self.goal != Goal::Quest(Tasks::default())
    }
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
