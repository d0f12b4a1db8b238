//! The tools and the brushes, beside the board.

use super::bars::{Chip, TOP, chip, named_chip};
use super::editor::Tool;
use super::orders::Order;
use super::{Editor, SCREEN};
use crate::language::tr;
use crate::level::editing::{Brush, EventBrush, Shape};
use crate::level::{Character, Theme};
use crate::picture::sheets::{self, Frames, Scenery, Sheet, objects, quest, terrain};
use crate::rules::generate::Symmetry;
use crate::rules::{Ground, GroundKind, Terrain};
use crate::ui::base::Frame;
use crate::ui::board::ThemeSheet;
use crate::ui::stage::SIDEBAR;
use crate::ui::widgets::palette::{GOLD, MUTED, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Picture, Show, column, each, fitted, icon, monster, paragraph, portrait,
    quest_icon, row, size_to_fit, swatch,
};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

const SWATCH: f32 = 29.0;
const ROOM_FOR_HELP: Vec2 = Vec2::new(SIDEBAR - 12.0, 76.0);
const TOOLS: [&[Order]; 4] = [
    &[Order::Use(Tool::Brush), Order::Use(Tool::Fill), Order::Use(Tool::Shape(Shape::Line)), Order::Mirror],
    &[Order::Use(Tool::Shape(Shape::Outline)), Order::Use(Tool::Shape(Shape::Solid)), Order::Resize],
    &[Order::Use(Tool::Select), Order::Cut, Order::Copy, Order::Paste],
    &[Order::Use(Tool::Bomb), Order::Route, Order::Use(Tool::Pan), Order::Events],
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_palette);
    app.add_systems(Update, show_parts.in_set(Frame::Draw).run_if(in_state(SCREEN)));
    app.add_systems(Update, use_own_art.in_set(Frame::Finish).run_if(resource_exists::<ThemeSheet>));
}

#[derive(Component)]
enum Part {
    Tools,
    Brushes,
    Caption,
}

/// A picture that is cut from the theme's sheet.
#[derive(Component)]
struct Themed;

fn wrapping() -> Block {
    row(2.0).styled(|node| (node.flex_wrap, node.row_gap, node.flex_shrink) = (FlexWrap::Wrap, px(2), 0.0))
}

fn spawn_palette(mut commands: Commands) {
    let contents =
        children![(Part::Tools, column(2.0)), (Part::Brushes, wrapping()), (Part::Caption, column(0.0))];
    let side = column(6.0)
        .at(Vec2::Y * TOP)
        .width(SIDEBAR)
        .pad(6.0, 2.0)
        .fill(PANEL)
        .styled(|node| node.bottom = px(0));
    commands.spawn((Name::new("Palette"), side, DespawnOnExit(SCREEN), Layer::Sidebar.index(), contents));
}

fn picture(brush: Brush, theme: Theme) -> Picture {
    let tile = |frames| swatch((Sheet::Theme(theme), frames), SWATCH);
    match brush {
        Brush::Terrain(Terrain::Floor) => tile(terrain::FLOOR),
        Brush::Terrain(Terrain::Wall) => tile(terrain::WALL),
        Brush::Terrain(Terrain::Crate) => tile(terrain::CRATE),
        Brush::Terrain(Terrain::Barrel) => icon(objects::BARREL, SWATCH),
        Brush::Terrain(Terrain::Gate) => swatch((Sheet::Events, sheets::events::GATE), SWATCH),
        Brush::Terrain(Terrain::Strongbox) => swatch((Sheet::Events, sheets::events::STRONGBOX), SWATCH),
        Brush::MaybeCrate => icon(objects::DICE, SWATCH),
        Brush::Spawn => portrait(Character::Pip, SWATCH),
        Brush::Ground(Ground::Exit) => quest_icon(quest::EXIT_OPEN, SWATCH),
        Brush::Ground(Ground::Throne) => icon(objects::CROWN, SWATCH),
        Brush::Ground(ground) => match (Scenery { theme, has_arrows: false }).ground(ground, true) {
            Some(cell) => swatch(cell, SWATCH),
            None => quest_icon(quest::FOOTPRINT, SWATCH * 0.7),
        },
        Brush::Event(brush) => swatch((Sheet::Events, described_event(brush).0), SWATCH),
        Brush::Item(item) => icon(sheets::item(item), SWATCH),
        Brush::Monster(kind) => monster(kind, SWATCH + 4.0),
    }
}

/// The board's sheet is the level's own picture, if it has one.
fn use_own_art(sheet: Res<ThemeSheet>, mut pictures: Query<&mut ImageNode, With<Themed>>) {
    for mut picture in pictures.iter_mut().filter(|picture| picture.image != sheet.image) {
        picture.image = sheet.image.clone();
    }
}

