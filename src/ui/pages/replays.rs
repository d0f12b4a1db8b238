//! Saved replays.

use super::Page;
use crate::picture::sheets::objects;
use crate::replay::store::{RECENT_LIMIT, saved_at};
use crate::replay::{self, Replay};
use crate::ui::action::{Action, cycle};
use crate::ui::element::{icon, panel, row, shortened, spacer, text};
use crate::ui::hud::minutes;
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Entry, Menus, backdrop, footnote, heading, on_page};
use crate::ui::notices::Notices;
use crate::ui::{Folders, Frame, viewer};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

const PER_PAGE: usize = 9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>();
    app.add_systems(
        Update,
        (obey.in_set(Frame::Act), list.in_set(Frame::Populate).run_if(on_page(Page::Replays))),
    );
}

#[derive(Resource, Default)]
pub struct Listing {
    page: usize,
    pages: usize,
    /// Pages differ in length, so the focus has to be put back on the pager.
    has_turned: bool,
    /// This page's files, each with its description; `None` when they need reading again.
    shown: Option<Vec<(PathBuf, [String; 3])>>,
}

fn list(folders: Res<Folders>, mut menus: ResMut<Menus>, mut listing: ResMut<Listing>) {
    if listing.shown.is_none() {
        let paths = folders.replays().list();
        listing.pages = paths.len().div_ceil(PER_PAGE).max(1);
        listing.shown = Some(
            paths
                .into_iter()
                .skip(listing.page * PER_PAGE)
                .take(PER_PAGE)
                .map(|path| (path.clone(), describe(&path)))
                .collect(),
        );
    }
    if std::mem::take(&mut listing.has_turned) {
        menus.focus_on(listing.shown.as_ref().map_or(0, Vec::len));
    }
}

/// When, where and how long.
fn describe(path: &Path) -> [String; 3] {
    let named = || shortened(&path.file_stem().unwrap_or_default().to_string_lossy(), 14);
    let when = saved_at(path).map_or_else(named, |time| {
        time.to_zoned(jiff::tz::TimeZone::system()).strftime("%e %b  %H:%M").to_string()
    });
    match replay::read(path) {
        Ok(replay) => [
            when,
            shortened(&replay.labels.level, 24),
            format!("{} players, {}", replay.start.seats.len(), minutes(replay.ticks())),
        ],
        Err(_) => [when, "cannot be read".to_owned(), String::new()],
    }
}

fn obey(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    folders: Res<Folders>,
    mut listing: ResMut<Listing>,
    mut notices: ResMut<Notices>,
) {
    for action in actions.read() {
        let path_of = |index: usize| Some(listing.shown.as_ref()?.get(index)?.0.clone());
        match *action {
            Action::Open(Page::Replays) => listing.page = 0,
            Action::TurnReplayPage(step) => {
                (listing.page, listing.has_turned) = (cycle(listing.page, step, listing.pages), true)
            }
            Action::KeepSaved(index) => {
                _ = path_of(index).map(|path| viewer::keep(path, &folders, &mut notices))
            }
            Action::WatchSaved(index) => {
                let Some(path) = path_of(index) else { continue };
                match replay::read(&path).and_then(|replay: Replay| replay.verify().map(|_| replay)) {
                    Ok(replay) => commands.queue(|world: &mut World| viewer::open(world, replay, Some(path))),
                    Err(error) => notices.warn(format!("That replay cannot be played: {error}")),
                }
            }
            Action::LeaveReplay => {}
            _ => continue,
        }
        listing.shown = None;
    }
}

pub fn show(
    listing: Res<Listing>,
    folders: Res<Folders>,
    mut menus: ResMut<Menus>,
    mut layers: ResMut<Layers>,
) {
    let mut menu = menus.builder();
    let mut page = panel(6.0).width(860.0).with(heading("Replays"));
    for (index, (path, [when, level, length])) in listing.shown.iter().flatten().enumerate() {
        let keep = folders.replays().may_prune(path).then_some(Action::KeepSaved(index));
        let (frame, ink) =
            menu.entry(Entry { confirm: Some(Action::WatchSaved(index)), less: None, more: keep }, 42.0);
        let mark = match keep {
            Some(action) => row(4.0).on_click(action).with(text("▶ keep", 15.0).tint(ink)),
            None => row(4.0).with(icon(objects::STAR, 24.0)).with(text("kept", 15.0).tint(ink)),
        };
        let columns =
            [text(when, 17.0).width(160.0), text(level, 17.0), spacer(), text(length, 15.0).width(160.0)]
                .map(|cell| cell.tint(ink));
        page = page.with(frame.pad(16.0, 0.0).with_all(columns).with(mark.size(74.0, 34.0)));
    }
    let advice = format!(
        "Every round you play is recorded here. The latest {RECENT_LIMIT} stay, and any that you keep."
    );
    let pager = (listing.pages > 1).then(|| {
        menu.choice("Page", &format!("{} of {}", listing.page + 1, listing.pages), Action::TurnReplayPage)
    });
    layers.show(
        Layer::Menu,
        backdrop(0.7)
            .with(page.with(footnote(&advice)).with_all(pager).with(menu.button("Back", Action::Back))),
    );
}
