//! One world of the map: a road through its scenery, with a stop for each stage.

use super::PlayStage;
use super::campaign::Campaign;
use crate::level::{Character, Theme};
use crate::picture::sheets::{Scenery, characters, quest};
use crate::rules::{Cell, Dir, Grid, Ground, Map, Sign, Tile, mix};
use crate::ui::preferences::Progress;
use crate::ui::widgets::palette::NIGHT;
use crate::ui::widgets::{
    Abreast, Block, Entry, Layout, MapPicture, each, entry, figure, label, medal, monster, overlay, portrait,
    quest_icon, text, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::Button;
use std::ops::Range;

const TILE: f32 = 26.0;
const TILES: Tile = Tile::new(27, 4);
pub const SIZE: Vec2 = Vec2::new(TILES.x as f32 * TILE, TILES.y as f32 * TILE);
const STOP_SIZE: f32 = 54.0;

/// A stage's place in the campaign.
#[derive(Component)]
pub struct Stop(pub usize);

fn stop_tile(nth: usize) -> Tile {
    Tile::new(3 + 4 * nth as i16, 2 - nth as i16 % 2)
}

/// From the left edge to the right, changing row halfway between stops.
fn road() -> impl Iterator<Item = Tile> {
    let row_at = |x: i16| stop_tile(((x - 1) / 4).max(0) as usize).y;
    (0..TILES.x).flat_map(move |x| [Tile::new(x, row_at(x - 1)), Tile::new(x, row_at(x))])
}

fn scenery(theme: Theme, seed: u64) -> MapPicture {
    let landmark = match theme {
        Theme::Garden => Ground::Plain,
        Theme::Frost => Ground::Ice,
        Theme::Desert => Ground::Warp(Sign::At),
        Theme::Foundry => Ground::Belt(Dir::Right),
        Theme::Harbour => Ground::Pit,
    };
    let (mut cells, mut ground) =
        (Grid::new(TILES.x, TILES.y, Cell::FLOOR), Grid::new(TILES.x, TILES.y, Ground::Plain));
    for (tile, nth) in cells.tiles().zip(0..).filter(|(tile, _)| !road().any(|road| road == *tile)) {
        match mix(seed, nth) % 8 {
            0..=2 => cells[tile] = Cell::WALL,
            3..=5 => cells[tile] = Cell::CRATE,
            6 => ground[tile] = landmark,
            _ => {}
        }
    }
    MapPicture::bare(Map::new(cells, ground), Scenery { theme, has_arrows: false })
}

pub fn strip(
    theme: Theme,
    stages: Range<usize>,
    hero: Character,
    campaign: &Campaign,
    progress: &Progress,
) -> impl Bundle + use<> {
    let furthest = campaign.furthest(progress);
    let centre = |tile: Tile| (Vec2::new(tile.x.into(), tile.y.into()) + 0.5) * TILE;
    // What lies beyond the next stage is in the dark.
    let lit_to = match furthest.checked_sub(stages.start) {
        None => 0.0,
        Some(nth) if nth < stages.len() => centre(stop_tile(nth)).x + 2.0 * TILE,
        Some(_) => SIZE.x,
    };
    let footprints = road().step_by(2).filter(|&tile| centre(tile).x < lit_to - 2.0 * TILE).map(|tile| {
        (
            quest_icon(quest::FOOTPRINT, 18.0).at(centre(tile) - 9.0),
            UiTransform::from_rotation(Rot2::FRAC_PI_2),
        )
    });
    let stops = stages
        .clone()
        .enumerate()
        .map(|(nth, stage)| stop(stage, nth, centre(stop_tile(nth)), campaign, progress));
    let is_underway = stages.contains(&furthest) && !campaign.record(furthest, progress).is_passed();
    let walker = is_underway.then(|| {
        figure(hero, characters::IDLE_RIGHT, 40.0)
            .at(centre(stop_tile(furthest - stages.start)) - Vec2::new(66.0, 40.0))
    });
    let layers = Children::spawn((
        each(footprints),
        Spawn(overlay(lit_to).fill(NIGHT.with_alpha(0.66))),
        each(stops),
        each(walker),
    ));
    (
        Block::default().height(SIZE.y),
        Abreast,
        children![(scenery(theme, stages.start as u64).within(SIZE), layers)],
    )
}

fn stop(
    stage: usize,
    nth: usize,
    centre: Vec2,
    campaign: &Campaign,
    progress: &Progress,
) -> impl Bundle + use<> {
    let (record, level) = (campaign.record(stage, progress), campaign.stages[stage].level.as_ref());
    let is_open = stage <= campaign.furthest(progress);
    let badge = match record.best_ticks {
        Some(_) => Some(medal(campaign.medal(stage, progress), 44.0)),
        None => (!is_open).then(|| quest_icon(quest::LOCK, 30.0)),
    };
    let number = badge
        .is_none()
        .then(|| label(text(if level.is_some() { (nth + 1).to_string() } else { "?".to_owned() }, 26.0)));
    let foe = level.filter(|_| record.best_ticks.is_none()).and_then(|level| {
        let boss = level
            .monsters
            .iter()
            .find(|keys| keys.kind.is_boss())
            .map(|keys| monster(keys.kind, 66.0).at(Vec2::new(40.0, -14.0)));
        boss.or((level.bots.count > 0)
            .then(|| portrait(Character::share_out(&[level.characters()])[1], 40.0).at(Vec2::new(44.0, 2.0))))
    });
    let disc = entry(STOP_SIZE).pad(0.0, 0.0).width(STOP_SIZE).centred().at(centre - STOP_SIZE / 2.0);
    (
        Entry,
        Button,
        Stop(stage),
        Name::new(campaign.title(stage)),
        disc,
        triggers(PlayStage(stage)),
        Children::spawn((each(badge), each(number), each(foe))),
    )
}
