//! The pause menu.

use super::Page;
use crate::level::library::Origin;
use crate::ui::action::Action;
use crate::ui::cast::NAMES;
use crate::ui::element::{ALARM, panel, text};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Menus, backdrop, footnote, heading};
use crate::ui::session::{Session, Unplugged};
use bevy::prelude::*;

pub fn show(
    unplugged: Res<Unplugged>,
    session: Res<Session>,
    mut menus: ResMut<Menus>,
    mut layers: ResMut<Layers>,
) {
    let mut menu = menus.builder();
    let missing = unplugged.0.iter().map(|&(seat, _)| {
        text(
            format!("The gamepad of seat {} ({}) is unplugged. Plug it in to go on.", seat + 1, NAMES[seat]),
            18.0,
        )
        .tint(ALARM)
        .centred()
    });
    let page = panel(8.0)
        .width(370.0)
        .with(heading("Paused"))
        .with_all(missing)
        .with(menu.button("Resume", Action::Back))
        .with(menu.button("Restart round  (R)", Action::RestartRound))
        .with(menu.button("New map  (N)", Action::NewMap))
        .with(menu.button("How to play", Action::Open(Page::Help)))
        .with(menu.button("Settings", Action::Open(Page::Settings)))
        .with(menu.button("Leave the match", Action::ToTitle));
    let source = &session.request.source;
    let file =
        (source.origin != Origin::BuiltIn).then(|| footnote(&format!("Level file: {}", source.file())));
    layers.show(Layer::Menu, backdrop(0.55).with(page).with_all(file));
}
