//! The tools and the brushes, beside the board.

use super::bars::{Chip, TOP, chip, named_chip};
use super::editor::Tool;
use super::orders::Order;
use super::{Editor, SCREEN};
use crate::level::editing::Brush;
use crate::level::{Character, Theme};
use crate::picture::sheets::{self, Scenery, Sheet, objects, quest, terrain};
use crate::rules::generate::Symmetry;
use crate::rules::{Ground, Terrain};
use crate::ui::base::Frame;
use crate::ui::stage::SIDEBAR;
use crate::ui::widgets::palette::{GOLD, MUTED, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Picture, Show, column, each, icon, monster, portrait, quest_icon, row, swatch, text,
};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

const SWATCH: f32 = 34.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_palette);
    app.add_systems(Update, show_parts.in_set(Frame::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component)]
enum Part {
    Brushes,
    Caption,
}

fn wrapping() -> Block {
    row(3.0).styled(|node| (node.flex_wrap, node.row_gap, node.flex_shrink) = (FlexWrap::Wrap, px(3), 0.0))
}

fn spawn_palette(mut commands: Commands) {
    let tools = [Tool::Brush, Tool::Fill, Tool::Pan].map(Order::Use).map(|order| (order, 72.0));
    let aids = [(Order::Use(Tool::Bomb), 98.0), (Order::Mirror, 60.0), (Order::Route, 58.0)];
    let tools =
        tools.into_iter().chain(aids).map(|(order, width)| named_chip(order, column(0.0).width(width)));
    let contents = children![
        (wrapping(), Children::spawn(each(tools))),
        (Part::Brushes, wrapping()),
        (Part::Caption, column(0.0))
    ];
    let side = column(8.0)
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
        Brush::Item(item) => icon(sheets::item(item), SWATCH),
        Brush::Monster(kind) => monster(kind, SWATCH + 4.0),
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
        Brush::Spawn => ("spawn", "Adds the next one, or takes one away."),
        Brush::Ground(Ground::Plain) => ("plain ground", "Takes the ground from under what stands there."),
        Brush::Ground(ground) => (ground.description().name, ground.description().help),
        Brush::Item(item) => return (item.name(), item.description().sentence()),
        Brush::Monster(kind) => (kind.name(), kind.description().help),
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
    let mirror = match editor.symmetry {
        Symmetry::None => "Mirror is off",
        Symmetry::Mirror => "Mirror: both ways",
        Symmetry::Rotate => "Mirror: a half turn",
    };
    let (name, help) = match (hovered, editor.tool) {
        (Some(Order::Take(brush)), _) => described(brush),
        (_, Tool::Bomb) => {
            ("trial bomb", "Drop one or several, to see the chain. The map is put back.".to_owned())
        }
        (_, Tool::Pan) => ("pan", "Drag the map. The wheel zooms.".to_owned()),
        _ => described(editor.brush),
    };
    for (entity, part) in &parts {
        let mut node = commands.entity(entity);
        match part {
            Part::Brushes => node.show(editor.file.draft.level().theme, |&theme, parent| {
                for brush in Brush::all() {
                    parent.spawn((
                        chip(Order::Take(brush), row(0.0).size(42.0, 42.0)),
                        children![picture(brush, theme)],
                    ));
                }
            }),
            Part::Caption => node.show((name, help.clone(), mirror), |(name, help, mirror), parent| {
                parent.spawn(text(name[..1].to_uppercase() + &name[1..], 20.0).tint(GOLD));
                parent.spawn(text(help, 15.0).height(60.0));
                parent.spawn(text(*mirror, 15.0).tint(MUTED));
                parent.spawn(text("Tab takes the next brush", 15.0).tint(MUTED));
            }),
        }
    }
}
