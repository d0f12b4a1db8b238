//! Where a hat sits on each character, in each pose.

use crate::level::{Character, Hat};
use crate::picture::sheets::{Frames, characters, hats};
use bevy::prelude::*;
use serde::Deserialize;
use std::sync::LazyLock;

/// From the point of a hat that rests on the head to the middle of its cell, in pixels.
const REST_TO_CENTRE: Vec2 = Vec2::new(0.0, -36.0);

/// By character, and then by pose. `scripts/art/hats` writes it.
static HEADS: LazyLock<Vec<Vec<Option<Head>>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/sprites/heads.json")).expect("a test reads it")
});

#[derive(Deserialize)]
struct Head {
    at: [f32; 2],
    /// In degrees, clockwise.
    turn: f32,
    size: f32,
}

/// A hat on a figure. Lengths are in widths of the figure's cell.
pub struct Worn {
    pub frame: Frames,
    /// From the cell's top left, with y growing downwards.
    pub centre: Vec2,
    pub width: f32,
    /// In radians, clockwise.
    pub turn: f32,
}

/// From the front, from behind and facing right.
pub fn frames(hat: Hat) -> Frames {
    match hat {
        Hat::Straw => hats::STRAW,
        Hat::Bobble => hats::BOBBLE,
        Hat::Explorer => hats::EXPLORER,
        Hat::Hard => hats::HARD,
        Hat::Pirate => hats::PIRATE,
        Hat::Tiara => hats::TIARA,
        Hat::Party => hats::PARTY,
        Hat::Propeller => hats::PROPELLER,
        Hat::Top => hats::TOP,
        Hat::Laurel => hats::LAUREL,
    }
}

/// `pose` is a cell of the character's sheet. A hat is blown off someone who is dying.
pub fn worn(hat: Hat, character: Character, pose: usize) -> Option<Worn> {
    let head = HEADS[character as usize][pose].as_ref()?;
    let is_among =
        |poses: [Frames; 2]| poses.iter().any(|it| (it.first..it.first + it.count).contains(&pose));
    let view = if is_among([characters::WALK_UP, characters::IDLE_UP]) {
        1
    } else if is_among([characters::WALK_RIGHT, characters::IDLE_RIGHT]) {
        2
    } else {
        0
    };
    let turn = head.turn.to_radians();
    let centre = Vec2::from(head.at) + Rot2::radians(turn) * REST_TO_CENTRE * head.size;
    let frame = frames(hat).at(view);
    Some(Worn { frame, centre: centre / characters::CELLS.size[0] as f32, width: head.size, turn })
}

#[test]
fn every_character_wears_a_hat_on_its_upper_half_in_every_pose_but_dying() {
    let dying = characters::DYING.first..characters::DYING.first + characters::DYING.count;
    for &character in Character::ALL {
        for pose in (0..characters::CELLS.columns).filter(|pose| !dying.contains(pose)) {
            assert!(worn(Hat::Top, character, pose).unwrap().centre.y < 0.75, "{character:?} {pose}");
        }
        assert!(worn(Hat::Top, character, dying.end - 1).is_none());
    }
}
