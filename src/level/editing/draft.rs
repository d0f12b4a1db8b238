//! A level's text while it is worked on: what it means, and the way back through its changes.

use super::Sketch;
use super::document::Document;
use super::drawing::RowChange;
use super::events::{self, Event};
use super::monsters::{self, Monster};
use crate::files::MIB;
use crate::language::tr;
use crate::level::library::MAX_BYTES;
use crate::level::parse::{Inspection, inspect};
use crate::level::{Diagnostic, Level, Seats};
use serde_json::{Value, json};
use std::collections::VecDeque;

const MOST_UNDOS: usize = 200;
const LAYOUT: [&str; 2] = ["map", "layout"];
const GROUND: [&str; 2] = ["map", "ground"];
/// Those under `[ground]` that only a maze uses.
const SHARES: [&str; 5] = ["ice", "belts", "pits", "warps", "barrels"];

pub struct Draft {
    text: String,
    inspection: Inspection,
    undo: VecDeque<String>,
    redo: Vec<String>,
    /// Which of its maps is on show, unless the level fixes that.
    pub sample_seed: u64,
    /// Counts its changes.
    pub edition: u32,
}

fn inspected(text: &str) -> Inspection {
    let mut inspection = inspect(Seats::OfFile, text.trim_start_matches('\u{feff}'));
    inspection.found.0.sort_by_key(|diagnostic| !diagnostic.is_error);
    inspection
}

fn fits_a_file(text: &str) -> Result<(), String> {
    let (fits, most) = (text.len() as u64 <= MAX_BYTES, MAX_BYTES / MIB);
    fits.then_some(()).ok_or_else(|| tr!("editor-too-large", size = most))
}

impl Draft {
    pub fn new(text: String, sample_seed: u64) -> Self {
        Self {
            inspection: inspected(&text),
            text,
            undo: VecDeque::new(),
            redo: Vec::new(),
            sample_seed,
            edition: 0,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn level(&self) -> &Level {
        &self.inspection.level
    }

    /// Errors first.
    pub fn findings(&self) -> &[Diagnostic] {
        &self.inspection.found.0
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.findings().first().filter(|first| first.is_error)
    }

    /// The line that one of its findings points at, and its number.
    pub fn line_of(&self, finding: &Diagnostic) -> Option<(usize, &str)> {
        finding.line(self.text.trim_start_matches('\u{feff}'))
    }

    /// One that is not cannot be changed here, only in a text editor.
    pub fn is_readable(&self) -> bool {
        self.inspection.is_readable
    }

    pub fn is_drawn(&self) -> bool {
        self.level().map.layout.is_some()
    }

    pub fn seed(&self) -> u64 {
        self.level().seed.unwrap_or_else(|| self.level().seed_to_deal(self.sample_seed))
    }

    /// The layout, or else the maze that is on show.
    pub fn sketch(&self) -> Sketch {
        let (level, mut monsters) = (self.level(), Monster::all_of(self.level()));
        let mut sketch = match &level.map.layout {
            Some(layout) => Sketch::drawn(layout, level.map.ground.as_deref()),
            None => self.maze(&mut monsters),
        };
        (sketch.monsters, sketch.events) = (monsters, Event::all_of(level));
        sketch
    }

    /// A monster that would be in one of its walls stands beside it, as it does in a round.
    fn maze(&self, monsters: &mut [Monster]) -> Sketch {
        let mut recipe = self.level().recipe();
        let (map, spawns) = recipe.terrain(self.seed(), self.level().bots.count + 1);
        recipe.monsters.retain(|brood| brood.count == 0);
        for (monster, (_, tile)) in monsters.iter_mut().zip(recipe.monsters(self.seed(), &map, &spawns)) {
            monster.tile = tile;
        }
        Sketch::of_map(&map, &spawns)
    }

    /// A merge can make it too large to open again.
    pub(super) fn check_size(&self) -> Result<(), String> {
        fits_a_file(&self.text)
    }

    /// As one step of the history.
    pub fn replace(&mut self, text: String) {
        if text != self.text {
            let inspection = inspected(&text);
            self.advance(text, inspection);
        }
    }

    fn advance(&mut self, text: String, inspection: Inspection) {
        self.undo.push_back(std::mem::replace(&mut self.text, text));
        self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDOS));
        self.redo.clear();
        (self.inspection, self.edition) = (inspection, self.edition + 1);
    }

    /// A change that would leave a value unsound is refused, with the reason.
    pub(super) fn change(&mut self, edit: impl FnOnce(&Self, &mut Document)) -> Result<(), String> {
        if !self.is_readable() {
            return Err(tr!("editor-needs-text-editor"));
        }
        let mut document = Document(self.text.clone());
        edit(self, &mut document);
        if document.0 == self.text {
            return Ok(());
        }
        if document.0.len() > self.text.len() {
            fits_a_file(&document.0)?;
        }
        let inspection = inspected(&document.0);
        if !inspection.is_readable {
            return Err(inspection.found.0[0].help.clone());
        }
        self.advance(document.0, inspection);
        Ok(())
    }

    /// Changes one key, as one step to undo.
    pub fn set(&mut self, path: &[&str], value: &Value) -> Result<(), String> {
        self.change(|_, document| document.set(path, value))
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.undo.pop_back().map(|text| self.turn_to(text)).map(|left| self.redo.push(left)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.redo.pop().map(|text| self.turn_to(text)).map(|left| self.undo.push_back(left)).is_some()
    }

    fn turn_to(&mut self, text: String) -> String {
        (self.inspection, self.edition) = (inspected(&text), self.edition + 1);
        std::mem::replace(&mut self.text, text)
    }

    /// Makes this the level's map. A maze becomes a layout, and loses the settings that only a maze uses.
    pub fn draw(&mut self, sketch: &Sketch) -> Result<(), String> {
        self.change(|draft, document| {
            let old_rows = draft.level().map.layout.as_deref().unwrap_or_default();
            let rows = sketch.rows();
            let change = RowChange::new(old_rows, &rows, sketch.rows_added_above);
            document.draw(&LAYOUT, &rows, change);
            sketch.ground_rows().into_iter().for_each(|rows| document.draw(&GROUND, &rows, change));
            monsters::write(&sketch.monsters, draft.level(), document);
            events::write(&sketch.events, draft.level(), document);
            if !draft.is_drawn() {
                let values = json!(draft.level());
                let is_usual = draft.level().map.crates == Level::default().map.crates;
                let maze_keys = Level::MAZE_KEYS.into_iter().chain((!is_usual).then_some("crates"));
                let shares = SHARES.into_iter().filter(|&name| values["ground"][name].as_f64() > Some(0.0));
                let paths = maze_keys.map(|name| ["map", name]).chain(shares.map(|name| ["ground", name]));
                paths.for_each(|path| document.set(&path, &Value::Null));
            }
        })
    }

    /// Shows another maze. A layout gives way to one of its size, and a fixed seed to this one. Monsters stay.
    pub fn generate(&mut self, seed: u64) -> Result<(), String> {
        self.change(|draft, document| {
            if draft.is_drawn() {
                for (name, side) in ["width", "height"].into_iter().zip(draft.sketch().size()) {
                    document.set(&["map", name], &json!(side.max(7) | 1));
                }
                [LAYOUT, GROUND].iter().for_each(|path| document.set(path, &Value::Null));
            }
            if draft.level().seed.is_some() {
                document.set(&["seed"], &draft.level().seed_to_deal(seed).into());
            }
        })?;
        (self.sample_seed, self.edition) = (seed, self.edition + 1);
        Ok(())
    }
}
