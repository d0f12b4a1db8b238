//! A page that moves any of the map's edges. The board shows the result before it is taken.

use super::orders::Order;
use super::{Editor, settings};
use crate::language::tr;
use crate::level::editing::{Action, Growth};
use crate::rules::Dir;
use crate::ui::base::{Frame, Page};
use crate::ui::widgets::palette::{ALARM, GOLD, MUTED, PAPER};
use crate::ui::widgets::{
    Cancel, Layout, Pages, Show, Step, Value, button, choice, column, each, go_back, heading, page, text,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Resize");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(OnExit(PAGE), drop_preview);
    app.add_systems(Update, show_outcome.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Component)]
struct Edge(Dir);

#[derive(Component)]
struct Outcome;

fn spawn_page(mut commands: Commands) {
    let edges = [
        (tr!("editor-edge-top"), Dir::Up),
        (tr!("editor-edge-bottom"), Dir::Down),
        (tr!("editor-edge-left"), Dir::Left),
        (tr!("editor-edge-right"), Dir::Right),
    ];
    let contents = Children::spawn((
        Spawn(heading(&tr!("editor-resize-heading"))),
        Spawn(text(tr!("editor-resize-help"), 16.0).tint(MUTED).centred()),
        each(edges.map(|(name, edge)| (choice(&name), Edge(edge), observe(move_edge)))),
        Spawn((Outcome, column(4.0).height(130.0))),
        Spawn((button(&tr!("editor-resize")), observe(confirm))),
        Spawn((button(&tr!("editor-cancel")), Cancel::Back, observe(go_back))),
    ));
    commands.spawn((page(PAGE, 0.0), children![(settings::side_panel(8.0), contents)]));
}

fn growth(editor: &Editor) -> Growth {
    match editor.stroke.as_ref().map(|stroke| &stroke.action) {
        Some(&Action::Resize(growth)) => growth,
        _ => Growth::default(),
    }
}

fn move_edge(step: On<Step>, edges: Query<&Edge>, mut editor: ResMut<Editor>) -> Result {
    let (&Edge(edge), so_far) = (edges.get(step.entity)?, growth(&editor));
    editor.cancel_stroke();
    let growth = so_far.and(edge, step.by as i16, editor.sketch.size());
    editor.begin_stroke(Action::Resize(growth));
    Ok(())
}

fn show_outcome(
    mut commands: Commands,
    editor: Res<Editor>,
    mut edges: Query<(&Edge, &mut Value)>,
    outcome: Single<Entity, With<Outcome>>,
) {
    for (&Edge(edge), mut value) in &mut edges {
        value.set_if_neq(Value(match growth(&editor).0[edge as usize] {
            0 => tr!("editor-edge-unmoved"),
            tiles => format!("{tiles:+}"),
        }));
    }
    let cut_off = editor.stroke.as_ref().and_then(|stroke| stroke.before.cut_off(&editor.sketch));
    commands.entity(*outcome).show((editor.sketch.size(), cut_off), |(size, cut_off), parent| {
        let [width, height] = *size;
        parent.spawn(text(tr!("editor-size", width = width, height = height), 26.0).tint(GOLD).centred());
        let (words, colour) = match cut_off {
            Some(things) => (tr!("editor-cuts-off", things = things.as_str()), ALARM),
            None => (tr!("editor-cuts-nothing"), PAPER),
        };
        parent.spawn(text(words, 18.0).tint(colour).centred());
    });
}

fn confirm(_: On<Activate>, mut commands: Commands, editor: Res<Editor>, mut pages: Pages) {
    if editor.is_floating() {
        commands.trigger(Order::Press);
    }
    pages.back();
}

fn drop_preview(mut editor: If<ResMut<Editor>>) {
    editor.cancel_stroke();
}
