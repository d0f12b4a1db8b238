//! The end of a match: who won, who got whom, and what next.

use crate::ai::BotKind;
use crate::game::Occupant;
use crate::level::Difficulty;
use crate::picture::sheets::{self, objects};
use crate::rules::{Player, Players, Round};
use crate::ui::action::Action;
use crate::ui::cast::{self, COLOURS, NAMES};
use crate::ui::element::{
    Element, GOLD, MUTED, NIGHT, Picture, column, icon, panel, picture, portrait, row, text,
};
use crate::ui::layers::{Layer, Layers};
use crate::ui::menu::{Menus, backdrop, heading};
use crate::ui::session::Session;
use bevy::prelude::*;

pub fn show(
    session: Res<Session>,
    players: Res<Players>,
    round: Res<Round>,
    mut menus: ResMut<Menus>,
    mut layers: ResMut<Layers>,
) {
    let mut ranked: Vec<&Player> = players.0.iter().collect();
    ranked.sort_by_key(|player| std::cmp::Reverse(session.score.wins[player.seat]));
    let titles = row(8.0)
        .pad(8.0, 0.0)
        .with(text("", 14.0).width(128.0))
        .with(text("Wins", 14.0).tint(MUTED).width(66.0))
        .with(text("Knock-outs, and how the last round ended", 14.0).tint(MUTED));
    let table =
        column(4.0).grow().with(titles).with_all(ranked.iter().map(|player| standing(player, &session)));

    let mut menu = menus.builder();
    let can_be_harder = session.lineup.occupants.iter().any(
        |occupant| matches!(occupant, Occupant::Bot(BotKind::Brain(level)) if *level < Difficulty::Expert),
    );
    let buttons = column(8.0)
        .width(250.0)
        .with(menu.button("Rematch", Action::Rematch))
        .with_all(can_be_harder.then(|| menu.button("Harder bots", Action::HarderBots)))
        .with(menu.button("Next level", Action::NextLevel))
        .with(menu.button("Watch the replay", Action::WatchLastRound))
        .with(menu.button("Title", Action::ToTitle));

    let champions = players.0.iter().filter(|player| round.is_winner(player)).take(4).map(|player| {
        picture(
            Picture::Figure(sheets::character_index(player.seat, sheets::characters::CHEERING.at(1))),
            64.0,
            96.0,
        )
    });
    let banner = row(10.0)
        .centred()
        .with_all(champions)
        .with(heading(&cast::verdict(&round, &players, "match")).styled(|node| node.max_width = px(600)))
        .with(icon(objects::TROPHY, 64.0));
    let page = panel(10.0)
        .width(1020.0)
        .with(banner)
        .with(row(20.0).styled(|node| node.align_items = AlignItems::Start).with(table).with(buttons));
    layers.show(Layer::Menu, backdrop(0.6).with(page));
}

/// One player's wins and knock-outs, over what became of them in the last round.
fn standing(player: &Player, session: &Session) -> Element {
    let seat = player.seat;
    let victims = (0..NAMES.len()).filter_map(|victim| {
        let times = session.score.knock_outs.iter().filter(|&&pair| pair == (seat, victim)).count();
        (times > 0).then(|| row(0.0).with(portrait(victim, 30.0)).with(text(format!("×{times}"), 14.0)))
    });
    let wins = row(4.0)
        .width(66.0)
        .with(icon(objects::TROPHY, 26.0))
        .with(text(session.score.wins[seat].to_string(), 20.0).tint(GOLD));
    let last_round = cast::fate(player).map_or_else(|| format!("{} survived", NAMES[seat]), |(fate, _)| fate);
    let story = column(0.0).grow().with(row(8.0).with_all(victims)).with(text(last_round, 14.0).tint(MUTED));
    let line = row(8.0).height(54.0).pad(8.0, 0.0).fill(NIGHT).round(10.0);
    line.with(portrait(seat, 44.0))
        .with(text(NAMES[seat], 19.0).tint(COLOURS[seat]).width(76.0))
        .with(wins)
        .with(story)
}
