//! A picture of one of the level's maps, with a face on each spawn in use.

use super::{PAGE, Selection};
use crate::level::Character;
use crate::picture::sheets::Scenery;
use crate::picture::{Cast, Painter};
use crate::rules::{Map, MonsterKind, Tile};
use crate::ui::art::{Art, texture};
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::Party;
use crate::ui::widgets::palette::NIGHT;
use crate::ui::widgets::{Block, Layout, Show, column, each, portrait, shortened, text};
use bevy::prelude::*;

pub const SIZE: Vec2 = Vec2::new(440.0, 262.0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_preview.in_set(Frame::Draw).run_if(in_state(PAGE).and_then(resource_exists::<Art>)),
    );
}

#[derive(Component)]
struct Preview;

pub fn frame() -> impl Bundle {
    (Preview, column(0.0).size(SIZE.x, SIZE.y).centred().fill(NIGHT).round(10.0).pad(6.0, 6.0))
}

/// The last picture, and what it was painted from.
#[derive(Default)]
struct Sample {
    painter: Painter,
    subject: (Map, Scenery, u32, Vec<(MonsterKind, Tile)>),
    spawns: Vec<Tile>,
    image: Handle<Image>,
}

#[derive(PartialEq)]
enum Facts {
    Mistake(String),
    Map { image: Handle<Image>, tiles: Vec2, spawns: Vec<(Character, Tile)> },
}

fn show_preview(
    mut commands: Commands,
    preview: Single<Entity, With<Preview>>,
    (selection, party, preferences, scale): (Res<Selection>, Res<Party>, Res<Preferences>, Res<UiScale>),
    mut images: ResMut<Assets<Image>>,
    mut sample: Local<Sample>,
) -> Result {
    let level = match &selection.level {
        Ok(level) => level,
        Err(report) => {
            commands.entity(*preview).show(Facts::Mistake(shortened(&report.to_string(), 360)), build);
            return Ok(());
        }
    };
    if selection.is_changed() || party.is_changed() || scale.is_changed() {
        let seats = party.seated(selection.setup).filled().count().max(1);
        let (recipe, seed) = (level.recipe(), selection.seed.or(level.seed).unwrap_or(1));
        let (map, spawns) = recipe.terrain(seed, seats);
        let monsters = recipe.monsters(seed, &map, &spawns);
        let longest_side = f32::from(map.cells.width().max(map.cells.height()));
        let subject = (
            map,
            Scenery::new(level.theme, &level.settings()),
            (SIZE.x * scale.0 * 1.5 / longest_side).clamp(2.0, 128.0) as u32,
            monsters,
        );
        if sample.subject != subject {
            let picture = sample.painter.paint(
                &subject.0,
                subject.1,
                Cast { spawns: &[], monsters: &subject.3 },
                &[],
                subject.2,
            )?;
            sample.image = images.add(texture(picture.width(), picture.height(), 1, picture.into_raw()));
        }
        (sample.subject, sample.spawns) = (subject, spawns);
    }
    let (cells, cast) = (&sample.subject.0.cells, selection.cast(&party, &preferences));
    let facts = Facts::Map {
        image: sample.image.clone(),
        tiles: Vec2::new(cells.width().into(), cells.height().into()),
        spawns: party
            .seated(selection.setup)
            .filled()
            .map(|slot| cast[slot].character)
            .zip(sample.spawns.iter().copied())
            .collect(),
    };
    commands.entity(*preview).show(facts, build);
    Ok(())
}

fn build(facts: &Facts, parent: &mut ChildSpawner) {
    match facts {
        Facts::Mistake(message) => parent.spawn(text(message, 14.0).mono()),
        Facts::Map { image, tiles, spawns } => {
            let tile = ((SIZE - 12.0) / tiles).min_element();
            let size = (tile * 1.3).clamp(22.0, 60.0);
            let faces = spawns.iter().map(|&(character, spawn)| {
                portrait(character, size)
                    .at((Vec2::new(spawn.x.into(), spawn.y.into()) + 0.5) * tile - size / 2.0)
            });
            let picture = ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch);
            parent.spawn((
                Block::default().size(tiles.x * tile, tiles.y * tile),
                picture,
                Children::spawn(each(faces)),
            ))
        }
    };
}
