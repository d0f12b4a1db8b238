//! Choosing the goal by its picture.

use super::{PAGE, Selection, marked};
use crate::level::library::Source;
use crate::picture::sheets::{self, Sheet};
use crate::rules::Goal;
use crate::ui::base::Frame;
use crate::ui::preferences::{Override, Preferences};
use crate::ui::screens::battle::Party;
use crate::ui::widgets::{
    Entry, Layout, Show, Step, Steps, clickable, column, each, fitted, illustration, label, row, stepper,
    steps, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Button, observe};

/// Where holding out is played, when the level in hand has no monsters.
const HOLDOUT_LEVEL: &str = "last-stand";
const DIMMED: Color = Color::srgb(0.62, 0.6, 0.7);

pub fn plugin(app: &mut App) {
    app.add_observer(choose).add_systems(Update, show_goals.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Component)]
struct Chooser;

#[derive(Event, Clone)]
struct Choose(Goal);

pub fn chooser() -> impl Bundle {
    (Entry, Button, Steps, Chooser, column(0.0).height(132.0).centred(), steps(1), observe(step_goal))
}

/// Any battle's, and the level's own if that is a quest.
fn choices(selection: &Selection) -> Vec<Goal> {
    let own = Some(selection.sound_level().goal()).filter(|own| !own.is_battle());
    Goal::BATTLES.into_iter().chain(own).collect()
}

fn step_goal(step: On<Step>, mut commands: Commands, (selection, party): (Res<Selection>, Res<Party>)) {
    let (choices, current) = (choices(&selection), party.goal_on(&selection.sound_level()));
    let place = choices.iter().position(|&goal| goal == current).unwrap_or(0);
    commands.trigger(Choose(choices[step.cycle(place, choices.len())]));
}

/// Holding out needs monsters, so it may take another level. Choosing again brings the first one back.
fn choose(
    chosen: On<Choose>,
    (mut selection, mut party, mut preferences): (ResMut<Selection>, ResMut<Party>, ResMut<Preferences>),
) {
    let goal = chosen.0;
    let is_holdout_level = |source: &Source| source.is_bundled() && source.name.ends_with(HOLDOUT_LEVEL);
    let level = if goal == Goal::Holdout && selection.sound_level().monsters.is_empty() {
        selection.left_for_holdout = Some(selection.index);
        selection.sources.iter().position(is_holdout_level)
    } else {
        selection
            .left_for_holdout
            .take()
            .filter(|_| goal != Goal::Holdout && is_holdout_level(selection.source()))
    };
    if let Some(index) = level {
        selection.select(index, &mut party, &mut preferences);
    }
    party.goal = Some(Override { file: selection.sound_level().goal(), chosen: goal });
}

fn show_goals(
    mut commands: Commands,
    chooser: Single<Entity, With<Chooser>>,
    (selection, party): (Res<Selection>, Res<Party>),
) {
    let level = selection.sound_level();
    let facts = (party.goal_on(&level), party.goal_on(&level) != level.goal());
    commands.entity(*chooser).show(facts, |&(chosen, is_changed), parent| {
        let pictures = Goal::BATTLES.into_iter().filter_map(|goal| {
            let (width, tint) = if goal == chosen { (128.0, Color::WHITE) } else { (92.0, DIMMED) };
            Some((
                illustration(Sheet::Goals, sheets::goal(goal)?, width).tint(tint),
                clickable(),
                triggers(Choose(goal)),
            ))
        });
        parent.spawn((row(5.0).height(84.0), Children::spawn(each(pictures))));
        let orders = marked(chosen.orders(), is_changed);
        parent.spawn(stepper(420.0, label(fitted(&orders, 20.0, 420.0))));
    });
}
