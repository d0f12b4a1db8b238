//! Everything that can be asked of the editor, whether by a key, a button or its menu.

use super::bot_test::{ToggleTest, UseMedals};
use super::carving::Carving;
use super::drawing_guard::RemoveDrawing;
use super::editor::Tool;
use super::leaving::Leave;
use super::saving::Save;
use super::trial::DropBomb;
use super::{Editor, menu, saving, settings, versions};
use crate::game::random_seed;
use crate::level::editing::Brush;
use crate::rules::generate::Symmetry;
use crate::rules::{Dir, MAX_SIDE, Tile};
use crate::ui::base::{Notices, OpenOutside};
use crate::ui::board::{Lens, centre};
use crate::ui::sound::Cue;
use crate::ui::widgets::Pages;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// The tool goes down on the cursor's tile.
    Press,
    Erase,
    Release,
    Point(Tile),
    /// As `Point`, with nothing painted on the way.
    Jump(Tile),
    Nudge(Dir, i16),
    Use(Tool),
    Take(Brush),
    NextBrush(isize),
    PickBrush,
    Mirror,
    Route,
    /// By notches, about a point of the world or else the cursor.
    Zoom(f32, Option<Vec2>),
    Fit,
    Pan(Vec2),
    Resize(Dir),
    Undo,
    Redo,
    /// Asks first, if the map is drawn.
    Generate,
    Carve,
    /// Goes to the next tile that has a warning.
    NextFinding,
    Test,
    UseMedals,
    Save(Save),
    SaveAs,
    Versions,
    Folder,
    Settings,
    Menu,
    Keys,
    Leave,
}

/// What each named order is called, and its key. A capital letter is that letter with Ctrl.
pub const NAMED: [(Order, &str, &str); 26] = [
    (Order::Use(Tool::Brush), "Brush", "b"),
    (Order::Use(Tool::Fill), "Fill", "f"),
    (Order::Use(Tool::Bomb), "Trial bomb", "x"),
    (Order::Use(Tool::Pan), "Pan", "h"),
    (Order::PickBrush, "Pick up a brush", "i"),
    (Order::Mirror, "Mirror", "m"),
    (Order::Route, "Route", "r"),
    (Order::Zoom(1.0, None), "Zoom in", "+"),
    (Order::Zoom(-1.0, None), "Zoom out", "-"),
    (Order::Fit, "Whole map", "Home"),
    (Order::Undo, "Undo", "Z"),
    (Order::Redo, "Redo", "Y"),
    (Order::Save(Save::Only), "Save", "S"),
    (Order::Save(Save::AndPlay), "Save and play", "F5"),
    (Order::Save(Save::AndOpenAsText), "Edit in a text editor", "E"),
    (Order::SaveAs, "Save as", "Shift+S"),
    (Order::Versions, "Earlier versions", "v"),
    (Order::Folder, "Open the folder", "O"),
    (Order::Generate, "New maze", "g"),
    (Order::Settings, "Settings", "l"),
    (Order::Test, "Test with bots", "t"),
    (Order::UseMedals, "Use its medal times", "T"),
    (Order::NextFinding, "Next warning", "w"),
    (Order::Keys, "Keys", "k"),
    (Order::Menu, "Menu", "Esc"),
    (Order::Leave, "Leave the editor", "W"),
];

impl Order {
    /// Its name, and its key as it is shown.
    pub fn label(self) -> (&'static str, String) {
        let (_, name, key) = NAMED.into_iter().find(|&(order, ..)| order == self).unwrap_or((self, "", ""));
        let is_chord = key.ends_with(|letter: char| letter.is_ascii_uppercase());
        let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        (
            name,
            if is_chord {
                format!("{control}+{key}")
            } else if key.len() == 1 {
                key.to_uppercase()
            } else {
                key.to_owned()
            },
        )
    }

    /// Whether it leaves a stroke that is under way, or a maze that is being carved, alone.
    fn is_gentle(self) -> bool {
        matches!(
            self,
            Self::Point(_) | Self::Jump(_) | Self::Nudge(..) | Self::Zoom(..) | Self::Fit | Self::Pan(_)
        )
    }
}

