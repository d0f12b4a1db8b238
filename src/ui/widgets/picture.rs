//! Sprites in the interface. They are named here and fetched later, so a screen can be built without them.

use super::Layout;
use crate::level::{Character, Hat, Medal};
use crate::picture::sheets::{self, Frames, Sheet, characters};
use crate::replay::Actor;
use crate::rules::monsters::Posture;
use crate::rules::{Dir, MonsterKind};
use crate::ui::art::{Art, hats};
use bevy::prelude::*;

/// How far down a character's cell its head begins.
const HEADROOM: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_observer(fetch_image);
}

#[derive(Component, Clone, Copy)]
enum Subject {
    Cell(Sheet, Frames),
    Portrait(Likeness),
    Figure(Likeness, Frames),
    Logo,
}

/// A character, and what it has on its head.
#[derive(Clone, Copy, PartialEq)]
pub struct Likeness(pub Character, pub Option<Hat>);

impl From<Character> for Likeness {
    fn from(character: Character) -> Self {
        Self(character, None)
    }
}

impl From<&Actor> for Likeness {
    fn from(actor: &Actor) -> Self {
        Self(actor.character, actor.hat)
    }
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
    swatch((Sheet::Objects, object), size)
}

pub fn swatch((sheet, frames): (Sheet, Frames), size: f32) -> Picture {
    picture(Subject::Cell(sheet, frames), size, size)
}

/// In its own proportions.
pub fn illustration(sheet: Sheet, frames: Frames, width: f32) -> Picture {
    let size = UVec2::from(sheet.cells().size).as_vec2();
    picture(Subject::Cell(sheet, frames), width, (width * size.y / size.x).round())
}

pub fn portrait(who: impl Into<Likeness>, size: f32) -> Picture {
    picture(Subject::Portrait(who.into()), size, size)
}

pub fn figure(who: impl Into<Likeness>, pose: Frames, width: f32) -> Picture {
    picture(Subject::Figure(who.into(), pose), width, width * 1.5)
}

pub fn monster(kind: MonsterKind, size: f32) -> Picture {
    let frames = sheets::monster(kind, Some(Posture::Roaming), Dir::Down);
    picture(Subject::Cell(Sheet::Monster(kind), frames), size * if kind.is_boss() { 0.9 } else { 0.8 }, size)
}

pub fn quest_icon(frames: Frames, size: f32) -> Picture {
    swatch((Sheet::Quest, frames), size)
}

/// A flag is for finishing without one.
pub fn medal(medal: Option<Medal>, size: f32) -> Picture {
    let frames = match medal {
        None => sheets::quest::FLAG,
        Some(Medal::Bronze) => sheets::quest::MEDAL_BRONZE,
        Some(Medal::Silver) => sheets::quest::MEDAL_SILVER,
        Some(Medal::Gold) => sheets::quest::MEDAL_GOLD,
    };
    quest_icon(frames, size)
}

pub fn logo() -> Picture {
    picture(Subject::Logo, 672.0, 210.0)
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
    let cell = |sheet, frames| {
        let Sprite { image, texture_atlas, .. } = art.cell(sheet, frames, 1.0);
        ImageNode { image, texture_atlas, ..default() }
    };
    let side = characters::CELLS.size[0] as f32;
    let image = match subject {
        Subject::Cell(sheet, frames) => cell(sheet, frames),
        Subject::Figure(Likeness(character, _), pose) => cell(Sheet::Character(character), pose),
        Subject::Portrait(Likeness(character, _)) => cell(Sheet::Character(character), characters::IDLE_DOWN)
            .with_rect(Rect::new(0.0, HEADROOM, side, HEADROOM + side)),
        Subject::Logo => ImageNode::new(art.logo.clone()),
    };
    commands.entity(added.entity).insert(image.with_mode(NodeImageMode::Stretch).with_color(tint));
    if let Some(hat) = hat_on(subject, tint) {
        commands.entity(added.entity).with_child(hat);
    }
    Ok(())
}

/// Placed in shares of the picture, so that it fits at any size.
fn hat_on(subject: Subject, tint: Color) -> Option<impl Bundle> {
    let cell = UVec2::from(characters::CELLS.size).as_vec2();
    // The part of the character's cell that is shown, in widths of it.
    let (Likeness(character, hat), pose, top, height) = match subject {
        Subject::Figure(who, pose) => (who, pose, 0.0, cell.y / cell.x),
        Subject::Portrait(who) => (who, characters::IDLE_DOWN, HEADROOM / cell.x, 1.0),
        Subject::Cell(..) | Subject::Logo => return None,
    };
    let worn = hats::worn(hat?, character, pose.first)?;
    let corner = worn.centre - worn.width / 2.0;
    let picture = swatch((Sheet::Hats, worn.frame), 0.0).tint(tint).styled(|node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.top) = (percent(100.0 * corner.x), percent(100.0 * (corner.y - top) / height));
        (node.width, node.height) = (percent(100.0 * worn.width), percent(100.0 * worn.width / height));
    });
    Some((picture, UiTransform::from_rotation(Rot2::radians(worn.turn))))
}
