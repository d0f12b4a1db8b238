//! The map's landscape: a picture for each world, and a stop on the road for each stage.

use super::PlayStage;
use super::campaign::{Campaign, World};
use super::road::{LAND, Road};
use crate::picture::sheets::{Sheet, lands, objects, quest};
use crate::ui::preferences::Progress;
use crate::ui::widgets::palette::{GOLD, INK, NIGHT, PANEL};
use crate::ui::widgets::{
    Abreast, Entry, Layout, clickable, each, entry, fitted, icon, illustration, label, medal, monster,
    one_line, overlay, quest_icon, row, text, triggers,
};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

const OPEN_STOP: f32 = 54.0;
const SHUT_STOP: f32 = 30.0;
const LONGEST_NAME: usize = 34;

/// A stage's place in the campaign.
#[derive(Component)]
pub struct Stop(pub usize);

/// A secret stage's island is out of sight until the story is over.
pub fn in_sight(campaign: &Campaign, progress: &Progress) -> Vec<World> {
    let is_known = campaign.is_story_over(progress) || campaign.secret() == Some(campaign.furthest(progress));
    campaign.worlds().into_iter().filter(|world| world.theme.is_some() || is_known).collect()
}

/// Every world, from left to right, and then every stop.
pub fn landscape(
    worlds: &[World],
    road: &Road,
    campaign: &Campaign,
    progress: &Progress,
) -> impl Bundle + use<> {
    let furthest = campaign.furthest(progress);
    let pictures = (0..worlds.len()).map(|nth| {
        let is_reached = worlds[nth].stages.start <= furthest;
        let shade = if is_reached { Color::WHITE } else { Color::srgb(0.55, 0.52, 0.68) };
        let picture = illustration(Sheet::Land(worlds[nth].theme), lands::LAND, LAND.x).tint(shade);
        (picture.at(Vec2::X * LAND.x * nth as f32), children![name_plate(worlds, nth)])
    });
    let stops = (0..road.stops.len()).map(|stage| {
        let first = worlds.iter().map(|world| world.stages.start).rfind(|&first| first <= stage);
        stop(stage, stage - first.unwrap_or(0) + 1, road.stop(stage), furthest, campaign, progress)
    });
    (row(0.0).at(Vec2::ZERO), Abreast, Children::spawn((each(pictures), each(stops))))
}

/// With arrows to the worlds on either side, for the mouse.
fn name_plate(worlds: &[World], nth: usize) -> impl Bundle + use<> {
    let arrow = |glyph, stage: Option<usize>| {
        let colour = if stage.is_some() { GOLD } else { NIGHT };
        let look = move |_: On<Activate>, stops: Query<(Entity, &Stop)>, mut focus: ResMut<InputFocus>| {
            if let Some((entry, _)) = stops.iter().find(|(_, stop)| Some(stop.0) == stage) {
                focus.set(entry, FocusCause::Navigated);
            }
        };
        (
            row(0.0).size(40.0, 40.0).centred(),
            clickable(),
            observe(look),
            children![text(glyph, 20.0).tint(colour)],
        )
    };
    let parts = children![
        arrow("◀", worlds[nth].stages.start.checked_sub(1)),
        fitted(&one_line(&worlds[nth].name, LONGEST_NAME), 26.0, 420.0),
        arrow("▶", worlds.get(nth + 1).map(|next| next.stages.start)),
    ];
    let plate = (row(6.0).fill(PANEL).edge(INK, 3.0).round(14.0), parts);
    (overlay(0.0).aligned(AlignItems::Center).pad(0.0, 10.0), children![plate])
}

fn stop(
    stage: usize,
    number: usize,
    centre: Vec2,
    furthest: usize,
    campaign: &Campaign,
    progress: &Progress,
) -> impl Bundle + use<> {
    let (record, level) = (campaign.record(stage, progress), campaign.stages[stage].level.as_ref());
    let (is_open, is_secret) = (stage <= furthest, campaign.secret() == Some(stage));
    let badge = match record.best_ticks {
        Some(_) => Some(medal(campaign.medal(stage, progress), 44.0)),
        None => (is_secret && !is_open).then(|| quest_icon(quest::LOCK, 34.0)),
    };
    let number = if level.is_some() && !is_secret { number.to_string() } else { "?".to_owned() };
    let number = (is_open && badge.is_none()).then(|| label(text(number, 26.0)));
    let size = if is_open || is_secret { OPEN_STOP } else { SHUT_STOP };
    let gem = record.gem.then(|| icon(objects::ITEM_GEM, 28.0).at(Vec2::splat(size - 20.0)));
    let monsters = level.filter(|_| record.best_ticks.is_none() && !is_secret).map(|level| &level.monsters);
    let boss = monsters.into_iter().flatten().find(|keys| keys.kind.is_boss());
    let boss = boss.map(|keys| monster(keys.kind, 72.0).at(Vec2::new(size / 2.0 + 6.0, size / 2.0 - 84.0)));
    (
        Entry,
        Button,
        Stop(stage),
        Name::new(campaign.title(stage)),
        entry(size).pad(0.0, 0.0).width(size).centred().at(centre - size / 2.0),
        triggers(PlayStage(stage)),
        Children::spawn((each(badge), each(number), each(gem), each(boss))),
    )
}
