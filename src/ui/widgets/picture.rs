//! Sprites in the interface. They are named here and fetched later, so a screen can be built without them.

use super::Layout;
use crate::picture::sheets::{self, Frames, characters};
use crate::rules::Seat;
use crate::ui::art::Art;
use bevy::prelude::*;

/// How far down a character's cell its head begins.
const HEADROOM: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_observer(fetch_image);
}

#[derive(Component, Clone, Copy)]
enum Subject {
    Object(Frames),
    Ground(Frames),
    Portrait(Seat),
    Figure(Seat, Frames),
    Logo,
}

#[derive(Component)]
struct Tint(Color);

#[derive(Bundle)]
pub struct Picture {
    subject: Subject,
    tint: Tint,
    node: Node,
}

fn picture(subject: Subject, width: f32, height: f32) -> Picture {
    Picture { subject, tint: Tint(Color::WHITE), node: default() }.size(width, height)
}

pub fn icon(object: Frames, size: f32) -> Picture {
    picture(Subject::Object(object), size, size)
}

pub fn swatch(ground: Frames, size: f32) -> Picture {
    picture(Subject::Ground(ground), size, size)
}

pub fn portrait(seat: Seat, size: f32) -> Picture {
    picture(Subject::Portrait(seat), size, size)
}

pub fn figure(seat: Seat, pose: Frames, width: f32) -> Picture {
    picture(Subject::Figure(seat, pose), width, width * 1.5)
}

pub fn logo() -> Picture {
    picture(Subject::Logo, 832.0, 260.0)
}

impl Picture {
    pub fn tint(self, colour: Color) -> Self {
        Self { tint: Tint(colour), ..self }
    }
}

impl Layout for Picture {
    fn node(&mut self) -> &mut Node {
        &mut self.node
    }
}

fn fetch_image(
    added: On<Add, Subject>,
    pictures: Query<(&Subject, &Tint)>,
    art: Res<Art>,
    mut commands: Commands,
) -> Result {
    let (&subject, &Tint(tint)) = pictures.get(added.entity)?;
    let figure = |seat, pose| {
        ImageNode::from_atlas_image(
            art.characters.clone(),
            art.character(sheets::character_index(seat, pose)),
        )
    };
    let side = characters::SHEET.cell[0] as f32;
    let image = match subject {
        Subject::Object(object) => ImageNode::from_atlas_image(art.objects.clone(), art.object(object)),
        Subject::Ground(frames) => ImageNode::from_atlas_image(art.ground.clone(), art.ground(frames)),
        Subject::Portrait(seat) => {
            figure(seat, characters::IDLE_DOWN).with_rect(Rect::new(0.0, HEADROOM, side, HEADROOM + side))
        }
        Subject::Figure(seat, pose) => figure(seat, pose),
        Subject::Logo => ImageNode::new(art.logo.clone()),
    };
    commands.entity(added.entity).insert(image.with_mode(NodeImageMode::Stretch).with_color(tint));
    Ok(())
}
