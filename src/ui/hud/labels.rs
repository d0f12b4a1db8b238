//! What follows a player round the board: "you" at the start, a bot's intent, a face on a vast map.

use crate::ai::Intent;
use crate::game::Bots;
use crate::rules::{Players, Round, SECOND, Seat};
use crate::ui::board::{Lens, Places, RoutesShown};
use crate::ui::cast::{COLOURS, NAMES};
use crate::ui::element::{Element, INK, column, portrait, row, text};
use crate::ui::layers::{Layer, Layers};
use crate::ui::session::{Phase, Session};
use bevy::prelude::*;

/// On tiles smaller than this the figures are lost, so each gets a face of a readable size.
const TINY_TILE: f32 = 12.0;
const FACE: f32 = 26.0;

pub fn show(
    (lens, places): (Res<Lens>, Places),
    session: Res<Session>,
    (players, round): (Res<Players>, Res<Round>),
    bots: Res<Bots>,
    routes: Res<RoutesShown>,
    mut layers: ResMut<Layers>,
) {
    // Below the feet, where it cannot leave the window or hide the figure.
    let label = |seat: Seat, words: &str, size: f32| {
        let tag = row(0.0)
            .pad(7.0, 1.0)
            .fill(COLOURS[seat])
            .edge(INK, 2.0)
            .round(9.0)
            .with(text(words, size).tint(INK));
        column(0.0)
            .width(160.0)
            .centred()
            .at(lens.to_interface(places.of(seat) - Vec2::Y * 0.45) - Vec2::X * 80.0)
            .with(tag)
    };
    let is_starting = round.tick < SECOND || matches!(session.phase, Phase::Countdown(_));
    let people = session.devices.iter().filter(|_| is_starting).map(|&(seat, _)| {
        label(seat, &if session.devices.len() == 1 { "YOU".to_owned() } else { NAMES[seat].to_owned() }, 18.0)
    });
    let thinking = bots.0.iter().filter(|(seat, _)| routes.0 && players.0[*seat].is_active());
    let plans = thinking.filter_map(|(seat, bot)| Some(label(*seat, intent_name(bot.plan()?.0), 13.0)));
    let is_tiny = lens.to_interface(Vec2::X).x - lens.to_interface(Vec2::ZERO).x < TINY_TILE;
    let faces =
        players.0.iter().filter(|player| is_tiny && player.is_alive()).map(|player| {
            portrait(player.seat, FACE).at(lens.to_interface(places.of(player.seat)) - FACE / 2.0)
        });
    layers.show(
        Layer::Labels,
        Element::default().covering(0.0).with_all(faces).with_all(people).with_all(plans),
    );
}

fn intent_name(intent: Intent) -> &'static str {
    match intent {
        Intent::Wait => "wait",
        Intent::Flee => "flee",
        Intent::Dig => "dig",
        Intent::Collect => "collect",
        Intent::Hunt => "hunt",
        Intent::Rescue => "rescue",
        Intent::Retreat => "retreat",
    }
}