fn obey(
    order: On<Order>,
    mut commands: Commands,
    editor: If<ResMut<Editor>>,
    lens: Option<Res<Lens>>,
    (mut notices, mut cues, mut pages): (ResMut<Notices>, MessageWriter<Cue>, Pages),
) {
    let (order, If(mut editor)) = (*order, editor);
    let (was_drawn, mut outcome) = (editor.file.draft.is_drawn(), Ok(()));
    if !order.is_gentle() {
        outcome =
            editor.end_stroke().map(|has_painted| _ = cues.write_batch(has_painted.then_some(Cue::Place)));
    }
    if !order.is_gentle() && order != Order::Release {
        commands.remove_resource::<Carving>();
    }
    match (order, editor.tool) {
        (Order::Press, Tool::Bomb) => commands.trigger(DropBomb(editor.cursor)),
        (Order::Press, Tool::Pan) | (Order::Release, _) => {}
        (Order::Press, _) => {
            let brush = editor.brush;
            editor.begin_stroke(brush)
        }
        (Order::Erase, _) => editor.begin_stroke(Brush::ERASER),
        (Order::Use(tool), _) => editor.tool = tool,
        (Order::Take(brush), _) => editor.take(brush),
        (Order::NextBrush(by), _) => {
            let brushes = Vec::from_iter(Brush::all());
            let place = brushes.iter().position(|&brush| brush == editor.brush).unwrap_or(0) + brushes.len();
            editor.take(brushes[place.wrapping_add_signed(by) % brushes.len()]);
        }
        (Order::PickBrush, _) => {
            let brush = editor.sketch.brush_at(editor.cursor);
            editor.take(brush)
        }
        (Order::Mirror, _) => {
            editor.symmetry = match editor.symmetry {
                Symmetry::None => Symmetry::Mirror,
                Symmetry::Mirror => Symmetry::Rotate,
                Symmetry::Rotate => Symmetry::None,
            }
        }
        (Order::Route, _) => editor.shows_route ^= true,
        (Order::Resize(dir), _) => outcome = editor.resize(dir),
        (Order::Undo | Order::Redo, _) => {
            let draft = &mut editor.file.draft;
            let has_moved = if order == Order::Undo { draft.undo() } else { draft.redo() };
            cues.write(if has_moved { Cue::MenuMove } else { Cue::MenuBack });
        }
        (Order::Generate, _) if was_drawn => commands.trigger(RemoveDrawing::ForNewMaze),
        (Order::Generate | Order::Carve, _) => {
            outcome = editor.file.draft.generate(random_seed());
            editor.catch_up();
            outcome.iter().for_each(|()| commands.insert_resource(Carving::of(&editor.file.draft)));
        }
        (Order::Test, _) => commands.trigger(ToggleTest),
        (Order::UseMedals, _) => commands.trigger(UseMedals),
        (Order::Save(save), _) => commands.trigger(save),
        (Order::SaveAs, _) => commands.trigger(saving::name_question(&editor.file.source)),
        (Order::Versions, _) => pages.open(versions::PAGE),
        (Order::Folder, _) => {
            let folder = std::path::absolute(&editor.file.source.path).unwrap_or_default().with_file_name("");
            commands.trigger(OpenOutside::Folder(folder))
        }
        (Order::Settings, _) => pages.open(settings::PAGE),
        (Order::Menu, _) => pages.open(menu::PAGE),
        (Order::Keys, _) => pages.open(menu::KEYS),
        (Order::Leave, _) => commands.trigger(Leave::Editor),
        (
            Order::Point(_)
            | Order::Jump(_)
            | Order::Nudge(..)
            | Order::NextFinding
            | Order::Zoom(..)
            | Order::Fit
            | Order::Pan(_),
            _,
        ) => editor.look(order, lens.as_deref()),
    }
    editor.catch_up();
    if let Err(reason) = outcome {
        cues.write(Cue::Error);
        notices.tell(format!("Not changed: {reason}"));
    } else if editor.file.draft.is_drawn() && !was_drawn && !matches!(order, Order::Undo | Order::Redo) {
        notices.tell("This maze is now a drawn map, and the same in every round");
    }
}

impl Editor {
    pub(super) fn magnification(&self) -> f32 {
        1.3_f32.powi(self.zoom.round() as i32)
    }

    fn take(&mut self, brush: Brush) {
        self.brush = brush;
        if self.tool != Tool::Fill {
            self.tool = Tool::Brush;
        }
    }

    fn resize(&mut self, dir: Dir) -> Result<(), String> {
        let ([width, height], mut sketch) = (self.sketch.size(), self.sketch.clone());
        let size: [i16; 2] = Tile::new(width, height).step(dir).into();
        sketch.resize(size.map(|side| side.clamp(1, MAX_SIDE as i16)));
        self.file.draft.draw(&sketch)
    }

    /// Moves the cursor or the view. The view follows a cursor that is moved by keys.
    fn look(&mut self, order: Order, lens: Option<&Lens>) {
        let view = lens.map_or(Rect::default(), |lens| lens.view);
        // The camera stops at the map's edge, wherever it was sent.
        let overshoot = (self.centre - view.center()).abs();
        if !matches!(order, Order::Pan(_) | Order::Point(_) | Order::Jump(_)) && overshoot.max_element() > 0.0
        {
            self.centre = view.center();
        }
        match order {
            Order::Point(tile) => return self.move_to(tile),
            Order::Jump(tile) => return self.jump_to(tile),
            Order::Fit => return self.zoom = 0.0,
            Order::Pan(by) => {
                let far = centre(Tile::from(self.sketch.size()));
                let room = Rect::from_corners(Vec2::ZERO, far);
                let slack = ((room.size() + 1.0 - view.size()) / 2.0).max(Vec2::ZERO);
                return self.centre =
                    (self.centre + by).clamp(room.center() - slack - 0.5, room.center() + slack + 0.5);
            }
            Order::Zoom(notches, about) => {
                let (before, about) = (self.magnification(), about.unwrap_or(centre(self.cursor)));
                if notches < 0.0 || !lens.is_some_and(Lens::is_closest) {
                    self.zoom = (self.zoom + notches).clamp(0.0, 24.0);
                }
                return self.centre = about + (self.centre - about) * before / self.magnification();
            }
            Order::Nudge(dir, tiles) => {
                self.move_to(self.cursor.stride(dir, tiles));
                self.jump_to(self.cursor);
            }
            _ => {
                let tiles = Vec::from_iter(self.file.draft.findings().iter().filter_map(|found| found.tile));
                let after = tiles.iter().rposition(|&tile| tile == self.cursor).map_or(0, |place| place + 1);
                tiles.get(after).or(tiles.first()).into_iter().for_each(|&tile| self.move_to(tile));
            }
        }
        let slack = (view.half_size() - 1.5).max(Vec2::ZERO);
        self.centre = self.centre.clamp(centre(self.cursor) - slack, centre(self.cursor) + slack);
    }
}
