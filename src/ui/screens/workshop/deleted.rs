//! The levels that were deleted, any of which can be brought back.

use super::levels::{Pictured, line, list_page};
use crate::language::tr;
use crate::level::editing::trash::Deleted;
use crate::ui::base::{Folders, Notices, Page};
use crate::ui::widgets::{Pages, triggers};
use bevy::prelude::*;

pub const PAGE: Page = Page("Deleted levels");

pub fn plugin(app: &mut App) {
    app.add_observer(restore).add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Event, Clone)]
struct Restore(Deleted);

fn spawn_page(mut commands: Commands, folders: Res<Folders>) {
    let deleted = Deleted::all(&folders.data);
    let advice = if deleted.is_empty() { tr!("editor-deleted-none") } else { tr!("editor-deleted-advice") };
    commands.spawn(list_page(PAGE, &tr!("editor-deleted-levels"), &advice, deleted, spawn_line));
}

fn spawn_line(deleted: &Deleted, parent: &mut ChildSpawner) {
    let line = line(&deleted.level.listed_title(), &tr!("editor-bring-back"));
    parent.spawn((line, Pictured(deleted.level.clone()), triggers(Restore(deleted.clone()))));
}

fn restore(restore: On<Restore>, folders: Res<Folders>, mut notices: ResMut<Notices>, mut pages: Pages) {
    match restore.0.restore(&folders.data) {
        Ok(level) => {
            notices.tell(tr!("editor-brought-back", file = level.file()));
            pages.back();
        }
        Err(error) => notices.warn(tr!("editor-not-brought-back", reason = error.to_string())),
    }
}
