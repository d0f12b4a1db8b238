//! A picture of a map in the interface. It is painted later, so a screen can be built without the sheets.

use super::layout::{Block, Layout};
use crate::level::library::Source;
use crate::level::{Character, Level};
use crate::picture::sheets::Scenery;
use crate::picture::{Cast, Painter, own_art};
use crate::rules::triggers::Trigger;
use crate::rules::{Map, MonsterKind, Secrets, Tile};
use crate::ui::art::texture;
use crate::ui::base::Page;
use bevy::prelude::*;
use std::path::PathBuf;

pub fn plugin(app: &mut App) {
    let put_away = |mut easel: ResMut<Easel>| *easel = default();
    app.init_resource::<Easel>().add_observer(paint).add_systems(OnEnter(Page::NONE), put_away);
}

/// It holds the sheets that it has used, until the menus close.
#[derive(Resource, Default)]
struct Easel(Painter);

#[derive(Component, Clone, PartialEq)]
pub struct MapPicture {
    pub map: Map,
    pub scenery: Scenery,
    pub spawns: Vec<(Character, Tile)>,
    pub monsters: Vec<(MonsterKind, Tile)>,
    pub triggers: Vec<Trigger>,
    pub own_art: Option<PathBuf>,
}

#[derive(Component)]
struct TileSize(f32);

impl MapPicture {
    pub fn bare(map: Map, scenery: Scenery) -> Self {
        Self { map, scenery, spawns: Vec::new(), monsters: Vec::new(), triggers: Vec::new(), own_art: None }
    }

    /// One of its maps, without what its crates hide.
    pub fn of_level(level: &Level, source: &Source) -> Self {
        Self::of_seed(level, source, level.seed.unwrap_or(1), level.bots.count + 1)
    }

    pub fn of_seed(level: &Level, source: &Source, seed: u64, seats: usize) -> Self {
        let recipe = level.recipe();
        let (mut map, spawns) = recipe.terrain(seed, seats);
        Secrets::take_from(&mut map, seed);
        let monsters = recipe.monsters(seed, &map, &spawns);
        let spawns = Character::share_out(&[level.characters()]).into_iter().zip(spawns).collect();
        Self {
            map: level.as_started(&map),
            scenery: Scenery::new(level.theme, &level.settings()),
            spawns,
            monsters,
            triggers: level.triggers(),
            own_art: source.own_art(),
        }
    }

    fn tiles(&self) -> Vec2 {
        Vec2::new(self.map.cells.width().into(), self.map.cells.height().into())
    }

    /// The size of a tile when the picture is as large as fits in `room`.
    pub fn tile_within(&self, room: Vec2) -> f32 {
        (room / self.tiles()).min_element()
    }

    pub fn within(self, room: Vec2) -> impl Bundle {
        let tile = self.tile_within(room);
        let size = self.tiles() * tile;
        (Block::default().size(size.x, size.y), TileSize(tile), self)
    }
}

fn paint(
    added: On<Add, MapPicture>,
    pictures: Query<(&MapPicture, &TileSize)>,
    (scale, window): (Res<UiScale>, Single<&Window>),
    mut images: ResMut<Assets<Image>>,
    mut easel: ResMut<Easel>,
    mut commands: Commands,
) -> Result {
    let (MapPicture { map, scenery, spawns, monsters, triggers, own_art }, TileSize(tile)) =
        pictures.get(added.entity)?;
    // What is wrong with a picture is said when its level is played.
    easel.0.own_art = own_art.as_deref().and_then(|path| own_art::read_with(path, drop));
    let pixels = (tile * scale.0 * window.scale_factor()).ceil().clamp(2.0, 128.0) as u32;
    let picture = easel.0.paint(map, *scenery, Cast { spawns, monsters, triggers }, &[], pixels)?;
    let image = images.add(texture(picture.width(), picture.height(), 1, picture.into_raw()));
    commands.entity(added.entity).try_insert(ImageNode::new(image).with_mode(NodeImageMode::Stretch));
    Ok(())
}
