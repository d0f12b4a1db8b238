//! The lines under the board, which say what is wrong with the level.

use super::bars::FOOT;
use super::marks::Routes;
use super::orders::Order;
use super::{Editor, SCREEN};
use crate::level::Diagnostic;
use crate::ui::base::Frame;
use crate::ui::stage::Staging;
use crate::ui::widgets::palette::{ALARM, GOLD, MUTED, NIGHT, PAPER};
use crate::ui::widgets::{Layer, Layout, Show, clickable, column, shortened, text, triggers};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_status);
    app.add_systems(Update, show_status.in_set(Frame::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component)]
struct Status;

fn spawn_status(mut commands: Commands) {
    let foot = column(1.0).pad(12.0, 4.0).fill(NIGHT).styled(|node| {
        node.min_height = px(FOOT);
        (node.position_type, node.right, node.bottom, node.overflow) =
            (PositionType::Absolute, px(0), px(0), Overflow::clip());
    });
    let next = (clickable(), triggers(Order::NextFinding));
    commands.spawn((Name::new("Status"), Status, foot, next, DespawnOnExit(SCREEN), Layer::Sidebar.index()));
}

#[derive(PartialEq)]
struct Facts {
    place: String,
    /// The one on the cursor's tile, or else the first, and how many others there are.
    finding: Option<(Diagnostic, usize)>,
    /// The line of the file that the finding points at, and its number.
    source: Option<(usize, String)>,
    is_readable: bool,
    instruction: Option<&'static str>,
}

fn show_status(
    mut commands: Commands,
    status: Single<(Entity, &mut Node), With<Status>>,
    (editor, routes, staging): (Res<Editor>, Res<Routes>, Res<Staging>),
) {
    let (status, node) = status.into_inner();
    node.map_unchanged(|node| &mut node.left).set_if_neq(px(staging.margins()[0]));
    let (draft, [width, height]) = (&editor.file.draft, editor.sketch.size());
    let kind = match (draft.is_drawn(), draft.level().seed) {
        (true, _) => "drawn".to_owned(),
        (_, Some(seed)) => format!("the maze of seed {seed}"),
        _ => "a new maze each round".to_owned(),
    };
    let steps = routes.0.iter().map(|(goal, route)| match route {
        Some(route) => format!("{} to {goal}", route.len() - 1),
        None => format!("no way to {goal}"),
    });
    let steps = if routes.0.is_empty() {
        String::new()
    } else {
        format!(".   Steps: {}", Vec::from_iter(steps).join(", "))
    };
    let findings = draft.findings();
    let shown = findings.iter().find(|found| found.tile == Some(editor.cursor)).or(findings.first());
    let facts = Facts {
        place: format!("{}   {width} by {height}, {kind}{steps}", editor.cursor),
        finding: shown.map(|found| (found.clone(), findings.len() - 1)),
        source: shown
            .and_then(|found| draft.line_of(found))
            .map(|(number, line)| (number, shortened(line, 120))),
        is_readable: draft.is_readable(),
        instruction: editor.instruction(),
    };
    commands.entity(status).show(facts, build_status);
}

fn build_status(
    Facts { place, finding, source, is_readable, instruction }: &Facts,
    parent: &mut ChildSpawner,
) {
    let line = |words: &str, size, colour| {
        text(shortened(&words.replace('\n', "; "), 190), size).tint(colour).unwrapped()
    };
    parent.spawn(match is_readable {
        true => line(place, 15.0, MUTED),
        false => {
            line("The file has a mistake that only a text editor can mend. The menu opens one.", 15.0, PAPER)
        }
    });
    if let Some(instruction) = instruction {
        parent.spawn(line(instruction, 16.0, GOLD));
        parent.spawn(line("Esc or the right button when you are done. E opens its settings.", 14.0, PAPER));
        return;
    }
    let Some((found, others)) = finding else {
        parent.spawn(line("No warnings", 16.0, PAPER));
        let hint = format!(
            "Left button or Space paints, right button or Delete erases. {} lists the keys.",
            Order::Keys.label().1
        );
        parent.spawn(line(&hint, 14.0, MUTED));
        return;
    };
    let (word, colour) = if found.is_error { ("Error", ALARM) } else { ("Warning", GOLD) };
    let more = if *others == 0 { String::new() } else { format!("  (and {others} more)") };
    let place = source.as_ref().map_or(String::new(), |(number, _)| format!(" on line {number}"));
    parent.spawn(line(&format!("{word}{place}: {}{more}", found.problem), 16.0, colour));
    // The board cannot show a mistake that has no tile.
    if let Some((number, words)) = source.as_ref().filter(|_| found.is_error && found.tile.is_none()) {
        parent.spawn(line(&format!("{number} | {words}"), 14.0, PAPER).mono());
    }
    parent.spawn(text(shortened(&found.help.replace('\n', "; "), 300), 14.0));
}
