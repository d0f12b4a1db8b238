//! The end of a match: the podium, the awards, who got whom, and what next.

use super::cup::Table;
use super::difficulty::PlayHarder;
use super::next_match::{PlayAnotherCup, PlayNextLevel, ToSetup};
use super::{OpenMatch, Session, Venue};
use crate::ai::BotKind;
use crate::game::Occupant;
use crate::language::tr;
use crate::picture::sheets::{characters, objects};
use crate::rules::{Players, Round, Seat};
use crate::ui::base::Page;
use crate::ui::cast::{self, Prize};
use crate::ui::preferences::Preferences;
use crate::ui::room::{self, KeepLevel};
use crate::ui::screens::title::ToTitle;
use crate::ui::screens::viewer::{self, Watch, Watched};
use crate::ui::widgets::palette::{GOLD, INK, MUTED, NIGHT};
use crate::ui::widgets::{
    Abreast, Arrival, Cancel, Layout, button, column, each, figure, fitted, footnote, icon, opens, page,
    panel, portrait, row, spacer, text, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Results");
/// The width that an award's pictures leave.
const AWARD_WORDS: f32 = 120.0;
/// Each place's height and colour.
const STEPS: [(f32, Color); 3] =
    [(120.0, GOLD), (90.0, Color::srgb_u8(0xc9, 0xd3, 0xe6)), (64.0, Color::srgb_u8(0xd9, 0x8c, 0x4f))];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_observer(restore_board);
}

struct Standing {
    seat: Seat,
    /// Rounds won, in the match or in the cup so far.
    points: u32,
    /// From 0. Equal points share one.
    place: usize,
}

/// The best first.
fn standings(table: &Table) -> Vec<Standing> {
    let points = &table.points[..table.cast.len()];
    let place = |own| points.iter().filter(|&&other| other > own).count();
    let mut standings = Vec::from_iter(points.iter().zip(0..).map(|(&points, seat)| Standing {
        seat,
        points,
        place: place(points),
    }));
    let knock_outs = |seat| table.feats.knock_outs.iter().filter(|&&(by, _)| by == seat).count();
    standings.sort_by_key(|standing| (standing.place, std::cmp::Reverse(knock_outs(standing.seat))));
    standings
}

fn spawn_page(
    mut commands: Commands,
    (session, preferences): (Res<Session>, Res<Preferences>),
    (players, round): (Res<Players>, Res<Round>),
) {
    let table = session.table();
    let (standings, actors) = (standings(&table), &table.cast);
    let leaders = standings.iter().filter(|standing| standing.place == 0);
    let leaders = Vec::from_iter(leaders.map(|leader| actors[leader.seat].name.as_str()));
    let (title, prize) = match session.cup() {
        _ if let Some(next) = session.cup_to_come() => (next.story_so_far(), None),
        Some(_) => (cast::acclaim(&leaders, Prize::Cup), Some(objects::CUP)),
        None => (cast::verdict(&round, &players, actors, Prize::Match), Some(objects::TROPHY)),
    };
    let awards = table.feats.awards().take(4).zip(0..).map(|(award, nth)| {
        let words = children![
            fitted(&award.title, 18.0, AWARD_WORDS).tint(GOLD),
            fitted(&award.reason, 15.0, AWARD_WORDS).tint(MUTED)
        ];
        let contents =
            children![icon(award.picture, 40.0), portrait(&actors[award.seat], 44.0), (column(0.0), words)];
        (
            row(4.0).size(226.0, 56.0).pad(8.0, 0.0).fill(NIGHT).round(10.0),
            Arrival::drop_after(1.0 + 0.15 * nth as f32),
            contents,
        )
    });
    let next_time = session
        .is_on_auto()
        .then(|| footnote(&tr!("battle-next-difficulty", difficulty = preferences.auto_difficulty.label())));
    let is_visiting = session.venue == Venue::Visiting;
    let lines =
        (column(3.0).grow(), Children::spawn(each(standings.iter().map(|standing| line(standing, &table)))));
    let contents = Children::spawn((
        Spawn((
            row(10.0).centred(),
            Children::spawn((
                each(prize.map(|prize| icon(prize, 52.0))),
                Spawn(fitted(&title, 36.0, 890.0).tint(GOLD)),
            )),
        )),
        Spawn((row(24.0), children![podium(&standings, &table), lines])),
        Spawn((row(8.0).centred(), Children::spawn(each(awards)))),
        each(next_time),
        each((!is_visiting).then(|| buttons(&session))),
        each(is_visiting.then(guests_buttons)),
    ));
    commands.spawn((page(PAGE, 0.6), children![(panel(10.0).width(1020.0), contents)]));
}

