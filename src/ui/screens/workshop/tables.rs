//! The parts of the settings that list events and monsters, and open or delete one.

use super::Editor;
use super::settings::{self, Shown, report};
use crate::language::tr;
use crate::level::Level;
use crate::level::editing::{Control, Draft, List, Section, Table};
use crate::rules::Tile;
use crate::ui::base::Notices;
use crate::ui::sound::Cue;
use crate::ui::widgets::{
    Abreast, Entry, Layout, Pages, column, entry, fitted, label, row, shortened, sized_button,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub fn plugin(app: &mut App) {
    app.add_observer(inspect);
}

/// Opens the settings at a section.
#[derive(Event, Clone, Copy)]
pub struct Inspect(pub Section);

fn inspect(inspect: On<Inspect>, editor: Res<Editor>, mut shown: ResMut<Shown>, mut pages: Pages) {
    shown.0 = inspect.0;
    pages.open(settings::PAGE);
    // An event opens at what it does. Its first line is a cause, where a stray arrow would replace its own.
    let is_effect = |control: &Control| {
        ["put", "say"].contains(&control.key.name) && control.is_given(&editor.file.draft)
    };
    let tabs = Section::all().count();
    pages.start_at(tabs + inspect.0.controls().iter().position(is_effect).unwrap_or(0));
}

/// What a section shows besides its controls.
#[derive(PartialEq)]
pub struct Extras {
    /// The headings of a list, each in a line.
    tables: Vec<(Table, String)>,
    /// The monster under the cursor, if its heading has others too.
    one_of_many: Option<Tile>,
}

impl Extras {
    pub fn of(section: Section, level: &Level, cursor: Tile) -> Self {
        let mut extras = Self { tables: Vec::new(), one_of_many: None };
        match section {
            Section::List(list) => {
                extras.tables.extend(list.tables(level).map(|table| (table, table.summary(level))))
            }
            Section::Table(Table { list: List::Monsters, place }) => {
                let tiles = level.monsters[place].at.as_deref().unwrap_or_default();
                extras.one_of_many = Some(cursor).filter(|tile| tiles.len() > 1 && tiles.contains(tile));
            }
            _ => {}
        }
        extras
    }

    pub fn lines(&self) -> impl Iterator<Item = impl Bundle + use<>> {
        self.tables.iter().map(|&(table, ref summary)| {
            let open = move |_: On<Activate>, mut commands: Commands| {
                commands.trigger(Inspect(Section::Table(table)))
            };
            (
                Entry,
                Button,
                entry(35.0),
                observe(open),
                children![label(fitted(&shortened(summary, 50), 17.0, settings::WIDTH - 56.0))],
            )
        })
    }

    pub fn spawn_buttons(&self, section: Section, parent: &mut ChildSpawner) {
        parent.spawn((row(6.0), Abreast)).with_children(|row| match section {
            Section::List(List::Events) => {
                row.spawn(action(tr!("editor-add-timer"), |draft| draft.add_timer().map(Section::Table)));
            }
            Section::Table(table) => {
                if let Some(tile) = self.one_of_many {
                    let set_apart = move |draft: &mut Draft| draft.set_apart(table, tile).map(Section::Table);
                    row.spawn(action(tr!("editor-set-apart"), set_apart));
                }
                let words = if table.list == List::Events {
                    tr!("editor-delete-event")
                } else {
                    tr!("editor-delete-monsters")
                };
                row.spawn(action(words, move |draft| {
                    table.delete(draft).map(|()| Section::List(table.list))
                }));
            }
            _ => {}
        });
    }
}

/// A button that changes the draft, and says which section to show next.
fn action(
    words: String,
    change: impl Fn(&mut Draft) -> Result<Section, String> + Send + Sync + 'static,
) -> impl Bundle {
    let act = move |_: On<Activate>,
                    mut commands: Commands,
                    mut editor: ResMut<Editor>,
                    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>)| {
        let outcome = change(&mut editor.file.draft).map(|section| commands.trigger(Inspect(section)));
        report(outcome, &mut notices, &mut cues);
    };
    (column(0.0).grow(), children![(sized_button(&words, 34.0), observe(act))])
}
