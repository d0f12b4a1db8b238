//! A draft and its file, which a text editor may be changing too. Any text that is replaced is kept in the history.

use super::keeping::copy_extras;
use super::managing::own_version;
use super::merge::{Merged, merge};
use super::{Draft, History, Recovery, VersionKind};
use crate::files;
use crate::language::tr;
use crate::level::library::{EXTRAS, MAX_BYTES, Source};
use crate::level::{Level, Report, template};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct OpenFile {
    pub source: Source,
    pub draft: Draft,
    /// Why the history or the recovery copy could not be written, until the user is told.
    pub complaint: Option<String>,
    /// What the file held when it was last read or written.
    base: String,
    /// A new level, or a copy of a bundled one, has no file until it is saved.
    is_new: bool,
    /// What has become of the file, if it no longer holds any text.
    problem: Option<FileProblem>,
    /// The user's folder.
    data: PathBuf,
    recovery: PathBuf,
    /// The edition of the draft that the recovery copy holds.
    backed_up: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileProblem {
    Gone,
    Unreadable(String),
}

/// What a file holds.
pub type Contents = Result<String, FileProblem>;

#[derive(Debug, PartialEq)]
pub enum News {
    Reloaded,
    Merged,
    /// Both changed the same lines. The file's are in the draft, and its own are one undo away.
    Conflict,
    Lost(FileProblem),
    Saved,
    /// The file could not be written over, for this reason, so the draft has moved to a new one.
    SavedApart(String),
}

fn text_of(bytes: Vec<u8>) -> io::Result<String> {
    files::text(&bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl OpenFile {
    /// A bundled level is opened as a copy, which will be saved among the user's levels in `data`.
    pub fn open(source: &Source, data: &Path, sample_seed: u64) -> Result<Self, Report> {
        let text = text_of(source.read()?).map_err(|error| Report::about(&source.file(), error))?;
        if !source.is_bundled() {
            return Ok(Self { is_new: false, ..Self::unsaved(source.clone(), text, data, sample_seed) });
        }
        let (name, copy) = own_version(source, text);
        Ok(Self::unsaved(Source::for_name(&data.join("levels"), &name), copy, data, sample_seed))
    }

    pub fn blank(data: &Path, sample_seed: u64) -> Self {
        let level = Level { name: tr!("editor-new-level-name"), ..Level::default() };
        Self::unsaved(
            Source::for_name(&data.join("levels"), &level.name),
            template(&level),
            data,
            sample_seed,
        )
    }

    /// As it was left. Whatever has been saved to the file since then is taken in like any outside change.
    pub fn recovered(recovery: Recovery, data: &Path, sample_seed: u64) -> Self {
        let Recovery { level, base, text, file, .. } = recovery;
        let (is_new, base) = (base.is_none(), base.unwrap_or_default());
        let first = if is_new { text.clone() } else { base.clone() };
        let mut open = Self::unsaved(Source::at(&level).listed(), first, data, sample_seed);
        open.draft.replace(text);
        Self { is_new, base, recovery: file, backed_up: Some(open.draft.edition), ..open }
    }

    fn unsaved(source: Source, text: String, data: &Path, sample_seed: u64) -> Self {
        Self {
            source,
            draft: Draft::new(text.clone(), sample_seed),
            complaint: None,
            base: text,
            is_new: true,
            problem: None,
            data: data.to_owned(),
            recovery: Recovery::new_file(data),
            backed_up: None,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.text() != self.base || self.problem.is_some()
    }

    pub fn history(&self) -> History {
        History::of(&self.source.path, &self.data)
    }

    /// Returns whether it could.
    fn keep_version(&mut self, kind: VersionKind) -> bool {
        let text = if kind == VersionKind::Saved { &self.base } else { self.draft.text() };
        let kept = self.history().keep(text, kind);
        kept.map_err(|error| {
            self.complaint = Some(tr!("editor-version-not-kept", reason = error.to_string()))
        })
        .is_ok()
    }

    /// Before much of the draft is replaced.
    pub fn keep_draft(&mut self) {
        self.keep_version(if self.has_unsaved_work() { VersionKind::Unsaved } else { VersionKind::Saved });
    }

    /// Brings the recovery copy up to date. There is one only while there is unsaved work.
    pub fn back_up(&mut self) {
        if !self.has_unsaved_work() {
            self.drop_recovery();
        } else if self.backed_up.replace(self.draft.edition) != Some(self.draft.edition) {
            let base = (!self.is_new).then_some(self.base.as_str());
            if let Err(error) = Recovery::write(&self.recovery, &self.source.path, base, self.draft.text()) {
                self.complaint = Some(tr!("editor-no-recovery-copy", reason = error.to_string()));
            }
        }
    }

    fn drop_recovery(&mut self) {
        if self.backed_up.take().is_some() {
            // If it stays, it is only offered once too often.
            let _ = fs::remove_file(&self.recovery);
        }
    }

    /// The work goes to the history, and is not offered again. If it cannot go there, its recovery copy stays.
    pub fn give_up(&mut self) {
        if !self.has_unsaved_work() || self.keep_version(VersionKind::Unsaved) {
            self.drop_recovery();
        }
        self.backed_up = None;
        (self.base, self.problem) = (self.draft.text().to_owned(), None);
    }

    /// What the file holds now, if that is news.
    pub fn outside_change(&self) -> Option<Contents> {
        let now =
            files::read_file(&self.source.path, MAX_BYTES).and_then(text_of).map_err(|error| {
                match error.kind() {
                    io::ErrorKind::NotFound => FileProblem::Gone,
                    _ => FileProblem::Unreadable(error.to_string()),
                }
            });
        let is_known = now.as_ref() == self.problem.as_ref().map_or(Ok(&self.base), Err);
        (!self.is_new && !is_known).then_some(now)
    }

    /// Takes in what was done from outside, and loses neither that nor the draft's own changes.
    pub fn take_in(&mut self, contents: Contents) -> News {
        self.keep_version(VersionKind::Saved);
        self.problem = contents.as_ref().err().cloned();
        let theirs = match contents {
            Ok(theirs) => theirs,
            Err(problem) => return News::Lost(problem),
        };
        let base = std::mem::replace(&mut self.base, theirs.clone());
        if self.draft.text() == base {
            self.draft.replace(theirs);
            return News::Reloaded;
        }
        let Merged { with_ours, with_theirs } = merge(&base, self.draft.text(), &theirs);
        let is_clean = with_ours == with_theirs;
        if !is_clean {
            self.keep_draft();
        }
        [with_ours, with_theirs].into_iter().for_each(|text| self.draft.replace(text));
        if is_clean { News::Merged } else { News::Conflict }
    }

    /// Saves even a draft that has errors. `Err` is the text that follows "Not saved:".
    pub fn save(&mut self) -> Result<News, String> {
        let news = self.outside_change().map(|contents| self.take_in(contents));
        if news == Some(News::Conflict) || !self.is_new && !self.has_unsaved_work() {
            // After a conflict the user has yet to see what would be saved.
            return Ok(news.unwrap_or(News::Saved));
        }
        self.draft.check_size()?;
        if self.is_new {
            return self.save_first().map(|()| News::Saved);
        }
        let obstacle = match self.problem.clone() {
            Some(FileProblem::Unreadable(reason)) => Some(reason),
            _ => self.write_over().err().map(|error| error.to_string()),
        };
        let Some(reason) = obstacle else { return Ok(News::Saved) };
        let stem = self.source.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.save_new(|folder| Source::unused(folder, &stem)).map(|()| News::SavedApart(reason))
    }

    /// Only the letters and digits of `name` reach the file's.
    pub fn save_as(&mut self, name: &str) -> Result<(), String> {
        let stem = files::stem_from(name.trim().trim_end_matches(".toml"));
        let stem = stem.ok_or_else(|| tr!("editor-name-needs-letter"))?;
        let named = |folder: &Path| Source::at(&folder.join(format!("{stem}.toml")));
        let beside = named(&self.source.path.with_file_name(""));
        if beside.path.exists() || crate::level::pack::is_manifest(&beside.path) {
            Err(tr!("editor-name-taken", file = format!("{stem}.toml")))
        } else {
            self.draft.check_size().and_then(|()| self.save_new(named))
        }
    }

    /// Its file is named after it. What was kept of it before it had one goes along.
    fn save_first(&mut self) -> Result<(), String> {
        let name = self.draft.level().name.clone();
        let earlier = (!self.source.path.exists()).then(|| self.history());
        self.save_new(|folder| Source::for_name(folder, &name))?;
        if let Some(Err(error)) = earlier.map(|earlier| earlier.move_to(&self.history())) {
            self.complaint = Some(tr!("editor-versions-left-behind", reason = error.to_string()));
        }
        Ok(())
    }

    fn write_over(&mut self) -> io::Result<()> {
        self.keep_version(VersionKind::Saved);
        files::write(&self.source.path, self.draft.text().as_bytes())?;
        self.mark_saved();
        Ok(())
    }

    /// Beside the file, or else among the user's levels. The draft moves there, with its picture and music.
    fn save_new(&mut self, named: impl Fn(&Path) -> Source) -> Result<(), String> {
        let write =
            |source: Source| files::write_new(&source.path, self.draft.text().as_bytes()).map(|()| source);
        let new = write(named(&self.source.path.with_file_name("")))
            .or_else(|_| write(named(&self.data.join("levels"))));
        let new = new.map_err(|error| tr!("editor-cannot-write", reason = error.to_string()))?;
        if !self.is_new
            && let Err(error) = copy_extras(EXTRAS, &self.source, &new)
        {
            self.complaint = Some(tr!("editor-extras-not-copied", reason = error.to_string()));
        }
        self.source = new;
        self.mark_saved();
        Ok(())
    }

    fn mark_saved(&mut self) {
        (self.base, self.is_new, self.problem) = (self.draft.text().to_owned(), false, None);
        self.keep_version(VersionKind::Saved);
        self.drop_recovery();
    }
}
