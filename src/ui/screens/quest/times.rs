//! A finishing time, and the times that win medals.

use crate::language::tr;
use crate::level::{Level, Medal};
use crate::rules::Ticks;
use crate::ui::widgets::palette::GOLD;
use crate::ui::widgets::{column, each, medal, minutes, row, stopwatch, text};
use bevy::prelude::*;

/// The time and its medal, with a remark under them.
pub fn finish(level: &Level, ticks: Ticks, remark: &str) -> impl Bundle + use<> {
    let won = level.medal_for(ticks);
    let result = won.map_or_else(|| tr!("quest-finished"), |medal| medal.label());
    let time = format!("{result}  {}", stopwatch(ticks));
    let lines = children![text(time, 34.0), text(remark, 18.0).tint(GOLD), medal_times(level.medal_times())];
    (row(18.0).centred(), children![medal(won, 112.0), (column(2.0).aligned(AlignItems::Start), lines)])
}

pub fn medal_times(times: impl Iterator<Item = (Medal, Ticks)>) -> impl Bundle + 'static {
    let times =
        times.map(|(kind, ticks)| (row(2.0), children![medal(Some(kind), 32.0), text(minutes(ticks), 16.0)]));
    (row(10.0).centred(), Children::spawn(each(times)))
}
