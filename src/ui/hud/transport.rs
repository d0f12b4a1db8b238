//! The replay viewer's timeline and buttons.

use super::{SIDEBAR, TRANSPORT, minutes};
use crate::rules::{Players, Round};
use crate::ui::action::Action;
use crate::ui::controls::Presses;
use crate::ui::element::{Element, GOLD, PANEL, RAISED, column, prompt, row, spacer, text};
use crate::ui::layers::{Layer, Layers};
use crate::ui::viewer::{JUMP, Viewer};
use crate::ui::{Folders, cast};
use bevy::prelude::*;

const NOTCHES: u32 = 60;
const BAR_HEIGHT: f32 = 18.0;

pub fn show(
    viewer: Res<Viewer>,
    (round, players): (Res<Round>, Res<Players>),
    folders: Res<Folders>,
    presses: Res<Presses>,
    mut layers: ResMut<Layers>,
) {
    let length = viewer.replay.ticks();
    // The bar is painted whole, because abutting nodes show seams; the notches only take clicks.
    let played = Element::default().fill(GOLD).at(Vec2::ZERO).styled(|node| {
        (node.width, node.height) =
            (percent(100.0 * round.tick as f32 / length.max(1) as f32), px(BAR_HEIGHT))
    });
    let notches = (0..NOTCHES).map(|notch| {
        Element::default().grow().height(BAR_HEIGHT).on_click(Action::SeekTo(length * notch / NOTCHES))
    });
    let progress = row(0.0).grow().fill(RAISED).with(played).with_all(notches);
    let position = if viewer.is_paused {
        format!("tick {}", round.tick)
    } else {
        format!("{} / {}", minutes(round.tick), minutes(length))
    };
    let timeline = row(0.0).with(text(position, 16.0).width(130.0)).with(progress);
    let [confirm, back] = presses.menu_keys();
    let (stride, seek) = if viewer.is_paused { (1, "step") } else { (JUMP, "5 s") };
    let play = if round.tick == length {
        "again"
    } else if viewer.is_paused {
        "play"
    } else {
        "pause"
    };
    let button = |key: &str, meaning: &str, action| prompt(&[key], meaning, 15.0).on_click(action);
    let pair = |keys: [&str; 2], meaning: &str, actions: [Action; 2]| {
        row(0.0).with(button(keys[0], "", actions[0])).with(button(keys[1], meaning, actions[1]))
    };
    let keep = viewer
        .can_keep(&folders)
        .then(|| button(if presses.last_pad.is_some() { "Y" } else { "K" }, "keep", Action::KeepReplay));
    let buttons = row(20.0)
        .centred()
        .with(button(confirm, play, Action::PlayOrPause))
        .with(pair(["←", "→"], seek, [-stride, stride].map(Action::SeekBy)))
        .with(pair(
            ["↓", "↑"],
            &format!("speed {}", viewer.speed_name()),
            [-1, 1].map(Action::ChangeReplaySpeed),
        ))
        .with_all(keep)
        .with(button(back, "leave", Action::LeaveReplay));
    let verdict = round.outcome.map(|_| {
        row(0.0)
            .centred()
            .pad(0.0, 6.0)
            .fill(PANEL)
            .with(text(cast::verdict(&round, &players, "round"), 22.0).tint(GOLD))
    });
    let bar = column(8.0).height(TRANSPORT).pad(16.0, 10.0).fill(PANEL).with(timeline).with(buttons);
    layers.show(Layer::Banner, column(0.0).covering(SIDEBAR).with_all(verdict).with(spacer()).with(bar));
}
