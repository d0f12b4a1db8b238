//! Changing one value of a TOML text, and no other byte.
//!
//! toml_edit finds the places and writes the values. It is not left to write the whole file, because it
//! would drop carriage returns and the byte-order mark, and gather dotted keys together.

use super::lists;
use crate::level::keys::{Key, written};
use serde_json::{Value as Json, json};
use std::ops::Range;
use toml_edit::{Item, Table, Value};

type Span = Range<usize>;

/// Paths are names, and numbers for places in lists.
#[derive(Clone)]
pub struct Document(pub String);

/// How far a path leads into a document.
struct Found<'a> {
    item: &'a Item,
    /// How many of the path's names lead to it.
    depth: usize,
    /// The table whose heading it is under, and that table's depth.
    section: (&'a Table, usize),
    /// The innermost list or table in brackets that it is within, and its depth.
    within: Option<(Span, usize)>,
}

impl Document {
    pub fn has(&self, path: &[&str]) -> bool {
        self.look(path, |found| found.depth == path.len()).unwrap_or_default()
    }

    /// The value at `path`, and where it is.
    pub(super) fn value(&self, path: &[&str]) -> Option<(Value, Span)> {
        let get = |found: Found| Some((found.item.as_value()?.clone(), found.item.span()?));
        self.look(path, |found| (found.depth == path.len()).then(|| get(found)))??
    }

    /// Null takes the value out. Text that is not TOML is left as it is.
    pub fn set(&mut self, path: &[&str], value: &Json) {
        let splices = self.look(path, |found| self.splices(found, path, value)).flatten();
        let mut splices = splices.unwrap_or_default();
        splices.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        splices.into_iter().for_each(|(span, text)| self.splice(span, &text));
    }

