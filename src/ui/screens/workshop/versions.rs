//! The level's earlier versions, any of which can take the draft's place.

use super::Editor;
use super::levels::{Pictured, line, list_page};
use crate::language::tr;
use crate::level::editing::{Version, VersionKind};
use crate::level::library::Source;
use crate::ui::base::{Notices, Page};
use crate::ui::widgets::{Pages, triggers};
use bevy::prelude::*;

pub const PAGE: Page = Page("Earlier versions");

pub fn plugin(app: &mut App) {
    app.add_observer(restore).add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Event, Clone)]
struct Restore(Version);

fn spawn_page(mut commands: Commands, editor: Res<Editor>) {
    let mut versions = editor.file.history().versions();
    // What is on the board is not an earlier version.
    versions.retain(|version| !version.text().is_ok_and(|text| text == editor.file.draft.text()));
    let advice =
        if versions.is_empty() { tr!("editor-versions-none") } else { tr!("editor-versions-advice") };
    commands.spawn(list_page(PAGE, &tr!("editor-earlier-versions"), &advice, versions, spawn_line));
}

fn spawn_line(version: &Version, parent: &mut ChildSpawner) {
    let kept = version.kept_at.to_zoned(jiff::tz::TimeZone::system());
    let time = kept.strftime("%H:%M:%S").to_string();
    let when = tr!("editor-version-time", day = kept.day(), month = kept.month(), time = time);
    let remark = if version.kind == VersionKind::Saved {
        tr!("editor-version-saved")
    } else {
        tr!("editor-version-unsaved")
    };
    parent.spawn((
        line(&when, &remark),
        Pictured(Source::at(&version.path)),
        triggers(Restore(version.clone())),
    ));
}

fn restore(restore: On<Restore>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>, mut pages: Pages) {
    match restore.0.text() {
        Ok(text) => {
            editor.file.keep_draft();
            editor.file.draft.replace(text);
            pages.back();
        }
        Err(error) => notices.warn(tr!("editor-version-unreadable", reason = error.to_string())),
    }
}
