//! Choosing a setting's word from all of them at once, where there are many.

use super::Editor;
use super::settings::report;
use crate::level::editing::Control;
use crate::level::labels::keyword;
use crate::ui::base::{Notices, Page};
use crate::ui::sound::Cue;
use crate::ui::widgets::{
    Abreast, Layout, Pages, back_button, each, heading, page, panel, row, sized_button, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const PAGE: Page = Page("Choosing");
const COLUMNS: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Event, Clone, Copy)]
pub struct Choose(pub Control);

#[derive(Resource)]
struct Asked(Control);

fn ask(choose: On<Choose>, mut commands: Commands, editor: Res<Editor>, mut pages: Pages) {
    let Choose(control) = *choose;
    commands.insert_resource(Asked(control));
    pages.open(PAGE);
    pages.start_at(control.chosen(&editor.file.draft).unwrap_or(0));
}

fn spawn_page(mut commands: Commands, asked: Res<Asked>) {
    let control = asked.0;
    let choice = |&word: &&'static str| {
        let take = move |_: On<Activate>,
                         (mut editor, mut pages): (ResMut<Editor>, Pages),
                         (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>)| {
            report(
                control.enter(&mut editor.file.draft, word).map(|()| pages.back()),
                &mut notices,
                &mut cues,
            )
        };
        wide(160.0, (sized_button(&keyword(word), 38.0), observe(take)))
    };
    let rows = control.choices().unwrap_or_default().chunks(COLUMNS);
    let rows = rows.map(|words| (row(6.0), Abreast, Children::spawn(each(words.iter().map(choice)))));
    let contents = Children::spawn((Spawn(heading(&control.label())), each(rows), Spawn(back_button(42.0))));
    commands.spawn((page(PAGE, 0.6), children![(panel(6.0).width(880.0), contents)]));
}
