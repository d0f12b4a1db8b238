//! Offering the work that was unsaved when the game last stopped.

use super::Editor;
use crate::game::random_seed;
use crate::language::tr;
use crate::level::editing::{OpenFile, Recovery};
use crate::ui::base::{Folders, Notices, Page};
use crate::ui::widgets::{Layout, Pages, button, footnote, heading, page, panel, triggers};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const PAGE: Page = Page("Recover");

pub fn plugin(app: &mut App) {
    app.add_observer(recover).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(OnEnter(super::title::PAGE), mention.run_if(run_once));
}

#[derive(Event, Clone)]
pub struct Recover(pub Recovery);

#[derive(Resource)]
struct Offered(Recovery);

fn mention(folders: Res<Folders>, mut notices: ResMut<Notices>) {
    if !Recovery::all(&folders.data).is_empty() {
        notices.tell(tr!("editor-recovery-notice"));
    }
}

/// For a level that has just been opened from its file.
pub fn offer(mut commands: Commands, (editor, folders): (Res<Editor>, Res<Folders>), mut pages: Pages) {
    let is_its =
        |recovery: &Recovery| recovery.is_of(&editor.file.source.path) && !editor.file.has_unsaved_work();
    if let Some(recovery) = Recovery::all(&folders.data).into_iter().find(is_its) {
        commands.insert_resource(Offered(recovery));
        pages.open(PAGE);
    }
}

fn spawn_page(mut commands: Commands, offered: Res<Offered>) {
    let contents = children![
        heading(&tr!("editor-carry-on")),
        footnote(&tr!("editor-carry-on-help")),
        (button(&tr!("editor-carry-on-yes")), triggers(Recover(offered.0.clone()))),
        (button(&tr!("editor-carry-on-no")), observe(decline)),
    ];
    commands.spawn((page(PAGE, 0.6), children![(panel(8.0).width(480.0), contents)]));
}

fn recover(recover: On<Recover>, mut commands: Commands, folders: Res<Folders>, editor: Option<Res<Editor>>) {
    let file = OpenFile::recovered(recover.0.clone(), &folders.data, random_seed());
    commands.remove_resource::<super::carving::Carving>();
    super::open(&mut commands, file, editor.and_then(|editor| editor.home));
}

fn decline(
    _: On<Activate>,
    (offered, folders): (Res<Offered>, Res<Folders>),
    mut notices: ResMut<Notices>,
    mut pages: Pages,
) {
    let mut file = OpenFile::recovered(offered.0.clone(), &folders.data, 0);
    file.give_up();
    file.complaint.into_iter().for_each(|complaint| notices.warn(complaint));
    pages.back();
}
