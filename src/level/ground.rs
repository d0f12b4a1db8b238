//! Checking a drawn map's ground, which may be in its layout, in a drawing of its own, or in both.

use super::diagnostic::{Diagnostics, Place};
use super::layout::{self, row_starts};
use super::parse::Places;
use super::schema::MapKeys;
use crate::rules::{Ground, Tile};

/// A drawing, and where it is in the file.
struct Drawing<'a> {
    rows: Vec<&'a str>,
    starts: Vec<Option<usize>>,
    whole: Place,
}

impl<'a> Drawing<'a> {
    fn new(rows: Option<&'a str>, whole: Option<Place>, text: &str) -> Option<Self> {
        let (rows, whole) = (Vec::from_iter(rows?.lines()), whole?);
        // More rows than any layout has are not worth finding.
        let starts = row_starts(&rows[..rows.len().min(crate::rules::MAX_SIDE + 1)], &whole, text);
        Some(Self { rows, starts, whole })
    }

    fn place_of_row(&self, row: usize) -> Place {
        self.starts
            .get(row)
            .copied()
            .flatten()
            .map_or(self.whole.clone(), |start| start..start + self.rows[row].len())
    }

    /// The ground that it draws on a tile, and where.
    fn at(&self, tile: Tile) -> (Ground, Place) {
        let (offset, character) =
            self.rows[tile.y as usize].char_indices().nth(tile.x as usize).unwrap_or_default();
        let place = self.starts[tile.y as usize]
            .map_or(self.whole.clone(), |start| start + offset..start + offset + character.len_utf8());
        (Ground::from_char(character).unwrap_or_default(), place)
    }
}

pub fn check(map: &MapKeys, places: &Places, text: &str, found: &mut Diagnostics) {
    let under = Drawing::new(map.ground.as_deref(), places.of("ground"), text);
    let Some(top) = Drawing::new(map.layout.as_deref(), places.of("layout"), text) else {
        if let Some(under) = under {
            found.error(
                under.whole,
                "`ground` lies under a `layout`, and there is none",
                "draw a `layout` too, or use the settings under [ground] for a maze",
            );
        }
        return;
    };
    if under.as_ref().is_some_and(|under| !fits(under, &top, found)) {
        return;
    }
    let drawn = layout::read(map.layout.as_deref().unwrap_or_default(), map.ground.as_deref());
    let place = |tile| match (top.at(tile), &under) {
        ((Ground::Plain, _), Some(under)) => under.at(tile).1,
        ((_, place), _) => place,
    };
    for tile in drawn.map.grounds.lone_warps() {
        let sign = drawn.map.ground(tile).to_char();
        found.error(
            place(tile),
            format!("the warp at {tile} is the only {sign}, so it leads nowhere"),
            format!("draw a second {sign}, or take this one out"),
        );
        found.pin(tile);
    }
    let is_laden = |tile: &Tile| {
        drawn.map.is_pit(*tile) && (drawn.spawns.contains(tile) || drawn.map.cells[*tile].item.is_some())
    };
    if let Some(tile) = drawn.map.cells.tiles().find(is_laden) {
        let what = if drawn.spawns.contains(&tile) { "a spawn" } else { "an item" };
        found.error(
            place(tile),
            format!("there is a pit under {what} at {tile}"),
            "nobody can enter a pit; move one of the two",
        );
        found.pin(tile);
    }
    let Some(under) = &under else { return };
    let is_disputed = |&tile: &Tile| {
        let [upper, lower] = [&top, under].map(|drawing| drawing.at(tile).0);
        upper != lower && ![upper, lower].contains(&Ground::Plain)
    };
    if let Some(tile) = drawn.map.cells.tiles().find(is_disputed) {
        found.warn(
            under.at(tile).1,
            format!("`layout` has other ground at {tile}, and that is what counts"),
            "make the two agree",
        );
        found.pin(tile);
    }
}

fn fits(under: &Drawing, top: &Drawing, found: &mut Diagnostics) -> bool {
    let (width, height) = (top.rows[0].len(), top.rows.len());
    let help = format!(
        "`ground` must be the layout's size, {width} by {height}; fill it out with . for plain floor"
    );
    let uneven = under.rows.iter().take(height).position(|row| row.chars().count() != width);
    if let Some(row) = uneven {
        let problem = format!(
            "row {} of `ground` has {} tiles, and the layout's have {width}",
            row + 1,
            under.rows[row].chars().count()
        );
        found.error(under.place_of_row(row), problem, help);
    } else if under.rows.len() != height {
        let problem = format!("`ground` has {} rows, and the layout has {height}", under.rows.len());
        found.error(under.place_of_row(height.min(under.rows.len().saturating_sub(1))), problem, help);
    }
    uneven.is_none() && under.rows.len() == height
}
