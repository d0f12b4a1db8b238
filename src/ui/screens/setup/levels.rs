//! Choosing the level: a step at a time, or from the whole list.

use super::Selection;
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::Party;
use crate::ui::widgets::{
    Entry, Layout, Pages, Show, Step, Steps, back_button, each, entry, heading, label, opens, page, panel,
    scrolling, shortened, stepper, text,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

const LIST: Page = Page("Levels");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LIST), spawn_list);
    app.add_systems(Update, show_name.in_set(Frame::Draw).run_if(in_state(super::PAGE)));
}

#[derive(Component)]
struct Chooser;

pub fn chooser() -> impl Bundle {
    (Entry, Button, Steps, Chooser, entry(62.0).centred(), observe(step_level), opens(LIST))
}

fn step_level(
    step: On<Step>,
    mut selection: ResMut<Selection>,
    mut party: ResMut<Party>,
    mut preferences: ResMut<Preferences>,
) {
    let index = step.cycle(selection.index, selection.sources.len());
    selection.select(index, &mut party, &mut preferences);
}

fn show_name(mut commands: Commands, chooser: Single<Entity, With<Chooser>>, selection: Res<Selection>) {
    let name = selection.level.as_ref().map_or(&selection.source().name, |level| &level.name);
    commands.entity(*chooser).show(shortened(name, 66), |name, parent| {
        let size = if name.chars().count() > 24 { 14.0 } else { 22.0 };
        parent.spawn(stepper(super::preview::SIZE.x - 96.0, label(text(name, size).centred())));
    });
}

fn spawn_list(mut commands: Commands, selection: Res<Selection>, mut pages: Pages) {
    let lines = selection.sources.iter().enumerate().map(|(index, source)| {
        let (name, remark) = match source.load() {
            Ok((level, _)) => (
                level.name,
                if level.description.is_empty() { source.name.clone() } else { level.description },
            ),
            Err(_) => (source.name.clone(), "has a mistake".to_owned()),
        };
        let choose = move |_: On<Activate>,
                           mut selection: ResMut<Selection>,
                           mut party: ResMut<Party>,
                           mut preferences: ResMut<Preferences>,
                           mut pages: Pages| {
            selection.select(index, &mut party, &mut preferences);
            pages.back();
        };
        let cells = children![
            label(text(shortened(&name, 18), 19.0).cell(220.0)),
            label(text(shortened(&remark, 170), 13.0).grow())
        ];
        (Entry, Button, entry(46.0).pad(16.0, 0.0), observe(choose), cells)
    });
    let contents = children![heading("Levels"), scrolling(520.0, each(lines)), back_button(46.0)];
    commands.spawn((page(LIST, 0.7), children![(panel(6.0).width(1050.0), contents)]));
    pages.start_at(selection.index);
}
