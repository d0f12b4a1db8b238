//! The list of saved replays.

use super::title;
use super::viewer::{self, Watch};
use crate::level::Character;
use crate::picture::sheets::{Scenery, objects};
use crate::replay::store::{RECENT_LIMIT, saved_at};
use crate::replay::{self, Replay};
use crate::rules::State;
use crate::ui::base::{Folders, Frame, Notices, Page};
use crate::ui::cast;
use crate::ui::widgets::{
    Entry, Layout, MapPicture, Show, Step, Steps, back_button, clickable, column, each, entry, footnote,
    heading, icon, label, minutes, page, panel, portrait, row, scrolling, shortened, spacer, steps, text,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};
use std::path::{Path, PathBuf};

const PAGE: Page = Page("Replays");
/// A screenful, so that a long list opens at once.
const READ_A_FRAME: usize = 7;
const PICTURE: Vec2 = Vec2::new(84.0, 54.0);

pub fn plugin(app: &mut App) {
    title::offer(app, 60, "Replays", PAGE);
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(Update, describe_lines.in_set(Frame::Draw));
}

#[derive(Component)]
struct Saved(PathBuf);

#[derive(Component)]
struct Unread;

fn spawn_page(mut commands: Commands, folders: Res<Folders>) {
    let lines = folders.replays().list().into_iter().map(|path| {
        (Entry, Button, Steps, entry(72.0).pad(16.0, 0.0), Saved(path), Unread, observe(watch), observe(keep))
    });
    let advice = format!(
        "Every round you play is recorded here. The latest {RECENT_LIMIT} stay, and any that you keep."
    );
    let contents =
        children![heading("Replays"), scrolling(480.0, each(lines)), footnote(&advice), back_button(46.0)];
    commands.spawn((page(PAGE, 0.7), children![(panel(6.0).width(860.0), contents)]));
}

fn watch(
    activated: On<Activate>,
    mut commands: Commands,
    lines: Query<&Saved>,
    mut notices: ResMut<Notices>,
) -> Result {
    let Saved(path) = lines.get(activated.entity)?;
    match replay::read(path).and_then(|replay| replay.verify().map(|_| replay)) {
        Ok(replay) => commands.trigger(Watch(replay, Some(path.clone()))),
        Err(error) => notices.warn(format!("That replay cannot be played: {error}")),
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

fn describe_lines(
    mut commands: Commands,
    lines: Query<(Entity, &Saved), With<Unread>>,
    folders: Res<Folders>,
) {
    for (entity, Saved(path)) in lines
        .iter()
        .sort_by_key::<&Saved, _>(|saved| std::cmp::Reverse(saved_at(&saved.0)))
        .take(READ_A_FRAME)
    {
        commands.entity(entity).remove::<Unread>().show(Line::of(path, &folders), Line::build);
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
    length: String,
    verdict: String,
    winners: Vec<Character>,
}

impl Summary {
    fn of(replay: Replay) -> Self {
        let (State { round, players, .. }, labels) = (replay.state_at(replay.ticks()), &replay.labels);
        let scenery = Scenery::new(labels.theme, &replay.start.settings);
        let verdict = round.outcome.map(|_| cast::verdict(&round, &players, &labels.cast, "round"));
        Self {
            picture: MapPicture::bare(State::new(&replay.start).map, scenery),
            level: shortened(&labels.level, 26),
            length: format!("{}, {}", cast::counted(players.0.len(), "player"), minutes(replay.ticks())),
            verdict: verdict.map_or("Unfinished".to_owned(), |verdict| shortened(&verdict, 34)),
            winners: round
                .winners(&players)
                .into_iter()
                .take(2)
                .map(|seat| labels.cast[seat - 1].character)
                .collect(),
        }
    }
}

impl Line {
    fn of(path: &Path, folders: &Folders) -> Self {
        let named = || shortened(&path.file_stem().unwrap_or_default().to_string_lossy(), 14);
        let when = saved_at(path).map_or_else(named, |time| {
            time.to_zoned(jiff::tz::TimeZone::system()).strftime("%-d %b %H:%M").to_string()
        });
        Self {
            when,
            can_keep: folders.replays().may_prune(path),
            round: replay::read(path).ok().map(Summary::of),
        }
    }

    fn build(&self, parent: &mut ChildSpawner) {
        let lines = |upper: &str, lower: String| {
            (column(0.0).width(260.0), children![label(text(upper, 20.0)), label(text(lower, 15.0))])
        };
        if let Some(Summary { picture, level, length, verdict, winners }) = &self.round {
            parent.spawn((row(0.0).width(PICTURE.x).centred(), children![picture.clone().within(PICTURE)]));
            parent.spawn(lines(level, format!("{}, {length}", self.when)));
            parent.spawn((
                row(0.0),
                Children::spawn(each(winners.iter().map(|&winner| portrait(winner, 48.0)))),
            ));
            parent.spawn(label(text(verdict, 17.0)));
        } else {
            parent.spawn(lines("This one cannot be read", self.when.clone()));
        }
        parent.spawn(spacer());
        let mut mark = parent.spawn(row(4.0).size(74.0, 34.0));
        if self.can_keep {
            mark.insert((
                clickable(),
                steps(1),
                children![label(text("▶", 15.0)), label(text("keep", 17.0))],
            ));
        } else {
            mark.insert(children![icon(objects::STAR, 24.0), label(text("kept", 17.0))]);
        }
    }
}
