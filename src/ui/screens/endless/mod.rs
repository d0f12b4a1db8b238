//! Endless runs: one maze after another, until you are hit.

use super::battle::{LeaveMatch, OpenMatch, Quest, QuestDecided, Request, Seating, Session};
use super::quest::{Company, Ways, company_button, undoing};
use super::title;
use crate::game::{Twist, random_seed};
use crate::level::endless::{daily_seed, first_floor};
use crate::picture::sheets::quest;
use crate::rules::{Kit, Players, Round};
use crate::ui::base::{Folders, Notices, Page};
use crate::ui::preferences::Progress;
use crate::ui::widgets::palette::GOLD;
use crate::ui::widgets::{
    Abreast, Cancel, Layout, back_button, button, each, footnote, heading, page, panel, quest_icon, row,
    sized_button, text, triggers, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::civil::Date;

const PAGE: Page = Page("Endless");
const LANDING: Page = Page("Landing");
/// The record that every run counts towards.
const ANY_RUN: &str = "deepest";

pub fn plugin(app: &mut App) {
    title::offer(app, 30, "Endless", PAGE);
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(OnEnter(LANDING), spawn_landing);
    app.add_observer(start_run).add_observer(descend).add_observer(take_stock);
}

/// With a date it is that day's run.
#[derive(Event, Clone)]
struct StartRun(Option<Date>);

#[derive(Event, Clone)]
struct Descend;

#[derive(Resource)]
struct Descent {
    date: Option<Date>,
    seed: u64,
    /// The floor that is being played, or is next.
    depth: u32,
    kits: Vec<Kit>,
    /// Before this run.
    deepest: u32,
    /// How the last floor went: why it was lost, or the way out of it.
    outcome: Result<Option<Ways>, String>,
}

fn spawn_page(mut commands: Commands, progress: Res<Progress>) {
    let today = jiff::Zoned::now().date();
    let record = |whose: &str, run: &str| {
        let words = progress
            .deepest(run)
            .map_or(format!("{whose}: none yet"), |depth| format!("{whose}: floor {depth}"));
        (row(6.0).centred(), children![quest_icon(quest::FLAG, 26.0), text(words, 17.0).tint(GOLD)])
    };
    let contents = children![
        heading("Endless"),
        footnote(
            "Find the way down. Each floor is harder, your kit comes with you, and one hit ends the run."
        ),
        (sized_button("Start a run", 62.0), triggers(StartRun(None))),
        record("Your deepest", ANY_RUN),
        (button(&format!("Daily run: {}", today.strftime("%-d %B"))), triggers(StartRun(Some(today)))),
        record("Today's deepest", &today.to_string()),
        company_button(404.0),
        back_button(46.0),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0).width(460.0), contents)]));
}

fn start_run(start: On<StartRun>, mut commands: Commands, progress: Res<Progress>) {
    let (date, deepest) = (start.0, progress.deepest(ANY_RUN).unwrap_or(0));
    let seed = date.map_or_else(random_seed, daily_seed);
    commands.insert_resource(Descent { date, seed, depth: 1, kits: Vec::new(), deepest, outcome: Ok(None) });
    commands.trigger(Descend);
}

fn descend(_: On<Descend>, mut commands: Commands, run: Res<Descent>, company: Company) {
    let devices = company.devices();
    let twist = Twist::Floor { depth: run.depth, seed: run.seed, kits: run.kits.clone() };
    let seating = Seating::Quest(Quest { devices, twist, ending: LANDING, home: PAGE });
    commands.trigger(OpenMatch(Request { source: first_floor(), seed: None, seating, waits: true }));
}

fn take_stock(
    decided: On<QuestDecided>,
    (session, round, players): (Res<Session>, Res<Round>, Res<Players>),
    run: If<ResMut<Descent>>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
) {
    if decided.ending != LANDING {
        return;
    }
    let (If(mut run), people) = (run, session.devices.len());
    run.outcome = if decided.is_won {
        run.depth += 1;
        run.kits = players.0[..people].iter().map(|player| player.kit).collect();
        Ok(session.last_round.as_ref().and_then(|(replay, _)| Ways::of(replay)))
    } else {
        Err(undoing(&session, &round, &players))
    };
    for name in [ANY_RUN.to_owned()].into_iter().chain(run.date.map(|date| date.to_string())) {
        progress.add(&Progress::of_floor(&name, run.depth), &folders, &mut notices);
    }
}

fn spawn_landing(mut commands: Commands, run: Res<Descent>) {
    let record = if run.depth > run.deepest {
        "Your deepest yet!".to_owned()
    } else {
        format!("Your deepest is floor {}", run.deepest)
    };
    let (title, remark, onward, ways) = match &run.outcome {
        Ok(ways) => (
            format!("Floor {} cleared", run.depth - 1),
            None,
            format!("Down to floor {}", run.depth),
            ways.as_ref(),
        ),
        Err(undoing) => {
            (format!("The run ends on floor {}", run.depth), Some(undoing), "Try again".to_owned(), None)
        }
    };
    let go_on = |_: On<Activate>, mut commands: Commands, run: Res<Descent>| match run.outcome {
        Ok(_) => commands.trigger(Descend),
        Err(_) => commands.trigger(StartRun(run.date)),
    };
    let buttons = children![
        wide(260.0, (button(&onward), observe(go_on))),
        wide(200.0, (button("Leave"), Cancel::Back, triggers(LeaveMatch))),
    ];
    let contents = Children::spawn((
        Spawn(heading(&title)),
        each(remark.map(|remark| text(remark, 19.0).centred())),
        Spawn(footnote(&record)),
        each(ways.map(Ways::side_by_side)),
        Spawn((row(10.0).centred(), Abreast, buttons)),
    ));
    commands.spawn((page(LANDING, 0.6), children![(panel(10.0), contents)]));
}
