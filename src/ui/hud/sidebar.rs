//! The clock, the level, and a card for each player.

use super::card::Card;
use super::visible_if;
use crate::game::plugin::Parts;
use crate::language::tr;
use crate::picture::sheets::objects;
use crate::rules::{Ending, Goal, MAX_SEATS, Outcome, SECOND, Seat};
use crate::ui::base::{Frame, Notices};
use crate::ui::input::Presses;
use crate::ui::stage::{Moment, Role, SIDEBAR, Stage, Staging, clock};
use crate::ui::widgets::palette::{ALARM, MUTED, NIGHT, PANEL, PAPER};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, each, fitted, icon, minutes, prompt, row, shortened,
    spacer, text, triggers,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_sidebar);
    app.add_systems(Update, (show_sidebar, fill_sidebar).in_set(Frame::Draw));
}

/// Someone wants the round paused.
#[derive(Event, Clone)]
pub struct Pause;

#[derive(Component)]
struct Sidebar;

#[derive(Component)]
enum Part {
    Clock,
    Card(Seat),
    Foot,
}

fn plate() -> Block {
    column(2.0).aligned(AlignItems::Center).pad(6.0, 6.0).fill(NIGHT).round(12.0)
}

fn spawn_sidebar(mut commands: Commands) {
    let bar = column(0.0)
        .width(SIDEBAR)
        .pad(8.0, 6.0)
        .fill(PANEL)
        .styled(|node| (node.height, node.overflow) = (percent(100), Overflow::clip()));
    let parts = (
        Spawn((Part::Clock, plate())),
        each((0..MAX_SEATS).map(|seat| (Part::Card(seat), column(0.0)))),
        Spawn(spacer()),
        Spawn((Part::Foot, plate())),
    );
    commands.spawn((Name::new("Sidebar"), Sidebar, bar, Layer::Sidebar.index(), Children::spawn(parts)));
}

fn show_sidebar(staging: Res<Staging>, mut visibility: Single<&mut Visibility, With<Sidebar>>) {
    visibility.set_if_neq(visible_if(staging.has_sidebar()));
}

fn fill_sidebar(
    mut commands: Commands,
    round: Parts,
    (stage, staging, presses, notices): (Res<Stage>, Res<Staging>, Res<Presses>, Res<Notices>),
    parts: Query<(Entity, &Part)>,
) {
    let is_roomy = round.players.0.len() <= 6;
    for (entity, part) in parts.iter().filter(|_| staging.has_sidebar()) {
        let mut node = commands.entity(entity);
        match *part {
            Part::Clock => node.show(Clock::of(&round, &staging), Clock::build),
            Part::Card(seat) => {
                node.show(Card::of(seat, &round, &stage, &staging, is_roomy), |card, parent| {
                    card.iter().for_each(|card| card.build(parent));
                })
            }
            Part::Foot => {
                // In play, notices take its place.
                let is_covered = staging.role == Role::Live
                    && staging.moment != Moment::Preview
                    && !notices.passing.is_empty();
                let level = if is_covered { "" } else { &stage.labels.level };
                let level = shortened(level, if is_roomy { 60 } else { 22 });
                let pause_key = (staging.role == Role::Live).then(|| {
                    (presses.pause_key(), if staging.is_shared { tr!("hud-menu") } else { tr!("hud-pause") })
                });
                let is_studied = staging.moment == Moment::Preview && staging.score.is_some()
                    || staging.role == Role::Recorded;
                node.show((level, is_studied.then_some(stage.labels.map_seed), pause_key), build_foot);
            }
        }
    }
}

#[derive(PartialEq)]
struct Clock {
    time: String,
    is_closing: bool,
    is_urgent: bool,
    aim: String,
}

impl Clock {
    fn of(Parts { settings, round, players, monsters, .. }: &Parts, staging: &Staging) -> Self {
        let aim = match (round.goal, staging.score.map(|score| score.wins_needed)) {
            _ if players.0.is_empty() => String::new(),
            _ if clock::is_overtime(round, settings) => tr!("hud-overtime"),
            (goal, _)
                if goal.ending() == Ending::BestScore && goal != Goal::Holdout && settings.target > 0 =>
            {
                tr!("hud-target", score = settings.target)
            }
            (goal, _) if goal.ending() == Ending::BestScore => goal.orders(),
            (goal, Some(wins)) if goal.is_battle() => tr!("hud-first-to", count = wins),
            (goal, None) if goal.is_battle() && staging.role == Role::Live => goal.orders(),
            (goal, None) if goal.is_battle() => tr!("hud-replay"),
            _ if matches!(round.outcome, Some(Outcome::Won(_))) => tr!("hud-done"),
            _ if round.is_exit_open => tr!("goal-exit-orders"),
            (goal, _)
                if goal.tasks().monsters
                    && monsters.living().next().is_none()
                    && round.triggers.has_monsters_to_come() =>
            {
                tr!("hud-more-coming")
            }
            (goal, _) => left_to_do(goal, monsters.living().count(), round.crates_left),
        };
        let time = minutes(clock::seconds(round, settings) * SECOND);
        Self {
            time,
            is_closing: round.closing.is_under_way(round.tick),
            is_urgent: clock::is_urgent(round, settings),
            aim,
        }
    }

    fn build(&self, parent: &mut ChildSpawner) {
        let face = if self.is_closing { objects::WALL_WARNING } else { objects::CLOCK };
        let colour = if self.is_urgent { ALARM } else { PAPER };
        let dial = row(10.0).height(42.0).centred();
        parent.spawn((dial, children![icon(face, 36.0), text(&self.time, 38.0).tint(colour).cell(90.0)]));
        parent.spawn(fitted(&self.aim, 16.0, SIDEBAR - 30.0).tint(MUTED).centred());
    }
}

fn left_to_do(goal: Goal, monsters: usize, crates: usize) -> String {
    match (goal.tasks().monsters, goal.tasks().crates) {
        (true, true) => tr!("hud-monsters-and-crates-left", monsters = monsters, crates = crates),
        (true, false) => tr!("hud-monsters-left", count = monsters),
        (false, true) => tr!("hud-crates-left", count = crates),
        (false, false) => goal.orders(),
    }
}

fn build_foot(
    (level, seed, pause_key): &(String, Option<u64>, Option<(String, String)>),
    parent: &mut ChildSpawner,
) {
    parent.spawn(text(level, 18.0).centred().width(SIDEBAR - 28.0));
    if let Some(seed) = seed {
        parent.spawn(text(tr!("hud-seed", seed = seed.to_string()), 15.0).tint(MUTED).centred());
    }
    let pause = pause_key
        .as_ref()
        .map(|(key, meaning)| (prompt(&[key], meaning, 13.0), clickable(), triggers(Pause)));
    let danger = prompt(&["F1"], &tr!("hud-danger"), 13.0);
    let line = row(8.0).centred().styled(|node| node.flex_wrap = FlexWrap::Wrap);
    parent.spawn((line, Children::spawn((each(pause), Spawn(danger)))));
}
