//! What the match has to say just now: the countdown and keys, who got you, and who won.

use super::SIDEBAR;
use crate::game::plugin::Parts;
use crate::picture::sheets::objects;
use crate::rules::{Life, Player, SECOND};
use crate::ui::action::Action;
use crate::ui::cast;
use crate::ui::controls::{Control, Device, Presses, Scheme};
use crate::ui::element::{
    ALARM, Element, GOLD, INK, PANEL, column, icon, panel, portrait, prompt, row, spacer, text,
};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Menus, heading};
use crate::ui::preferences::Preferences;
use crate::ui::session::{Phase, Session};
use crate::ui::stage::Stage;
use bevy::prelude::*;

pub fn show(
    parts: Parts,
    session: Res<Session>,
    stage: Res<Stage>,
    menus: Res<Menus>,
    presses: Res<Presses>,
    preferences: Res<Preferences>,
    mut layers: ResMut<Layers>,
) {
    if session.phase == Phase::NoLevel {
        return layers.show(Layer::Banner, column(0.0).covering(0.0).fill(PANEL));
    }
    let in_use = if presses.last_pad.is_some() { Scheme::Pad } else { Scheme::Keys(0) };
    let bomb_key = preferences.bindings.name(in_use, Control::Bomb);
    let proceed = |meaning: &str| prompt(&[&bomb_key], meaning, 16.0).on_click(Action::Proceed);
    // A pad has no button for these, and finds them in the pause menu.
    let hotkey = |key, meaning, action| {
        prompt(&[if in_use == Scheme::Pad { presses.pause_key() } else { key }], meaning, 16.0)
            .on_click(action)
    };
    let until_walls = parts.round.closing.next_fall().saturating_sub(parts.round.tick);
    let (middle, foot) = match session.phase {
        _ if menus.top().is_some() => (None, None),
        Phase::Waiting => {
            (None, Some(strip().with(proceed("start")).with(hotkey("N", "new map", Action::NewMap))))
        }
        Phase::Countdown(left) => (
            Some(shout(&left.div_ceil(SECOND).max(1).to_string(), GOLD)),
            session.has_people().then(|| keys(&session, in_use, &preferences)),
        ),
        Phase::Running if parts.round.tick < SECOND / 2 => (Some(shout("Go!", GOLD)), None),
        Phase::Running if session.has_people() && session.people_out_since(&parts.players).is_some() => {
            let latest = session
                .devices
                .iter()
                .map(|&(seat, _)| &parts.players.0[seat])
                .max_by_key(|player| died_at(player));
            let choices = row(18.0).centred().with(proceed("skip to the result")).with(hotkey(
                "R",
                "restart the round",
                Action::RestartRound,
            ));
            (
                None,
                Some(
                    strip().with(
                        column(4.0)
                            .centred()
                            .with_all(latest.and_then(|player| fate(player, 19.0)))
                            .with(choices),
                    ),
                ),
            )
        }
        Phase::Running if !parts.round.closing.has_begun() && until_walls <= 3 * SECOND => (
            None,
            Some(
                strip()
                    .with(icon(objects::WALL_WARNING, 30.0))
                    .with(text("Hurry! The walls are closing in", 22.0).tint(ALARM)),
            ),
        ),
        Phase::Running if !session.has_people() && parts.round.tick < 5 * SECOND => (
            None,
            Some(strip().with(prompt(&["F2"], "bots' plans", 16.0)).with(proceed("skip to the result"))),
        ),
        Phase::Skipping { .. } => (None, Some(strip().with(text("Playing it out…", 20.0)))),
        Phase::RoundOver if stage.afterglow >= SECOND / 2 => {
            (Some(round_result(&parts).with(row(0.0).centred().with(proceed("go on")))), None)
        }
        _ => (None, None),
    };
    let area = || column(0.0).covering(0.0).centred().pad(12.0, 6.0);
    layers.show(
        Layer::Banner,
        column(0.0)
            .covering(SIDEBAR)
            .with(area().with_all(middle))
            .with(area().with(spacer()).with_all(foot)),
    );
}

fn died_at(player: &Player) -> u32 {
    if let Life::Dead { at, .. } = player.life { at } else { 0 }
}

/// Low enough to lie over the map's bottom wall.
fn strip() -> Element {
    row(18.0)
        .centred()
        .pad(16.0, 5.0)
        .fill(PANEL)
        .edge(INK, 3.0)
        .round(14.0)
        .styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(4)))
}

fn shout(words: &str, colour: Color) -> Element {
    row(0.0)
        .height(150.0)
        .pad(30.0, 0.0)
        .centred()
        .fill(PANEL)
        .edge(colour, 6.0)
        .round(75.0)
        .styled(|node| node.min_width = px(150))
        .with(text(words, 92.0).tint(colour))
}

fn keys(session: &Session, in_use: Scheme, preferences: &Preferences) -> Element {
    let bindings = &preferences.bindings;
    let buttons = |scheme| {
        [(Control::Bomb, "bomb"), (Control::Action, "use item")]
            .map(|(control, meaning)| prompt(&[&bindings.name(scheme, control)], meaning, 16.0))
    };
    if session.devices.len() == 1 {
        let schemes =
            if in_use == Scheme::Pad { vec![in_use] } else { Device::KEYBOARDS.map(Device::scheme).to_vec() };
        let directions: Vec<String> = schemes.into_iter().map(|scheme| bindings.directions(scheme)).collect();
        return strip()
            .with(prompt(&directions.iter().map(String::as_str).collect::<Vec<_>>(), "move", 16.0))
            .with_all(buttons(in_use));
    }
    let lines = Scheme::ALL.into_iter().filter_map(|scheme| {
        let faces: Vec<Element> = session
            .devices
            .iter()
            .filter(|(_, device)| device.scheme() == scheme)
            .map(|&(seat, _)| portrait(seat, 26.0))
            .collect();
        (!faces.is_empty()).then(|| {
            row(10.0)
                .with_all(faces)
                .with(prompt(&[&bindings.directions(scheme)], "move", 16.0))
                .with_all(buttons(scheme))
        })
    });
    strip().with(column(2.0).with_all(lines))
}

fn fate(player: &Player, size: f32) -> Option<Element> {
    let (story, culprit) = cast::fate(player)?;
    let culprit = culprit.filter(|&seat| seat != player.seat).map(|seat| portrait(seat, size * 1.7));
    Some(row(8.0).with(portrait(player.seat, size * 1.7)).with(text(story, size)).with_all(culprit))
}

fn round_result(parts: &Parts) -> Element {
    let mut fallen: Vec<&Player> = parts.players.0.iter().collect();
    fallen.sort_by_key(|player| died_at(player));
    let winners = parts
        .players
        .0
        .iter()
        .filter(|player| parts.round.is_winner(player))
        .take(3)
        .map(|player| portrait(player.seat, 56.0));
    let title = row(10.0).centred().with_all(winners).with(heading(&cast::verdict(
        &parts.round,
        &parts.players,
        "round",
    )));
    panel(6.0).with(title).with_all(fallen.into_iter().filter_map(|player| fate(player, 17.0)))
}
