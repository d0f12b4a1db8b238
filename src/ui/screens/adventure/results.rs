//! The end of a stage: keeping its record, and showing how it went.

use super::campaign::{Campaign, World};
use super::preview::gem;
use super::story::Tell;
use super::{PlayStage, ending, hats, records};
use crate::language::tr;
use crate::picture::sheets::objects;
use crate::replay::{self, store::Store};
use crate::rules::{Item, Players, Round, Ticks};
use crate::ui::base::{Folders, Notices, Page};
use crate::ui::preferences::{Preferences, Progress, StageRecord};
use crate::ui::screens::battle::{LeaveMatch, PlayAgain, QuestDecided, Session};
use crate::ui::screens::quest::{Ways, finish, undoing};
use crate::ui::screens::viewer::Watch;
use crate::ui::widgets::{
    Abreast, Arrival, Cancel, Layout, Pages, button, each, footnote, heading, icon, page, panel, row,
    shortened, stopwatch, text, triggers, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use std::path::PathBuf;

pub const PAGE: Page = Page("Stage");
const LOSSES_TO_SKIP: u32 = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(keep_record).add_systems(OnEnter(PAGE), spawn_page);
}

/// The latest try. It outlasts the round on the board, which a replay may take the place of.
#[derive(Resource)]
struct Attempt {
    stage: usize,
    /// Or why it was lost.
    outcome: Result<Ticks, String>,
    ways: Option<Ways>,
}

fn keep_record(
    decided: On<QuestDecided>,
    mut commands: Commands,
    (session, round, players): (Res<Session>, Res<Round>, Res<Players>),
    mut campaign: If<ResMut<Campaign>>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
) {
    let Some(stage) = campaign.played.filter(|_| decided.ending == PAGE) else { return };
    // Its file may have been saved since the map was on show.
    campaign.stages[stage].set_level(Some(session.request.source.translated(session.written.clone())));
    let (name, version) = (&campaign.stages[stage].name, session.written.version());
    let best_ticks = decided.is_won.then_some(round.tick);
    let has_gem = players
        .0
        .iter()
        .any(|player| round.is_winner(player) && player.is_alive() && player.kit.has(Item::Gem));
    let news = match best_ticks {
        Some(ticks) => StageRecord { gem: has_gem, ..StageRecord::of_time(version.clone(), ticks) },
        None => {
            StageRecord { losses: campaign.record(stage, &progress).losses.saturating_add(1), ..default() }
        }
    };
    progress.add(&Progress::of_stage(&campaign.key, name, news), &folders, &mut notices);
    let replay = session.last_round.as_ref().map(|(replay, _)| replay).filter(|_| decided.is_won);
    if let Some(replay) = replay.filter(|_| campaign.best(stage, &progress) == best_ticks)
        && let Err(error) = Store::save_best(&folders.replays().best(&campaign.key, name, &version), replay)
    {
        notices.warn(tr!("stage-run-not-kept", error = error.to_string()));
    }
    let outcome = best_ticks.ok_or_else(|| undoing(&session, &round, &players));
    commands.insert_resource(Attempt { stage, outcome, ways: replay.and_then(Ways::of) });
    commands.run_system_cached(hats::award);
    commands.run_system_cached(records::keep_secret_open);
}

