//! What a level's events and signs say, over the top of the board.

use crate::picture::sheets::{Sheet, events};
use crate::rules::triggers::{Look, Status, Trigger};
use crate::rules::{Players, Round, SECOND, Ticks, Tile};
use crate::ui::base::{Frame, Screen};
use crate::ui::stage::{SIDEBAR, STRIP, Stage, Staging};
use crate::ui::widgets::palette::{INK, PANEL};
use crate::ui::widgets::{Layer, Layout, Show, column, each, overlay, row, swatch, text};
use bevy::prelude::*;
use std::sync::Arc;

const MOST_LINES: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LOADED), spawn_speech);
    app.add_systems(Update, show_speech.in_set(Frame::Draw));
}

#[derive(Component)]
struct Speech;

fn spawn_speech(mut commands: Commands) {
    commands.spawn((
        Name::new("Speech"),
        Speech,
        overlay(SIDEBAR).aligned(AlignItems::Center).pad(12.0, 0.0),
        Layer::Banner.index(),
    ));
}

fn show_speech(
    mut commands: Commands,
    speech: Single<Entity, With<Speech>>,
    (round, players, stage, staging): (Res<Round>, Res<Players>, Res<Stage>, Res<Staging>),
) {
    let readers = Vec::from_iter(
        stage
            .people()
            .filter_map(|seat| players.0.get(seat))
            .filter(|person| person.is_alive())
            .map(|person| person.tile),
    );
    let is_shown = staging.has_sidebar() && round.outcome.is_none() && round.tick > 0;
    commands
        .entity(*speech)
        .show(if is_shown { lines(&round, &stage.translated_speech, &readers) } else { Vec::new() }, build);
}

/// Long enough to read with half an eye on the board.
fn reading_time(words: &str) -> Ticks {
    3 * SECOND + 4 * words.chars().count() as Ticks
}

/// The latest that were said. A sign can be read again for as long as someone stands at it.
fn lines(round: &Round, translated: &[Arc<str>], readers: &[Tile]) -> Vec<Arc<str>> {
    let said_at = |(nth, (trigger, status)): (usize, (&Trigger, &Status))| {
        let words = translated.get(nth).unwrap_or(&trigger.say);
        let is_being_read =
            trigger.look == Look::Sign && trigger.tiles().iter().any(|tile| readers.contains(tile));
        let tick = status.happened_at.map(|tick| if is_being_read { round.tick } else { tick })?;
        (!words.is_empty() && round.tick < tick + reading_time(words)).then(|| (tick, words.clone()))
    };
    let said = Vec::from_iter(round.triggers.iter().enumerate().filter_map(said_at));
    let latest = said.iter().map(|&(tick, _)| tick).max();
    let mut lines =
        Vec::from_iter(said.into_iter().filter(|&(tick, _)| Some(tick) == latest).map(|(_, words)| words));
    lines.dedup();
    lines.truncate(MOST_LINES);
    lines
}

#[allow(clippy::ptr_arg, reason = "`show` hands over what it was given")]
fn build(lines: &Vec<Arc<str>>, parent: &mut ChildSpawner) {
    if !lines.is_empty() {
        let words = each(lines.iter().map(|line| text(&**line, 19.0)));
        let words = (column(0.0).styled(|node| node.flex_shrink = 1.0), Children::spawn(words));
        let strip = row(8.0).pad(12.0, 2.0).fill(PANEL).edge(INK, 3.0).round(12.0);
        let strip = strip.styled(|node| (node.min_height, node.max_width) = (px(STRIP), percent(100)));
        parent.spawn((strip, children![swatch((Sheet::Events, events::SIGN), STRIP - 8.0), words]));
    }
}

#[test]
fn a_line_goes_when_it_has_been_read_and_a_sign_can_be_read_again() {
    use crate::level::tests::{level, start_of};
    let text = "map.layout = '1.+'\nbots.count = 0\nevents = [{ step = [[0, 0]], look = 'sign', say = 'Hi' }, { time = 1, say = 'Bye' }]";
    let mut state = crate::rules::State::new(&start_of(&level(text), 1));
    let mut after = |ticks, readers: &[Tile]| {
        state.wait(ticks);
        String::from_iter(lines(&state.round, &[], readers).iter().map(|line| &**line))
    };
    assert_eq!(
        [after(1, &[]), after(60, &[]), after(300, &[]), after(1, &[Tile::new(0, 0)])],
        ["Hi", "Bye", "", "Hi"]
    );
    assert_eq!(
        lines(&state.round, &["Hallo".into(), "Tschüss".into()], &[Tile::new(0, 0)]),
        ["Hallo".into()]
    );
}
