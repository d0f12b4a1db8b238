//! The replay viewer's timeline and buttons.

use super::{Order, SCREEN, SPEEDS, Viewer};
use crate::language::tr;
use crate::rules::{Players, Round, SECOND, Ticks};
use crate::ui::base::{Folders, Frame};
use crate::ui::cast::{self, Prize};
use crate::ui::input::Presses;
use crate::ui::stage::SIDEBAR;
use crate::ui::widgets::palette::{GOLD, PANEL, RAISED};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, minutes, overlay, prompt, row, spacer, text, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Slider, SliderRange, SliderValue, TrackClick, ValueChange, observe};

pub const HEIGHT: f32 = 76.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_transport);
    app.add_systems(
        Update,
        (show_position, show_buttons, show_verdict).in_set(Frame::Draw).run_if(in_state(SCREEN)),
    );
}

#[derive(Component)]
struct Verdict;

#[derive(Component)]
struct Position;

#[derive(Component)]
struct Played;

#[derive(Component)]
struct Buttons;

fn spawn_transport(mut commands: Commands, viewer: Res<Viewer>) {
    let timeline = (
        Block::default().grow().height(18.0).fill(RAISED),
        Slider { track_click: TrackClick::Snap, ..default() },
        SliderRange::new(0.0, viewer.replay.ticks().max(1) as f32),
        Pickable::default(),
        observe(seek),
        children![(Played, Block::default().fill(GOLD))],
    );
    let lines = children![
        (row(0.0), children![(Position, text("", 16.0).unwrapped().cell(150.0)), timeline]),
        (Buttons, row(20.0).centred())
    ];
    let bar = (column(8.0).height(HEIGHT).pad(16.0, 10.0).fill(PANEL), lines);
    commands.spawn((
        Name::new("Transport"),
        DespawnOnExit(SCREEN),
        overlay(SIDEBAR),
        Layer::Banner.index(),
        children![(Verdict, column(0.0)), spacer(), bar],
    ));
}

fn seek(change: On<ValueChange<f32>>, mut commands: Commands) {
    commands.entity(change.source).insert(SliderValue(change.value));
    commands.trigger(Order::SeekTo(change.value as Ticks));
}

fn show_position(
    (viewer, round): (Res<Viewer>, Res<Round>),
    mut position: Single<&mut Text, With<Position>>,
    played: Single<&mut Node, With<Played>>,
) {
    let length = viewer.replay.ticks();
    let words = if let Some(tick) = viewer.seeking {
        let done = 100 * viewer.timeline.verified_to().min(tick) / tick.max(1);
        tr!("replays-seeking", percent = done)
    } else if viewer.is_paused {
        tr!("replays-tick", number = round.tick)
    } else {
        format!("{} / {}", minutes(round.tick), minutes(length))
    };
    position.set_if_neq(Text(words));
    let share = percent(100.0 * round.tick as f32 / length.max(1) as f32);
    played.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(share);
}

#[derive(PartialEq)]
struct Keys {
    menu: [String; 2],
    keep: Option<String>,
    play: String,
    stride: i32,
    speed: usize,
}

fn show_buttons(
    mut commands: Commands,
    buttons: Single<Entity, With<Buttons>>,
    (viewer, round, folders, presses): (Res<Viewer>, Res<Round>, Res<Folders>, Res<Presses>),
) {
    let keys = Keys {
        menu: presses.menu_keys(),
        keep: viewer.can_keep(&folders).then(|| presses.name(GamepadButton::North, KeyCode::KeyK)),
        play: match viewer.is_paused {
            _ if round.tick == viewer.replay.ticks() => tr!("replays-hint-again"),
            true => tr!("replays-hint-play"),
            false => tr!("replays-hint-pause"),
        },
        stride: viewer.stride(),
        speed: viewer.speed,
    };
    commands.entity(*buttons).show(
        keys,
        |&Keys { menu: [ref confirm, ref back], ref keep, ref play, stride, speed }, parent| {
            let button = |key: &str, meaning: &str, order: Order| {
                (prompt(&[key], meaning, 15.0), clickable(), triggers(order))
            };
            let seek = match stride {
                1 => tr!("replays-hint-step"),
                _ => tr!("replays-hint-jump", seconds = stride.unsigned_abs().div_ceil(SECOND)),
            };
            let speed = tr!("replays-hint-speed", speed = SPEEDS[speed].1);
            parent.spawn(button(confirm, play, Order::PlayOrPause));
            parent.spawn((
                row(0.0),
                children![button("←", "", Order::SeekBy(-stride)), button("→", &seek, Order::SeekBy(stride))],
            ));
            parent.spawn((
                row(0.0),
                children![
                    button("↓", "", Order::ChangeSpeed(-1)),
                    button("↑", &speed, Order::ChangeSpeed(1))
                ],
            ));
            if let Some(key) = keep {
                parent.spawn(button(key, &tr!("replays-keep"), Order::Keep));
            }
            parent.spawn(button(back, &tr!("replays-hint-leave"), Order::Leave));
        },
    );
}

fn show_verdict(
    mut commands: Commands,
    node: Single<Entity, With<Verdict>>,
    (round, players, viewer): (Res<Round>, Res<Players>, Res<Viewer>),
) {
    commands.entity(*node).show(
        round.outcome.map(|_| cast::verdict(&round, &players, &viewer.replay.labels.cast, Prize::Round)),
        |verdict, parent| {
            if let Some(verdict) = verdict {
                parent.spawn((
                    row(0.0).centred().pad(0.0, 6.0).fill(PANEL),
                    children![text(verdict, 22.0).tint(GOLD)],
                ));
            }
        },
    );
}
