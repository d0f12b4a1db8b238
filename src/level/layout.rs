//! Drawn maps: checking one as it was typed, and reading a checked one.

use super::diagnostic::{Diagnostics, Place};
use super::fullwidth;
use crate::rules::generate::Layout;
use crate::rules::{Cell, Item, MAX_SEATS, MAX_SIDE, Map, Tile};

const MAYBE_CRATE: char = '?';

pub fn legend() -> String {
    let items: Vec<String> =
        Item::ALL.iter().map(|item| format!("{} {}", item.description().letter, item.name())).collect();
    format!(
        "# wall, + crate, . floor, ? crate by chance, 1-8 spawns\nitems: {}; a capital hides it in a crate",
        items.join(", ")
    )
}

fn spawn_index(character: char) -> Option<usize> {
    character
        .to_digit(10)
        .map(|digit| digit as usize)
        .filter(|digit| (1..=MAX_SEATS).contains(digit))
        .map(|digit| digit - 1)
}

/// Returns the bare rows, without indentation or blank lines around them.
pub fn check(drawing: &str, whole: Place, text: &str, found: &mut Diagnostics) -> Option<String> {
    let rows: Vec<&str> = drawing.trim().lines().map(str::trim).collect();
    let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    if rows.is_empty() || rows.len() > MAX_SIDE || widest > MAX_SIDE {
        let problem = format!("the layout is {widest} by {} tiles", rows.len());
        found.error(whole, problem, format!("a layout has 1 to {MAX_SIDE} tiles each way"));
        return None;
    }
    // The commonest width is the one meant, so that the odd row is the one blamed.
    let width =
        *widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&other| other == width).count())?;
    let errors = found.errors();
    let mut spawns: [Option<Place>; MAX_SEATS] = Default::default();
    let mut cursor = whole.start;
    for (index, row) in rows.iter().enumerate() {
        // A row written with escapes is not in the text as it stands; then the whole value is blamed.
        let start = text[cursor..whole.end].find(row).map(|offset| cursor + offset);
        cursor = start.map_or(cursor, |start| start + row.len());
        let place = |part: Place| start.map_or(whole.clone(), |start| start + part.start..start + part.end);
        if widths[index] != width {
            let problem = format!(
                "row {} of the layout has {} tiles, and the others have {width}",
                index + 1,
                widths[index]
            );
            found.error(place(0..row.len()), problem, "make every row the same length");
        }
        for (offset, character) in row.char_indices() {
            let here = place(offset..offset + character.len_utf8());
            if let Some(spawn) = spawn_index(character) {
                if spawns[spawn].replace(here.clone()).is_some() {
                    found.error(
                        here,
                        format!("spawn {character} is drawn more than once"),
                        "each of 1 to 8 may appear once",
                    );
                }
            } else if character != MAYBE_CRATE && Cell::from_char(character).is_none() {
                let hint = match fullwidth::complaint(&character.to_string()) {
                    Some(complaint) => complaint + "\n",
                    None if character == '*' => "* marks a route; print the map without --route\n".to_owned(),
                    None => String::new(),
                };
                found.error(here, format!("{character:?} is not a layout character"), hint + &legend());
            }
            if found.is_full() {
                return None;
            }
        }
    }
    let count = spawns.iter().take_while(|spawn| spawn.is_some()).count();
    if let Some(stray) = spawns[count..].iter().flatten().next() {
        found.error(
            stray.clone(),
            format!("the layout has no spawn {}", count + 1),
            "number the spawns from 1, without gaps",
        );
    } else if count == 0 {
        found.error(
            whole,
            "the layout has no spawn",
            "put a 1 where the first player starts, a 2 for the second, and so on",
        );
    }
    (found.errors() == errors).then(|| rows.join("\n") + "\n")
}

/// Reads rows that `check` has passed.
pub fn read(rows: &str) -> Layout {
    let width = rows.lines().next().map_or(0, str::len);
    let mut map = Map::filled(width as i16, rows.lines().count() as i16, Cell::FLOOR);
    let mut maybe_crates = Vec::new();
    let mut spawns: [Option<Tile>; MAX_SEATS] = Default::default();
    for (tile, character) in map.cells.tiles().zip(rows.lines().flat_map(str::chars)) {
        match (spawn_index(character), Cell::from_char(character)) {
            (Some(spawn), _) => spawns[spawn] = Some(tile),
            (_, Some(cell)) => map.cells[tile] = cell,
            _ => maybe_crates.push(tile),
        }
    }
    Layout { map, maybe_crates, spawns: spawns.into_iter().flatten().collect() }
}
