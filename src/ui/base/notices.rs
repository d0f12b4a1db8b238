//! What the user has to be told: passing notices, and a level's errors until they are mended.

use super::Lack;
use super::user_files::{self, UserFile};
use crate::files::{self, salvage::Salvage, stored::Trouble};
use crate::language::tr;
use crate::level::Report;
use bevy::prelude::*;
use std::collections::BTreeSet;

const SHOWN_FOR: f32 = 6.0;
const MOST_NOTICES: usize = 3;

#[derive(Resource, Default)]
pub struct Notices {
    /// Each with the seconds it has left.
    pub passing: Vec<(String, f32)>,
    pub level_problem: Option<Report>,
    /// It outlasts `clear`, and shows when the level has no problem.
    pub language_problem: Option<Report>,
    /// The title lists these for as long as they last.
    pub lacks: BTreeSet<Lack>,
}

/// Marks a page that leaves the window's bottom left corner free, so that notices need not cover it.
#[derive(Component)]
pub struct NoticesInCorner;

impl Notices {
    pub fn tell(&mut self, notice: impl Into<String>) {
        self.passing.push((notice.into(), SHOWN_FOR));
        self.passing.drain(..self.passing.len().saturating_sub(MOST_NOTICES));
    }

    /// For what went wrong, which belongs on stderr too.
    pub fn warn(&mut self, notice: String) {
        files::note(format_args!("warning: {notice}"));
        self.tell(notice);
    }

    /// Tells of any trouble in saving the file. Returns whether it was saved.
    pub fn report_save(&mut self, file: UserFile, outcome: Result<Option<Trouble>, Trouble>) -> bool {
        if let Ok(Some(trouble)) | Err(trouble) = &outcome {
            self.warn(file.sentence(trouble));
        }
        outcome.is_ok()
    }

    pub fn report_unread(&mut self, file: UserFile, trouble: Trouble) {
        let trouble = file.sentence(&trouble);
        self.warn(if file == UserFile::Settings {
            tr!("file-defaults-in-use", trouble = trouble)
        } else {
            trouble
        });
    }

    /// Tells of any values that were passed over in reading the file.
    pub fn report_salvage(&mut self, file_name: &str, salvage: &Salvage) {
        if let Some(flaws) = user_files::flaws(salvage) {
            self.warn(tr!("file-salvaged", file = file_name, flaws = flaws));
        }
    }

    pub fn set_lack(&mut self, lack: Lack, is_lacking: bool) {
        if !is_lacking {
            self.lacks.remove(&lack);
        } else if self.lacks.insert(lack) {
            files::note(format_args!("warning: {lack}"));
        }
    }

    pub fn clear(&mut self) {
        self.passing.clear();
        self.level_problem = None;
    }
}