fn spawn_page(
    mut commands: Commands,
    (attempt, campaign, session): (Res<Attempt>, Res<Campaign>, Res<Session>),
    (progress, preferences, new_hats): (Res<Progress>, Res<Preferences>, Res<hats::NewHats>),
) {
    let (record, is_won) = (campaign.record(attempt.stage, &progress), attempt.outcome.is_ok());
    let best = campaign.best(attempt.stage, &progress);
    let is_stuck = !record.is_passed() && record.losses >= LOSSES_TO_SKIP;
    let finish = attempt.outcome.as_ref().ok().map(|&ticks| {
        let best = best
            .filter(|&best| best < ticks)
            .map_or(tr!("stage-best-time"), |best| tr!("stage-your-best", time = stopwatch(best)));
        let parts = children![finish(&session.level, ticks, &best), gem(&session.level, record.gem, 64.0)];
        (row(18.0).centred(), parts)
    });
    let is_last_of =
        |world: &World| is_won && !world.name.is_empty() && world.stages.end == attempt.stage + 1;
    let cleared = campaign.worlds().into_iter().find(is_last_of).map(|world| {
        let words = text(tr!("stage-world-clear", world = shortened(&world.name, 30)), 26.0);
        (row(10.0).centred(), Arrival::drop_after(0.3), children![icon(objects::TROPHY, 44.0), words])
    });
    let onward =
        if campaign.after(attempt.stage).is_some() { tr!("stage-next") } else { tr!("stage-the-end") };
    let buttons = Children::spawn((
        each(is_won.then(|| wide(190.0, (button(&onward), observe(go_on))))),
        Spawn(wide(170.0, (button(&tr!("quest-try-again")), triggers(PlayAgain)))),
        each(
            (is_stuck && preferences.relaxed)
                .then(|| wide(150.0, (button(&tr!("stage-skip")), observe(go_on)))),
        ),
        each(best.map(|_| wide(170.0, (button(&tr!("stage-best-run")), observe(watch_best))))),
        Spawn(wide(130.0, (button(&tr!("stage-map")), Cancel::Back, triggers(LeaveMatch)))),
    ));
    let contents = Children::spawn((
        Spawn(heading(&shortened(&campaign.title(attempt.stage), 40))),
        each(cleared),
        each(finish),
        each(new_hats.announcements()),
        each(attempt.outcome.as_ref().err().map(|undoing| text(undoing, 20.0).centred())),
        each((!is_won && !session.level.round.hint.is_empty()).then(|| footnote(&session.level.round.hint))),
        each((is_stuck && !preferences.relaxed).then(|| footnote(&tr!("stage-stuck")))),
        each(attempt.ways.as_ref().map(Ways::side_by_side)),
        Spawn((row(10.0).centred(), Abreast, buttons)),
    ));
    commands.spawn((
        page(PAGE, 0.6),
        children![(panel(12.0).styled(|node| node.max_width = px(1000)), contents)],
    ));
}

/// From a stage that is not won, that is skipping it.
fn go_on(
    _: On<Activate>,
    mut commands: Commands,
    (attempt, campaign): (Res<Attempt>, Res<Campaign>),
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
    mut pages: Pages,
) {
    if attempt.outcome.is_err() {
        let skip = StageRecord { skipped: true, ..default() };
        progress.add(
            &Progress::of_stage(&campaign.key, &campaign.stages[attempt.stage].name, skip),
            &folders,
            &mut notices,
        );
    }
    let is_new_world = |next: usize| campaign.worlds().iter().any(|world| world.stages.start == next);
    let has_story = campaign.finale() == Some(attempt.stage) && !campaign.manifest.ending.trim().is_empty();
    match campaign.after(attempt.stage) {
        Some(next) if is_new_world(next) => commands.trigger(LeaveMatch),
        Some(next) => commands.trigger(PlayStage(next)),
        None if has_story && attempt.outcome.is_ok() => commands.trigger(Tell::Ending),
        None => pages.open_only(ending::PAGE),
    }
}

/// Plays the best run. Older replays have no version in their file's name, so they are matched by their time.
fn watch_best(
    _: On<Activate>,
    mut commands: Commands,
    (attempt, campaign, progress, folders): (Res<Attempt>, Res<Campaign>, Res<Progress>, Res<Folders>),
    mut notices: ResMut<Notices>,
) {
    let (stage, best) = (&campaign.stages[attempt.stage], campaign.best(attempt.stage, &progress));
    let own =
        folders.replays().best(&campaign.key, &stage.name, stage.version.as_deref().unwrap_or_default());
    let is_it =
        |path: &PathBuf| !own.exists() && replay::read(path).is_ok_and(|run| Some(run.ticks()) == best);
    let path = folders.replays().best_runs(&campaign.key, &stage.name).into_iter().find(is_it).unwrap_or(own);
    match replay::read(&path) {
        Ok(replay) => commands.trigger(Watch(replay, Some(path))),
        Err(error) => notices.warn(tr!("stage-run-not-played", error = error.to_string())),
    }
}