    /// Adds a table to a list of them, with its values in the order of `keys`.
    pub(super) fn append<'a>(&mut self, list: &str, keys: impl IntoIterator<Item = &'a Key>, values: &Json) {
        let length = |found: Found| (0..).take_while(|&place| found.item.get(place).is_some()).count();
        let place = self.look(&[list], length).unwrap_or_default().to_string();
        let given = keys.into_iter().filter_map(|key| Some((key.name, values.get(key.name)?)));
        for (nth, (name, value)) in given.filter(|(_, value)| !value.is_null()).enumerate() {
            match nth {
                0 => self.set(&[list, &place], &json!({name: value})),
                _ => self.set(&[list, &place, name], value),
            }
        }
    }

    /// The new text gets the file's own line ends.
    pub(super) fn splice(&mut self, span: Span, text: &str) {
        let is_crlf = self.0.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        let text = text.replace("\r\n", "\n");
        self.0.replace_range(span, &if is_crlf { text.replace('\n', "\r\n") } else { text });
    }

    fn look<T>(&self, path: &[&str], answer: impl FnOnce(Found) -> T) -> Option<T> {
        let document = toml_edit::Document::parse(self.0.as_str()).ok()?;
        let mut found =
            Found { item: document.as_item(), depth: 0, section: (document.as_table(), 0), within: None };
        while let Some(child) = path.get(found.depth).and_then(|name| child(found.item, name)) {
            found.within = brackets(found.item).map(|span| (span, found.depth)).or(found.within);
            (found.item, found.depth) = (child, found.depth + 1);
            if let Some(table) = child.as_table().filter(|table| !table.is_dotted()) {
                found.section = (table, found.depth);
            }
        }
        Some(answer(found))
    }

    fn splices(&self, found: Found, path: &[&str], new: &Json) -> Option<Vec<(Span, String)>> {
        let Found { item, depth, section: (section, section_depth), within } = found;
        let rest = &path[depth..];
        let rewritten = |(span, depth): (Span, usize)| {
            let mut value: Value = self.0[span.clone()].parse().ok()?;
            change(&mut value, &path[depth..], new)?;
            Some(vec![(span, value.to_string())])
        };
        let line = |names: &[&str]| format!("{} = {}\n", names.join("."), written(new));
        match (rest, item) {
            ([_, ..], _) if new.is_null() => None,
            ([], _) if new.is_null() => match within {
                Some(within) => rewritten(within),
                None => Some(self.removals(item, section, path[depth - 1])),
            },
            ([], Item::Value(_)) => rewritten((item.span()?, depth)),
            (_, Item::Value(_)) => rewritten(brackets(item).map(|span| (span, depth)).or(within)?),
            (_, Item::Table(table)) if table.is_dotted() => Some(self.insertion(
                self.lines(item).into_iter().map(|line| line.end).max()?,
                line(&path[section_depth..]),
            )),
            ([name], Item::Table(table)) if depth == 0 || !table.is_implicit() => {
                Some(self.insertion(self.place_for(name, table), line(rest)))
            }
            ([.., last], _) => {
                let heading = path[..path.len() - 1].join(".");
                let table = match new.as_object().filter(|_| last.parse::<usize>().is_ok()) {
                    Some(values) => {
                        let lines =
                            values.iter().map(|(name, value)| format!("{name} = {}\n", written(value)));
                        format!("[[{heading}]]\n{}", String::from_iter(lines))
                    }
                    None => format!("[{heading}]\n{}", line(&[last])),
                };
                let has_gap = self.0.lines().last().is_none_or(|line| line.trim().is_empty());
                Some(self.insertion(self.0.len(), format!("{}{table}", if has_gap { "" } else { "\n" })))
            }
            ([], _) => None,
        }
    }

    fn insertion(&self, at: usize, text: String) -> Vec<(Span, String)> {
        let is_line_start =
            self.0[..at].trim_start_matches('\u{feff}').is_empty() || self.0[..at].ends_with('\n');
        vec![(at..at, if is_line_start { text } else { format!("\n{text}") })]
    }

    /// A setting is left as a comment the first time, so that the comments round it still make sense.
    fn removals(&self, item: &Item, section: &Table, name: &str) -> Vec<(Span, String)> {
        match (&self.lines(item)[..], item) {
            ([line], Item::Value(_))
                if self.0[line.clone()].lines().count() == 1 && self.commented(name, section).is_none() =>
            {
                vec![(line.start..line.start, "# ".to_owned())]
            }
            ([heading, .., last], Item::Table(_)) if name.parse::<usize>().is_ok() => {
                vec![(self.caption_start(heading.start)..last.end, String::new())]
            }
            (lines, _) => lines.iter().map(|line| (line.clone(), String::new())).collect(),
        }
    }

    /// Where the comment over a heading begins, with the blank line that sets it apart. One that has no such
    /// line belongs to what comes before.
    fn caption_start(&self, heading: usize) -> usize {
        let mut above = self.0[..heading].split_inclusive('\n').rev().peekable();
        let comments = std::iter::from_fn(|| above.next_if(|line| line.trim_start().starts_with('#')));
        let length: usize = comments.map(str::len).sum();
        above
            .next()
            .filter(|line| line.trim().is_empty())
            .map_or(heading, |blank| heading - length - blank.len())
    }

    /// The whole lines that an item is written on, its heading included.
    fn lines(&self, item: &Item) -> Vec<Span> {
        let of_table = |table: &Table| {
            let values = table.iter().flat_map(|(_, inner)| self.lines(inner));
            Vec::from_iter(self.heading(table).into_iter().chain(values))
        };
        match item {
            Item::Table(table) => of_table(table),
            Item::ArrayOfTables(tables) => tables.iter().flat_map(of_table).collect(),
            _ => Vec::from_iter(item.span().map(|span| self.widened(span))),
        }
    }

    fn heading(&self, table: &Table) -> Option<Span> {
        let has_heading = !table.is_dotted() && !table.is_implicit() && table.position() > Some(0);
        table.span().filter(|_| has_heading).map(|span| self.widened(span.start..span.start))
    }

    fn widened(&self, span: Span) -> Span {
        let first = self.0.len() - self.0.trim_start_matches('\u{feff}').len();
        let start = self.0[..span.start].rfind('\n').map_or(first, |newline| newline + 1);
        start..self.0[span.end..].find('\n').map_or(self.0.len(), |newline| span.end + newline + 1)
    }

    /// From under a table's heading to the end of its last setting, and on to the next heading.
    fn body(&self, table: &Table) -> [usize; 3] {
        let start = self.heading(table).map_or(self.widened(0..0).start, |heading| heading.end);
        let values = table.get_values().into_iter().filter_map(|(_, value)| value.span());
        let last = values.map(|span| self.widened(span).end).max().unwrap_or(start);
        let after =
            self.0[last..].split_inclusive('\n').take_while(|line| !line.trim_start().starts_with('['));
        [start, last, last + after.map(str::len).sum::<usize>()]
    }

    /// The end of the comment in which a table has this setting commented out.
    fn commented(&self, name: &str, table: &Table) -> Option<usize> {
        let ([start, _, end], opening) = (self.body(table), format!("# {name} = "));
        let mut lines = self.0[start..end].split_inclusive('\n').peekable();
        let before: usize =
            std::iter::from_fn(|| lines.next_if(|line| !line.starts_with(&opening))).map(str::len).sum();
        let comment = lines.next()?;
        let drawing = lines.take_while(|line| comment.contains("\"\"\"") && line.starts_with('#'));
        Some(start + before + comment.len() + drawing.map(str::len).sum::<usize>())
    }

    fn place_for(&self, name: &str, table: &Table) -> usize {
        let [start, last, end] = self.body(table);
        // What opens the file is about all of it, and stays first.
        let opening = self.0[start..end].split_inclusive('\n').take_while(|line| line.starts_with('#'));
        let is_top = last == start && self.heading(table).is_none();
        self.commented(name, table).unwrap_or(if is_top {
            start + opening.map(str::len).sum::<usize>()
        } else {
            last
        })
    }
}

