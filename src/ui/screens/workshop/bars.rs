//! The bar of buttons over the board, and the line under it that says what is wrong with the level.

use super::marks::Routes;
use super::orders::Order;
use super::saving::Save;
use super::{Editor, SCREEN};
use crate::level::Diagnostic;
use crate::ui::base::Frame;
use crate::ui::stage::Staging;
use crate::ui::widgets::palette::{ALARM, GOLD, INK, MUTED, NIGHT, PANEL, PAPER, RAISED};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, each, row, shortened, text, triggers,
};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

/// Their heights.
pub const TOP: f32 = 50.0;
pub const FOOT: f32 = 66.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_bars);
    app.add_systems(
        Update,
        (show_title, show_status, light_chips).in_set(Frame::Draw).run_if(in_state(SCREEN)),
    );
}

/// A button for the mouse. The keyboard has the order's own key, so it takes no focus.
#[derive(Component)]
pub struct Chip(pub Order);

#[derive(Component)]
struct Title;

#[derive(Component)]
struct Status;

pub fn chip(order: Order, frame: Block) -> impl Bundle {
    (
        Chip(order),
        frame.centred().fill(RAISED).edge(INK, 2.0).round(8.0),
        clickable(),
        Hovered::default(),
        triggers(order),
    )
}

pub fn named_chip(order: Order, frame: Block) -> impl Bundle {
    let (name, key) = order.label();
    (
        chip(order, frame.height(42.0).pad(9.0, 0.0)),
        children![text(name, 16.0).unwrapped(), text(key, 11.0).tint(MUTED)],
    )
}

fn spawn_bars(mut commands: Commands) {
    let chips = |orders: &[Order]| {
        each(orders.iter().map(|&order| named_chip(order, column(0.0).styled(|node| node.flex_shrink = 0.0))))
    };
    let contents = Children::spawn((
        chips(&[Order::Menu]),
        Spawn((Title, row(0.0).grow().pad(8.0, 0.0).styled(|node| node.overflow = Overflow::clip()))),
        chips(&[Order::Undo, Order::Redo, Order::Generate, Order::Settings, Order::Test]),
        chips(&[Order::Save(Save::Only), Order::Save(Save::AndPlay)]),
    ));
    let top = row(4.0).at(Vec2::ZERO).height(TOP).pad(6.0, 0.0).fill(PANEL).styled(|node| node.right = px(0));
    commands.spawn((Name::new("Toolbar"), top, DespawnOnExit(SCREEN), Layer::Banner.index(), contents));
    let foot = column(1.0).pad(12.0, 4.0).fill(NIGHT).styled(|node| {
        node.min_height = px(FOOT);
        (node.position_type, node.right, node.bottom, node.overflow) =
            (PositionType::Absolute, px(0), px(0), Overflow::clip());
    });
    let next = (clickable(), triggers(Order::NextFinding));
    commands.spawn((Name::new("Status"), Status, foot, next, DespawnOnExit(SCREEN), Layer::Sidebar.index()));
}

fn show_title(mut commands: Commands, title: Single<Entity, With<Title>>, editor: Res<Editor>) {
    let file = &editor.file;
    let facts = (shortened(&file.draft.level().name, 26), file.has_unsaved_work());
    commands.entity(*title).show(facts, |(name, is_unsaved), parent| {
        parent.spawn(text(format!("{name}{}", if *is_unsaved { " *" } else { "" }), 22.0).tint(GOLD));
    });
}

fn light_chips(
    editor: Res<Editor>,
    mut chips: Query<(&Chip, &Hovered, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (&Chip(order), hovered, mut fill, mut edge) in &mut chips {
        let is_on = match order {
            Order::Use(tool) => tool == editor.tool,
            Order::Take(brush) => brush == editor.brush,
            Order::Mirror => editor.symmetry != crate::rules::generate::Symmetry::None,
            Order::Route => editor.shows_route,
            _ => false,
        };
        fill.set_if_neq(BackgroundColor(RAISED.mix(
            &GOLD,
            if is_on {
                0.35
            } else if hovered.0 {
                0.15
            } else {
                0.0
            },
        )));
        edge.set_if_neq(BorderColor::all(if is_on { GOLD } else { INK }));
    }
}

#[derive(PartialEq)]
struct Facts {
    place: String,
    /// The one on the cursor's tile, or else the first, and how many others there are.
    finding: Option<(Diagnostic, usize)>,
    is_readable: bool,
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
        is_readable: draft.is_readable(),
    };
    commands.entity(status).show(facts, build_status);
}

fn build_status(Facts { place, finding, is_readable }: &Facts, parent: &mut ChildSpawner) {
    let line = |words: &str, size, colour| {
        text(shortened(&words.replace('\n', "; "), 190), size).tint(colour).unwrapped()
    };
    parent.spawn(match is_readable {
        true => line(place, 15.0, MUTED),
        false => {
            line("The file has a mistake that only a text editor can mend. The menu opens one.", 15.0, PAPER)
        }
    });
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
    parent.spawn(line(&format!("{word}: {}{more}", found.problem), 16.0, colour));
    parent.spawn(text(shortened(&found.help.replace('\n', "; "), 300), 14.0));
}
