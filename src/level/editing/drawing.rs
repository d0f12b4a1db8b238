//! Writing the rows of a drawing in the style that it already has: quotes, list, indents and all.

use super::document::Document;
use super::lists;
use crate::level::layout::{bare, row_starts};
use toml_edit::Value;

/// Where a drawing gains or loses rows: at its ends, or just inside them if they are walls.
#[derive(Clone, Copy)]
pub struct RowChange {
    added_above: i16,
    has_top_wall: bool,
    has_bottom_wall: bool,
}

impl RowChange {
    pub fn new(old: &str, new: &[String], added_above: i16) -> Self {
        let is_wall = |row: &str| row.chars().all(|tile| tile == '#');
        Self {
            added_above,
            has_top_wall: old.lines().next().is_some_and(is_wall) && is_wall(&new[0]),
            has_bottom_wall: old.lines().last().is_some_and(is_wall) && is_wall(&new[new.len() - 1]),
        }
    }
}

impl Document {
    pub fn draw(&mut self, path: &[&str], rows: &[String], change: RowChange) {
        if self.rows(path).as_deref() == Some(rows) {
            return;
        }
        self.fit_list(path, rows.len(), change);
        // A row may be written with escapes, or stand in a comment too, so the result is checked.
        match self.redrawn(path, rows).filter(|redrawn| redrawn.rows(path).as_deref() == Some(rows)) {
            Some(redrawn) => *self = redrawn,
            None => {
                self.set(path, &"".into());
                let Some((_, span)) = self.value(path) else { return };
                self.splice(span, &Value::from(rows.join("\n") + "\n").to_string());
            }
        }
    }

    /// Gives a list of rows its new length first, so that each comment stays with its row.
    fn fit_list(&mut self, path: &[&str], length: usize, change: RowChange) -> Option<()> {
        let (_, span) = self.value(path)?;
        let mut value: Value = self.0[span.clone()].parse().ok()?;
        let list = value.as_array_mut().filter(|list| list.len() != length || change.added_above != 0)?;
        let first = usize::from(change.has_top_wall && list.len() > 1);
        for _ in 0..change.added_above {
            lists::insert(list, first, list.get(first)?.clone());
        }
        for _ in
            0..usize::try_from(-change.added_above).unwrap_or(0).min(list.len().saturating_sub(first + 1))
        {
            lists::remove(list, first);
        }
        let kept = usize::from(change.has_bottom_wall && list.len() > 1);
        while list.len() > length {
            lists::remove(list, list.len() - 1 - kept);
        }
        while list.len() < length {
            let place = list.len() - kept;
            lists::insert(list, place, list.get(place.checked_sub(1)?)?.clone());
        }
        self.splice(span, &value.to_string());
        Some(())
    }

    fn rows(&self, path: &[&str]) -> Option<Vec<String>> {
        let text = match self.value(path)?.0 {
            Value::Array(rows) => rows.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("\n"),
            value => value.as_str()?.to_owned(),
        };
        Some(bare(&text).lines().map(str::to_owned).collect())
    }

    /// With the new rows where the old ones are, and what lay between those between them.
    fn redrawn(&self, path: &[&str], rows: &[String]) -> Option<Self> {
        let (old, (_, whole)) = (self.rows(path)?, self.value(path)?);
        let starts = row_starts(&Vec::from_iter(old.iter().map(String::as_str)), &whole, &self.0);
        let starts: Vec<usize> = starts.into_iter().collect::<Option<_>>()?;
        let ends = Vec::from_iter(starts.iter().zip(&old).map(|(start, row)| start + row.len()));
        let gaps = Vec::from_iter(ends.iter().zip(starts.get(1..)?).map(|(&end, &next)| &self.0[end..next]));
        let usual = gaps.iter().copied().min_by_key(|gap| gap.len());
        let mut text = rows.first()?.clone();
        for (nth, row) in rows[1..].iter().enumerate() {
            text.extend([gaps.get(nth).copied().or(usual)?, row]);
        }
        let mut redrawn = self.clone();
        redrawn.0.replace_range(starts[0]..*ends.last()?, &text);
        Some(redrawn)
    }
}