/// Its picture, its name and how it is used.
fn described_event(brush: EventBrush) -> (Frames, (String, String)) {
    use sheets::events::*;
    match brush {
        EventBrush::Switch => (SWITCH_UP, (tr!("editor-brush-switch"), tr!("editor-brush-switch-help"))),
        EventBrush::Target => (TARGET, (tr!("editor-brush-target"), tr!("editor-brush-target-help"))),
        EventBrush::Key => (KEY, (tr!("editor-brush-key"), tr!("editor-brush-key-help"))),
        EventBrush::Sign => (SIGN, (tr!("editor-brush-sign"), tr!("editor-brush-sign-help"))),
        EventBrush::Wave => (WAVE, (tr!("editor-brush-wave"), tr!("editor-brush-wave-help"))),
        EventBrush::Timer => (TIMER, (tr!("editor-brush-timer"), tr!("editor-brush-timer-help"))),
    }
}

fn described(brush: Brush) -> (String, String) {
    match brush {
        Brush::Terrain(Terrain::Floor) => (tr!("editor-brush-floor"), tr!("editor-brush-floor-help")),
        Brush::Terrain(Terrain::Wall) => (tr!("editor-brush-wall"), tr!("editor-brush-wall-help")),
        Brush::Terrain(Terrain::Crate) => (tr!("editor-brush-crate"), tr!("editor-brush-crate-help")),
        Brush::Terrain(Terrain::Barrel) => (tr!("editor-brush-barrel"), tr!("help-barrel-help")),
        Brush::Terrain(Terrain::Gate) => (tr!("editor-brush-gate"), tr!("editor-brush-gate-help")),
        Brush::Terrain(Terrain::Strongbox) => (tr!("editor-brush-strongbox"), tr!("help-strongbox-help")),
        Brush::MaybeCrate => (tr!("editor-brush-crate-by-chance"), tr!("editor-brush-crate-by-chance-help")),
        Brush::Spawn => (tr!("editor-brush-spawn"), tr!("editor-brush-spawn-help")),
        Brush::Ground(Ground::Plain) => {
            (tr!("editor-brush-plain-ground"), tr!("editor-brush-plain-ground-help"))
        }
        Brush::Ground(ground) => (GroundKind::from(ground).label(), GroundKind::from(ground).help()),
        Brush::Event(brush) => described_event(brush).1,
        Brush::Item(item) => (item.label(), item.help()),
        Brush::Monster(kind) => (kind.label(), kind.help()),
    }
}

fn caption(editor: &Editor, hovered: Option<Order>) -> (String, String) {
    match (hovered, editor.tool) {
        (Some(Order::Take(brush)), _) => described(brush),
        _ if let Some(instruction) = editor.instruction() => (tr!("editor-picking-tiles"), instruction),
        _ if editor.is_floating() => (tr!("editor-paste"), tr!("editor-paste-help")),
        (_, Tool::Select) => (tr!("editor-select"), tr!("editor-select-help")),
        (_, Tool::Bomb) => (tr!("editor-trial-bomb"), tr!("editor-trial-bomb-help")),
        (_, Tool::Pan) => (tr!("editor-pan"), tr!("editor-pan-help")),
        _ => described(editor.brush),
    }
}

/// The caption is of whatever is under the pointer, or else of what is in hand.
fn show_parts(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    editor: Res<Editor>,
    chips: Query<(&Chip, &Hovered)>,
) {
    let hovered = chips.iter().find(|(_, hovered)| hovered.0).map(|(chip, _)| chip.0);
    for (entity, part) in &parts {
        let mut node = commands.entity(entity);
        match part {
            Part::Tools => node.show((), build_tools),
            Part::Brushes => node.show(editor.file.draft.level().theme, build_brushes),
            Part::Caption => node.show((caption(&editor, hovered), editor.symmetry), build_caption),
        }
    }
}

fn build_tools((): &(), parent: &mut ChildSpawner) {
    for orders in TOOLS {
        let room = SIDEBAR - 12.0 - 7.0 * orders.len() as f32;
        let size = size_to_fit(orders.iter().map(|order| order.label().0), 14.0, room);
        let tool =
            |&order| named_chip(order, column(0.0).height(37.0).styled(|node| node.flex_grow = 1.0), size);
        parent.spawn((row(2.0), Children::spawn(each(orders.iter().map(tool)))));
    }
}

fn build_brushes(&theme: &Theme, parent: &mut ChildSpawner) {
    for brush in Brush::all() {
        parent.spawn(chip(Order::Take(brush), row(0.0).size(35.0, 35.0))).with_children(|chip| {
            let is_themed = matches!(
                brush,
                Brush::Terrain(Terrain::Floor | Terrain::Wall | Terrain::Crate) | Brush::Ground(Ground::Pit)
            );
            let mut swatch = chip.spawn(picture(brush, theme));
            if is_themed {
                swatch.insert(Themed);
            }
        });
    }
}

fn build_caption(((name, help), symmetry): &((String, String), Symmetry), parent: &mut ChildSpawner) {
    parent.spawn(fitted(name, 20.0, SIDEBAR - 12.0).tint(GOLD));
    parent.spawn(paragraph(help, 15.0, ROOM_FOR_HELP).height(ROOM_FOR_HELP.y));
    let mirror = match symmetry {
        Symmetry::None => tr!("editor-mirror-off"),
        Symmetry::Mirror => tr!("editor-mirror-both-ways"),
        Symmetry::Rotate => tr!("editor-mirror-half-turn"),
    };
    parent.spawn(fitted(&mirror, 15.0, SIDEBAR - 12.0).tint(MUTED));
}
