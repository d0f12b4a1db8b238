//! The workshop: the user's levels and packs, and the editor that paints them.

mod bars;
mod bot_test;
mod carving;
mod choosing;
mod controls;
mod deleted;
mod drawing_guard;
mod editor;
mod export;
mod labels;
mod leaving;
mod levels;
mod linking;
mod links;
mod manage;
mod marks;
mod menu;
mod obeying;
mod orders;
mod outlines;
mod pack;
mod palette;
mod recovery;
mod resizing;
mod saving;
mod settings;
mod showing;
mod stage_result;
mod status;
mod tables;
mod tools;
mod trial;
mod typing;
mod versions;
mod view;

pub use editor::Editor;

use super::battle::{self, EditLevel};
use super::title;
use crate::game::random_seed;
use crate::language::tr;
use crate::level::editing::OpenFile;
use crate::ui::base::{Folders, Notices, Page, Screen, UnsavedWork};
use crate::ui::stage::OwnArt;
use crate::ui::widgets::Pages;
use bevy::prelude::*;

const SCREEN: Screen = Screen("Editor");

pub fn plugin(app: &mut App) {
    title::offer(app, 40, || tr!("editor-workshop"), levels::PAGE);
    app.add_plugins((
        levels::plugin,
        pack::plugin,
        typing::plugin,
        settings::plugin,
        resizing::plugin,
        tables::plugin,
        choosing::plugin,
        menu::plugin,
        leaving::plugin,
        drawing_guard::plugin,
        recovery::plugin,
        versions::plugin,
    ));
    app.add_plugins((
        controls::plugin,
        obeying::plugin,
        saving::plugin,
        carving::plugin,
        trial::plugin,
        bot_test::plugin,
    ));
    app.add_plugins((manage::plugin, deleted::plugin, export::plugin, stage_result::plugin));
    app.add_plugins((
        showing::plugin,
        marks::plugin,
        links::plugin,
        labels::plugin,
        outlines::plugin,
        bars::plugin,
        status::plugin,
        palette::plugin,
    ));
    app.add_observer(edit_level);
    app.add_systems(OnEnter(SCREEN), (battle::close_match, take_board));
    app.add_systems(OnEnter(title::SCREEN), put_away.run_if(not(is_on_the_way)));
}

fn is_on_the_way(next: Res<NextState<Screen>>) -> bool {
    matches!(*next, NextState::Pending(SCREEN))
}

/// Back from playing the level that is being edited, everything is as it was left.
fn edit_level(
    edit: On<EditLevel>,
    mut commands: Commands,
    editor: Option<Res<Editor>>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) {
    if editor.is_some_and(|editor| editor.file.source.path == edit.source.path) {
        return commands.run_system_cached(enter);
    }
    match OpenFile::open(&edit.source, &folders.data, random_seed()) {
        Ok(file) => open(&mut commands, file, edit.home),
        Err(report) => notices.warn(report.to_string()),
    }
}

fn open(commands: &mut Commands, file: OpenFile, home: Option<Page>) {
    commands.insert_resource(Editor::new(file, home));
    commands.remove_resource::<bot_test::BotTest>();
    commands.run_system_cached(enter);
    commands.run_system_cached(recovery::offer);
}

fn enter(mut screen: ResMut<NextState<Screen>>, mut pages: Pages) {
    pages.close_all();
    screen.set(SCREEN);
}

fn take_board(mut editor: ResMut<Editor>, mut own_art: ResMut<OwnArt>) {
    debug!("editing {}", editor.file.source.file());
    (editor.is_staged, *own_art) = (false, OwnArt::of(&editor.file.source));
}

fn put_away(mut commands: Commands, mut work: ResMut<UnsavedWork>) {
    work.0 = false;
    commands.remove_resource::<Editor>();
    commands.remove_resource::<bot_test::BotTest>();
}
