//! The host's level on a guest's machine. It is put in a temporary folder, under a name of our own choosing, so that
//! all that works on a level's file works on it.

use super::Room;
use crate::files;
use crate::language::tr;
use crate::level::Level;
use crate::level::editing::keeping::keep_level;
use crate::level::library::{self, ART, Source};
use crate::net::protocol::SharedLevel;
use crate::ui::base::{Folders, Notices};
use bevy::prelude::*;
use std::io;
use tempfile::TempDir;

pub struct ReceivedLevel {
    pub source: Source,
    /// `None` if this version cannot read it. Rounds carry their own rules, so they can still be played.
    pub level: Option<Level>,
    /// The same file among this game's own levels, whose translations are here already.
    pub bundled: Option<Source>,
    pub is_kept: bool,
    /// Counts those that have been received.
    pub number: u32,
    folder: TempDir,
}

impl ReceivedLevel {
    /// It takes the place of the `last`, so whatever watches those files sees them change.
    pub fn store(SharedLevel { text, art }: &SharedLevel, last: Option<Self>) -> io::Result<Self> {
        let number = last.as_ref().map_or(0, |last| last.number + 1);
        let folder = last.map_or_else(files::scratch_folder, |last| Ok(last.folder))?;
        let source = Source::at(&folder.path().join("from-a-friend.toml"));
        files::write(&source.path, text)?;
        match art {
            Some(art) => files::write(&source.path.with_extension(ART.name()), art)?,
            None => source.own_art().map_or(Ok(()), std::fs::remove_file)?,
        }
        let is_same = |own: &Source| own.is_bundled() && own.read().is_ok_and(|own| own == *text);
        let (level, bundled) =
            (source.load().ok().map(|(level, _)| level), library::all().into_iter().find(is_same));
        Ok(Self { source, level, bundled, is_kept: false, number, folder })
    }
}

/// Copies the level that the host has sent, and its picture, to the user's own.
#[derive(Event, Clone)]
pub struct KeepLevel;

pub fn keep(
    _: On<KeepLevel>,
    mut room: If<ResMut<Room>>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) {
    let Some(received) = room.received.as_mut().filter(|received| received.level.is_some()) else {
        return notices.tell(tr!("together-no-level"));
    };
    if received.is_kept {
        return notices.tell(tr!("together-level-kept-already"));
    }
    match keep_level(&received.source, &folders.levels()) {
        Ok(path) => {
            received.is_kept = true;
            notices.tell(tr!("kept-as", file = files::shown(&path)));
        }
        Err(error) => notices.warn(tr!("together-level-not-kept", reason = error.to_string())),
    }
}
