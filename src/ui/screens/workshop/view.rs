//! Moving the cursor, and the view that follows it.

use super::Editor;
use crate::rules::{Dir, Tile};
use crate::ui::board::{Lens, centre};
use bevy::prelude::*;

/// The orders that leave a stroke that is under way, or a maze that is being carved, alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Point(Tile),
    /// As `Point`, with nothing painted on the way.
    Jump(Tile),
    Nudge(Dir, i16),
    /// By notches, about a point of the world or else the cursor.
    Zoom(f32, Option<Vec2>),
    Fit,
    Pan(Vec2),
}

impl Editor {
    pub(super) fn magnification(&self) -> f32 {
        1.3_f32.powi(self.zoom.round() as i32)
    }

    pub(super) fn look(&mut self, look: Look, lens: Option<&Lens>) {
        let view = lens.map_or(Rect::default(), |lens| lens.view);
        match look {
            Look::Point(tile) => self.move_to(tile),
            Look::Jump(tile) => self.jump_to(tile),
            Look::Nudge(dir, tiles) => {
                self.move_to(self.cursor.stride(dir, tiles));
                self.jump_to(self.cursor);
                self.follow_cursor(view);
            }
            Look::Zoom(notches, about) => {
                let (before, about) = (self.magnification(), about.unwrap_or(centre(self.cursor)));
                if notches < 0.0 || !lens.is_some_and(Lens::is_closest) {
                    self.zoom = (self.zoom + notches).clamp(0.0, 24.0);
                }
                // The camera stops at the map's edge, wherever it was sent, so this starts from where it is.
                self.centre = about + (view.center() - about) * before / self.magnification();
            }
            Look::Fit => self.zoom = 0.0,
            Look::Pan(by) => {
                let room = Rect::from_corners(Vec2::ZERO, centre(Tile::from(self.sketch.size())));
                let slack = ((room.size() + 1.0 - view.size()) / 2.0).max(Vec2::ZERO) + 0.5;
                self.centre = (self.centre + by).clamp(room.center() - slack, room.center() + slack);
            }
        }
    }

    pub(super) fn go_to_next_finding(&mut self, lens: Option<&Lens>) {
        let tiles = Vec::from_iter(self.file.draft.findings().iter().filter_map(|found| found.tile));
        let after = tiles.iter().rposition(|&tile| tile == self.cursor).map_or(0, |place| place + 1);
        tiles.get(after).or(tiles.first()).into_iter().for_each(|&tile| self.move_to(tile));
        self.follow_cursor(lens.map_or(Rect::default(), |lens| lens.view));
    }

    fn follow_cursor(&mut self, view: Rect) {
        let slack = (view.half_size() - 1.5).max(Vec2::ZERO);
        self.centre = view.center().clamp(centre(self.cursor) - slack, centre(self.cursor) + slack);
    }
}
