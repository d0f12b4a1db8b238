//! The lines under the board, which say what is wrong with the level.

use super::bars::FOOT;
use super::marks::{Destination, Routes};
use super::orders::Order;
use super::{Editor, SCREEN};
use crate::language::{series, tr};
use crate::level::Diagnostic;
use crate::rules::Tile;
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
    // Over the bot test's card, whose foot it reaches when it wraps.
    commands.spawn((Name::new("Status"), Status, foot, next, DespawnOnExit(SCREEN), Layer::Banner.index()));
}

#[derive(PartialEq)]
struct Facts {
    place: String,
    /// The one on the cursor's tile, or else the first, and how many others there are.
    finding: Option<(Diagnostic, usize)>,
    /// The line of the file that the finding points at, and its number.
    source: Option<(usize, String)>,
    is_readable: bool,
    instruction: Option<String>,
}

fn about_route(destination: Destination, route: Option<&[Tile]>) -> String {
    match (destination, route.map(|route| route.len() - 1)) {
        (Destination::Exit, Some(steps)) => tr!("editor-steps-to-exit", steps = steps),
        (Destination::Exit, None) => tr!("editor-no-way-to-exit"),
        (Destination::Spawn(spawn), Some(steps)) => {
            tr!("editor-steps-to-spawn", steps = steps, spawn = spawn)
        }
        (Destination::Spawn(spawn), None) => tr!("editor-no-way-to-spawn", spawn = spawn),
    }
}

fn about_map(editor: &Editor, routes: &Routes) -> String {
    let (draft, [width, height]) = (&editor.file.draft, editor.sketch.size());
    let map = match (draft.is_drawn(), draft.level().seed) {
        (true, _) => tr!("editor-map-drawn", width = width, height = height),
        (_, Some(seed)) => tr!("editor-map-seeded", width = width, height = height, seed = seed.to_string()),
        _ => tr!("editor-map-random", width = width, height = height),
    };
    let routes = Vec::from_iter(routes.0.iter().map(|(end, route)| about_route(*end, route.as_deref())));
    if routes.is_empty() { map } else { tr!("editor-map-with-steps", map = map, routes = series(&routes)) }
}

fn headline(found: &Diagnostic, line: Option<usize>, others: usize) -> String {
    let problem = found.problem.as_str();
    let first = match (found.is_error, line) {
        (true, Some(line)) => tr!("editor-error-on-line", line = line, problem = problem),
        (true, None) => tr!("editor-error", problem = problem),
        (false, Some(line)) => tr!("editor-warning-on-line", line = line, problem = problem),
        (false, None) => tr!("editor-warning", problem = problem),
    };
    if others == 0 { first } else { tr!("editor-and-more", first = first, count = others) }
}

fn show_status(
    mut commands: Commands,
    status: Single<(Entity, &mut Node), With<Status>>,
    (editor, routes, staging): (Res<Editor>, Res<Routes>, Res<Staging>),
) {
    let (status, node) = status.into_inner();
    node.map_unchanged(|node| &mut node.left).set_if_neq(px(staging.margins()[0]));
    let draft = &editor.file.draft;
    let findings = draft.findings();
    let shown = findings.iter().find(|found| found.tile == Some(editor.cursor)).or(findings.first());
    let facts = Facts {
        place: format!("{}   {}", editor.cursor, about_map(&editor, &routes)),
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
    let line =
        |words: &str, size, colour| text(shortened(&words.replace('\n', "; "), 190), size).tint(colour);
    parent.spawn(match is_readable {
        true => text(place, 15.0).tint(MUTED),
        false => text(tr!("editor-unreadable-advice"), 15.0).tint(PAPER),
    });
    if let Some(instruction) = instruction {
        parent.spawn(line(instruction, 16.0, GOLD));
        parent.spawn(line(&tr!("editor-picking-advice"), 14.0, PAPER));
        return;
    }
    let Some((found, others)) = finding else {
        parent.spawn(line(&tr!("editor-no-warnings"), 16.0, PAPER));
        let hint = tr!("editor-painting-advice", key = Order::Keys.label().1);
        parent.spawn(line(&hint, 14.0, MUTED));
        return;
    };
    let (number, colour) =
        (source.as_ref().map(|&(number, _)| number), if found.is_error { ALARM } else { GOLD });
    parent.spawn(line(&headline(found, number, *others), 16.0, colour));
    // The board cannot show a mistake that has no tile.
    if let Some((number, words)) = source.as_ref().filter(|_| found.is_error && found.tile.is_none()) {
        parent.spawn(line(&format!("{number} | {words}"), 14.0, PAPER).mono());
    }
    parent.spawn(text(shortened(&found.help.replace('\n', "; "), 300), 14.0));
}
