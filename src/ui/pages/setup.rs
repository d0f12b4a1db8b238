//! Match set-up: the level with a picture of its map, and the eight seats.

use super::Shelf;
use crate::picture::sheets::objects;
use crate::rules::MAX_SEATS;
use crate::ui::action::Action;
use crate::ui::cast::NAMES;
use crate::ui::controls::{Control, Device, Presses, Scheme};
use crate::ui::element::{
    ALARM, Element, GOLD, INK, MUTED, NIGHT, Picture, column, icon, panel, picture, portrait, prompt, row,
    shortened, spacer, text,
};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Builder, Entry, Menus, backdrop, footnote, stepper};
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::seating::{Setup, Slot, Sofa};
use bevy::prelude::*;

const PREVIEW: Vec2 = Vec2::new(440.0, 340.0);
/// Marks what the user has changed from the level's file.
const CHANGED: &str = " ✱";

pub fn show(
    shelf: Res<Shelf>,
    sofa: Res<Sofa>,
    (preferences, progress): (Res<Preferences>, Res<Progress>),
    presses: Res<Presses>,
    mut menus: ResMut<Menus>,
    mut layers: ResMut<Layers>,
) {
    let (setup, file) = (sofa.seated(shelf.setup), shelf.level.as_ref().map_or(shelf.setup, Setup::of_file));
    let mut menu = menus.builder();
    let start = menu.sized_button("Start", Action::Start, 62.0);
    let level = level_choice(&shelf, &mut menu);
    let wins = menu.choice("Rounds to win", &marked(setup.wins, setup.wins != file.wins), Action::ChangeWins);
    let beaten = progress.hardest_beaten(&shelf.source().name);
    let record = match beaten {
        Some(difficulty) => row(6.0)
            .with(icon(objects::TROPHY, 24.0))
            .with(text(format!("Hardest bots beaten: {}", difficulty.name()), 16.0).tint(GOLD)),
        None => row(6.0).with(footnote("No bots beaten here yet")),
    };
    let left = column(8.0)
        .width(PREVIEW.x)
        .with(start)
        .with(level)
        .with(preview(&shelf, setup.filled().count()))
        .with(record.centred().height(26.0))
        .with(wins);

    let devices = setup.devices(&sofa);
    let seats = (0..MAX_SEATS).map(|slot| seat(slot, &setup, &file, devices[slot], &preferences, &mut menu));
    let right = column(5.0).grow().with_all(seats.collect::<Vec<_>>());
    let status = match shelf.obstacle(&sofa) {
        Some(obstacle) => text(format!("Cannot start: {obstacle}"), 15.0).tint(ALARM).centred(),
        None if setup == file => footnote("Press a button on a gamepad to join"),
        None => footnote(&format!("Press a button on a gamepad to join.{CHANGED} is your change")),
    };
    let right = right
        .with(column(0.0).height(42.0).centred().with(status))
        .with(menu.sized_button("Edit this level", Action::EditLevel, 41.0))
        .with(menu.sized_button("Use the level's own set-up", Action::ResetSetup, 41.0))
        .with(menu.sized_button("Back", Action::Back, 41.0));
    let [confirm, back] = presses.menu_keys();
    let hints = [("↑↓", "choose"), ("←→", "change"), (confirm, "select, or change team"), (back, "back")]
        .map(|(key, meaning)| prompt(&[key], meaning, 14.0));
    let both = row(22.0).styled(|node| node.align_items = AlignItems::Start).with(left).with(right);
    layers.show(
        Layer::Menu,
        backdrop(0.7).with(panel(14.0).width(1050.0).with(both).with(row(22.0).centred().with_all(hints))),
    );
}

fn marked(value: impl std::fmt::Display, is_changed: bool) -> String {
    format!("{value}{}", if is_changed { CHANGED } else { "" })
}

