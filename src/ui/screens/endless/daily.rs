//! The daily run's streak, and the line that tells others how it went.

use crate::language::tr;
use crate::ui::base::Notices;
use crate::ui::preferences::Progress;
use crate::ui::widgets::button;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use jiff::civil::Date;

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

/// How many days running have had a daily run. A day that is not over yet breaks no streak.
pub fn streak(day: Date, progress: &Progress) -> usize {
    let is_played = |day: &Date| progress.deepest(&day.to_string()).is_some();
    let days = std::iter::successors(Some(day), |day| day.yesterday().ok());
    days.skip(usize::from(!is_played(&day))).take_while(is_played).count()
}

/// The best of that day, if it was played.
pub fn share_line(day: Date, progress: &Progress) -> Option<String> {
    let (depth, score) = (progress.deepest(&day.to_string())?, progress.best_score(&day.to_string()));
    let date = day.to_string();
    Some(match streak(day, progress) {
        ..2 => tr!("endless-share", date = date, floor = depth, points = score),
        days => tr!("endless-share-streak", date = date, floor = depth, points = score, days = days),
    })
}

pub fn copy_button(line: String) -> impl Bundle {
    let copy = move |_: On<Activate>, mut clipboard: If<ResMut<Clipboard>>, mut notices: ResMut<Notices>| {
        match clipboard.set_text(&line) {
            Ok(()) => notices.tell(tr!("endless-copied", line = line.as_str())),
            Err(error) => notices.warn(tr!("endless-not-copied", error = error.to_string())),
        }
    };
    (button(&tr!("endless-copy")), observe(copy))
}

#[test]
fn a_streak_runs_over_a_new_year_and_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for day in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        progress.keep_best(&Progress::of_run(day, 5, 1200));
    }
    let january = |day| jiff::civil::date(2027, 1, day);
    assert_eq!([1, 2, 3].map(|day| streak(january(day), &progress)), [3, 3, 0]);
    let line = "Blastmaze daily 2027-01-01: floor 5, 1200 points, 3 days running";
    assert_eq!([1, 2].map(|day| share_line(january(day), &progress)), [Some(line.to_owned()), None]);
}
