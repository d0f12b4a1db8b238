//! Everything that can be asked of the editor, whether by a key, a button or its menu.

use super::editor::Tool;
use super::saving::Save;
use super::view::Look;
use crate::level::editing::{Brush, Shape};
use crate::rules::Dir;
use bevy::prelude::*;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// The tool goes down on the cursor's tile.
    Press,
    Erase,
    /// Clears the selection, or else erases.
    Delete,
    Release,
    /// Backs out of what is under way, or else opens the menu.
    Escape,
    Look(Look),
    Use(Tool),
    Take(Brush),
    NextBrush(isize),
    PickBrush,
    Mirror,
    Route,
    Cut,
    Copy,
    Paste,
    Resize,
    /// Which edge, and which way it goes.
    MoveEdge(Dir, Dir),
    Undo,
    Redo,
    /// Asks first, if the map is drawn.
    Generate,
    Carve,
    /// Asks first, if the map is drawn.
    Blank,
    Wipe,
    /// Goes to the next tile that has a warning.
    NextFinding,
    Test,
    UseMedals,
    Save(Save),
    SaveAs,
    Versions,
    Folder,
    Settings,
    /// The settings of the event or the monster that is being linked, or is under the cursor.
    Inspect,
    Events,
    Menu,
    Keys,
    Leave,
}

/// What each named order is called, and its key. A capital letter is that letter with Ctrl.
pub const NAMED: &[(Order, &str, &str)] = &[
    (Order::Use(Tool::Brush), "Brush", "b"),
    (Order::Use(Tool::Fill), "Fill", "f"),
    (Order::Use(Tool::Shape(Shape::Line)), "Line", "n"),
    (Order::Use(Tool::Shape(Shape::Outline)), "Rectangle", "o"),
    (Order::Use(Tool::Shape(Shape::Solid)), "Solid", "p"),
    (Order::Use(Tool::Select), "Select", "s"),
    (Order::Cut, "Cut", "X"),
    (Order::Copy, "Copy", "C"),
    (Order::Paste, "Paste", "V"),
    (Order::Resize, "Resize", "z"),
    (Order::Use(Tool::Bomb), "Trial bomb", "x"),
    (Order::Use(Tool::Pan), "Pan", "h"),
    (Order::PickBrush, "Pick up a brush", "i"),
    (Order::Mirror, "Mirror", "m"),
    (Order::Route, "Route", "r"),
    (Order::Look(Look::Zoom(1.0, None)), "Zoom in", "+"),
    (Order::Look(Look::Zoom(-1.0, None)), "Zoom out", "-"),
    (Order::Look(Look::Fit), "Whole map", "Home"),
    (Order::Undo, "Undo", "Z"),
    (Order::Redo, "Redo", "Y"),
    (Order::Save(Save::Only), "Save", "S"),
    (Order::Save(Save::AndPlay), "Save and play", "F5"),
    (Order::Save(Save::AndOpenAsText), "Edit in a text editor", "E"),
    (Order::SaveAs, "Save as", "Shift+S"),
    (Order::Versions, "Earlier versions", "v"),
    (Order::Folder, "Open the folder", "O"),
    (Order::Generate, "New maze", "g"),
    (Order::Blank, "Blank map", "N"),
    (Order::Settings, "Settings", "l"),
    (Order::Inspect, "Settings of an event or monster", "e"),
    (Order::Events, "Events", "j"),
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
        let (_, name, key) =
            NAMED.iter().copied().find(|&(order, ..)| order == self).unwrap_or((self, "", ""));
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
}
