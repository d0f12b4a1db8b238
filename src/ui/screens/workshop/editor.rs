//! The level in hand, the tool in hand, and the stroke that is under way.

use super::linking::Linking;
use crate::level::editing::{Action, Area, Brush, Clip, OpenFile, Shape, Sketch, Stroke};
use crate::rules::Tile;
use crate::rules::generate::Symmetry;
use crate::ui::base::Page;
use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Fill,
    Shape(Shape),
    Select,
    Bomb,
    Pan,
}

impl Tool {
    pub fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Shape(_))
    }
}

/// It lasts while its level is being played.
#[derive(Resource)]
pub struct Editor {
    pub file: OpenFile,
    /// The draft's map, with the stroke that is under way.
    pub sketch: Sketch,
    /// The edition of the draft that `sketch` is of.
    sketched: u32,
    pub(super) stroke: Option<Stroke>,
    /// Whether the board shows `sketch`.
    pub(super) is_staged: bool,
    pub(super) tool: Tool,
    pub(super) brush: Brush,
    pub(super) selection: Option<Area>,
    pub(super) linking: Option<Linking>,
    pub(super) clipboard: Option<Clip>,
    pub(super) symmetry: Symmetry,
    pub(super) shows_route: bool,
    pub(super) cursor: Tile,
    /// In notches of the wheel, from the whole map.
    pub(super) zoom: f32,
    pub(super) centre: Vec2,
    pub(super) home: Option<Page>,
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
            brush: Brush::WALL,
            selection: None,
            linking: None,
            clipboard: None,
            symmetry: Symmetry::None,
            shows_route: false,
            zoom: 0.0,
            centre: Vec2::ZERO,
            home,
        }
    }

    pub(super) fn is_painting(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| !stroke.is_floating())
    }

    /// Whether a paste or a new size is on show, and waits to be confirmed.
    pub(super) fn is_floating(&self) -> bool {
        self.stroke.as_ref().is_some_and(Stroke::is_floating)
    }

    /// The selection, or where the stroke is taking it.
    pub(super) fn outlined(&self) -> Option<Area> {
        self.stroke.as_ref().map_or(self.selection, |stroke| stroke.area)
    }

    /// After anything that may have changed the draft.
    pub(super) fn catch_up(&mut self) {
        if std::mem::replace(&mut self.sketched, self.file.draft.edition) != self.file.draft.edition {
            (self.sketch, self.is_staged) = (self.file.draft.sketch(), false);
            (self.stroke, self.selection, self.linking) = (None, None, None);
            self.move_to(self.cursor);
        }
    }

    pub(super) fn begin_stroke(&mut self, action: Action) {
        self.cancel_stroke();
        self.is_staged &= action == Action::Select;
        self.stroke = Some(Stroke::begin(action, self.cursor, self.symmetry, &mut self.sketch));
        self.cursor = self.sketch.bounds().nearest(self.cursor);
    }

    /// It carries any stroke along. The cursor stays on the map.
    pub(super) fn move_to(&mut self, tile: Tile) {
        self.is_staged &= !self.stroke.as_mut().is_some_and(|stroke| stroke.drag(tile, &mut self.sketch));
        self.cursor = self.sketch.bounds().nearest(tile);
    }

    /// As `move_to`, with nothing painted on the way.
    pub(super) fn jump_to(&mut self, tile: Tile) {
        self.is_staged &= !self.stroke.as_mut().is_some_and(|stroke| stroke.jump(tile, &mut self.sketch));
        self.cursor = self.sketch.bounds().nearest(tile);
    }

    /// Returns whether there was one.
    pub(super) fn cancel_stroke(&mut self) -> bool {
        let Some(stroke) = self.stroke.take() else { return false };
        (self.sketch, self.is_staged) = (stroke.before, false);
        self.move_to(self.cursor);
        true
    }

    /// A whole stroke is one step to undo. Returns whether it changed anything.
    pub(super) fn end_stroke(&mut self) -> Result<bool, String> {
        let Some(Stroke { before, area, .. }) = self.stroke.take() else { return Ok(false) };
        let painted = std::mem::replace(&mut self.sketch, before);
        let has_changed = self.commit(painted)?;
        self.selection = area;
        Ok(has_changed)
    }

    /// Changes the map in one step, with no stroke.
    pub(super) fn redraw(&mut self, change: impl FnOnce(&mut Sketch)) -> Result<(), String> {
        let mut changed = self.sketch.clone();
        change(&mut changed);
        self.commit(changed).map(drop)
    }

    fn commit(&mut self, changed: Sketch) -> Result<bool, String> {
        if changed == self.sketch {
            return Ok(false);
        }
        self.is_staged = false;
        self.file.draft.draw(&changed)?;
        self.catch_up();
        self.sketch.moving = changed.moving;
        Ok(true)
    }
}
