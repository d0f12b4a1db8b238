//! The level in hand, the tool in hand, and what a stroke does.

use crate::level::editing::{Brush, OpenFile, Sketch};
use crate::rules::generate::Symmetry;
use crate::rules::{Terrain, Tile};
use crate::ui::base::Page;
use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Fill,
    Bomb,
    Pan,
}

/// It lasts while its level is being played.
#[derive(Resource)]
pub struct Editor {
    pub file: OpenFile,
    /// The draft's map, with the stroke that is under way.
    pub sketch: Sketch,
    /// The edition of the draft that `sketch` is of.
    sketched: u32,
    stroke: Option<Stroke>,
    /// Whether the board shows `sketch`.
    pub(super) is_staged: bool,
    pub(super) tool: Tool,
    pub(super) brush: Brush,
    pub(super) symmetry: Symmetry,
    pub(super) shows_route: bool,
    pub(super) cursor: Tile,
    /// In notches of the wheel, from the whole map.
    pub(super) zoom: f32,
    pub(super) centre: Vec2,
    pub(super) home: Option<Page>,
}

struct Stroke {
    brush: Brush,
    before: Sketch,
    /// Where it has got to, which may be off the map.
    tip: Tile,
}

/// Every tile from one to the other, each beside the last, so that a quick drag leaves no gap.
fn line(from: Tile, to: Tile) -> Vec<Tile> {
    let (dx, dy) = (i32::from(to.x - from.x), i32::from(to.y - from.y));
    let next = |&tile: &Tile| {
        let (across, down) = (i32::from(tile.x - from.x).abs(), i32::from(tile.y - from.y).abs());
        let goes_across = (2 * across + 1) * dy.abs() < (2 * down + 1) * dx.abs();
        let step = if goes_across { [dx.signum(), 0] } else { [0, dy.signum()] };
        (tile != to).then(|| Tile::new(tile.x + step[0] as i16, tile.y + step[1] as i16))
    };
    std::iter::successors(Some(from), next).collect()
}

impl Editor {
    pub(super) fn new(file: OpenFile, home: Option<Page>) -> Self {
        let sketch = file.draft.sketch();
        Self {
            cursor: Tile::from(sketch.size().map(|side| side / 2)),
            sketch,
            sketched: file.draft.edition,
            file,
            stroke: None,
            is_staged: false,
            tool: Tool::Brush,
            brush: Brush::Terrain(Terrain::Wall),
            symmetry: Symmetry::None,
            shows_route: false,
            zoom: 0.0,
            centre: Vec2::ZERO,
            home,
        }
    }

    pub(super) fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// After anything that may have changed the draft.
    pub(super) fn catch_up(&mut self) {
        if std::mem::replace(&mut self.sketched, self.file.draft.edition) != self.file.draft.edition {
            (self.sketch, self.stroke, self.is_staged) = (self.file.draft.sketch(), None, false);
            self.move_to(self.cursor);
        }
    }

    pub(super) fn begin_stroke(&mut self, brush: Brush) {
        let is_fill = self.tool == Tool::Fill && brush.spreads();
        let tiles = if is_fill { self.sketch.region(self.cursor) } else { vec![self.cursor] };
        self.stroke
            .get_or_insert_with(|| Stroke { brush, before: self.sketch.clone(), tip: self.cursor })
            .brush = brush;
        self.sketch.paint(brush, &tiles, self.symmetry);
        self.is_staged = false;
    }

    /// It carries any stroke along.
    pub(super) fn move_to(&mut self, tile: Tile) {
        let dragged = self.stroke.as_ref().filter(|stroke| stroke.brush.spreads() && stroke.tip != tile);
        if let Some(stroke) = dragged.filter(|_| self.tool != Tool::Fill) {
            self.sketch.paint(stroke.brush, &line(stroke.tip, tile), self.symmetry);
            self.is_staged = false;
        }
        self.jump_to(tile);
    }

    /// It paints nothing on the way. The cursor stays on the map.
    pub(super) fn jump_to(&mut self, tile: Tile) {
        let [width, height] = self.sketch.size();
        self.cursor = Tile::new(tile.x.clamp(0, width - 1), tile.y.clamp(0, height - 1));
        self.stroke.iter_mut().for_each(|stroke| stroke.tip = tile);
    }

    /// A whole stroke is one step to undo. Returns whether it changed anything.
    pub(super) fn end_stroke(&mut self) -> Result<bool, String> {
        let Some(Stroke { before, .. }) = self.stroke.take().filter(|stroke| stroke.before != self.sketch)
        else {
            return Ok(false);
        };
        let painted = std::mem::replace(&mut self.sketch, before);
        self.is_staged = false;
        self.file.draft.draw(&painted)?;
        self.catch_up();
        self.sketch.moving = painted.moving;
        Ok(true)
    }
}

#[test]
fn a_line_has_no_gaps_and_no_detours() {
    for to in [[7, 2], [-3, 9], [0, -4], [5, 0], [0, 0], [-6, -6]].map(Tile::from) {
        let tiles = line(Tile::default(), to);
        assert_eq!((tiles.len() as u32, tiles.last()), (to.manhattan(Tile::default()) + 1, Some(&to)));
    }
}

#[test]
fn a_stroke_paints_nothing_while_it_is_off_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = OpenFile::blank(folder.path(), 1);
    file.draft.replace("bots.count = 0\nmap.layout = ['1....', '.....', '.....']".to_owned());
    let mut editor = Editor::new(file, None);
    editor.begin_stroke(editor.brush);
    [[2, -3], [4, -3], [4, 0]].into_iter().for_each(|tile| editor.move_to(tile.into()));
    assert_eq!(editor.sketch.rows(), ["1.#.#", "..#..", "....."]);
}
