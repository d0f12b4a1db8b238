//! A picture of one of the level's maps, with a face on each spawn in use.

use super::{PAGE, Selection};
use crate::level::Character;
use crate::rules::Tile;
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::Party;
use crate::ui::widgets::palette::NIGHT;
use crate::ui::widgets::{Layout, MapPicture, Show, column, each, portrait, shortened, text};
use bevy::prelude::*;

pub const SIZE: Vec2 = Vec2::new(440.0, 236.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_preview.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Component)]
struct Preview;

pub fn frame() -> impl Bundle {
    (Preview, column(0.0).size(SIZE.x, SIZE.y).centred().fill(NIGHT).round(10.0).pad(6.0, 6.0))
}

#[derive(PartialEq)]
enum Facts {
    Mistake(String),
    Map(MapPicture, Vec<(Character, Tile)>),
}

fn show_preview(
    mut commands: Commands,
    preview: Single<(Entity, Ref<Preview>)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
) {
    if !(preview.1.is_added() || selection.is_changed() || party.is_changed() || preferences.is_changed()) {
        return;
    }
    let facts = match &selection.level {
        Err(report) => Facts::Mistake(shortened(&report.to_string(), 360)),
        Ok(level) => {
            let (setup, cast) = (party.seated(selection.setup), selection.cast(&party, &preferences));
            let seed = selection.seed.or(level.seed).unwrap_or(1);
            let mut picture =
                MapPicture::of_seed(level, selection.source(), seed, setup.filled().count().max(1));
            let spawns = picture.spawns.drain(..).map(|(_, spawn)| spawn);
            let faces = setup.filled().map(|slot| cast[slot].character).zip(spawns).collect();
            Facts::Map(picture, faces)
        }
    };
    commands.entity(preview.0).show(facts, build);
}

fn build(facts: &Facts, parent: &mut ChildSpawner) {
    match facts {
        Facts::Mistake(message) => parent.spawn(text(message, 14.0).mono()),
        Facts::Map(picture, faces) => {
            let tile = picture.tile_within(SIZE - 12.0);
            let size = (tile * 1.3).clamp(22.0, 60.0);
            let faces = faces.iter().map(|&(character, spawn)| {
                portrait(character, size)
                    .at((Vec2::new(spawn.x.into(), spawn.y.into()) + 0.5) * tile - size / 2.0)
            });
            parent.spawn((picture.clone().within(SIZE - 12.0), Children::spawn(each(faces))))
        }
    };
}
