//! Everything that can be asked of the editor, whether by a key, a button or its menu.

use super::editor::Tool;
use super::saving::Save;
use super::view::Look;
use crate::language::tr;
use crate::level::editing::{Brush, Shape};
use crate::rules::Dir;
use crate::ui::preferences::command_key;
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

type Wording = fn() -> String;

/// What each named order is called, and its key. A capital letter is that letter with Ctrl.
pub const NAMED: &[(Order, Wording, &str)] = &[
    (Order::Use(Tool::Brush), || tr!("editor-brush"), "b"),
    (Order::Use(Tool::Fill), || tr!("editor-fill"), "f"),
    (Order::Use(Tool::Shape(Shape::Line)), || tr!("editor-line"), "n"),
    (Order::Use(Tool::Shape(Shape::Outline)), || tr!("editor-rectangle"), "o"),
    (Order::Use(Tool::Shape(Shape::Solid)), || tr!("editor-solid"), "p"),
    (Order::Use(Tool::Select), || tr!("editor-select"), "s"),
    (Order::Cut, || tr!("editor-cut"), "X"),
    (Order::Copy, || tr!("editor-copy"), "C"),
    (Order::Paste, || tr!("editor-paste"), "V"),
    (Order::Resize, || tr!("editor-resize"), "z"),
    (Order::Use(Tool::Bomb), || tr!("editor-trial-bomb"), "x"),
    (Order::Use(Tool::Pan), || tr!("editor-pan"), "h"),
    (Order::PickBrush, || tr!("editor-pick-brush"), "i"),
    (Order::Mirror, || tr!("editor-mirror"), "m"),
    (Order::Route, || tr!("editor-route"), "r"),
    (Order::Look(Look::Zoom(1.0, None)), || tr!("editor-zoom-in"), "+"),
    (Order::Look(Look::Zoom(-1.0, None)), || tr!("editor-zoom-out"), "-"),
    (Order::Look(Look::Fit), || tr!("editor-whole-map"), "Home"),
    (Order::Undo, || tr!("editor-undo"), "Z"),
    (Order::Redo, || tr!("editor-redo"), "Y"),
    (Order::Save(Save::Only), || tr!("editor-save"), "S"),
    (Order::Save(Save::AndPlay), || tr!("editor-save-and-play"), "F5"),
    (Order::Save(Save::AndOpenAsText), || tr!("editor-edit-as-text"), "E"),
    (Order::SaveAs, || tr!("editor-save-as"), "Shift+S"),
    (Order::Versions, || tr!("editor-earlier-versions"), "v"),
    (Order::Folder, || tr!("editor-open-folder"), "O"),
    (Order::Generate, || tr!("editor-new-maze"), "g"),
    (Order::Blank, || tr!("editor-blank-map"), "N"),
    (Order::Settings, || tr!("editor-settings"), "l"),
    (Order::Inspect, || tr!("editor-inspect"), "e"),
    (Order::Events, || tr!("editor-events"), "j"),
    (Order::Test, || tr!("editor-test-with-bots"), "t"),
    (Order::UseMedals, || tr!("editor-use-medals"), "T"),
    (Order::NextFinding, || tr!("editor-next-warning"), "w"),
    (Order::Keys, || tr!("editor-keys"), "k"),
    (Order::Menu, || tr!("editor-menu"), "Esc"),
    (Order::Leave, || tr!("editor-leave"), "W"),
];

impl Order {
    /// Its name, and its key as it is shown.
    pub fn label(self) -> (String, String) {
        let (_, name, key) =
            NAMED.iter().copied().find(|&(order, ..)| order == self).unwrap_or((self, String::new, ""));
        let key = match key {
            "Home" => tr!("key-home"),
            "Esc" => tr!("key-escape"),
            "Shift+S" => [command_key(), tr!("key-shift"), "S".to_owned()].join("+"),
            _ if key.ends_with(|letter: char| letter.is_ascii_uppercase()) => {
                format!("{}+{key}", command_key())
            }
            _ => key.to_uppercase(),
        };
        (name(), key)
    }
}
