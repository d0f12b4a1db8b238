//! The page on which a run is begun, or taken up again.

use super::{ANY_RUN, TakeUp, daily, saved};
use crate::game::random_seed;
use crate::game::run::Run;
use crate::language::tr;
use crate::picture::sheets::quest;
use crate::ui::base::{Folders, Notices, Page};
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
    let warning = (!left.is_empty()).then(|| footnote(&tr!("endless-replaces")));
    let going_on = left.into_iter().map(|run| {
        let words = match run.date.as_ref().and_then(|date| date.parse().ok()) {
            Some(day) => tr!("endless-go-on-daily", date = day_and_month(day), floor = run.depth),
            None => tr!("endless-go-on", floor = run.depth),
        };
        (sized_button(&words, 52.0), triggers(TakeUp(run)))
    });
    let streak = Some(daily::streak(today, &progress)).filter(|&days| days > 0);
    let contents = Children::spawn((
        Spawn(heading(&tr!("endless-title"))),
        Spawn(footnote(&tr!("endless-about"))),
        each(going_on),
        each(warning),
        Spawn((sized_button(&tr!("endless-start"), 52.0), triggers(TakeUp(Run::new(random_seed()))))),
        Spawn(flagged(tr!("endless-your-best", record = record(ANY_RUN, &progress)))),
        Spawn((
            button(&tr!("endless-daily", date = day_and_month(today))),
            triggers(TakeUp(Run::daily(today))),
        )),
        Spawn(flagged(tr!("endless-todays-best", record = record(&today.to_string(), &progress)))),
        each(streak.map(|days| flagged(tr!("endless-streak", days = days)))),
        each(daily::share_line(today, &progress).map(daily::copy_button)),
        Spawn(company_button(464.0)),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).width(520.0), contents)]));
}

fn day_and_month(date: Date) -> String {
    tr!("endless-date", day = date.day(), month = date.month())
}

fn record(run: &str, progress: &Progress) -> String {
    match (progress.deepest(run), progress.best_score(run)) {
        (None, _) => tr!("endless-record-none"),
        (Some(depth), 0) => tr!("endless-record-floor", floor = depth),
        (Some(depth), score) => tr!("endless-record", floor = depth, points = score),
    }
}

fn flagged(words: String) -> impl Bundle {
    (row(6.0).centred(), children![quest_icon(quest::FLAG, 26.0), text(words, 17.0).tint(GOLD)])
}
