//! Where a diagnostic is, for the editor, which has no room for a whole snippet.

use super::Diagnostic;

impl Diagnostic {
    /// The line of `text` that it points at, and its number from 1.
    pub fn line<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        let before = text.get(..self.place.as_ref()?.start)?;
        let index = before.matches('\n').count();
        Some((index + 1, text.lines().nth(index).unwrap_or_default().trim()))
    }
}
