//! One use of a tool, from its press to its release. It is shown as it goes, and is one step to undo.

use super::resizing::Growth;
use super::selection::Clip;
use super::shapes::{Area, Shape, offset, shifted};
use super::sketch::{Brush, Sketch};
use crate::rules::Tile;
use crate::rules::generate::Symmetry;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paint(Brush),
    Fill(Brush),
    Draw(Shape, Brush),
    Select,
    Move(Area),
    /// Drags the piece that it began on.
    Carry,
    Paste(Clip),
    Resize(Growth),
}

pub struct Stroke {
    pub action: Action,
    pub before: Sketch,
    /// What it has selected, moved or pasted.
    pub area: Option<Area>,
    symmetry: Symmetry,
    start: Tile,
    /// Where it has got to, which may be off the map.
    tip: Tile,
    has_moved: bool,
}

impl Stroke {
    pub fn begin(action: Action, start: Tile, symmetry: Symmetry, sketch: &mut Sketch) -> Self {
        let before = sketch.clone();
        let mut stroke = Self { action, before, area: None, symmetry, start, tip: start, has_moved: false };
        match stroke.action {
            Action::Paint(brush) => sketch.paint(brush, &[start], symmetry),
            Action::Fill(brush) => sketch.paint(brush, &sketch.region(start), symmetry),
            Action::Resize(growth) => sketch.resize(growth),
            _ => stroke.redraw(sketch),
        }
        stroke
    }

    /// Returns whether the sketch may have changed.
    pub fn drag(&mut self, to: Tile, sketch: &mut Sketch) -> bool {
        let from = std::mem::replace(&mut self.tip, to);
        self.has_moved |= to != self.start;
        match self.action {
            _ if from == to => return false,
            Action::Paint(brush) if brush.spreads() => {
                sketch.paint(brush, &Shape::Line.tiles(from, to), self.symmetry)
            }
            Action::Paint(_) | Action::Fill(_) | Action::Resize(_) => return false,
            _ => self.redraw(sketch),
        }
        self.action != Action::Select
    }

    /// As `drag`, but a brush paints nothing on the way.
    pub fn jump(&mut self, to: Tile, sketch: &mut Sketch) -> bool {
        if let Action::Paint(_) = self.action {
            self.tip = to;
        }
        self.drag(to, sketch)
    }

    /// Whether it waits to be confirmed, with no button held.
    pub fn is_floating(&self) -> bool {
        matches!(self.action, Action::Paste(_) | Action::Resize(_))
    }

    /// Whether it could have dragged something, and never moved.
    pub fn is_click(&self) -> bool {
        matches!(self.action, Action::Carry | Action::Select) && !self.has_moved
    }

    /// These depend only on their two ends, so each move starts again from the map as it was.
    fn redraw(&mut self, sketch: &mut Sketch) {
        sketch.clone_from(&self.before);
        let (start, tip) = (self.start, sketch.bounds().nearest(self.tip));
        match &self.action {
            &Action::Draw(shape, brush) => sketch.paint(brush, &shape.tiles(start, tip), self.symmetry),
            Action::Select => self.area = Some(Area::between(start, tip)),
            &Action::Move(area) => {
                self.area = Some(sketch.move_area(area, shifted(area.top_left, offset(start, tip))))
            }
            Action::Carry => sketch.carry(start, tip),
            Action::Paste(clip) => self.area = Some(sketch.paste(clip, tip)),
            Action::Paint(_) | Action::Fill(_) | Action::Resize(_) => {}
        }
    }
}
