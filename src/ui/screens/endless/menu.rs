//! The page on which a run is begun, or taken up again.

use super::{ANY_RUN, TakeUp, daily, saved};
use crate::game::random_seed;
use crate::game::run::Run;
use crate::picture::sheets::quest;
use crate::ui::base::{Folders, Notices, Page};
use crate::ui::cast::counted;
use crate::ui::preferences::Progress;
use crate::ui::screens::quest::company_button;
use crate::ui::widgets::palette::GOLD;
use crate::ui::widgets::{
    Layout, back_button, button, each, footnote, heading, page, panel, quest_icon, row, sized_button, text,
    triggers,
};
use bevy::prelude::*;
use jiff::civil::Date;

pub const PAGE: Page = Page("Endless");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(
    mut commands: Commands,
    progress: Res<Progress>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) {
    let (today, left) = (daily::today(), saved::load(&folders, &mut notices));
    let warning =
        (!left.is_empty()).then(|| footnote("A new run takes the place of a saved one of its kind."));
    let going_on = left.into_iter().map(|run| {
        let day = run.date.as_ref().and_then(|date| date.parse::<Date>().ok());
        let which = day.map_or("your run".to_owned(), |day| day.strftime("%-d %B").to_string());
        (sized_button(&format!("Go on with {which}: floor {}", run.depth), 52.0), triggers(TakeUp(run)))
    });
    let record = |whose: &str, run: &str| {
        flagged(progress.deepest(run).map_or(format!("{whose}: none yet"), |depth| {
            match progress.best_score(run) {
                0 => format!("{whose}: floor {depth}"),
                score => format!("{whose}: floor {depth}, {score} points"),
            }
        }))
    };
    let streak = Some(daily::streak(today, &progress)).filter(|&days| days > 0);
    let contents = Children::spawn((
        Spawn(heading("Endless")),
        Spawn(footnote(
            "Go down as far as you can. Choose an upgrade after each floor, and meet a boss on every fourth.",
        )),
        each(going_on),
        each(warning),
        Spawn((sized_button("Start a run", 52.0), triggers(TakeUp(Run::new(random_seed()))))),
        Spawn(record("Your best", ANY_RUN)),
        Spawn((
            button(&format!("Daily run: {}", today.strftime("%-d %B"))),
            triggers(TakeUp(Run::daily(today))),
        )),
        Spawn(record("Today's best", &today.to_string())),
        each(streak.map(|days| flagged(format!("Streak: {}", counted(days, "day"))))),
        each(daily::share_line(today, &progress).map(daily::copy_button)),
        Spawn(company_button(464.0)),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).width(520.0), contents)]));
}

fn flagged(words: String) -> impl Bundle {
    (row(6.0).centred(), children![quest_icon(quest::FLAG, 26.0), text(words, 17.0).tint(GOLD)])
}