/// Names of items may be written in any case.
fn child<'a>(item: &'a Item, name: &str) -> Option<&'a Item> {
    match item.as_table_like() {
        Some(table) => {
            table.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, child)| child)
        }
        None => item.get(name.parse::<usize>().ok()?),
    }
}

fn brackets(item: &Item) -> Option<Span> {
    item.span().filter(|_| item.is_array() || item.as_inline_table().is_some_and(|table| !table.is_dotted()))
}

fn to_toml(json: &Json) -> Option<Value> {
    written(json).parse().ok()
}

fn is_same(value: &Value, json: &Json) -> bool {
    match value {
        Value::String(word) => {
            json.as_str().is_some_and(|other| other.eq_ignore_ascii_case(word.value().trim()))
        }
        Value::Integer(number) => json.as_f64() == Some(*number.value() as f64),
        Value::Float(number) => json.as_f64() == Some(*number.value()),
        Value::Array(list) => json.as_array().is_some_and(|other| {
            list.len() == other.len() && list.iter().zip(other).all(|(value, json)| is_same(value, json))
        }),
        _ => false,
    }
}

fn change(value: &mut Value, path: &[&str], new: &Json) -> Option<()> {
    match (path, &mut *value) {
        ([], Value::Array(list)) if new.is_array() => change_list(list, new.as_array()?)?,
        ([], _) => {
            let decor = value.decor().clone();
            *value = to_toml(new)?;
            *value.decor_mut() = decor;
        }
        ([name, rest @ ..], Value::InlineTable(table)) => {
            let key =
                table.iter().map(|(key, _)| key.to_owned()).find(|key| key.trim().eq_ignore_ascii_case(name));
            match key {
                Some(key) if rest.is_empty() && new.is_null() => drop(table.remove(&key)),
                Some(key) => return change(table.get_mut(&key)?, rest, new),
                None => {
                    let nested = rest.iter().rev().fold(new.clone(), |inner, &name| json!({name: inner}));
                    table.insert(*name, to_toml(&nested)?);
                }
            }
            // On one line it has no comments to lose.
            if !table.to_string().trim().contains('\n') {
                table.fmt();
            }
        }
        ([place, rest @ ..], Value::Array(list)) => {
            match place.parse().ok().filter(|&place| place < list.len()) {
                Some(place) if rest.is_empty() && new.is_null() => lists::remove(list, place),
                Some(place) => change(list.get_mut(place)?, rest, new)?,
                None => list.push(to_toml(new)?),
            }
        }
        _ => return None,
    }
    Some(())
}

/// The entries that stay keep their spelling and their comments.
fn change_list(list: &mut toml_edit::Array, new: &[Json]) -> Option<()> {
    let same = |(value, json): &(&Value, &Json)| is_same(value, json);
    let head = list.iter().zip(new).take_while(same).count();
    let old = Vec::from_iter(list.iter().skip(head));
    let tail = old.iter().copied().rev().zip(new[head..].iter().rev()).take_while(same).count();
    let (mut changed, new, mut place) = (old.len() - tail, &new[head..new.len() - tail], head);
    for (json, wanted) in new.iter().zip((1..=new.len()).rev()) {
        while changed > wanted && !is_same(list.get(place)?, json) {
            lists::remove(list, place);
            changed -= 1;
        }
        match list.get_mut(place).filter(|_| changed > 0) {
            Some(value) if is_same(value, json) => {}
            Some(value) => change(value, &[], json)?,
            None => lists::insert(list, place, to_toml(json)?),
        }
        (place, changed) = (place + 1, changed.saturating_sub(1));
    }
    (0..changed).for_each(|_| lists::remove(list, place));
    Some(())
}
