//! What shows of events only in the editor: a line from each trigger to what it changes, and what is still to come.

use super::carving::Carving;
use super::trial::Trial;
use super::{Editor, SCREEN};
use crate::game::entities::reconcile;
use crate::picture::fixtures;
use crate::picture::sheets::{self, Frames, Sheet, events, objects, terrain};
use crate::rules::monsters::Posture;
use crate::rules::triggers::{Look, Thing, Trigger, When};
use crate::rules::{Dir, Map, Round, Terrain, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::board::{Lens, ThemeSheet, centre, depth};
use crate::ui::widgets::palette::INK;
use bevy::prelude::*;

const WHITE: [u8; 3] = [0xff; 3];
/// In tiles, so that a line does not cover what it joins.
const GAP: f32 = 0.3;

pub fn plugin(app: &mut App) {
    let is_shown = in_state(SCREEN).and_then(resource_exists::<Lens>);
    app.add_observer(dress_note).add_systems(Update, reconcile_notes.in_set(Frame::Draw).run_if(is_shown));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Note {
    tile: Tile,
    part: Part,
    /// Notes are made again when the sheet or the size that they were made for changes.
    made_for: (AssetId<Image>, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    LineTo(Tile, [u8; 3]),
    /// A faint picture of what is not there yet, or cannot be seen.
    Likeness(Sheet, Frames),
    ThemeLikeness(Frames),
    Badge(Frames),
}

fn likeness(thing: Thing) -> Option<Part> {
    Some(match thing {
        Thing::FLOOR => return None,
        Thing::WALL => Part::ThemeLikeness(terrain::WALL),
        Thing::Terrain(kind) => match sheets::standing_on_floor(kind) {
            Some((sheet, frames)) => Part::Likeness(sheet, frames),
            None => Part::ThemeLikeness(terrain::CRATE),
        },
        Thing::Item(item) => Part::Likeness(Sheet::Objects, sheets::item(item)),
        Thing::LitBomb { .. } => Part::Likeness(Sheet::Objects, objects::BOMB),
        Thing::Monster(breed) => Part::Likeness(
            Sheet::Monster(breed.kind),
            sheets::monster(breed.kind, Some(Posture::Roaming), Dir::Down),
        ),
    })
}

fn parts(trigger: &Trigger, colour: [u8; 3], map: &Map) -> Vec<(Tile, Part)> {
    let (tiles, targets) = (trigger.tiles(), trigger.targets());
    let mut parts = Vec::new();
    // Each tile gets one line. One for every pair would hide the map.
    if let (Some(&first), Some(&target)) = (tiles.first(), targets.first()) {
        parts.extend(targets.iter().map(|&target| (first, Part::LineTo(target, colour))));
        parts.extend(tiles[1..].iter().map(|&tile| (tile, Part::LineTo(target, colour))));
    }
    let plate = match trigger.look {
        Look::Key => events::KEY,
        Look::Sign => events::SIGN,
        _ if trigger.needs_blast() => events::TARGET,
        _ => events::SWITCH_UP,
    };
    let hidden =
        tiles.iter().filter(|&&tile| trigger.look == Look::None || map.terrain(tile) != Terrain::Floor);
    parts.extend(hidden.map(|&tile| (tile, Part::Likeness(Sheet::Events, plate))));
    let badge = match trigger.when {
        When::Wave(_) => Some(Part::Badge(events::WAVE)),
        When::Time(_) | When::CratesLeft(_) => Some(Part::Badge(events::TIMER)),
        When::Step(_) | When::Blast(_) => None,
    };
    for part in trigger.thing().and_then(likeness).into_iter().chain(badge) {
        parts.extend(targets.iter().map(|&tile| (tile, part)));
    }
    parts
}

fn reconcile_notes(
    mut commands: Commands,
    existing: Query<(Entity, &Note)>,
    (editor, round, map): (Res<Editor>, Res<Round>, Res<Map>),
    (lens, theme): (Res<Lens>, Res<ThemeSheet>),
    (carving, trial): (Option<Res<Carving>>, Option<Res<Trial>>),
) {
    let mut all = Vec::new();
    if carving.is_none() && trial.is_none() {
        for ((trigger, _), link) in round.triggers.iter().zip(fixtures::links(&round.triggers)) {
            all.extend(parts(trigger, link.map_or(WHITE, fixtures::colour), &map));
        }
    }
    let is_aiming = editor.linking.is_some_and(|linking| linking.link.key == "at");
    let from = editor.linked_event().filter(|_| is_aiming).and_then(|event| event.triggers().first());
    all.extend(from.map(|&tile| (tile, Part::LineTo(editor.cursor, WHITE))));
    all.retain(|&(tile, part)| matches!(part, Part::LineTo(..)) || lens.shows(tile));
    let made_for = (theme.image.id(), lens.tile_pixels as u32);
    reconcile(&mut commands, &existing, all.into_iter().map(|(tile, part)| Note { tile, part, made_for }));
}

fn dress_note(
    added: On<Add, Note>,
    notes: Query<&Note>,
    (art, theme, lens): (Res<Art>, Res<ThemeSheet>, Res<Lens>),
    mut commands: Commands,
) -> Result {
    let &Note { tile, part, .. } = notes.get(added.entity)?;
    let faint = |sprite| Sprite { color: Color::WHITE.with_alpha(0.75), ..sprite };
    let at = |offset: Vec2, height| {
        Transform::from_translation((centre(tile) + offset).extend(depth::WARNING + height))
    };
    let mut note = commands.entity(added.entity);
    note.insert(DespawnOnExit(SCREEN));
    match part {
        Part::LineTo(end, [red, green, blue]) => {
            let (span, width) = (centre(end) - centre(tile), (2.0 / lens.tile_pixels).max(0.06));
            let size = Vec2::new((span.length() - 2.0 * GAP).max(0.0), width);
            note.insert((
                Sprite::from_color(Color::srgb_u8(red, green, blue), size),
                at(span / 2.0, 0.7).with_rotation(Quat::from_rotation_z(span.to_angle())),
                children![(Sprite::from_color(INK, size + width), Transform::from_xyz(0.0, 0.0, -0.01))],
            ))
        }
        Part::Likeness(sheet, frames) => {
            note.insert((faint(art.cell(sheet, frames, 0.85)), at(Vec2::ZERO, 0.3)))
        }
        Part::ThemeLikeness(frames) => note.insert((
            faint(theme.sprite(terrain::CELLS, frames, &art)),
            at(Vec2::ZERO, 0.3).with_scale(Vec3::splat(0.8)),
        )),
        Part::Badge(frames) => {
            note.insert((art.cell(Sheet::Events, frames, 0.42), at(Vec2::new(-0.32, 0.32), 0.4)))
        }
    };
    Ok(())
}
