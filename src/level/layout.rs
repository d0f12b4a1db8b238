//! Drawn maps: checking one as it was typed, and reading a checked one.

use super::diagnostic::{Diagnostics, Place};
use super::fullwidth;
use crate::rules::generate::Layout;
use crate::rules::{Cell, Grid, Ground, Item, MAX_SEATS, MAX_SIDE, Map, Tile, read_tile};

pub const MAYBE_CRATE: char = '?';

pub fn legend() -> String {
    let items: Vec<String> =
        Item::ALL.iter().map(|item| format!("{} {}", item.description().letter, item.name())).collect();
    let kinds = Ground::all()[1..].chunk_by(|one, other| one.description().name == other.description().name);
    let grounds = Vec::from_iter(kinds.map(|kind| {
        format!(
            "{} {}",
            String::from_iter(kind.iter().map(|ground| ground.to_char())),
            kind[0].description().name
        )
    }));
    format!(
        "# wall, | gate, + crate, $ strongbox, ! barrel, . floor, ? crate by chance, 1-8 spawns\nground: {}\nitems: {}; a capital hides it in a crate",
        grounds.join(", "),
        items.join(", ")
    )
}

/// A drawing without indentation or blank lines around it.
pub fn bare(drawing: &str) -> String {
    drawing.trim().lines().flat_map(|row| [row.trim(), "\n"]).collect()
}

/// Where each row starts in the file. One written with escapes is not in the text as it stands.
pub fn row_starts(rows: &[&str], whole: &Place, text: &str) -> Vec<Option<usize>> {
    let mut cursor = whole.start;
    let find = |row: &&str| {
        let start = cursor + text[cursor..whole.end].find(row)?;
        cursor = start + row.len();
        Some(start)
    };
    rows.iter().map(find).collect()
}

pub fn spawn_index(character: char) -> Option<usize> {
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
    for (index, (row, start)) in rows.iter().zip(row_starts(&rows, &whole, text)).enumerate() {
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
            } else if character != MAYBE_CRATE && read_tile(character).is_none() {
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
    (found.errors() == errors).then(|| bare(drawing))
}

/// Reads rows that `check` has passed, over a drawing of the same size. Where both give ground, the rows' counts.
pub fn read(rows: &str, under: Option<&str>) -> Layout {
    let mut cells =
        Grid::new(rows.lines().next().map_or(0, str::len) as i16, rows.lines().count() as i16, Cell::FLOOR);
    let mut ground = cells.same_size(Ground::Plain);
    for (tile, character) in cells.tiles().zip(under.unwrap_or_default().lines().flat_map(str::chars)) {
        ground[tile] = Ground::from_char(character).unwrap_or_default();
    }
    let mut maybe_crates = Vec::new();
    let mut spawns: [Option<Tile>; MAX_SEATS] = Default::default();
    for (tile, character) in cells.tiles().zip(rows.lines().flat_map(str::chars)) {
        match (spawn_index(character), read_tile(character)) {
            (Some(spawn), _) => spawns[spawn] = Some(tile),
            (_, Some((cell, Ground::Plain))) => cells[tile] = cell,
            (_, Some((_, drawn))) => ground[tile] = drawn,
            _ => maybe_crates.push(tile),
        }
    }
    Layout { map: Map::new(cells, ground), maybe_crates, spawns: spawns.into_iter().flatten().collect() }
}
