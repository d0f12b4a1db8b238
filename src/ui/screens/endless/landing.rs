//! After a floor: its points, and then either a choice of upgrades or the end of the run.

use super::{Descend, Descent, TakeUp, daily, menu};
use crate::game::random_seed;
use crate::game::run::{GEM_POINTS, Points, Run};
use crate::language::tr;
use crate::level::endless::has_boss;
use crate::picture::sheets;
use crate::rules::Item;
use crate::ui::base::Page;
use crate::ui::preferences::Progress;
use crate::ui::screens::title::ToPage;
use crate::ui::widgets::palette::{ALARM, GOLD};
use crate::ui::widgets::{
    Abreast, Cancel, Entry, Layout, button, column, each, entry, fitted, footnote, heading, icon, label,
    page, panel, row, text, triggers, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Landing");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, descent: Res<Descent>, progress: Res<Progress>) {
    let mut root = commands.spawn(page(PAGE, 0.6));
    match &descent.cause_of_end {
        None => root.with_child((panel(12.0), upgrades(&descent))),
        Some(cause) => root.with_child((panel(12.0), end_of_run(&descent, cause, &progress))),
    };
}

fn upgrades(Descent { run, points, .. }: &Descent) -> impl Bundle + use<> {
    let choose = if has_boss(run.depth) {
        text(tr!("endless-choose-before-boss"), 20.0).tint(ALARM)
    } else {
        text(tr!("endless-choose"), 20.0)
    };
    let cleared = run.depth - 1;
    let cards = Children::spawn(each(run.offers.iter().copied().map(card)));
    children![
        heading(&tr!("endless-cleared", floor = cleared)),
        score(run, *points),
        choose.centred(),
        (row(12.0).centred().aligned(AlignItems::Stretch), Abreast, cards),
        (row(0.0).centred(), children![wide(260.0, leave_button(&tr!("endless-save-and-leave")))]),
    ]
}

fn card(upgrade: Item) -> impl Bundle {
    let help = match upgrade {
        Item::Gem => tr!("endless-gem-help", points = GEM_POINTS),
        _ => upgrade.help(),
    };
    let parts = children![
        icon(sheets::item(upgrade), 84.0),
        label(fitted(&upgrade.label(), 26.0, 190.0)),
        label(text(help, 16.0).centred().width(190.0)),
    ];
    let choose = move |_: On<Activate>, mut commands: Commands, mut descent: ResMut<Descent>| {
        descent.run.choose(upgrade);
        commands.trigger(Descend);
    };
    let block = entry(0.0).width(224.0).pad(13.0, 14.0).styled(|node| {
        (node.flex_direction, node.height, node.min_height) = (FlexDirection::Column, Val::Auto, px(210));
    });
    (Entry, Button, block, observe(choose), parts)
}

fn end_of_run(descent: &Descent, cause: &str, progress: &Progress) -> impl Bundle + use<> {
    let &Descent { ref run, score_to_beat, .. } = descent;
    let day = run.date.as_ref().and_then(|date| date.parse().ok());
    let record = if run.score < score_to_beat {
        Some(tr!("endless-score-to-beat", points = score_to_beat))
    } else {
        (run.depth > 1).then(|| tr!("endless-best-score"))
    };
    let line = day.and_then(|day| daily::share_line(day, progress));
    let again = if day.is_some() { Run::daily(daily::today()) } else { Run::new(random_seed()) };
    let buttons = Children::spawn((
        Spawn(wide(200.0, (button(&tr!("quest-try-again")), triggers(TakeUp(again))))),
        each(line.clone().map(|line| wide(230.0, daily::copy_button(line)))),
        Spawn(wide(160.0, leave_button(&tr!("endless-leave")))),
    ));
    Children::spawn((
        Spawn(heading(&tr!("endless-run-ends", floor = run.depth))),
        Spawn(text(cause, 19.0).centred()),
        Spawn(score(run, None)),
        each(record.map(|record| text(record, 19.0).tint(GOLD).centred())),
        each(line.as_deref().map(footnote)),
        Spawn((row(10.0).centred(), Abreast, buttons)),
    ))
}

/// The run's score, and what the last floor added to it.
fn score(run: &Run, points: Option<Points>) -> impl Bundle + use<> {
    let Points { floor, monsters, gems, speed } = points.unwrap_or_default();
    let gains = [
        (floor, tr!("endless-gain-floor", points = floor)),
        (monsters, tr!("endless-gain-monsters", points = monsters)),
        (gems, tr!("endless-gain-gem", points = gems)),
        (speed, tr!("endless-gain-speed", points = speed)),
    ];
    let gains = gains.iter().filter(|gain| gain.0 > 0).map(|(_, words)| footnote(words));
    let total = text(tr!("endless-score", points = run.score), 40.0);
    let parts = children![total, (row(18.0), Children::spawn(each(gains)))];
    (column(0.0).centred(), parts)
}

/// It may be pressed with no match on, when a run has just been taken up.
fn leave_button(words: &str) -> impl Bundle + use<> {
    let leave = |_: On<Activate>, mut commands: Commands| {
        commands.trigger(ToPage(menu::PAGE));
    };
    (button(words), Cancel::Back, observe(leave))
}
