//! What is written round and over the board, whichever screen it is on.

mod boss;
mod card;
mod frame_time;
mod labels;
mod minimap;
pub mod notices;
mod sidebar;
mod speech;

pub use sidebar::Pause;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        boss::plugin,
        labels::plugin,
        minimap::plugin,
        sidebar::plugin,
        speech::plugin,
        frame_time::plugin,
    ));
}

/// Moves a node, without having the interface laid out again if it is there already.
fn place(mut node: Mut<Node>, corner: Vec2) {
    if (node.left, node.top) != (px(corner.x), px(corner.y)) {
        (node.left, node.top) = (px(corner.x), px(corner.y));
    }
}

fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
