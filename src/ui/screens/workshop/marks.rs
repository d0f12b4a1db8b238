//! What the editor draws over the board: what a round would hide, the cursor, routes, warnings and deaths.

use super::bot_test::BotTest;
use super::carving::Carving;
use super::outlines::frame;
use super::trial::Trial;
use super::{Editor, SCREEN};
use crate::game::entities::reconcile;
use crate::level::editing::Brush;
use crate::picture::sheets::{self, Frames, Scenery, Sheet, objects, quest, terrain};
use crate::rules::bfs_solver::Distances;
use crate::rules::generate::Symmetry;
use crate::rules::{Cell, Dir, Grid, Ground, Map, Players, Settings, Terrain, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::board::{Lens, ThemeSheet, centre, depth};
use crate::ui::stage::Stage;
use crate::ui::widgets::palette::{ALARM, GOLD, INK, MUTED, PAPER};
use bevy::prelude::*;

/// In pixels. On smaller tiles a mark on every one could not be made out, and would only be slow.
const SMALLEST_DETAIL: f32 = 12.0;

pub fn plugin(app: &mut App) {
    let is_shown = || in_state(SCREEN).and_then(resource_exists::<Lens>);
    app.init_resource::<Routes>().add_observer(dress_mark);
    app.add_systems(Update, find_routes.in_set(Frame::Populate).run_if(in_state(SCREEN)));
    app.add_systems(Update, reconcile_marks.in_set(Frame::Draw).run_if(is_shown()));
    app.add_systems(OnExit(SCREEN), |mut commands: Commands, marks: Query<(Entity, &Mark)>| {
        reconcile(&mut commands, &marks, std::iter::empty())
    });
}

/// The shortest ways from spawn 1, by what they lead to.
#[derive(Resource, Default)]
pub struct Routes(pub Vec<(Destination, Option<Vec<Tile>>)>);

#[derive(Clone, Copy)]
pub enum Destination {
    Exit,
    /// From 1.
    Spawn(usize),
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Mark {
    tile: Tile,
    look: Look,
    /// Marks are made again when the sheet or the size that they were made for changes.
    made_for: (AssetId<Image>, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Look {
    /// An item in a crate.
    Hidden(Frames),
    /// Ground under a crate.
    Buried(Sheet, Frames),
    MaybeCrate,
    Route,
    /// In tenths of the most deaths on any tile.
    Heat(u32),
    Finding {
        is_error: bool,
    },
    Cursor {
        is_image: bool,
    },
}

fn find_routes(
    editor: Res<Editor>,
    (map, players, stage): (Res<Map>, Res<Players>, Res<Stage>),
    mut routes: ResMut<Routes>,
    mut found_for: Local<Option<u32>>,
) {
    let wanted = editor.shows_route.then_some(stage.scene);
    if std::mem::replace(&mut *found_for, wanted) == wanted {
        return;
    }
    let from_first = players
        .0
        .first()
        .filter(|_| editor.shows_route)
        .map(|first| Distances::through_crates(first.spawn, &map));
    let exit = map.grounds.exits().first().map(|&exit| (Destination::Exit, exit));
    let spawns = players.0.iter().skip(1).map(|player| (Destination::Spawn(player.seat + 1), player.spawn));
    let goals = exit.into_iter().chain(spawns);
    routes.0 =
        from_first.map_or(Vec::new(), |steps| goals.map(|(end, goal)| (end, steps.route_to(goal))).collect());
}

fn reconcile_marks(
    mut commands: Commands,
    existing: Query<(Entity, &Mark)>,
    (editor, routes, lens, theme): (Res<Editor>, Res<Routes>, Res<Lens>, Res<ThemeSheet>),
    (stage, settings): (Res<Stage>, Res<Settings>),
    (carving, trial): (Option<Res<Carving>>, Option<Res<Trial>>),
    test: Option<Res<BotTest>>,
) {
    let (sketch, mut marks) = (&editor.sketch, Vec::new());
    let is_in_view = |tile: &Tile| lens.view.inflate(1.0).contains(centre(*tile));
    if let Some(carving) = carving {
        marks.extend(carving.stack.iter().map(|&tile| (tile, Look::Route)));
        marks.extend(carving.stack.last().map(|&head| (head, Look::Cursor { is_image: false })));
    } else {
        let ([width, height], scenery) = (sketch.size(), Scenery::new(stage.labels.theme, &settings));
        let is_detailed = lens.tile_pixels >= SMALLEST_DETAIL && trial.is_none();
        for tile in Grid::new(width, height * i16::from(is_detailed), ()).tiles().filter(is_in_view) {
            marks.extend(sketch.is_maybe_crate(tile).then_some((tile, Look::MaybeCrate)));
            if let Cell { terrain: Terrain::Crate | Terrain::Strongbox, item } = sketch.cell(tile) {
                let exit = (sketch.ground(tile) == Ground::Exit).then_some((Sheet::Quest, quest::EXIT_OPEN));
                let buried = scenery.ground(sketch.ground(tile), true).or(exit);
                marks.extend(buried.map(|(sheet, frames)| (tile, Look::Buried(sheet, frames))));
                marks.extend(item.map(|item| (tile, Look::Hidden(sheets::item(item)))));
            }
        }
        marks.extend(
            routes.0.iter().flat_map(|(_, route)| route.iter().flatten()).map(|&tile| (tile, Look::Route)),
        );
        if let Some(test) = test {
            let deaths = &test.figures().deaths;
            let most = deaths.values().copied().max().unwrap_or(1) as f32;
            marks.extend(
                deaths
                    .iter()
                    .map(|(&tile, &count)| (tile, Look::Heat((10.0 * (count as f32 / most).sqrt()) as u32))),
            );
        }
        let findings = editor.file.draft.findings().iter();
        marks.extend(
            findings.filter_map(|found| Some((found.tile?, Look::Finding { is_error: found.is_error }))),
        );
        let symmetry = if editor.tool.paints() && !matches!(editor.brush, Brush::Event(_)) {
            editor.symmetry
        } else {
            Symmetry::None
        };
        let images = symmetry.images_within(editor.cursor, Dir::Up, sketch.size());
        marks.extend(images.map(|(tile, _)| (tile, Look::Cursor { is_image: tile != editor.cursor })));
    }
    marks.retain(|&(tile, _)| sketch.contains(tile) && is_in_view(&tile));
    let made_for = (theme.image.id(), lens.tile_pixels as u32);
    reconcile(&mut commands, &existing, marks.into_iter().map(|(tile, look)| Mark { tile, look, made_for }));
}

fn dress_mark(
    added: On<Add, Mark>,
    marks: Query<&Mark>,
    (art, theme, lens): (Res<Art>, Res<ThemeSheet>, Res<Lens>),
    mut commands: Commands,
) -> Result {
    let &Mark { tile, look, .. } = marks.get(added.entity)?;
    // So that it can be found however small the tiles are.
    let at_least = |size: f32, pixels: f32| size.max(pixels / lens.tile_pixels);
    let tinted = |color, sprite| Sprite { color, ..sprite };
    let behind = Transform::from_xyz(0.0, 0.0, -0.01);
    let rim = |size: f32| (tinted(INK, art.sprite(objects::DISC, size)), behind);
    let mut mark = commands.entity(added.entity);
    let (sprite, offset, height) = match look {
        Look::Hidden(item) => (art.sprite(item, 0.66), Vec2::ZERO, 0.2),
        Look::Buried(sheet, frames) => {
            mark.with_child((Sprite::from_color(INK, Vec2::splat(0.48)), behind));
            (art.cell(sheet, frames, 0.42), Vec2::splat(-0.25), 0.1)
        }
        Look::MaybeCrate => {
            mark.with_child((art.sprite(objects::DICE, 0.45), Transform::from_xyz(0.0, 0.0, 0.01)));
            (
                tinted(Color::WHITE.with_alpha(0.45), theme.sprite(terrain::CELLS, terrain::CRATE, &art)),
                Vec2::ZERO,
                0.0,
            )
        }
        Look::Heat(tenths) => {
            let heat = tenths as f32 / 10.0;
            let (colour, size) =
                (Color::srgb(1.0 - 0.15 * heat, 0.75 * (1.0 - heat), 0.15), at_least(0.3 + 0.7 * heat, 5.0));
            mark.with_child(rim(size + 0.1));
            (tinted(colour, art.sprite(objects::DISC, size)), Vec2::ZERO, 0.5)
        }
        Look::Route => {
            mark.with_child(rim(at_least(0.42, 5.0)));
            (tinted(PAPER, art.sprite(objects::DISC, at_least(0.3, 3.5))), Vec2::ZERO, 0.6)
        }
        Look::Finding { is_error } => {
            let size = at_least(0.5, 22.0);
            mark.with_child(rim(1.2 * size));
            // An exclamation mark.
            for (height, y) in [(0.34, 0.09), (0.12, -0.22)] {
                let stroke = Sprite::from_color(INK, Vec2::new(0.13, height) * size);
                mark.with_child((stroke, Transform::from_xyz(0.0, y * size, 0.01)));
            }
            let disc = tinted(if is_error { ALARM } else { GOLD }, art.sprite(objects::DISC, size));
            (disc, Vec2::splat(0.25), depth::AIRBORNE)
        }
        Look::Cursor { is_image } => {
            let (size, width) = (at_least(1.0, 10.0), at_least(0.07, 2.0));
            mark.insert(frame(Vec2::splat(size), width, if is_image { MUTED } else { PAPER }));
            (Sprite::from_color(Color::NONE, Vec2::ZERO), Vec2::ZERO, depth::PARTICLE)
        }
    };
    mark.insert((
        sprite,
        Transform::from_translation((centre(tile) + offset).extend(depth::WARNING + height)),
    ));
    Ok(())
}
