//! Labels that shrink to their box, since a translation may be half as long again as the English.

use super::{Layout, Words, label};
use crate::ui::base::Frame;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

const SMALLEST: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, shrink.in_set(Frame::Finish));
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
