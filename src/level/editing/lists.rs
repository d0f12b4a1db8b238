//! Adding to a TOML list and taking from it, so that each comment stays with its own entry.
//!
//! toml_edit hangs all that lies between two entries on the later one. Up to the first line break, that is
//! the earlier one's remark.

use toml_edit::{Array, RawString, Value};

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// What comes before the entry at `place`, or before the closing bracket.
fn gap(list: &Array, place: usize) -> String {
    text(list.get(place).map_or(Some(list.trailing()), |entry| entry.decor().prefix())).to_owned()
}

fn set_gap(list: &mut Array, place: usize, gap: String) {
    match list.get_mut(place) {
        Some(entry) => entry.decor_mut().set_prefix(gap),
        None => list.set_trailing(gap),
    }
}

/// The remark on the entry before, and the lines that lead to the next.
fn split(gap: &str) -> (&str, &str) {
    gap.split_at(gap.find(['\r', '\n']).unwrap_or(0))
}

/// With no comma after the last entry, what follows it hangs on that entry.
fn free_ending(list: &mut Array) {
    if !list.trailing_comma()
        && let Some(last) = list.iter_mut().last()
    {
        let ending = text(last.decor().suffix()).to_owned();
        last.decor_mut().set_suffix("");
        list.set_trailing(ending);
    }
}

/// Its comments go with it.
pub fn remove(list: &mut Array, place: usize) {
    free_ending(list);
    let (before, after) = (gap(list, place), gap(list, place + 1));
    list.remove(place);
    let joined = match (split(&before), split(&after)) {
        // The next entry shares its line, and takes its place there.
        _ if !after.contains('\n') && place < list.len() => before.clone(),
        (("", _), _) if !after.contains('\n') => after.clone(),
        ((remark, _), _) if !after.contains('\n') => format!("{remark}\n"),
        // The remark is the whole line's.
        _ if !before.contains('\n') && place > 0 => after.clone(),
        ((remark, _), (_, lead)) => format!("{remark}{lead}"),
    };
    set_gap(list, place, joined);
}

/// On a line of its own, if the entries have theirs.
pub fn insert(list: &mut Array, place: usize, entry: Value) {
    free_ending(list);
    let (old, last) = (gap(list, place), gap(list, list.len().saturating_sub(1)));
    let (own, next) = match last.rsplit_once('\n') {
        Some((_, indent)) => (format!("{}\n{indent}", split(&old).0), split(&old).1.to_owned()),
        None if place == list.len() => (if place == 0 { "" } else { " " }.to_owned(), old),
        None => (old, " ".to_owned()),
    };
    list.insert_formatted(place, entry.decorated(own, ""));
    set_gap(list, place + 1, next);
}
