//! The list of saved replays.

use super::title;
use super::viewer::{self, Watch};
use crate::language::tr;
use crate::level::Character;
use crate::picture::sheets::{Scenery, objects};
use crate::replay::store::{RECENT_LIMIT, saved_at};
use crate::replay::{self, Replay};
use crate::rules::State;
use crate::ui::base::{Folders, Frame, KeepAwake, Notices, Page};
use crate::ui::cast::{self, Prize};
use crate::ui::widgets::{
    Entry, Layout, MapPicture, Show, Step, Steps, back_button, clickable, column, each, entry, fitted,
    footnote, heading, icon, label, long_list, minutes, page, panel, portrait, row, shortened, spacer, steps,
    text,
};
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use bevy::ui_widgets::{Activate, Button, observe};
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

const PAGE: Page = Page("Replays");
/// Finding who won means running the whole round, so that is done on other threads, a few at a time.
const READ_AT_ONCE: usize = 4;
const PICTURE: Vec2 = Vec2::new(84.0, 54.0);

pub fn plugin(app: &mut App) {
    title::offer(app, 60, || tr!("replays-title"), PAGE);
    app.add_systems(OnEnter(PAGE), spawn_page)
        .add_systems(Update, (start_reading, finish_reading).chain().in_set(Frame::Draw));
}

#[derive(Component)]
struct Saved(PathBuf);

#[derive(Component)]
struct Unread;

#[derive(Component)]
struct Reading(Task<Line>);

fn spawn_line(Saved(path): &Saved, parent: &mut ChildSpawner) {
    let frame = (
        Entry,
        Button,
        Steps,
        entry(72.0).pad(16.0, 0.0),
        children![label(text(tr!("replays-reading"), 17.0))],
    );
    parent.spawn((frame, Saved(path.clone()), Unread, observe(watch), observe(keep)));
}

fn spawn_page(mut commands: Commands, folders: Res<Folders>) {
    let advice = tr!("replays-advice", count = RECENT_LIMIT);
    let contents = children![
        heading(&tr!("replays-title")),
        long_list(480.0, folders.replays().list().into_iter().map(Saved).collect(), spawn_line),
        footnote(&advice),
        back_button(46.0)
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(6.0).width(860.0), contents)]));
}

fn watch(
    activated: On<Activate>,
    mut commands: Commands,
    lines: Query<&Saved>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Saved(path) = lines.get(activated.entity)?;
    match replay::read(path) {
        Ok(replay) => commands.trigger(Watch(replay, Some(path.clone()))),
        Err(error) => notices.warn(tr!("replays-unplayable", reason = error.to_string())),
    }
    Ok(())
}

fn keep(
    step: On<Step>,
    mut commands: Commands,
    lines: Query<&Saved>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Saved(path) = lines.get(step.entity)?;
    if step.by > 0 && folders.replays().may_prune(path) {
        commands
            .entity(step.entity)
            .insert((Saved(viewer::keep(path.clone(), &folders, &mut notices)), Unread));
    }
    Ok(())
}

fn start_reading(
    mut commands: Commands,
    unread: Query<(Entity, &Saved), With<Unread>>,
    reading: Query<(), With<Reading>>,
    folders: Res<Folders>,
) {
    let newest_first = unread.iter().sort_by_key::<&Saved, _>(|saved| std::cmp::Reverse(saved_at(&saved.0)));
    for (entity, Saved(path)) in newest_first.take(READ_AT_ONCE.saturating_sub(reading.count())) {
        let (path, folders) = (path.clone(), folders.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move { Line::of(&path, &folders) });
        commands.entity(entity).remove::<Unread>().insert(Reading(task));
    }
}

fn finish_reading(
    mut commands: Commands,
    mut lines: Query<(Entity, &mut Reading)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    for (entity, mut reading) in &mut lines {
        awake.write(KeepAwake);
        if let Some(line) = check_ready(&mut reading.0) {
            commands.entity(entity).remove::<Reading>().show(line, Line::build);
        }
    }
}

#[derive(PartialEq)]
struct Line {
    when: String,
    can_keep: bool,
    /// `None` if it cannot be read.
    round: Option<Summary>,
}

#[derive(PartialEq)]
struct Summary {
    picture: MapPicture,
    level: String,
    players: usize,
    length: String,
    verdict: String,
    winners: Vec<Character>,
}

impl Summary {
    fn of(replay: Replay) -> Self {
        let (State { round, players, .. }, labels) = (replay.state_at(replay.ticks()), &replay.labels);
        let scenery = Scenery::new(labels.theme, &replay.start.settings);
        let verdict = round.outcome.map(|_| cast::verdict(&round, &players, &labels.cast, Prize::Round));
        Self {
            picture: MapPicture::bare(State::new(&replay.start).map, scenery),
            level: shortened(&labels.level, 26),
            players: players.0.len(),
            length: minutes(replay.ticks()),
            verdict: verdict.map_or_else(|| tr!("replays-unfinished"), |verdict| shortened(&verdict, 48)),
            winners: round
                .winners(&players)
                .into_iter()
                .take(2)
                .map(|seat| labels.cast[seat - 1].character)
                .collect(),
        }
    }
}

fn date_and_time(time: jiff::Timestamp) -> String {
    let local = time.to_zoned(jiff::tz::TimeZone::system());
    let [year, month, day, time] = ["%Y", "%m", "%d", "%H:%M"].map(|part| local.strftime(part).to_string());
    tr!("replays-when", year = year, month = month, day = day, time = time)
}

impl Line {
    fn of(path: &Path, folders: &Folders) -> Self {
        let named = || shortened(&path.file_stem().unwrap_or_default().to_string_lossy(), 14);
        let when = match saved_at(path) {
            Some(time) => date_and_time(time),
            None if folders.replays().is_best(path) => tr!("replays-best-run"),
            None => named(),
        };
        Self {
            when,
            can_keep: folders.replays().may_prune(path),
            // A crash leaves a replay that crashes again.
            round: replay::read(path).ok().and_then(|replay| catch_unwind(|| Summary::of(replay)).ok()),
        }
    }

    fn build(&self, parent: &mut ChildSpawner) {
        let lines = |upper: &str, lower: &str| {
            let words = children![label(fitted(upper, 20.0, 260.0)), label(fitted(lower, 15.0, 260.0))];
            (column(0.0).width(260.0), words)
        };
        if let Some(Summary { picture, level, players, length, verdict, winners }) = &self.round {
            let (when, players, length) = (self.when.as_str(), *players, length.as_str());
            let details = tr!("replays-details", when = when, players = players, length = length);
            parent.spawn((row(0.0).width(PICTURE.x).centred(), children![picture.clone().within(PICTURE)]));
            parent.spawn(lines(level, &details));
            parent.spawn((
                row(0.0),
                Children::spawn(each(winners.iter().map(|&winner| portrait(winner, 48.0)))),
            ));
            parent.spawn(label(text(verdict, 17.0)));
        } else {
            parent.spawn(lines(&tr!("replays-unreadable"), &self.when));
        }
        parent.spawn(spacer());
        let mut mark = parent.spawn(row(4.0).size(100.0, 34.0));
        if self.can_keep {
            mark.insert((
                clickable(),
                steps(1),
                children![label(text("▶", 15.0)), label(fitted(&tr!("replays-keep"), 17.0, 72.0))],
            ));
        } else {
            mark.insert(children![
                icon(objects::STAR, 24.0),
                label(fitted(&tr!("replays-kept"), 17.0, 72.0))
            ]);
        }
    }
}
