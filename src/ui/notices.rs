//! Messages over whatever is on screen: passing notices, and a level's errors until they are mended.

use super::element::{ALARM, Element, GOLD, INK, NIGHT, column, shortened, text};
use super::hud::SIDEBAR;
use super::layers::{Layer, Layers};
use super::menu::Menus;
use super::session::{Phase, Session};
use super::{Frame, Screen};
use crate::files::{self, stored::Trouble};
use crate::level::Report;
use bevy::prelude::*;

const SHOWN_FOR: f32 = 6.0;
const MOST_NOTICES: usize = 3;
const LINES_ALONE: usize = 26;
const LINES_OVER_A_ROUND: usize = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, show_notices.after(Frame::Draw).before(Frame::Paint));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Each with the seconds it has left.
    passing: Vec<(String, f32)>,
    pub level_problem: Option<Report>,
}

impl Notices {
    pub fn tell(&mut self, notice: impl Into<String>) {
        self.passing.push((notice.into(), SHOWN_FOR));
        self.passing.drain(..self.passing.len().saturating_sub(MOST_NOTICES));
    }

    /// For what went wrong, which belongs on stderr too.
    pub fn warn(&mut self, notice: String) {
        files::note(format_args!("warning: {notice}"));
        self.tell(notice);
    }

    /// Tells of any trouble in saving the user's `kind` of file. Returns whether it was saved.
    pub fn report_save(&mut self, kind: &str, outcome: Result<Option<Trouble>, Trouble>) -> bool {
        if let Ok(Some(trouble)) | Err(trouble) = &outcome {
            self.warn(format!("Your {kind} file {trouble}"));
        }
        outcome.is_ok()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

fn show_notices(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    menus: Res<Menus>,
    mut notices: ResMut<Notices>,
    mut layers: ResMut<Layers>,
) {
    // The user may still be in their editor, so the last second waits with the round.
    let phase = session.map(|session| session.phase);
    let least = if phase == Some(Phase::Waiting) { 1.0 } else { 0.0 };
    notices.passing.retain_mut(|(_, left)| {
        *left = (*left - time.delta_secs()).max(least);
        *left > 0.0
    });
    let passing = notices.passing.iter().map(|(notice, _)| {
        column(0.0)
            .pad(14.0, 5.0)
            .fill(GOLD)
            .edge(INK, 3.0)
            .round(12.0)
            .with(text(shortened(notice, 480), 17.0).tint(INK).centred())
    });
    let left = if *screen.get() == Screen::Title { 0.0 } else { SIDEBAR };
    let stack =
        column(6.0).covering(left).pad(16.0, 6.0).styled(|node| node.align_items = AlignItems::Center);
    let most_lines =
        if phase == Some(Phase::NoLevel) && menus.top().is_none() { LINES_ALONE } else { LINES_OVER_A_ROUND };
    let problem = notices.level_problem.as_ref().map(|report| problem(report, most_lines));
    layers.show(Layer::Notices, stack.with_all(passing).with_all(problem));
}

fn problem(report: &Report, most_lines: usize) -> Element {
    let mut lines: Vec<String> = Vec::new();
    for (shown, message) in report.messages.iter().enumerate() {
        let telling = message.lines().filter(|line| line.trim() != "|");
        if shown > 0 && lines.len() + telling.clone().count() > most_lines {
            lines.push(format!("… and {} more", report.messages.len() - shown));
            break;
        }
        lines.extend(telling.map(|line| shortened(line, 300)));
    }
    let frame = column(8.0)
        .pad(16.0, 12.0)
        .fill(NIGHT.with_alpha(0.97))
        .edge(ALARM, 3.0)
        .round(12.0)
        .styled(|node| node.max_width = percent(100));
    frame
        .with(text("The level file has a mistake. Mend it and save.", 18.0).tint(ALARM))
        .with(text(lines.join("\n"), 15.0).mono())
}
