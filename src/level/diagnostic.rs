//! Errors and warnings that point at a place in a level file.

use crate::rules::Tile;
use annotate_snippets::{AnnotationKind, Group, Level as Label, Renderer, Snippet};
use std::ops::Range;

/// Past this, more messages only bury the first ones.
const MOST_SHOWN: usize = 20;

/// Bytes of the file's text.
pub type Place = Range<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub is_error: bool,
    /// `None` when it concerns a value that the file leaves at its default.
    place: Option<Place>,
    pub problem: String,
    pub help: String,
    /// The one that it is about, if any.
    pub tile: Option<Tile>,
}

#[derive(Debug, Default)]
pub struct Diagnostics(pub Vec<Diagnostic>);

/// Diagnostics as text for a terminal or the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .messages.join("\n\n"))]
pub struct Report {
    pub messages: Vec<String>,
}

impl Report {
    pub fn has_errors(&self) -> bool {
        self.messages.iter().any(|message| message.starts_with("error"))
    }

    /// A problem with the file as a whole.
    pub fn about(file: &str, problem: impl std::fmt::Display) -> Self {
        Self { messages: vec![format!("error: cannot read {file}: {problem}")] }
    }
}

impl Diagnostics {
    pub fn error(
        &mut self,
        place: impl Into<Option<Place>>,
        problem: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.0.push(Diagnostic {
            is_error: true,
            place: place.into(),
            problem: problem.into(),
            help: help.into(),
            tile: None,
        });
    }

    pub fn warn(
        &mut self,
        place: impl Into<Option<Place>>,
        problem: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.0.push(Diagnostic {
            is_error: false,
            place: place.into(),
            problem: problem.into(),
            help: help.into(),
            tile: None,
        });
    }

    /// Says which tile the latest one is about.
    pub fn pin(&mut self, tile: Tile) {
        self.0.last_mut().into_iter().for_each(|latest| latest.tile = Some(tile));
    }

    pub fn errors(&self) -> usize {
        self.0.iter().filter(|diagnostic| diagnostic.is_error).count()
    }

    /// Whether finding more would be wasted effort.
    pub fn is_full(&self) -> bool {
        self.0.len() > MOST_SHOWN && self.errors() > 0
    }

    /// Errors first, then in the order of the file.
    pub fn report(mut self, file: &str, text: &str) -> Report {
        self.0.sort_by_key(|diagnostic| {
            (!diagnostic.is_error, diagnostic.place.as_ref().map(|place| place.start))
        });
        let mut messages: Vec<String> =
            self.0.iter().take(MOST_SHOWN).map(|diagnostic| diagnostic.render(file, text)).collect();
        if self.0.len() > MOST_SHOWN {
            messages.push(format!("note: only the first {MOST_SHOWN} problems are shown"));
        }
        Report { messages }
    }
}

impl Diagnostic {
    /// The line of `text` that it points at, and its number from 1.
    #[cfg(any(test, feature = "gui"))]
    pub fn line<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        let before = text.get(..self.place.as_ref()?.start)?;
        let index = before.matches('\n').count();
        Some((index + 1, text.lines().nth(index).unwrap_or_default().trim()))
    }

    fn render(&self, file: &str, text: &str) -> String {
        let label = if self.is_error { Label::ERROR } else { Label::WARNING };
        let title =
            if self.place.is_some() { self.problem.clone() } else { format!("{file}: {}", self.problem) };
        let mut group = Group::with_title(label.primary_title(title));
        if let Some(place) = &self.place {
            // Only the first line of a long value is shown.
            let start = text.floor_char_boundary(place.start);
            let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |length| start + length);
            let end = text.ceil_char_boundary(place.end.clamp(start, line_end.min(start + 200)));
            group = group.element(
                Snippet::source(text).path(file).annotation(AnnotationKind::Primary.span(start..end)),
            );
        }
        Renderer::plain().render(&[group.element(Label::HELP.message(&self.help))])
    }
}

/// The choice that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let likeness = |choice: &str| {
        strsim::jaro_winkler(&word, choice) + strsim::normalized_damerau_levenshtein(&word, choice)
    };
    choices
        .into_iter()
        .map(|choice| (likeness(choice), choice))
        .filter(|&(likeness, _)| likeness > 1.15)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, choice)| choice)
}

/// Enough of the user's text to recognise it by.
pub fn excerpt(text: &str) -> &str {
    let line = text.lines().next().unwrap_or_default();
    &line[..line.floor_char_boundary(60)]
}
