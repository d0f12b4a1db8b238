//! `blastmaze explain`: the game's forecast and the bots' A*, on a position given as JSON.

use super::{Outcome, failure, print};
use crate::ai::Danger;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::forecast::{Horizon, predict};
use crate::ai::safe_spans::{Field, Search, Walker};
use crate::files::{self, MIB};
use crate::level::{CarryWord, Level};
use crate::rules::ways::Gait;
use crate::rules::{
    Bomb, Cell, Goal, Grid, Ground, MAX_SIDE, Map, Settings, Start, State, Ticks, Tile, read_tile,
};
use serde::Deserialize;
use serde_json::{Value, json};
use std::ops::RangeInclusive;
use std::path::PathBuf;

const MAX_BOMBS: usize = 1000;
/// Belts keep bombs moving, and each move looks at every other bomb.
const MAX_BELT_WORK: u64 = 200_000_000;
const TIMES: RangeInclusive<Ticks> = 1..=1_000_000;
const PACES: RangeInclusive<Ticks> = 1..=1000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The position as JSON; - reads stdin
    #[arg(value_name = "POSITION.json")]
    position: PathBuf,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    rows: Vec<String>,
    #[serde(default)]
    bombs: Vec<PlacedBomb>,
    flame: Option<Ticks>,
    ticks_per_tile: Option<Ticks>,
    from: Option<Tile>,
    /// As `map --json` prints it, for ground under crates.
    ground: Option<Vec<String>>,
    belt_speed: Option<f64>,
    belt_carries: Option<CarryWord>,
    barrel_range: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedBomb {
    at: Tile,
    range: u8,
    fuse: Ticks,
    #[serde(default)]
    pierce: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let path = &arguments.position;
    let bytes = if path.as_os_str() == "-" {
        files::read_limited(std::io::stdin(), MIB)
    } else {
        files::read_file(path, MIB)
    };
    let answer = bytes.map_err(|error| error.to_string()).and_then(|bytes| explain(&bytes));
    print(answer.map_err(|reason| {
        failure(format_args!("cannot read the position in {}: {reason}", files::shown(path)))
    })?)
}

pub fn explain(bytes: &[u8]) -> Result<Value, String> {
    let text = files::text(bytes).map_err(|error| error.to_string())?;
    let position: Position = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let per_tile = within("ticks_per_tile", position.ticks_per_tile.unwrap_or(16), PACES)?;
    let state = position.state()?;
    let mut danger = Danger::new(&state.map);
    predict(state.view(), Horizon::announced(0), &[], &mut danger);
    let burning = state.map.cells.tiles().filter(|&tile| !danger.burns(tile).is_empty());
    let describe = |tile| json!({"at": tile, "burns": Value::from_iter(danger.burns(tile).iter().map(|span| json!([span.start, span.end])))});
    let way_out = position.from.and_then(|from| {
        let gait = Gait::exactly(per_tile, &state.settings);
        let walker = Walker::at(from.into(), 0, gait, &state.map);
        let field = Field::new(&state.map, &danger);
        let Escape::Safe(route) = escape(&mut Search::new(&state.map), field, &walker, usize::MAX) else {
            return None;
        };
        let centres = route
            .steps()
            .map(|step| (step.to.tile, step.entered + gait.ticks_to_centre(step.to, &state.map)));
        Some(Value::from_iter(
            [(from, 0)].into_iter().chain(centres).map(|(at, tick)| json!({"at": at, "tick": tick})),
        ))
    });
    Ok(json!({"danger": Value::from_iter(burning.map(describe)), "escape": way_out}))
}

fn within<T: PartialOrd + std::fmt::Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(format!("`{name}` is {value}, and must be from {} to {}", range.start(), range.end()))
    }
}

impl Position {
    fn state(&self) -> Result<State, String> {
        let mut level = Level::default();
        let keys = &mut level.ground;
        keys.belt_speed = within("belt_speed", self.belt_speed.unwrap_or(keys.belt_speed), 0.5..=15.0)?;
        keys.barrel_range = within("barrel_range", self.barrel_range.unwrap_or(keys.barrel_range), 1..=50)?;
        keys.belt_carries = self.belt_carries.unwrap_or(keys.belt_carries);
        let settings = Settings {
            flame: within("flame", self.flame.unwrap_or(30), TIMES)?,
            sudden_death: 0,
            ..level.settings()
        };
        let mut state = State::new(&Start {
            settings,
            goal: Goal::Survive,
            monsters: Vec::new(),
            triggers: Vec::new(),
            map: self.map()?,
            seats: Vec::new(),
            seed: 0,
        });
        if self.bombs.len() > MAX_BOMBS {
            return Err(format!("there are {} bombs, and {MAX_BOMBS} is the most", self.bombs.len()));
        }
        let longest_fuse = self.bombs.iter().map(|bomb| u64::from(bomb.fuse)).max().unwrap_or(0);
        if state.map.grounds.has_belts() && (self.bombs.len() as u64).pow(2) * longest_fuse > MAX_BELT_WORK {
            return Err(format!(
                "with belts, the number of bombs squared times the longest fuse can be at most {MAX_BELT_WORK}"
            ));
        }
        let mut standing =
            self.bombs.iter().map(|bomb| ("a bomb", bomb.at)).chain(self.from.map(|from| ("`from`", from)));
        if let Some((what, tile)) = standing.find(|&(_, tile)| !state.map.is_floor(tile)) {
            return Err(format!(
                "{what} is at {tile}, which is a wall, a crate, a barrel, a pit or off the map"
            ));
        }
        for &PlacedBomb { at, range, fuse, pierce } in &self.bombs {
            let bomb = Bomb { pierce, ..Bomb::plain(0, at, range, within("fuse", fuse, TIMES)?) };
            state.bombs.place(bomb).ok_or_else(|| format!("there are two bombs at {at}"))?;
        }
        Ok(state)
    }

    fn map(&self) -> Result<Map, String> {
        let width = self.rows.first().map_or(0, |row| row.chars().count());
        if ![width, self.rows.len()].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(format!(
                "the map is {width} by {}, and must be 1 to {MAX_SIDE} tiles each way",
                self.rows.len()
            ));
        }
        if let Some(uneven) = self.rows.iter().position(|row| row.chars().count() != width) {
            return Err(format!("row {uneven} (counting from 0) is not {width} tiles long, as the first is"));
        }
        let mut cells = Grid::new(width as i16, self.rows.len() as i16, Cell::FLOOR);
        let mut ground = cells.same_size(Ground::Plain);
        if let Some(rows) = &self.ground {
            if rows.len() != self.rows.len() || rows.iter().any(|row| row.chars().count() != width) {
                return Err("`ground` is not the same size as `rows`".to_owned());
            }
            for (tile, character) in cells.tiles().zip(rows.iter().flat_map(|row| row.chars())) {
                ground[tile] = Ground::from_char(character).unwrap_or_default();
            }
        }
        let characters = self.rows.iter().flat_map(|row| row.chars());
        for (tile, character) in
            cells.tiles().zip(characters).filter(|(_, character)| !('1'..='8').contains(character))
        {
            match read_tile(character) {
                Some((cell, Ground::Plain)) => cells[tile] = cell,
                Some((_, drawn)) => ground[tile] = drawn,
                None => {
                    return Err(format!(
                        "{character:?} at {tile} is not a tile; use # + . or what `map` prints"
                    ));
                }
            }
        }
        let map = Map::new(cells, ground);
        let lone = map.grounds.lone_warps().next();
        lone.map_or(Ok(map), |tile| {
            Err(format!("the warp at {tile} is the only one of its kind, so it leads nowhere"))
        })
    }
}
