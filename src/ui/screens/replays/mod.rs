//! The list of saved replays.

use super::title;
use super::viewer::{self, Watch};
use crate::picture::sheets::objects;
use crate::replay;
use crate::replay::store::{RECENT_LIMIT, saved_at};
use crate::ui::base::{Folders, Frame, Notices, Page};
use crate::ui::widgets::{
    Entry, Layout, Show, Step, Steps, back_button, clickable, each, entry, footnote, heading, icon, label,
    minutes, page, panel, row, scrolling, shortened, spacer, steps, text,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};
use std::path::{Path, PathBuf};

const PAGE: Page = Page("Replays");
/// A screenful, so that a long list opens at once.
const READ_A_FRAME: usize = 10;

pub fn plugin(app: &mut App) {
    title::offer(app, 60, "Replays", PAGE);
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(Update, describe_lines.in_set(Frame::Draw));
}

#[derive(Component)]
struct Saved(PathBuf);

#[derive(Component)]
struct Unread;

fn spawn_page(mut commands: Commands, folders: Res<Folders>) {
    let lines = folders.replays().list().into_iter().map(|path| {
        (Entry, Button, Steps, entry(42.0).pad(16.0, 0.0), Saved(path), Unread, observe(watch), observe(keep))
    });
    let advice = format!(
        "Every round you play is recorded here. The latest {RECENT_LIMIT} stay, and any that you keep."
    );
    let contents =
        children![heading("Replays"), scrolling(490.0, each(lines)), footnote(&advice), back_button(46.0)];
    commands.spawn((page(PAGE, 0.7), children![(panel(6.0).width(860.0), contents)]));
}

fn watch(
    activated: On<Activate>,
    mut commands: Commands,
    lines: Query<&Saved>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Saved(path) = lines.get(activated.entity)?;
    match replay::read(path).and_then(|replay| replay.verify().map(|_| replay)) {
        Ok(replay) => commands.trigger(Watch(replay, Some(path.clone()))),
        Err(error) => notices.warn(format!("That replay cannot be played: {error}")),
    }
    Ok(())
}

fn keep(
    step: On<Step>,
    mut commands: Commands,
    lines: Query<&Saved>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Saved(path) = lines.get(step.entity)?;
    if step.by > 0 && folders.replays().may_prune(path) {
        commands
            .entity(step.entity)
            .insert((Saved(viewer::keep(path.clone(), &folders, &mut notices)), Unread));
    }
    Ok(())
}

fn describe_lines(
    mut commands: Commands,
    lines: Query<(Entity, &Saved), With<Unread>>,
    folders: Res<Folders>,
) {
    for (entity, Saved(path)) in lines
        .iter()
        .sort_by_key::<&Saved, _>(|saved| std::cmp::Reverse(saved_at(&saved.0)))
        .take(READ_A_FRAME)
    {
        commands
            .entity(entity)
            .remove::<Unread>()
            .show((describe(path), folders.replays().may_prune(path)), build_line);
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

fn build_line(([when, level, length], can_keep): &([String; 3], bool), parent: &mut ChildSpawner) {
    parent.spawn(label(text(when, 17.0).cell(160.0)));
    parent.spawn(label(text(level, 17.0)));
    parent.spawn(spacer());
    parent.spawn(label(text(length, 15.0).cell(160.0)));
    let mut mark = parent.spawn(row(4.0).size(74.0, 34.0));
    if *can_keep {
        mark.insert((clickable(), steps(1), children![label(text("▶ keep", 15.0))]));
    } else {
        mark.insert(children![icon(objects::STAR, 24.0), label(text("kept", 15.0))]);
    }
}
