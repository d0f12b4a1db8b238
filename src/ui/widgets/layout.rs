//! Boxes, and short names for the parts of `Node` that screens use.

use super::Arrival;
use super::skin::Framed;
use bevy::prelude::*;

#[derive(Bundle, Default)]
pub struct Block {
    node: Node,
    fill: BackgroundColor,
    edge: BorderColor,
}

/// From back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Labels,
    Minimap,
    Sidebar,
    Banner,
    Page,
    Notices,
    FrameTime,
}

impl Layer {
    pub fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

pub fn row(gap: f32) -> Block {
    Block::default().aligned(AlignItems::Center).styled(|node| node.column_gap = px(gap))
}

pub fn column(gap: f32) -> Block {
    Block::default().styled(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
}

/// Takes up whatever room is left.
pub fn spacer() -> Block {
    Block::default().grow()
}

#[derive(Bundle)]
pub struct Panel(Block, Framed, Arrival);

pub fn panel(gap: f32) -> Panel {
    Panel(column(gap).pad(28.0, 24.0), Framed, Arrival::RISE)
}

impl Layout for Panel {
    fn node(&mut self) -> &mut Node {
        self.0.node()
    }
}

/// A column that covers its parent or the window, less `left`.
pub fn overlay(left: f32) -> Block {
    column(0.0).styled(|node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.right, node.top, node.bottom) = (px(left), px(0), px(0), px(0));
    })
}

/// A run of children within `Children::spawn`, from an iterator that may borrow.
pub fn each<B: Bundle>(children: impl IntoIterator<Item = B>) -> SpawnIter<std::vec::IntoIter<B>> {
    SpawnIter(Vec::from_iter(children).into_iter())
}

impl Block {
    pub fn fill(self, colour: Color) -> Self {
        Self { fill: BackgroundColor(colour), ..self }
    }

    pub fn edge(self, colour: Color, width: f32) -> Self {
        Self { edge: BorderColor::all(colour), ..self }.styled(|node| node.border = UiRect::all(px(width)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.styled(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn aligned(self, alignment: AlignItems) -> Self {
        self.styled(|node| node.align_items = alignment)
    }

    /// Centres its children both ways.
    pub fn centred(self) -> Self {
        self.aligned(AlignItems::Center).styled(|node| node.justify_content = JustifyContent::Center)
    }
}

pub trait Layout: Sized {
    fn node(&mut self) -> &mut Node;

    fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(self.node());
        self
    }

    fn pad(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    fn width(self, width: f32) -> Self {
        self.styled(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    fn height(self, height: f32) -> Self {
        self.styled(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    fn grow(self) -> Self {
        self.styled(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    /// Places its top left corner within its parent.
    fn at(self, corner: Vec2) -> Self {
        self.styled(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(corner.x), px(corner.y))
        })
    }
}

impl Layout for Block {
    fn node(&mut self) -> &mut Node {
        &mut self.node
    }
}

/// Gives a width to something that would stretch, such as a button in a row.
pub fn wide(width: f32, contents: impl Bundle) -> impl Bundle {
    (column(0.0).width(width), children![contents])
}
