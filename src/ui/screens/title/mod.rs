//! The title, with a button for each screen that asks for one.

mod backdrop;

use crate::ui::base::{Frame, Page, Screen};
use crate::ui::input::Presses;
use crate::ui::widgets::{Layout, Pages, Show, each, logo, opens, page, panel, prompt, row, sized_button};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const SCREEN: Screen = Screen("Title");
pub const PAGE: Page = Page("Title");

pub fn plugin(app: &mut App) {
    app.init_resource::<Offers>().add_plugins(backdrop::plugin).add_observer(open_title);
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(Update, show_hints.in_set(Frame::Draw));
}

#[derive(Event, Clone)]
pub struct ToTitle;

#[derive(Resource, Default)]
struct Offers(Vec<(u8, &'static str, Page)>);

/// Puts a button on the title. Those of lower `rank` are higher up.
pub fn offer(app: &mut App, rank: u8, label: &'static str, page: Page) {
    let offers = &mut app.world_mut().resource_mut::<Offers>().into_inner().0;
    offers.push((rank, label, page));
    offers.sort_by_key(|&(rank, ..)| rank);
}

fn open_title(_: On<ToTitle>, mut screen: ResMut<NextState<Screen>>, mut pages: Pages) {
    screen.set(SCREEN);
    pages.open_only(PAGE);
}

#[derive(Component)]
struct Hints;

fn spawn_page(mut commands: Commands, offers: Res<Offers>) {
    let offered = offers.0.iter().enumerate().map(|(place, &(_, label, page))| {
        (sized_button(label, if place == 0 { 56.0 } else { 42.0 }), opens(page))
    });
    let hints = (Hints, row(14.0).centred().pad(0.0, 4.0));
    let buttons =
        Children::spawn((each(offered), Spawn((sized_button("Quit", 42.0), observe(quit))), Spawn(hints)));
    commands.spawn((page(PAGE, 0.45), children![logo(), (panel(6.0).width(330.0), buttons)]));
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn show_hints(mut commands: Commands, hints: Single<Entity, With<Hints>>, presses: Res<Presses>) {
    commands.entity(*hints).show(presses.menu_keys()[0], |confirm, parent| {
        parent.spawn(prompt(&["↑↓"], "choose", 14.0));
        parent.spawn(prompt(&[confirm], "select", 14.0));
    });
}
