//! Endless runs: one floor after another, until you are hit.

mod daily;
mod landing;
mod menu;
mod saved;

use super::battle::{OpenMatch, Quest, QuestDecided, Request, Seating, Session};
use super::quest::{Company, undoing};
use super::title;
use crate::game::run::{Points, Run};
use crate::language::tr;
use crate::level::endless;
use crate::rules::{Players, Round};
use crate::ui::base::{Folders, Notices};
use crate::ui::preferences::Progress;
use crate::ui::widgets::Pages;
use bevy::prelude::*;

/// The name under which progress stores the best of all runs. A daily one also counts towards its date's.
const ANY_RUN: &str = "deepest";

pub fn plugin(app: &mut App) {
    title::offer(app, 30, || tr!("endless-title"), menu::PAGE);
    app.add_plugins((menu::plugin, landing::plugin));
    app.add_observer(take_up_run).add_observer(descend).add_observer(finish_floor);
}

/// Begins this run, or goes on with it.
#[derive(Event, Clone)]
struct TakeUp(Run);

#[derive(Event, Clone)]
struct Descend;

/// The run in hand.
#[derive(Resource)]
struct Descent {
    run: Run,
    /// The best score of any run, when this one was taken up.
    score_to_beat: u32,
    /// From the last floor, unless the run was left since.
    points: Option<Points>,
    /// `None` while it goes on.
    cause_of_end: Option<String>,
}

fn take_up_run(taken: On<TakeUp>, mut commands: Commands, progress: Res<Progress>, mut pages: Pages) {
    let run = taken.0.clone();
    let is_choosing = !run.offers.is_empty();
    commands.insert_resource(Descent {
        run,
        score_to_beat: progress.best_score(ANY_RUN),
        points: None,
        cause_of_end: None,
    });
    if is_choosing { pages.open(landing::PAGE) } else { commands.trigger(Descend) }
}

fn descend(
    _: On<Descend>,
    mut commands: Commands,
    (descent, company): (Res<Descent>, Company),
    (folders, mut notices): (Res<Folders>, ResMut<Notices>),
) {
    let (run, devices) = (&descent.run, company.devices());
    saved::save(run, &folders, &mut notices);
    let quest = Quest { twist: run.twist(devices.len()), devices, ending: landing::PAGE, home: menu::PAGE };
    let source = endless::plan(run.depth, run.seed);
    commands.trigger(OpenMatch(Request { source, seed: None, seating: Seating::Quest(quest), waits: true }));
}

fn finish_floor(
    decided: On<QuestDecided>,
    (session, round, players): (Res<Session>, Res<Round>, Res<Players>),
    If(mut descent): If<ResMut<Descent>>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
) {
    let Some((replay, _)) = session.last_round.as_ref().filter(|_| decided.ending == landing::PAGE) else {
        return;
    };
    descent.points = Some(descent.run.finish_floor(replay, decided.is_won));
    if decided.is_won {
        saved::save(&descent.run, &folders, &mut notices);
    } else {
        descent.cause_of_end = Some(undoing(&session, &round, &players));
        saved::remove(&descent.run, &folders, &mut notices);
    }
    let Run { date, depth, score, .. } = &descent.run;
    for record in [ANY_RUN].into_iter().chain(date.as_deref()) {
        progress.add(&Progress::of_run(record, *depth, *score), &folders, &mut notices);
    }
}