fn level_choice(shelf: &Shelf, menu: &mut Builder) -> Element {
    let (frame, ink) = menu.entry(
        Entry {
            confirm: Some(Action::ChangeLevel(1)),
            less: Some(Action::ChangeLevel(-1)),
            more: Some(Action::ChangeLevel(1)),
        },
        62.0,
    );
    let name = shelf.level.as_ref().map_or(&shelf.source().name, |level| &level.name);
    let size = if name.chars().count() > 24 { 14.0 } else { 22.0 };
    frame.centred().with(stepper(text(shortened(name, 66), size), PREVIEW.x - 96.0, ink, Action::ChangeLevel))
}

fn preview(shelf: &Shelf, seats: usize) -> Element {
    let frame = column(0.0).size(PREVIEW.x, PREVIEW.y).centred().fill(NIGHT).round(10.0);
    let (map, spawns) = &shelf.sample;
    if let Err(report) = &shelf.level {
        return frame.pad(12.0, 12.0).with(text(shortened(&report.to_string(), 360), 14.0).mono());
    }
    let tiles = Vec2::new(map.cells.width().into(), map.cells.height().into());
    let tile = ((PREVIEW - 12.0) / tiles).min_element();
    let size = (tile * 1.3).clamp(22.0, 60.0);
    let faces = spawns.iter().take(seats).enumerate().map(|(seat, spawn)| {
        portrait(seat, size).at((Vec2::new(spawn.x.into(), spawn.y.into()) + 0.5) * tile - size / 2.0)
    });
    frame.with(picture(Picture::MapPreview, tiles.x * tile, tiles.y * tile).with_all(faces))
}

fn seat(
    slot: usize,
    setup: &Setup,
    file: &Setup,
    device: Option<Device>,
    preferences: &Preferences,
    menu: &mut Builder,
) -> Element {
    let change = move |step| Action::ChangeSeat(slot, step);
    let (mut frame, ink) = menu.entry(
        Entry { confirm: Some(Action::ChangeTeam(slot)), less: Some(change(-1)), more: Some(change(1)) },
        44.0,
    );
    // A click anywhere on the row should not change the team by surprise.
    frame.look.target.click = None;
    let (who, badge) = match (setup.slots[slot], device) {
        (Slot::Empty, _) => ("empty".to_owned(), None),
        (Slot::Bot(difficulty), _) => (format!("{} bot", difficulty.name()), Some(objects::ROBOT)),
        (Slot::Person, Some(keys @ Device::Keys(_))) => (
            format!("person: {}", shortened(&preferences.bindings.directions(keys.scheme()), 6)),
            Some(objects::KEYBOARD),
        ),
        (Slot::Person, Some(Device::Pad(_))) => ("person: pad".to_owned(), Some(objects::GAMEPAD)),
        (Slot::Person, None) => (
            format!("person: press {}", preferences.bindings.name(Scheme::Pad, Control::Bomb)),
            Some(objects::GAMEPAD),
        ),
    };
    let character = setup
        .filled()
        .position(|filled| filled == slot)
        .map(|seat| [portrait(seat, 36.0), text(NAMES[seat], 17.0).tint(ink)]);
    let team_mark = marked("", setup.teams[slot] != file.teams[slot]);
    let team = match setup.teams[slot].checked_sub(1) {
        _ if setup.slots[slot] == Slot::Empty => row(0.0),
        Some(team) => row(3.0)
            .with(icon(objects::TEAM_BADGE.at(team.into()), 24.0))
            .with(text(format!("team{team_mark}"), 14.0).tint(ink)),
        None => row(0.0).with(text(format!("no team{team_mark}"), 14.0).tint(if ink == INK {
            ink
        } else {
            MUTED
        })),
    };
    frame
        .with(row(4.0).width(112.0).with_all(character.into_iter().flatten()))
        .with(row(0.0).width(26.0).with_all(badge.map(|badge| icon(badge, 26.0))))
        .with(stepper(text(marked(who, setup.slots[slot] != file.slots[slot]), 18.0), 186.0, ink, change))
        .with(spacer())
        .with(team.size(88.0, 36.0).centred().on_click(Action::ChangeTeam(slot)))
}
