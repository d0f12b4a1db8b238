//! The end of a match: who won, who got whom, and what next.

use super::Session;
use super::next_match::{PlayHarder, PlayNextLevel};

use crate::ai::BotKind;
use crate::game::Occupant;
use crate::level::Difficulty;
use crate::picture::sheets::{characters, objects};
use crate::rules::{Player, Players, Round, SECOND};
use crate::ui::base::Page;
use crate::ui::cast::{self, COLOURS, NAMES};
use crate::ui::screens::title::ToTitle;
use crate::ui::screens::viewer::{self, Watch, Watched};
use crate::ui::stage::Stage;
use crate::ui::widgets::palette::{GOLD, MUTED, NIGHT};
use crate::ui::widgets::{
    Cancel, Layout, button, column, each, figure, heading, icon, page, panel, portrait, row, text, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Results");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_observer(restore_board);
}

fn spawn_page(mut commands: Commands, session: Res<Session>, players: Res<Players>, round: Res<Round>) {
    let champions = players.0.iter().filter(|player| round.is_winner(player)).take(4);
    let banner = Children::spawn((
        each(champions.map(|player| figure(player.seat, characters::CHEERING.at(1), 64.0))),
        Spawn(heading(&cast::verdict(&round, &players, "match")).styled(|node| node.max_width = px(600))),
        Spawn(icon(objects::TROPHY, 64.0)),
    ));
    let contents = children![
        (row(10.0).centred(), banner),
        (row(20.0).aligned(AlignItems::Start), children![table(&session, &players), buttons(&session)]),
    ];
    commands.spawn((page(PAGE, 0.6), children![(panel(10.0).width(1020.0), contents)]));
}

fn buttons(session: &Session) -> impl Bundle + use<> {
    let can_be_harder = session.lineup.occupants.iter().any(
        |occupant| matches!(occupant, Occupant::Bot(BotKind::Brain(level)) if *level < Difficulty::Expert),
    );
    let buttons = Children::spawn((
        Spawn((button("Rematch"), triggers(super::PlayAgain))),
        each(can_be_harder.then(|| (button("Harder bots"), triggers(PlayHarder)))),
        Spawn((button("Next level"), triggers(PlayNextLevel))),
        Spawn((button("Watch the replay"), observe(watch_last_round))),
        Spawn((button("Title"), Cancel::Back, triggers(ToTitle))),
    ));
    (column(8.0).width(250.0), buttons)
}

fn watch_last_round(_: On<Activate>, mut commands: Commands, session: Res<Session>) {
    if let Some((replay, path)) = session.last_round.clone() {
        commands.trigger(Watch(replay, path));
    }
}

fn restore_board(watched: On<Watched>, mut commands: Commands, mut session: If<ResMut<Session>>) {
    if let Some((replay, path)) = &mut session.last_round {
        path.clone_from(&watched.0);
        viewer::show(&mut commands, replay, replay.ticks());
        commands.run_system_cached(|mut stage: ResMut<Stage>| stage.afterglow = 10 * SECOND);
    }
}

fn table(session: &Session, players: &Players) -> impl Bundle + use<> {
    let mut ranked: Vec<&Player> = players.0.iter().collect();
    ranked.sort_by_key(|player| std::cmp::Reverse(session.score.wins[player.seat]));
    let titles = children![
        text("", 14.0).cell(128.0),
        text("Wins", 14.0).tint(MUTED).cell(66.0),
        text("Knock-outs, and how the last round ended", 14.0).tint(MUTED),
    ];
    let standings = each(ranked.iter().map(|player| standing(player, session)));
    (column(4.0).grow(), Children::spawn((Spawn((row(8.0).pad(8.0, 0.0), titles)), standings)))
}

/// One player's wins and knock-outs, over what became of them in the last round.
fn standing(player: &Player, session: &Session) -> impl Bundle + use<> {
    let seat = player.seat;
    let victims = (0..NAMES.len()).filter_map(|victim| {
        let times = session.score.knock_outs.iter().filter(|&&pair| pair == (seat, victim)).count();
        (times > 0).then(|| (row(0.0), children![portrait(victim, 30.0), text(format!("×{times}"), 14.0)]))
    });
    let wins =
        children![icon(objects::TROPHY, 26.0), text(session.score.wins[seat].to_string(), 20.0).tint(GOLD)];
    let last_round = cast::fate(player).map_or_else(|| format!("{} survived", NAMES[seat]), |(fate, _)| fate);
    let story = children![(row(8.0), Children::spawn(each(victims))), text(last_round, 14.0).tint(MUTED)];
    let cells = children![
        portrait(seat, 44.0),
        text(NAMES[seat], 19.0).tint(COLOURS[seat]).cell(76.0),
        (row(4.0).width(66.0), wins),
        (column(0.0).grow(), story),
    ];
    (row(8.0).height(54.0).pad(8.0, 0.0).fill(NIGHT).round(10.0), cells)
}
