//! What screens are built from. Behaviour is Bevy's: its buttons, focus, text input and scrolling.

mod choice;
mod entry;
mod layout;
mod navigation;
mod pages;
pub mod palette;
mod picture;
mod scroll;
mod show;
mod words;

pub use choice::{Value, choice, stepper, steps};
pub use entry::{Entry, button, clickable, entry, label, sized_button, text_field, triggers};
pub use layout::{Block, Layer, Layout, column, each, overlay, panel, row, spacer};
pub use navigation::{Cancel, Step, Steps};
pub use pages::{Pages, Trail, back_button, go_back, opens, page};
pub use picture::{Picture, figure, icon, logo, plugin as picture_plugin, portrait, swatch};
pub use scroll::scrolling;
pub use show::Show;
pub use words::{Words, footnote, heading, key_cap, minutes, prompt, shortened, text};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    // Otherwise every clear overlay would hide what is under it from the mouse.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.add_plugins((pages::plugin, navigation::plugin, entry::plugin, choice::plugin, scroll::plugin));
}
