//! Asking before a drawing is taken out of the level, since one key can do that.

use super::Editor;
use super::orders::Order;
use super::settings::report;
use crate::language::tr;
use crate::level::editing::Control;
use crate::ui::base::{Notices, Page};
use crate::ui::sound::Cue;
use crate::ui::widgets::{Cancel, Layout, Pages, button, footnote, go_back, heading, page, panel};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const PAGE: Page = Page("Remove drawing");

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Event, Clone, Copy)]
pub enum RemoveDrawing {
    ForNewMaze,
    ForBlank,
    BySwitch(Control),
}

#[derive(Resource)]
struct Asked(RemoveDrawing);

fn ask(remove: On<RemoveDrawing>, mut commands: Commands, mut pages: Pages) {
    commands.insert_resource(Asked(*remove));
    pages.open(PAGE);
}

fn spawn_page(mut commands: Commands, asked: Res<Asked>) {
    let (question, answer) = match asked.0 {
        RemoveDrawing::BySwitch(control) if control.key.name == "ground" => {
            (tr!("editor-remove-ground"), tr!("editor-remove-ground-yes"))
        }
        RemoveDrawing::ForBlank => (tr!("editor-replace-map"), tr!("editor-replace-with-blank")),
        _ => (tr!("editor-replace-map"), tr!("editor-replace-with-maze")),
    };
    let contents = children![
        heading(&question),
        footnote(&tr!("editor-replace-advice")),
        (button(&tr!("editor-keep-it")), Cancel::Back, observe(go_back)),
        (button(&answer), observe(remove)),
    ];
    commands.spawn((page(PAGE, 0.6), children![(panel(8.0).width(480.0), contents)]));
}

fn remove(
    _: On<Activate>,
    mut commands: Commands,
    (asked, mut editor): (Res<Asked>, ResMut<Editor>),
    (mut notices, mut cues, mut pages): (ResMut<Notices>, MessageWriter<Cue>, Pages),
) {
    pages.back();
    editor.file.keep_draft();
    match asked.0 {
        RemoveDrawing::ForNewMaze => commands.trigger(Order::Carve),
        RemoveDrawing::ForBlank => commands.trigger(Order::Wipe),
        RemoveDrawing::BySwitch(control) => {
            report(control.unset(&mut editor.file.draft), &mut notices, &mut cues)
        }
    }
}
