//! The title, with a button for each screen that asks for one.

mod backdrop;

use crate::language::tr;
use crate::picture::sheets::{Sheet, poster};
use crate::ui::base::{Frame, Notices, NoticesInCorner, Page, Screen};
use crate::ui::input::Presses;
use crate::ui::widgets::palette::{MUTED, NIGHT};
use crate::ui::widgets::{
    Layout, Pages, Show, column, each, illustration, logo, opens, page, panel, prompt, row, sized_button,
    text,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const SCREEN: Screen = Screen("Title");
pub const PAGE: Page = Page("Title");

pub fn plugin(app: &mut App) {
    app.init_resource::<Offers>()
        .add_plugins(backdrop::plugin)
        .add_observer(open_title)
        .add_observer(open_page);
    app.add_systems(OnEnter(PAGE), spawn_page)
        .add_systems(Update, (show_hints, show_lacks).in_set(Frame::Draw));
}

#[derive(Event, Clone)]
pub struct ToTitle;

/// Goes to a page that opens from the title, from any screen.
#[derive(Event, Clone)]
pub struct ToPage(pub Page);

#[derive(Resource, Default)]
struct Offers(Vec<(u8, Wording, Page)>);

/// Asked each time, as the language may have changed.
type Wording = fn() -> String;

/// Puts a button on the title. Those of lower `rank` are higher up.
pub fn offer(app: &mut App, rank: u8, label: Wording, page: Page) {
    let offers = &mut app.world_mut().resource_mut::<Offers>().into_inner().0;
    offers.push((rank, label, page));
    offers.sort_by_key(|&(rank, ..)| rank);
}

fn open_title(_: On<ToTitle>, mut screen: ResMut<NextState<Screen>>, mut pages: Pages) {
    screen.set(SCREEN);
    pages.open_only(PAGE);
}

fn open_page(to: On<ToPage>, mut commands: Commands) {
    commands.trigger(ToTitle);
    commands.run_system_cached_with(|In(page): In<Page>, mut pages: Pages| pages.open(page), to.0);
}

#[derive(Component)]
struct Hints;

#[derive(Component)]
struct Lacks;

fn spawn_page(mut commands: Commands, offers: Res<Offers>) {
    let offered = offers.0.iter().enumerate().map(|(place, &(_, label, page))| {
        (sized_button(&label(), if place == 0 { 52.0 } else { 38.0 }), opens(page))
    });
    let hints = (Hints, row(14.0).centred().pad(0.0, 4.0));
    let buttons = Children::spawn((
        each(offered),
        Spawn((sized_button(&tr!("title-quit"), 38.0), observe(quit))),
        Spawn(hints),
    ));
    let corner = column(6.0).width(300.0).styled(|node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(10), px(10));
    });
    let [left, right] = [poster::LEFT, poster::RIGHT].map(|half| illustration(Sheet::Poster, half, 370.0));
    let menu =
        (row(6.0).aligned(AlignItems::Start), children![left, (panel(5.0).width(330.0), buttons), right]);
    let contents = children![logo(), menu, (Lacks, corner)];
    // No dimming: blending every pixel once more costs a software renderer a quarter of its frames.
    commands.spawn((page(PAGE, 0.0), NoticesInCorner, contents));
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn show_hints(mut commands: Commands, hints: Single<Entity, With<Hints>>, presses: Res<Presses>) {
    commands.entity(*hints).show(presses.menu_keys(), |[confirm, _], parent| {
        parent.spawn(prompt(&["↑↓"], &tr!("hint-choose"), 14.0));
        parent.spawn(prompt(&[confirm], &tr!("hint-select"), 14.0));
    });
}

fn show_lacks(mut commands: Commands, corner: Single<Entity, With<Lacks>>, notices: Res<Notices>) {
    commands.entity(*corner).show(notices.lacks.clone(), |lacks, parent| {
        for lack in lacks {
            let card = column(0.0).pad(10.0, 6.0).fill(NIGHT).round(10.0);
            parent.spawn((card, children![text(lack.to_string(), 14.0).tint(MUTED)]));
        }
    });
}
