//! A draft and its file, which a text editor may be changing too.

use super::Draft;
use super::document::Document;
use crate::files;
use crate::level::keys::MAX_NAME;
use crate::level::library::Source;
use crate::level::{Level, Report, parse, template};
use std::io;
use std::path::{Path, PathBuf};

pub struct OpenFile {
    pub source: Source,
    pub draft: Draft,
    /// What the file held when it was last read or written.
    base: String,
    /// A new level, or a copy of a bundled one, has no file until it is saved.
    is_new: bool,
}

#[derive(Debug, PartialEq)]
pub enum News {
    Reloaded,
    Merged,
    /// Both changed the same lines. The draft is now the file's version, and its own is in this file.
    Parted(PathBuf),
    Saved,
    /// The file has errors, so the draft has moved to a new one.
    SavedApart,
}

fn text_of(source: &Source) -> Result<String, Report> {
    let bytes = source.read()?;
    files::text(&bytes).map_err(|error| Report::about(&source.file(), error))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl OpenFile {
    /// A bundled level is opened as a copy, which will be saved in `folder`.
    pub fn open(source: &Source, folder: &Path, sample_seed: u64) -> Result<Self, Report> {
        let text = text_of(source)?;
        if !source.is_bundled() {
            return Ok(Self {
                source: source.clone(),
                draft: Draft::new(text.clone(), sample_seed),
                base: text,
                is_new: false,
            });
        }
        let mut copy = Document(text);
        if let Ok((level, _)) = source.load() {
            copy.set(
                &["name"],
                &String::from_iter(format!("My {}", level.name).chars().take(MAX_NAME)).into(),
            );
        }
        let stem = format!("my-{}", source.path.file_stem().unwrap_or_default().display());
        Ok(Self::unsaved(Source::unused(folder, &stem), copy.0, sample_seed))
    }

    pub fn blank(folder: &Path, sample_seed: u64) -> Self {
        let level = Level { name: "My level".to_owned(), ..Level::default() };
        Self::unsaved(Source::unused(folder, "my-level"), template(&level), sample_seed)
    }

    fn unsaved(source: Source, text: String, sample_seed: u64) -> Self {
        Self { source, draft: Draft::new(text.clone(), sample_seed), base: text, is_new: true }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.text() != self.base
    }

    /// What the file holds now, if that is news. One that is missing is probably being saved.
    pub fn outside_change(&self) -> Option<String> {
        if self.is_new { None } else { text_of(&self.source).ok().filter(|text| *text != self.base) }
    }

    /// Takes in what was saved from outside, and loses neither that nor the draft's own changes.
    pub fn take_in(&mut self, theirs: String) -> io::Result<News> {
        // An editor that changes the line ends has not changed every line.
        let plain = |text: &str| {
            text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]).collect::<String>()
        };
        let (text, news) = match diffy::merge(&plain(&self.base), &plain(self.draft.text()), &plain(&theirs))
        {
            _ if !self.has_unsaved_work() => (theirs.clone(), News::Reloaded),
            Ok(merged) => {
                let mark = &theirs[..theirs.len() - theirs.trim_start_matches('\u{feff}').len()];
                let merged = if theirs.contains("\r\n") { merged.replace('\n', "\r\n") } else { merged };
                (format!("{mark}{merged}"), News::Merged)
            }
            Err(_) => (theirs.clone(), News::Parted(self.save_copy()?.path)),
        };
        self.draft.replace(text);
        self.base = theirs;
        Ok(news)
    }

    /// Beside the file, under a name of its own. It may have errors.
    pub fn save_copy(&self) -> io::Result<Source> {
        let stem = self.source.path.file_stem().unwrap_or_default().to_string_lossy();
        let copy = Source::unused(&self.source.path.with_file_name(""), &stem);
        files::write_new(&copy.path, self.draft.text().as_bytes())?;
        Ok(copy)
    }

    /// The error is a reason, to follow "not saved:".
    pub fn save(&mut self) -> Result<News, String> {
        let news = self
            .outside_change()
            .map(|theirs| self.take_in(theirs))
            .transpose()
            .map_err(|error| error.to_string())?;
        if !self.is_new && !self.has_unsaved_work() && self.source.path.exists() {
            return Ok(news.unwrap_or(News::Saved));
        }
        if let Some(error) = self.draft.error() {
            return Err(error.problem.clone());
        }
        let is_sound = |bytes: Vec<u8>| parse("", &bytes).is_ok();
        let is_taken = self.source.path.exists() && (self.is_new || !self.source.read().is_ok_and(is_sound));
        let written = if is_taken {
            self.save_copy().map(|copy| self.source = copy)
        } else {
            files::write(&self.source.path, self.draft.text().as_bytes())
        };
        written.map_err(|error| format!("{} cannot be written: {error}", self.source.file()))?;
        let news = if is_taken && !self.is_new { News::SavedApart } else { News::Saved };
        (self.base, self.is_new) = (self.draft.text().to_owned(), false);
        Ok(news)
    }
}
