//! The title.

use super::Page;
use crate::ui::action::Action;
use crate::ui::controls::Presses;
use crate::ui::element::{Picture, panel, picture, prompt, row};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Menus, backdrop};
use bevy::prelude::*;

pub fn show(presses: Res<Presses>, mut menus: ResMut<Menus>, mut layers: ResMut<Layers>) {
    let mut menu = menus.builder();
    let buttons = panel(8.0)
        .width(330.0)
        .with(menu.sized_button("Play", Action::Open(Page::Setup), 66.0))
        .with(menu.button("How to play", Action::Open(Page::Help)))
        .with(menu.button("Replays", Action::Open(Page::Replays)))
        .with(menu.button("Settings", Action::Open(Page::Settings)))
        .with(menu.button("Quit", Action::Quit))
        .with(row(14.0).centred().pad(0.0, 4.0).with(prompt(&["↑↓"], "choose", 14.0)).with(prompt(
            &[presses.menu_keys()[0]],
            "select",
            14.0,
        )));
    layers.show(Layer::Menu, backdrop(0.45).with(picture(Picture::Logo, 832.0, 260.0)).with(buttons));
}
