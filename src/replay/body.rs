//! What the body of every format has in common: a line of JSON, then a byte a seat a tick.

use super::{CHECKSUM_EVERY, Replay, ReplayError};
use crate::rules::triggers::MAX_TRIGGERS;
use crate::rules::{Grid, MAX_SEATS, MAX_SIDE};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// More than the largest level file and the longest round's checksums need.
const MAX_HEADER: usize = 1400 * 1024;

pub fn invalid(reason: impl ToString) -> ReplayError {
    ReplayError::Invalid(reason.to_string())
}

pub fn require(holds: bool, otherwise: &str) -> Result<(), ReplayError> {
    if holds { Ok(()) } else { Err(invalid(otherwise)) }
}

/// The header and the inputs. Newer rules and unknown additions are told first, as their header may
/// make no sense here.
pub fn split<Header: DeserializeOwned>(
    body: &[u8],
    newest_rules: u32,
    is_known: fn(&str) -> bool,
) -> Result<(Header, &[u8]), ReplayError> {
    #[derive(Deserialize)]
    struct Version {
        rules: u32,
        #[serde(default)]
        needs: Vec<String>,
    }
    let line_end = body.iter().take(MAX_HEADER).position(|&byte| byte == b'\n');
    let (line, inputs) = body.split_at(line_end.ok_or_else(|| invalid("its header does not end"))?);
    let Version { rules, needs } = serde_json::from_slice(line).map_err(invalid)?;
    if rules > newest_rules {
        return Err(ReplayError::Newer("rules", rules));
    }
    if let Some(unknown) = needs.iter().find(|name| !is_known(name)) {
        return Err(ReplayError::Needs(printable(unknown).chars().take(40).collect()));
    }
    require(rules > 0, "there are no rules of version 0")?;
    Ok((serde_json::from_slice(line).map_err(invalid)?, &inputs[1..]))
}

pub fn grid<T: Clone + Default>(
    rows: &[String],
    read: impl Fn(char) -> Option<T>,
) -> Result<Grid<T>, ReplayError> {
    let width = rows.first().map_or(0, String::len);
    let fits = |side| (1..=MAX_SIDE).contains(&side);
    require(
        fits(width) && fits(rows.len()) && rows.iter().all(|row| row.len() == width),
        "its map has an impossible shape",
    )?;
    let mut grid = Grid::new(width as i16, rows.len() as i16, T::default());
    for (tile, character) in grid.tiles().zip(rows.iter().flat_map(|row| row.chars())) {
        grid[tile] = read(character).ok_or_else(|| invalid("its map has an unknown tile"))?;
    }
    Ok(grid)
}

pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Refuses a replay whose parts do not fit each other.
pub fn checked(replay: Replay) -> Result<Replay, ReplayError> {
    let Replay { start, inputs, checksums, .. } = &replay;
    require(start.settings.sudden_death <= start.settings.time, "sudden death is longer than the round")?;
    require(start.settings.overtime < start.settings.time, "overtime is longer than the round")?;
    require((1..=MAX_SEATS).contains(&start.seats.len()), "it needs 1 to 8 seats")?;
    require(
        start.seats.iter().all(|seat| start.map.is_floor(seat.spawn) && usize::from(seat.side) < MAX_SEATS),
        "a seat's spawn or side is impossible",
    )?;
    require(
        start.monsters.len() <= crate::rules::monsters::MAX_MONSTERS
            && start.monsters.iter().all(|&(_, tile)| start.map.may_open(tile)),
        "its monsters are too many, or in impossible places",
    )?;
    require(
        start.triggers.len() <= MAX_TRIGGERS && start.triggers.iter().all(|trigger| trigger.fits(&start.map)),
        "its events are too many, or off the map",
    )?;
    let ticks = inputs.len() / start.seats.len();
    require(
        inputs.len() % start.seats.len() == 0 && ticks <= start.settings.time as usize,
        "its inputs do not fit the round",
    )?;
    require(checksums.len() == ticks / CHECKSUM_EVERY as usize, "checksums are missing")?;
    Ok(replay)
}

/// Returns early with an error that names the first of these fields that is out of its range.
macro_rules! require_ranges {
    ($stored:expr, $($name:ident: $range:expr,)*) => {
        $($crate::replay::body::require(
            ($range).contains(&$stored.$name),
            concat!("`", stringify!($name), "` is out of range"),
        )?;)*
    };
}
pub(super) use require_ranges;
