//! The clock, the level and its seed, and a card for each player.

use super::{SIDEBAR, minutes};

use crate::game::plugin::Parts;
use crate::picture::sheets::{self, objects};
use crate::rules::{self, Item, Life, Player, SECOND};
use crate::ui::Screen;
use crate::ui::action::Action;
use crate::ui::board::Lens;
use crate::ui::cast::{self, COLOURS, NAMES, TEAM_COLOURS};
use crate::ui::controls::Presses;
use crate::ui::element::{
    ALARM, Element, GOLD, INK, MUTED, NIGHT, PANEL, PAPER, RAISED, column, icon, portrait, prompt, row,
    shortened, spacer, text,
};
use crate::ui::layers::{Layer, Layers};
use crate::ui::session::Session;
use crate::ui::stage::Stage;
use bevy::prelude::*;

pub fn show(
    parts: Parts,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    lens: Res<Lens>,
    presses: Res<Presses>,
    mut layers: ResMut<Layers>,
) {
    let session = session.as_deref().filter(|_| *screen.get() == Screen::Match);
    let is_roomy = parts.players.0.len() <= 6;
    let aim = match session {
        _ if parts.players.0.is_empty() => String::new(),
        _ if parts.round.goal == rules::Goal::Crates => format!("{} crates to go", parts.round.crates_left),
        Some(session) => format!(
            "First to {} {}",
            session.wins_needed,
            if session.wins_needed == 1 { "win" } else { "wins" }
        ),
        None => "Replay".to_owned(),
    };
    let cards = parts
        .players
        .0
        .iter()
        .map(|player| card(player, &parts, &stage, session, if is_roomy { 78.0 } else { 64.0 }));
    let keys = row(8.0)
        .centred()
        .with_all(session.map(|_| prompt(&[presses.pause_key()], "pause", 13.0).on_click(Action::Pause)))
        .with(prompt(&["F1"], "danger", 13.0));
    let bar = column(4.0)
        .width(SIDEBAR)
        .pad(8.0, 6.0)
        .styled(|node| (node.height, node.overflow) = (percent(100), Overflow::clip()))
        .with(clock(&parts))
        .with(text(aim, 14.0).tint(MUTED).centred())
        .with_all(cards)
        .with(spacer())
        .with(text(shortened(&stage.labels.level, if is_roomy { 60 } else { 22 }), 15.0).centred())
        .with(text(format!("seed {}", stage.labels.map_seed), 14.0).tint(MUTED).centred())
        .with(keys);
    // The window is cleared to the same colour, so this is only painted when the map runs under it.
    layers.show(Layer::Sidebar, if lens.following.is_some() { bar.fill(PANEL) } else { bar });
}

fn clock(parts: &Parts) -> Element {
    let Parts { settings, round, .. } = parts;
    let left = settings.time.saturating_sub(round.tick);
    let is_closing = round.closing.is_under_way(round.tick);
    let (face, colour) = if is_closing { (objects::WALL_WARNING, ALARM) } else { (objects::CLOCK, PAPER) };
    let digits = text(minutes(if settings.has_clock { left } else { round.tick }), 34.0).tint(colour);
    row(10.0).height(54.0).centred().fill(NIGHT).round(12.0).with(icon(face, 36.0)).with(digits)
}

fn card(player: &Player, parts: &Parts, stage: &Stage, session: Option<&Session>, height: f32) -> Element {
    let (seat, kit) = (player.seat, player.kit);
    let team = cast::team_of(player, &parts.players);
    let face = if player.is_alive() {
        portrait(seat, 50.0)
    } else {
        portrait(seat, 50.0)
            .tint(Color::srgb(0.3, 0.28, 0.4))
            .with(icon(objects::KNOCKED_OUT, 30.0).at(Vec2::new(10.0, 16.0)))
    };
    let role = match stage.labels.players[seat].as_str() {
        _ if stage.labels.people == [seat] => "you",
        name if name.starts_with("exec:") => "outside",
        name => name,
    };
    let wins = session.map(|session| {
        row(1.0)
            .with(icon(objects::TROPHY, 18.0))
            .with(text(session.score.wins[seat].to_string(), 16.0).tint(GOLD))
    });
    let title = row(4.0)
        .with(text(NAMES[seat], 15.0).tint(COLOURS[seat]))
        .with(text(shortened(role, 7), 12.0).tint(MUTED))
        .with(spacer())
        .with_all(wins);
    let counted = |item, count: String| row(2.0).with(icon(sheets::item(item), 20.0)).with(text(count, 14.0));
    let speed = (f64::from(kit.speed) / 100.0).to_string();
    let counts = row(7.0)
        .with(counted(Item::Bomb, kit.bombs.to_string()))
        .with(counted(Item::Range, kit.range.to_string()))
        .with(counted(Item::Speed, speed));
    let seconds_to = |until: u32| until.saturating_sub(parts.round.tick).div_ceil(SECOND);
    let extras = match (player.life, player.curse) {
        (Life::Bubbled { until, .. }, _) => row(3.0)
            .with(icon(objects::BUBBLE, 17.0))
            .with(text(format!("trapped: {}", seconds_to(until)), 13.0).tint(ALARM)),
        (_, Some(curse)) => row(3.0).with(icon(sheets::item(Item::Skull), 17.0)).with(
            text(format!("{}: {}", curse.kind.name().replace('_', " "), seconds_to(curse.until)), 13.0)
                .tint(ALARM),
        ),
        _ => row(2.0).with_all(kit.abilities().map(|item| icon(sheets::item(item), 17.0))),
    };
    let badge = team.map(|team| icon(objects::TEAM_BADGE.at(team), 22.0).at(Vec2::new(1.0, 1.0)));
    let frame = row(3.0)
        .height(height)
        .pad(4.0, 0.0)
        .round(10.0)
        .fill(if player.is_alive() { RAISED } else { NIGHT })
        .edge(team.map_or(INK, |team| TEAM_COLOURS[team]), 2.0);
    frame
        .with(face)
        .with(
            column(if height > 70.0 { 3.0 } else { 0.0 })
                .grow()
                .with(title)
                .with(counts)
                .with(extras.height(17.0)),
        )
        .with_all(badge)
}
