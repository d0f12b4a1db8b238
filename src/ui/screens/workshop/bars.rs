//! The bar of buttons over the board.

use super::orders::Order;
use super::saving::Save;
use super::{Editor, SCREEN};
use crate::ui::base::Frame;
use crate::ui::widgets::palette::{GOLD, INK, MUTED, PANEL, RAISED};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, fitted, row, shortened, size_to_fit, text, triggers,
};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

/// Its height, and that of the status under the board.
pub const TOP: f32 = 50.0;
pub const FOOT: f32 = 66.0;
/// The level's name comes after the first.
const ORDERS: [Order; 9] = [
    Order::Menu,
    Order::Undo,
    Order::Redo,
    Order::Blank,
    Order::Generate,
    Order::Settings,
    Order::Test,
    Order::Save(Save::Only),
    Order::Save(Save::AndPlay),
];
/// What their names may take between them, which leaves room for the level's.
const NAMES_WIDTH: f32 = 660.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_toolbar);
    app.add_systems(
        Update,
        (show_chips, show_title, light_chips).in_set(Frame::Draw).run_if(in_state(SCREEN)),
    );
}

/// A button for the mouse. The keyboard has the order's own key, so it takes no focus.
#[derive(Component)]
pub struct Chip(pub Order);

#[derive(Component)]
struct Chips(&'static [Order]);

#[derive(Component)]
struct Title;

pub fn chip(order: Order, frame: Block) -> impl Bundle {
    (
        Chip(order),
        frame.centred().fill(RAISED).edge(INK, 2.0).round(8.0),
        clickable(),
        Hovered::default(),
        triggers(order),
    )
}

/// `size` is that of its name.
pub fn named_chip(order: Order, frame: Block, size: f32) -> impl Bundle {
    let (name, key) = order.label();
    (chip(order, frame), children![text(name, size).unwrapped(), text(key, 11.0).tint(MUTED)])
}

fn spawn_toolbar(mut commands: Commands) {
    let contents = children![
        (Chips(&ORDERS[..1]), row(4.0)),
        (Title, row(0.0).grow().pad(8.0, 0.0).styled(|node| node.overflow = Overflow::clip())),
        (Chips(&ORDERS[1..]), row(4.0)),
    ];
    let top = row(4.0).at(Vec2::ZERO).height(TOP).pad(6.0, 0.0).fill(PANEL).styled(|node| node.right = px(0));
    commands.spawn((Name::new("Toolbar"), top, DespawnOnExit(SCREEN), Layer::Banner.index(), contents));
}

fn show_chips(mut commands: Commands, rows: Query<(Entity, &Chips)>) {
    for (entity, &Chips(orders)) in &rows {
        commands.entity(entity).show(orders, |orders, parent| {
            let size = size_to_fit(ORDERS.map(|order| order.label().0), 16.0, NAMES_WIDTH);
            for &order in *orders {
                parent.spawn(named_chip(order, column(0.0).height(42.0).pad(9.0, 0.0), size));
            }
        });
    }
}

fn show_title(
    mut commands: Commands,
    title: Single<(Entity, &ComputedNode), With<Title>>,
    editor: Res<Editor>,
) {
    let (file, (title, node)) = (&editor.file, *title);
    let name = shortened(&file.draft.level().name, 26) + if file.has_unsaved_work() { " *" } else { "" };
    // It has no size until it is laid out.
    let room = (node.size().x * node.inverse_scale_factor() - 16.0).max(100.0);
    commands.entity(title).show((name, room), |(name, room), parent| {
        parent.spawn(fitted(name, 22.0, *room).tint(GOLD));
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
