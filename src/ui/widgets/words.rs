//! Text, and keys drawn as caps.

use super::palette::{GOLD, INK, MUTED, PAPER};
use super::{Block, Layout, each, row};
use crate::rules::{Dir, SECOND, Ticks};
use crate::ui::art::fonts::{DISPLAY, MONO};
use crate::ui::preferences::face_position;
use bevy::prelude::*;

pub(super) const WORD_JOINER: char = '\u{2060}';

#[derive(Bundle)]
pub struct Words {
    text: Text,
    font: TextFont,
    colour: TextColor,
    layout: TextLayout,
    node: Node,
}

pub(super) fn font(size: f32) -> TextFont {
    TextFont { font: DISPLAY, ..default() }.with_font_size(size)
}

pub fn text(words: impl Into<String>, size: f32) -> Words {
    let layout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    let text = Text(with_words_whole(&words.into()));
    Words { text, font: font(size), colour: TextColor(PAPER), layout, node: default() }
}

/// Korean wraps at spaces, but Bevy breaks it at any syllable that is not tied to its neighbour.
fn with_words_whole(words: &str) -> String {
    let is_tied = |pair: [char; 2]| {
        pair.iter().any(|letter| ('가'..='힣').contains(letter))
            && !pair.iter().any(|letter| letter.is_whitespace())
    };
    let mut whole = String::new();
    for letter in words.chars() {
        whole.extend(whole.chars().last().is_some_and(|last| is_tied([last, letter])).then_some(WORD_JOINER));
        whole.push(letter);
    }
    whole
}

pub fn heading(words: &str) -> Words {
    text(words, 36.0).tint(GOLD).centred()
}

pub fn footnote(words: &str) -> Words {
    text(words, 17.0).tint(MUTED).centred()
}

impl Words {
    pub(super) fn font_size(&self) -> f32 {
        if let FontSize::Px(size) = self.font.font_size { size } else { unreachable!("`font` gives pixels") }
    }

    pub fn tint(self, colour: Color) -> Self {
        Self { colour: TextColor(colour), ..self }
    }

    pub fn centred(self) -> Self {
        Self { layout: self.layout.with_justify(Justify::Center), ..self }
    }

    pub fn mono(self) -> Self {
        Self { font: TextFont { font: MONO, ..self.font }, ..self }
    }

    /// One line of a fixed width. If it could wrap, Bevy would give it its height at its narrowest.
    pub fn cell(self, width: f32) -> Self {
        self.unwrapped().width(width)
    }

    pub fn unwrapped(self) -> Self {
        Self { layout: self.layout.with_no_wrap(), ..self }
    }
}

impl Layout for Words {
    fn node(&mut self) -> &mut Node {
        &mut self.node
    }
}

/// A gamepad's face button is drawn as the four of them, with that one lit.
pub fn key_cap(name: &str, size: f32) -> impl Bundle + use<> {
    let position = face_position(name);
    let cap = match position {
        Some(_) => row(0.0).size(size * 1.6, size * 1.6).fill(INK).round(size),
        None => row(0.0).pad(size * 0.4, size * 0.1).fill(PAPER).round(size * 0.35),
    };
    let words = position.is_none().then(|| text(name, size).tint(INK));
    let buttons = position.into_iter().flat_map(|lit| Dir::ALL.map(|dir| face_button(dir, dir == lit, size)));
    (cap.styled(|node| node.flex_shrink = 0.0), Children::spawn((each(words), each(buttons))))
}

fn face_button(position: Dir, is_lit: bool, size: f32) -> Block {
    let (width, colour) = if is_lit { (size * 0.6, GOLD) } else { (size * 0.36, MUTED) };
    let centre = size * (0.8 + 0.44 * Vec2::new(position.delta().0.into(), position.delta().1.into()));
    row(0.0).size(width, width).at(centre - width / 2.0).fill(colour).round(width)
}

/// Key caps, and what they do.
pub fn prompt(keys: &[&str], meaning: &str, size: f32) -> impl Bundle + use<> {
    let caps = each(keys.iter().map(|key| key_cap(key, size)));
    (row(size * 0.3), Children::spawn((caps, Spawn(text(meaning, size).tint(MUTED)))))
}

/// Cuts text that would not fit, and says so.
pub fn shortened(words: &str, most: usize) -> String {
    if words.chars().count() <= most {
        words.to_owned()
    } else {
        words.chars().take(most - 1).chain(['…']).collect()
    }
}

/// As `shortened`, with each run of spaces and line breaks made one space.
pub fn one_line(words: &str, most: usize) -> String {
    shortened(&Vec::from_iter(words.split_whitespace()).join(" "), most)
}

/// Like `2:05`, rounding up.
pub fn minutes(ticks: Ticks) -> String {
    let seconds = ticks.div_ceil(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Like `2:05.3`, rounding up, so that a time which shows as good enough for a medal is.
pub fn stopwatch(ticks: Ticks) -> String {
    let tenths = ticks.div_ceil(SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

#[test]
fn only_korean_words_are_tied_together() {
    assert_eq!(with_words_whole("Pip의 폭탄 a 王小明").replace('\u{2060}', "+"), "Pip+의 폭+탄 a 王小明");
}
