//! What screens are built from. Behaviour is Bevy's: its buttons, focus, text input and scrolling.

mod choice;
mod entry;
mod fitting;
mod layout;
mod long_list;
mod map_picture;
mod misfits;
mod motion;
mod navigation;
mod pages;
pub mod palette;
mod paste;
mod picture;
mod scroll;
mod show;
mod skin;
mod words;

pub use choice::{Value, choice, dial, stepper, steps};
pub use entry::{Entry, button, clickable, entry, label, sized_button, text_field, triggers};
pub use fitting::{ems, fitted, fitting_label, lines, paragraph, size_to_fit};
pub use layout::{Block, Layer, Layout, column, each, overlay, panel, row, spacer, wide};
pub use long_list::long_list;
pub use map_picture::MapPicture;
pub use motion::Arrival;
pub use navigation::{Abreast, Cancel, Step, Steps};
pub use pages::{Pages, Trail, back_button, go_back, opens, page};
pub use picture::{
    Likeness, Picture, figure, icon, illustration, logo, medal, monster, portrait, quest_icon, swatch,
};
pub use scroll::scrolling;
pub use show::Show;
pub use words::{Words, footnote, heading, key_cap, minutes, one_line, prompt, shortened, stopwatch, text};

use bevy::prelude::*;

/// The parts that only a real window needs.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((picture::plugin, map_picture::plugin, skin::plugin, motion::plugin, fitting::plugin));
    app.add_plugins(misfits::plugin);
}

pub fn plugin(app: &mut App) {
    // Otherwise every clear overlay would hide what is under it from the mouse.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.add_plugins((
        pages::plugin,
        navigation::plugin,
        entry::plugin,
        choice::plugin,
        scroll::plugin,
        long_list::plugin,
        paste::plugin,
    ));
}
