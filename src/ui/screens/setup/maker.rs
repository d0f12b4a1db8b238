//! What someone who makes levels wants from set-up, on a page of its own.

use super::{Selection, Starter};
use crate::language::tr;
use crate::level::editing::OpenFile;
use crate::rules::MAX_SEATS;
use crate::ui::base::{Folders, OpenOutside, Page};
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::{EditLevel, Party};
use crate::ui::widgets::{Layout, Pages, back_button, button, heading, page, panel};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Maker");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands) {
    let contents = children![
        heading(&tr!("setup-makers")),
        (button(&tr!("setup-makers-edit")), observe(edit)),
        (button(&tr!("setup-makers-edit-text")), observe(edit_as_text)),
        (button(&tr!("setup-makers-reset")), observe(reset)),
        back_button(46.0),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).width(440.0), contents)]));
}

/// Set-up opens on the same level and the same people when the editor is left.
fn edit(
    _: On<Activate>,
    mut commands: Commands,
    (selection, mut party, mut preferences): (Res<Selection>, ResMut<Party>, ResMut<Preferences>),
) {
    preferences.last_level.clone_from(&selection.source().name);
    party.keep_company(selection.setup);
    commands.trigger(EditLevel { source: selection.source().clone(), home: Some(super::PAGE) });
}

/// A level with a mistake can be opened, to see the mistake and mend it. A bundled one is copied first.
fn edit_as_text(_: On<Activate>, mut starter: Starter, folders: Res<Folders>) {
    let copy = |bundled| {
        let mut copy = OpenFile::open(bundled, &folders.data, 0).map_err(|report| report.to_string())?;
        copy.save().map(|_| copy.source.listed())
    };
    let source =
        match (starter.obstacle().filter(|_| starter.selection.level.is_ok()), starter.selection.source()) {
            (Some(obstacle), _) => Err(obstacle),
            (_, source) if source.is_bundled() => {
                copy(source).map_err(|reason: String| tr!("setup-makers-not-copied", reason = reason))
            }
            (_, source) => Ok(source.clone()),
        };
    if let Ok(source) = &source {
        starter.commands.trigger(OpenOutside::Level(source.path.clone()));
    }
    starter.play(source, None, true);
}

fn reset(
    _: On<Activate>,
    (mut selection, mut party, mut preferences): (ResMut<Selection>, ResMut<Party>, ResMut<Preferences>),
    mut pages: Pages,
) {
    (1..MAX_SEATS).for_each(|slot| party.vacate(slot));
    (party.handicaps, party.cup_levels, party.goal, preferences.house_rules, preferences.items) = default();
    party.has_two_teams = false;
    let file = selection.own_setup();
    selection.change(&mut preferences, |setup| *setup = file);
    pages.back();
}
