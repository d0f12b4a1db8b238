//! Text that shrinks to its box, since a translation may be half as long again as the English.
//!
//! Where the box's size is known, the text is measured as it is spawned. A `fitting_label` is for a box that only the
//! layout knows.

use super::words::WORD_JOINER;
use super::{Layout, Words, label, text};
use crate::ui::art::fonts;
use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

const SMALLEST: f32 = 9.0;
/// In ems, as Bevy has it.
const LINE_HEIGHT: f32 = 1.2;
/// In ems, for a character that comes from one of the system's fonts, such as an emoji.
const WIDEST_FOREIGN: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, shrink.in_set(Frame::Finish));
}

/// How wide a text is, in multiples of its size.
pub fn ems(words: &str) -> f32 {
    let letters = words.chars().filter(|&letter| letter != WORD_JOINER);
    letters.map(|letter| fonts::advance(letter).unwrap_or(WIDEST_FOREIGN)).sum()
}

/// The size, at most `size`, at which all these texts together are no wider than `width`.
pub fn size_to_fit(texts: impl IntoIterator<Item = impl AsRef<str>>, size: f32, width: f32) -> f32 {
    size.min((width / texts.into_iter().map(|words| ems(words.as_ref())).sum::<f32>()).floor())
}

/// One line, in smaller letters if that is what it takes to be no wider than `width`.
pub fn fitted(words: &str, size: f32, width: f32) -> Words {
    text(words, size_to_fit([words], size, width)).unwrapped()
}

/// Wrapped, in smaller letters if that is what it takes to fit `room` with no word broken.
pub fn paragraph(words: &str, size: f32, room: Vec2) -> Words {
    let fits = |&size: &f32| {
        let width = room.x / size;
        widest_word(words) <= width && lines(words, width) as f32 * size * LINE_HEIGHT <= room.y
    };
    let mut sizes = (SMALLEST as u32..=size as u32).rev().map(|size| size as f32);
    text(words, sizes.find(fits).unwrap_or(SMALLEST)).styled(|node| node.max_width = px(room.x))
}

/// How many lines a text takes when it is wrapped to `width` ems.
pub fn lines(words: &str, width: f32) -> usize {
    let (mut lines, mut used) = (1, 0.0);
    for piece in pieces(words) {
        if used > 0.0 && used + ems(piece.trim_end()) > width {
            (lines, used) = (lines + 1, 0.0);
        }
        (lines, used) = if piece.ends_with('\n') { (lines + 1, 0.0) } else { (lines, used + ems(piece)) };
    }
    lines
}

pub(super) fn widest_word(words: &str) -> f32 {
    pieces(words).map(|piece| ems(piece.trim_end())).fold(0.0, f32::max)
}

/// The runs that a line does not break within. Chinese and Japanese break after any character.
fn pieces(words: &str) -> impl Iterator<Item = &str> {
    words.split_inclusive(
        |letter| matches!(letter, ' ' | '\n' | '-' | '/' | '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'),
    )
}

/// Its size when there is room.
#[derive(Component)]
struct Fits(f32);

/// A label of one line, which gives way when its row is too short for it.
pub fn fitting_label(words: Words) -> impl Bundle {
    let size = words.font_size();
    (label(words.unwrapped().styled(|node| node.min_width = px(0))), Fits(size))
}

/// It goes by the last frame's layout.
fn shrink(mut labels: Query<(&Fits, Ref<Text>, &ComputedNode, &TextLayoutInfo, &mut TextFont)>) {
    for (&Fits(full), text, node, laid_out, font) in &mut labels {
        let (room, width) = (node.size().x * node.inverse_scale_factor(), laid_out.size.x);
        let size = match font.font_size {
            _ if text.is_changed() => full,
            FontSize::Px(size) if room > 0.0 && width > room + 2.0 => {
                (size * room / width).floor().max(SMALLEST)
            }
            _ => continue,
        };
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size));
    }
}

#[test]
fn any_name_is_fitted_to_its_width_and_a_short_one_keeps_its_size() {
    let size = |name| fitted(name, 20.0, 96.0).font_size();
    assert_eq!(size("Pip"), 20.0);
    for name in ["MOHAMMED", "WWWWWWWWWW", "ЖЖЖЖЖЖЖЖЖЖ", "王小明王小明王小明王"] {
        let fits = (6..20).rev().find(|&size| size as f32 * ems(name) <= 96.0).unwrap();
        assert_eq!(size(name), fits as f32, "{name}");
    }
}

#[test]
fn a_paragraph_shrinks_for_its_lines_and_for_its_longest_word() {
    let size = |words: &str| paragraph(words, 20.0, Vec2::new(100.0, 48.0)).font_size();
    assert_eq!([size("Two short lines"), size(&"王".repeat(10)), size(&"王".repeat(11))], [20.0, 20.0, 16.0]);
    assert_eq!(size("a\nb\nc"), 13.0);
    assert_eq!(size("Explosionsradius"), fitted("Explosionsradius", 20.0, 100.0).font_size());
}
