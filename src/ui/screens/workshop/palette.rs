//! The tools and the brushes, beside the board.

use super::bars::{Chip, TOP, chip, named_chip};
use super::editor::Tool;
use super::orders::Order;
use super::{Editor, SCREEN};
use crate::level::editing::{Brush, EventBrush, Shape};
use crate::level::{Character, Theme};
use crate::picture::sheets::{self, Frames, Scenery, Sheet, objects, quest, terrain};
use crate::rules::generate::Symmetry;
use crate::rules::{Ground, Terrain};
use crate::ui::base::Frame;
use crate::ui::board::ThemeSheet;
use crate::ui::stage::SIDEBAR;
use crate::ui::widgets::palette::{GOLD, MUTED, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Picture, Show, column, each, icon, monster, portrait, quest_icon, row, swatch, text,
};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

const SWATCH: f32 = 29.0;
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
    let tool = |&order| named_chip(order, column(0.0).height(37.0).styled(|node| node.flex_grow = 1.0), 14.0);
    let tools = TOOLS.map(|orders| (row(2.0), Children::spawn(each(orders.iter().map(tool)))));
    let contents = children![
        (column(2.0), Children::spawn(each(tools))),
        (Part::Brushes, wrapping()),
        (Part::Caption, column(0.0))
    ];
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
fn described_event(brush: EventBrush) -> (Frames, (&'static str, &'static str)) {
    use sheets::events::*;
    match brush {
        EventBrush::Switch => {
            (SWITCH_UP, ("switch", "A step on it opens its gates. Click where it goes, then each gate."))
        }
        EventBrush::Target => {
            (TARGET, ("target", "A blast on it opens its gates. Click where it goes, then each gate."))
        }
        EventBrush::Key => (KEY, ("key", "Click where it lies, then where its door goes.")),
        EventBrush::Sign => (SIGN, ("sign", "Says something to whoever steps on it.")),
        EventBrush::Wave => {
            (WAVE, ("wave", "Monsters that come when the last one dies. Click where each comes."))
        }
        EventBrush::Timer => {
            (TIMER, ("timer", "Puts something down at a set time. Click its tiles, then press E."))
        }
    }
}

fn described(brush: Brush) -> (&'static str, String) {
    let (name, help) = match brush {
        Brush::Terrain(Terrain::Floor) => ("floor", "Takes everything off a tile."),
        Brush::Terrain(Terrain::Wall) => ("wall", "No bomb breaks it."),
        Brush::Terrain(Terrain::Crate) => ("crate", "An item painted on it is hidden inside."),
        Brush::Terrain(Terrain::Barrel) => ("barrel", "Explodes when a blast hits it."),
        Brush::Terrain(Terrain::Gate) => ("gate", "A wall that an event opens."),
        Brush::Terrain(Terrain::Strongbox) => ("strongbox", "A crate that takes two blasts."),
        Brush::MaybeCrate => ("crate by chance", "A crate in some rounds, as `crates` says."),
        Brush::Spawn => ("spawn", "Adds the next one. Drag one to move it, or click it to take it away."),
        Brush::Ground(Ground::Plain) => ("plain ground", "Takes the ground from under what stands there."),
        Brush::Ground(ground) => (ground.description().name, ground.description().help),
        Brush::Event(brush) => described_event(brush).1,
        Brush::Item(item) => return (item.name(), item.description().sentence()),
        Brush::Monster(kind) => (kind.name(), kind.description().help),
    };
    (name, help.to_owned())
}

fn caption(editor: &Editor, hovered: Option<Order>) -> (&'static str, String) {
    let (name, help) = match (hovered, editor.tool) {
        (Some(Order::Take(brush)), _) => return described(brush),
        _ if let Some(instruction) = editor.instruction() => ("picking tiles", instruction),
        _ if editor.is_floating() => ("paste", "Click or press Space to put it down. Esc drops it."),
        (_, Tool::Select) => {
            ("select", "Drag out a rectangle, then drag it. Click an event or a monster for its settings.")
        }
        (_, Tool::Bomb) => ("trial bomb", "Drop one or several, to see the chain. The map is put back."),
        (_, Tool::Pan) => ("pan", "Drag the map. The wheel zooms."),
        _ => return described(editor.brush),
    };
    (name, help.to_owned())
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
            Part::Brushes => node.show(editor.file.draft.level().theme, build_brushes),
            Part::Caption => node.show((caption(&editor, hovered), editor.symmetry), build_caption),
        }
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

fn build_caption(((name, help), symmetry): &((&str, String), Symmetry), parent: &mut ChildSpawner) {
    parent.spawn(text(name[..1].to_uppercase() + &name[1..], 20.0).tint(GOLD));
    parent.spawn(text(help, 15.0).height(76.0));
    let mirror = match symmetry {
        Symmetry::None => "Mirror is off",
        Symmetry::Mirror => "Mirror: both ways",
        Symmetry::Rotate => "Mirror: a half turn",
    };
    parent.spawn(text(mirror, 15.0).tint(MUTED));
}
