//! A boss's name, when it comes on and when it turns fierce.

use crate::language::tr;
use crate::rules::monsters::SMARTING;
use crate::rules::{MonsterKind, Monsters, Round, SECOND};
use crate::ui::base::{Frame, Screen};
use crate::ui::stage::{Moment, SIDEBAR, Staging};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, PANEL};
use crate::ui::widgets::{Layer, Layout, Show, monster, overlay, row, text};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LOADED), spawn_plate);
    app.add_systems(Update, show_plate.in_set(Frame::Draw));
}

#[derive(Component)]
struct Plate;

#[derive(PartialEq)]
enum News {
    Entrance(MonsterKind),
    Rage(MonsterKind),
}

fn spawn_plate(mut commands: Commands) {
    commands.spawn((
        Name::new("Boss"),
        Plate,
        overlay(SIDEBAR).aligned(AlignItems::Center),
        Layer::Labels.index(),
    ));
}

fn show_plate(
    mut commands: Commands,
    plate: Single<Entity, With<Plate>>,
    (round, monsters, staging): (Res<Round>, Res<Monsters>, Res<Staging>),
) {
    let is_shown = staging.has_sidebar() && staging.moment != Moment::Preview && round.outcome.is_none();
    let news = monsters.boss().filter(|_| is_shown).and_then(|boss| {
        let has_just_turned = boss.is_enraged()
            && boss.hits_left == boss.hits / 2
            && boss.hit_at.is_some_and(|tick| round.tick < tick + SMARTING);
        (round.tick < SECOND)
            .then_some(News::Entrance(boss.kind))
            .or(has_just_turned.then_some(News::Rage(boss.kind)))
    });
    commands.entity(*plate).show(news, |news, parent| news.iter().for_each(|news| build(news, parent)));
}

fn build(news: &News, parent: &mut ChildSpawner) {
    let (kind, words, size) = match *news {
        News::Entrance(kind) => (kind, text(tr!("boss-enters", boss = kind.name()), 42.0).tint(GOLD), 70.0),
        // The fight is on, so this keeps to the top wall.
        News::Rage(kind) => (kind, text(tr!("boss-furious", boss = kind.name()), 22.0).tint(ALARM), 32.0),
    };
    let plate = row(12.0).pad(20.0, 2.0).fill(PANEL).edge(INK, 3.0).round(14.0);
    parent.spawn((plate, children![monster(kind, size), words]));
}
