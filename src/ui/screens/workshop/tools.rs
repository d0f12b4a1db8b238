//! What each tool does when it is pressed, and the orders that work on the selection.

use super::editor::{Editor, Tool};
use crate::language::tr;
use crate::level::editing::{Action, Area, Brush, Growth, Table};
use crate::rules::Dir;
use crate::rules::generate::Symmetry;

impl Editor {
    pub(super) fn take_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection.take_if(|_| tool.paints());
    }

    pub(super) fn take_brush(&mut self, brush: Brush) {
        self.brush = brush;
        self.take_tool(if self.tool.paints() { self.tool } else { Tool::Brush });
    }

    pub(super) fn take_next_brush(&mut self, by: isize) {
        let brushes = Vec::from_iter(Brush::all());
        let place = brushes.iter().position(|&brush| brush == self.brush).unwrap_or(0) + brushes.len();
        self.take_brush(brushes[place.wrapping_add_signed(by) % brushes.len()]);
    }

    pub(super) fn turn_mirror(&mut self) {
        self.symmetry = match self.symmetry {
            Symmetry::None => Symmetry::Mirror,
            Symmetry::Mirror => Symmetry::Rotate,
            Symmetry::Rotate => Symmetry::None,
        }
    }

    /// A brush takes hold of what it has made, rather than making another.
    pub(super) fn is_on_own_piece(&self) -> bool {
        !self.brush.spreads()
            && self.sketch.has_piece(self.cursor)
            && self.sketch.brush_at(self.cursor) == self.brush
    }

    pub(super) fn press(&mut self) {
        let action = match (self.tool, self.selection.filter(|area| area.contains(self.cursor))) {
            (Tool::Select, Some(area)) => Action::Move(area),
            (Tool::Select, None) if self.sketch.has_piece(self.cursor) => Action::Carry,
            (Tool::Select, None) => Action::Select,
            _ if self.is_on_own_piece() => Action::Carry,
            _ => self.action_with(self.brush),
        };
        self.begin_stroke(action);
    }

    pub(super) fn erase(&mut self) {
        self.begin_stroke(self.action_with(Brush::ERASER));
    }

    fn action_with(&self, brush: Brush) -> Action {
        match self.tool {
            Tool::Fill if brush.spreads() => Action::Fill(brush),
            Tool::Shape(shape) if brush.spreads() => Action::Draw(shape, brush),
            _ => Action::Paint(brush),
        }
    }

    /// A press that was let go where it began. Returns the event or the monsters that it opens.
    pub(super) fn click(&mut self) -> Result<Option<Table>, String> {
        let (tile, symmetry) = (self.cursor, self.symmetry);
        match (self.tool, self.brush, self.sketch.table_at(tile)) {
            (Tool::Select, _, None) => self.selection = Some(Area::between(tile, tile)),
            (Tool::Select, _, table) => return Ok(table),
            (_, Brush::Spawn, _) => self.redraw(|sketch| sketch.paint(Brush::Spawn, &[tile], symmetry))?,
            (.., table) => return Ok(table),
        }
        Ok(None)
    }

    /// Backs out of whatever is under way. Returns whether anything was.
    pub(super) fn back_out(&mut self) -> bool {
        self.cancel_stroke() || self.linking.take().is_some() || self.selection.take().is_some()
    }

    fn selected(&self) -> Result<Area, String> {
        self.selection.ok_or_else(|| tr!("editor-nothing-selected"))
    }

    pub(super) fn copy(&mut self) -> Result<(), String> {
        self.clipboard = Some(self.sketch.copy(self.selected()?));
        Ok(())
    }

    pub(super) fn clear_selection(&mut self) -> Result<(), String> {
        let area = self.selected()?;
        self.redraw(|sketch| sketch.clear(area))
    }

    pub(super) fn begin_paste(&mut self) -> Result<(), String> {
        let clip = self.clipboard.clone().ok_or_else(|| tr!("editor-nothing-copied"))?;
        self.tool = Tool::Select;
        self.begin_stroke(Action::Paste(clip));
        Ok(())
    }

    /// Moves an edge one tile `towards`. Returns what that cut off.
    pub(super) fn move_edge(&mut self, edge: Dir, towards: Dir) -> Result<Option<String>, String> {
        let before = self.sketch.clone();
        let growth = Growth::default().and(edge, if edge == towards { 1 } else { -1 }, before.size());
        self.redraw(|sketch| sketch.resize(growth))?;
        Ok(before.cut_off(&self.sketch))
    }
}
