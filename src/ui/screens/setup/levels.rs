//! Choosing the level a step at a time.

use super::{Selection, level_grid};
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::Party;
use crate::ui::widgets::{Entry, Show, Step, Steps, entry, label, opens, paragraph, shortened, stepper};
use bevy::prelude::*;
use bevy::ui_widgets::{Button, observe};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_name.in_set(Frame::Draw).run_if(in_state(super::PAGE)));
}

#[derive(Component)]
struct Chooser;

pub fn chooser() -> impl Bundle {
    (Entry, Button, Steps, Chooser, entry(52.0).centred(), observe(step_level), opens(level_grid::PAGE))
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
    let name = selection.source().title(&selection.sound_level());
    commands.entity(*chooser).show(shortened(&name, 66), |name, parent| {
        let width = super::preview::SIZE.x - 96.0;
        parent.spawn(stepper(width, label(paragraph(name, 26.0, Vec2::new(width, 40.0)).centred())));
    });
}