fn podium(standings: &[Standing], table: &Table) -> impl Bundle + use<> {
    let steps =
        [1, 0, 2].into_iter().filter_map(|nth| Some((nth, standings.get(nth)?))).map(|(nth, standing)| {
            let (actor, (height, colour)) = (&table.cast[standing.seat], STEPS[standing.place]);
            let is_first = standing.place == 0;
            let pose = if is_first { characters::CHEERING.at(1) } else { characters::IDLE_DOWN };
            let crown = is_first.then(|| icon(objects::CROWN, 48.0).at(Vec2::new(34.0, -26.0)));
            let body = figure(actor, pose, 116.0).styled(|node| node.margin.bottom = px(-16));
            let block = column(0.0).size(140.0, height).centred().fill(colour).edge(INK, 4.0).round(10.0);
            let label = children![
                text((standing.place + 1).to_string(), height * 0.42).tint(INK),
                fitted(&actor.name, 19.0, 126.0).tint(INK)
            ];
            let arrival = Arrival::drop_after(0.7 - 0.25 * nth as f32);
            (
                column(0.0).aligned(AlignItems::Center),
                children![(body, arrival, ZIndex(1), Children::spawn(each(crown))), (block, label)],
            )
        });
    (row(4.0).size(430.0, 310.0).centred().aligned(AlignItems::End), Children::spawn(each(steps)))
}

/// One player's rounds won, and the faces of those whom they knocked out.
fn line(&Standing { seat, points, .. }: &Standing, table: &Table) -> impl Bundle + use<> {
    let actors = &table.cast;
    let victims = Vec::from_iter(actors.iter().zip(0..).filter_map(|(victim, theirs)| {
        let times = table.feats.knock_outs.iter().filter(|&&pair| pair == (seat, theirs)).count();
        let count = (times > 1).then(|| text(times.to_string(), 16.0).at(Vec2::new(26.0, 16.0)));
        (times > 0).then(|| (portrait(victim.character, 34.0), Children::spawn(each(count))))
    }));
    let cells = Children::spawn((
        Spawn(portrait(&actors[seat], 40.0)),
        Spawn(fitted(&actors[seat].name, 20.0, 100.0).tint(cast::colour(actors[seat].character)).cell(104.0)),
        Spawn(icon(objects::TROPHY, 28.0)),
        Spawn(text(points.to_string(), 22.0).tint(GOLD).cell(30.0)),
        each((!victims.is_empty()).then(|| icon(objects::BLAST_ICON, 28.0))),
        each(victims),
        Spawn(spacer()),
    ));
    (row(2.0).height(42.0).pad(8.0, 0.0).fill(NIGHT).round(10.0), cells)
}

fn buttons(session: &Session) -> impl Bundle + use<> {
    let is_single = session.cup().is_none();
    let next = match session.cup_to_come() {
        Some(cup) if cup.is_decider() => Some(tr!("battle-play-decider")),
        to_come => (is_single || to_come.is_some()).then(|| tr!("battle-next-level")),
    };
    let shifts = [(tr!("battle-harder-bots"), 1), (tr!("battle-easier-bots"), -1)].into_iter().filter(|&(_, by)| {
        let can_shift = |who: &Occupant| matches!(who, Occupant::Bot(BotKind::Brain(level)) if level.shifted(by) != *level);
        is_single && !session.is_on_auto() && session.lineup.occupants.iter().any(can_shift)
    });
    let rematch = |_: On<Activate>, mut commands: Commands, session: Res<Session>| {
        commands.trigger(OpenMatch(session.request.clone()))
    };
    let buttons = Children::spawn((
        each(is_single.then(|| (button(&tr!("battle-rematch")), observe(rematch)))),
        each(next.as_ref().map(|words| (button(words), triggers(PlayNextLevel)))),
        each(next.is_none().then(|| (button(&tr!("battle-another-cup")), triggers(PlayAnotherCup)))),
        each(shifts.map(|(words, by)| (button(&words), triggers(PlayHarder(by))))),
        each(session.is_shared().then(|| (button(&tr!("battle-to-setup")), Cancel::Back, triggers(ToSetup)))),
        each((!session.is_shared()).then(|| (button(&tr!("battle-to-setup")), triggers(ToSetup)))),
        Spawn((button(&tr!("battle-watch-replay")), observe(watch_last_round))),
        each(
            (!session.is_shared())
                .then(|| (button(&tr!("battle-to-title")), Cancel::Back, triggers(ToTitle))),
        ),
    ));
    (row(8.0).centred(), Abreast, buttons)
}

fn guests_buttons() -> impl Bundle {
    let buttons = children![
        text(tr!("battle-host-chooses"), 20.0).tint(GOLD).pad(12.0, 0.0),
        (button(&tr!("battle-watch-replay")), observe(watch_last_round)),
        (button(&tr!("together-keep-level")), triggers(KeepLevel)),
        (button(&tr!("together-leave-room")), Cancel::Back, opens(room::LEAVING)),
    ];
    (row(8.0).centred(), Abreast, buttons)
}

fn watch_last_round(_: On<Activate>, mut commands: Commands, session: Res<Session>) {
    if let Some((replay, path)) = session.last_round.clone() {
        commands.trigger(Watch(replay, path));
    }
}

fn restore_board(watched: On<Watched>, mut commands: Commands, mut session: If<ResMut<Session>>) {
    if let Some((replay, path)) = &mut session.last_round {
        path.clone_from(&watched.0);
        viewer::show_ending(&mut commands, replay);
    }
}
