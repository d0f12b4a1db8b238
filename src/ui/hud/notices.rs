//! Showing notices over whatever is on screen.

use crate::language::tr;
use crate::level::Report;
use crate::ui::base::{Frame, Notices, NoticesInCorner, Page};
use crate::ui::stage::{Moment, Role, SIDEBAR, Staging};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, NIGHT};
use crate::ui::widgets::{Layer, Layout, Show, column, each, overlay, shortened, text};
use bevy::prelude::*;

const LINES_ALONE: usize = 26;
const LINES_OVER_A_ROUND: usize = 6;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Notices"), NoticeBoard, overlay(0.0), Layer::Notices.index()));
    app.add_systems(Update, show_notices.in_set(Frame::Finish));
}

#[derive(Component)]
struct NoticeBoard;

#[derive(PartialEq)]
struct Facts {
    passing: Vec<String>,
    /// Advice, and the messages.
    problem: Option<(String, String)>,
    margins: [f32; 3],
    /// In play that is the sidebar's foot, which is off the lanes.
    is_in_corner: bool,
}

fn show_notices(
    mut commands: Commands,
    board: Single<Entity, With<NoticeBoard>>,
    (time, staging, page): (Res<Time<Real>>, Res<Staging>, Res<State<Page>>),
    mut notices: ResMut<Notices>,
    free_corners: Query<(), With<NoticesInCorner>>,
) {
    // The user may still be in their editor, so the last second waits with the round.
    let least = if staging.moment == Moment::Preview { 1.0 } else { 0.0 };
    notices.passing.retain_mut(|(_, left)| {
        *left = (*left - time.delta_secs()).max(least);
        *left > 0.0
    });
    let is_alone = staging.moment == Moment::Blank && *page == Page::NONE;
    let most_lines = if is_alone { LINES_ALONE } else { LINES_OVER_A_ROUND };
    let is_in_play = staging.role == Role::Live
        && *page == Page::NONE
        && !matches!(staging.moment, Moment::Blank | Moment::Preview);
    let facts = Facts {
        passing: notices.passing.iter().map(|(notice, _)| shortened(notice, 480)).collect(),
        problem: problem(&notices).map(|(advice, report)| (advice, excerpt(report, most_lines))),
        margins: staging.margins(),
        is_in_corner: is_in_play || !free_corners.is_empty(),
    };
    commands.entity(*board).show(facts, build);
}

fn problem(notices: &Notices) -> Option<(String, &Report)> {
    let of_level = notices.level_problem.as_ref().map(|report| (tr!("notice-level-mistake"), report));
    of_level
        .or_else(|| notices.language_problem.as_ref().map(|report| (tr!("notice-language-mistake"), report)))
}

fn build(facts: &Facts, parent: &mut ChildSpawner) {
    let [left, top, right] = facts.margins;
    let stack = overlay(left).pad(16.0, 6.0).aligned(AlignItems::Center);
    let stack = stack.styled(|node| (node.row_gap, node.top, node.right) = (px(6), px(top), px(right)));
    let cards = |size: f32| {
        Children::spawn(each(facts.passing.iter().map(|notice| {
            let frame = column(0.0).pad(size * 0.6, 5.0).fill(GOLD).edge(INK, 3.0).round(12.0);
            (frame, children![text(notice, size).tint(INK).centred()])
        })))
    };
    let mut stack = if facts.is_in_corner {
        let corner = column(4.0).width(SIDEBAR).pad(8.0, 6.0);
        parent.spawn((
            corner.styled(|node| (node.height, node.justify_content) = (percent(100), JustifyContent::End)),
            cards(15.0),
        ));
        parent.spawn(stack)
    } else {
        parent.spawn((stack, cards(18.0)))
    };
    if let Some((advice, problem)) = &facts.problem {
        let frame = column(8.0).pad(16.0, 12.0).fill(NIGHT.with_alpha(0.97)).edge(ALARM, 3.0).round(12.0);
        let advice = text(advice, 18.0).tint(ALARM);
        stack.with_child((
            frame.styled(|node| node.max_width = percent(100)),
            children![advice, text(problem, 15.0).mono()],
        ));
    }
}

fn excerpt(report: &Report, most_lines: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (shown, message) in report.messages.iter().enumerate() {
        let telling = message.lines().filter(|line| line.trim() != "|");
        if shown > 0 && lines.len() + telling.clone().count() > most_lines {
            let count = report.messages.len() - shown;
            lines.push(tr!("notice-more-mistakes", count = count));
            break;
        }
        lines.extend(telling.map(|line| shortened(line, 300)));
    }
    lines.join("\n")
}
