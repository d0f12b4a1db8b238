//! The interface as plain values. Screens describe themselves afresh each frame, and `layers`
//! changes only the nodes that differ, so no screen has to track what it spawned.

use super::action::Action;
use crate::picture::sheets::Frames;
use crate::rules::Seat;
use bevy::prelude::*;

pub const INK: Color = Color::srgb_u8(0x1f, 0x16, 0x33);
pub const NIGHT: Color = Color::srgb_u8(0x15, 0x10, 0x26);
pub const PANEL: Color = Color::srgb_u8(0x2b, 0x21, 0x4d);
pub const RAISED: Color = Color::srgb_u8(0x41, 0x34, 0x73);
pub const PAPER: Color = Color::srgb_u8(0xfb, 0xf7, 0xff);
pub const MUTED: Color = Color::srgb_u8(0xbd, 0xb3, 0xe0);
pub const GOLD: Color = Color::srgb_u8(0xff, 0xd2, 0x3c);
pub const ALARM: Color = Color::srgb_u8(0xff, 0x7a, 0x68);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Object(Frames),
    Portrait(Seat),
    /// A character's whole figure, by its place on the sheet.
    Figure(usize),
    Logo,
    MapPreview,
    Minimap,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Text {
        words: String,
        size: f32,
        is_mono: bool,
        justify: Justify,
    },
    Picture(Picture),
}

/// What the mouse does to an element.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Target {
    pub click: Option<Action>,
    /// The menu entry that hovering focuses.
    pub entry: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub node: Node,
    pub fill: Option<Color>,
    pub edge: Option<Color>,
    /// Of its text or picture.
    pub tint: Option<Color>,
    pub content: Content,
    pub target: Target,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub look: Box<Look>,
    pub children: Vec<Element>,
}

pub fn row(gap: f32) -> Element {
    Element::default().styled(|node| (node.align_items, node.column_gap) = (AlignItems::Center, px(gap)))
}

pub fn column(gap: f32) -> Element {
    Element::default().styled(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
}

/// Takes up whatever room is left.
pub fn spacer() -> Element {
    Element::default().grow()
}

pub fn text(words: impl Into<String>, size: f32) -> Element {
    let content = Content::Text { words: words.into(), size, is_mono: false, justify: Justify::Left };
    Element { look: Box::new(Look { content, ..default() }), children: Vec::new() }
}

pub fn picture(picture: Picture, width: f32, height: f32) -> Element {
    Element { look: Box::new(Look { content: Content::Picture(picture), ..default() }), children: Vec::new() }
        .size(width, height)
}

pub fn icon(object: Frames, size: f32) -> Element {
    picture(Picture::Object(object), size, size)
}

pub fn portrait(seat: Seat, size: f32) -> Element {
    picture(Picture::Portrait(seat), size, size)
}

pub fn panel(gap: f32) -> Element {
    column(gap).pad(24.0, 20.0).fill(PANEL).edge(INK, 4.0).round(20.0)
}

/// A key or button, drawn as a cap.
pub fn key_cap(name: &str, size: f32) -> Element {
    row(0.0)
        .pad(size * 0.4, size * 0.1)
        .fill(PAPER)
        .round(size * 0.35)
        .styled(|node| node.flex_shrink = 0.0)
        .with(text(name, size).tint(INK))
}

/// Key caps, and what they do.
pub fn prompt(keys: &[&str], meaning: &str, size: f32) -> Element {
    row(size * 0.3).with_all(keys.iter().map(|key| key_cap(key, size))).with(text(meaning, size).tint(MUTED))
}

/// Cuts text that would not fit, and says so.
pub fn shortened(words: &str, most: usize) -> String {
    if words.chars().count() <= most {
        words.to_owned()
    } else {
        words.chars().take(most - 1).chain(['…']).collect()
    }
}

impl Element {
    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn width(self, width: f32) -> Self {
        self.styled(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub fn grow(self) -> Self {
        self.styled(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.styled(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Centres its children both ways, or the lines of its text.
    pub fn centred(mut self) -> Self {
        if let Content::Text { justify, .. } = &mut self.look.content {
            *justify = Justify::Center;
        }
        self.styled(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Covers its parent, less `left`.
    pub fn covering(self, left: f32) -> Self {
        self.styled(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.right, node.top, node.bottom) = (px(left), px(0), px(0), px(0));
        })
    }

    /// Places its top left corner within its parent.
    pub fn at(self, corner: Vec2) -> Self {
        self.styled(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(corner.x), px(corner.y))
        })
    }

    pub fn fill(mut self, colour: Color) -> Self {
        self.look.fill = Some(colour);
        self
    }

    pub fn edge(mut self, colour: Color, width: f32) -> Self {
        self.look.edge = Some(colour);
        self.styled(|node| node.border = UiRect::all(px(width)))
    }

    pub fn tint(mut self, colour: Color) -> Self {
        self.look.tint = Some(colour);
        self
    }

    pub fn mono(mut self) -> Self {
        if let Content::Text { is_mono, .. } = &mut self.look.content {
            *is_mono = true;
        }
        self
    }

    pub fn on_click(mut self, action: Action) -> Self {
        self.look.target.click = Some(action);
        self
    }
}
