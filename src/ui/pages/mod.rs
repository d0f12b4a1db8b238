//! The menus' pages, one to a file.

mod editor;
mod help;
mod pause;
mod replays;
mod results;
mod settings;
mod setup;
mod setup_choices;
mod title;

pub use setup_choices::Shelf;

use super::Frame;
use super::action::Action;
use super::controls::Scheme;
use super::menu::on_page;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((setup_choices::plugin, editor::plugin, replays::plugin));
    let pages = (
        title::show.run_if(on_page(Page::Title)),
        setup::show.run_if(on_page(Page::Setup)),
        help::show.run_if(on_page(Page::Help)),
        replays::show.run_if(on_page(Page::Replays)),
        settings::show.run_if(on_page(Page::Settings)),
        settings::show_bindings,
        pause::show.run_if(on_page(Page::Pause)),
        results::show.run_if(on_page(Page::Results)),
    );
    app.add_systems(Update, pages.in_set(Frame::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Setup,
    Help,
    Replays,
    Settings,
    Bindings(Scheme),
    Pause,
    Results,
}

impl Page {
    /// What Esc does.
    pub fn escape(self) -> Option<Action> {
        match self {
            Self::Title => None,
            Self::Results => Some(Action::ToTitle),
            _ => Some(Action::Back),
        }
    }
}
