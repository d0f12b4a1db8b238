//! Beside the map: the stage that has the focus.

use super::campaign::Campaign;
use super::worlds::Stop;
use crate::language::tr;
use crate::level::Level;
use crate::level::library::Source;
use crate::level::pack::Manifest;
use crate::picture::sheets::{objects, quest};
use crate::rules::{Item, Ticks};
use crate::ui::base::Frame;
use crate::ui::preferences::{Progress, StageRecord};
use crate::ui::screens::quest::medal_times;
use crate::ui::widgets::palette::{ALARM, GOLD, NIGHT};
use crate::ui::widgets::{
    Layout, MapPicture, Show, column, each, fitted, footnote, icon, one_line, quest_icon, row, shortened,
    spacer, stopwatch, text,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

const ROOM: Vec2 = Vec2::new(290.0, 220.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_stage.in_set(Frame::Draw).run_if(resource_exists::<Campaign>));
}

#[derive(Component)]
struct Preview;

pub fn frame() -> impl Bundle {
    (
        Preview,
        column(8.0)
            .size(ROOM.x + 24.0, super::road::LAND.y)
            .pad(12.0, 12.0)
            .aligned(AlignItems::Center)
            .fill(NIGHT)
            .round(12.0),
    )
}

#[derive(PartialEq)]
enum Facts {
    Pack {
        description: String,
        author: String,
    },
    Locked {
        title: String,
        lock: String,
    },
    Broken(String),
    Stage {
        title: String,
        level: Box<Level>,
        source: Source,
        best: String,
        old_best: Option<Ticks>,
        has_gem: bool,
    },
}

fn show_stage(
    mut commands: Commands,
    preview: Single<Entity, With<Preview>>,
    (focus, stops): (Res<InputFocus>, Query<&Stop>),
    (campaign, progress): (Res<Campaign>, Res<Progress>),
) {
    let stage = focus
        .get()
        .and_then(|entry| stops.get(entry).ok())
        .and_then(|&Stop(stage)| Some((stage, campaign.stages.get(stage)?)));
    let facts = match stage.map(|(index, stage)| {
        (index, campaign.title(index), stage.level.as_ref().zip(stage.source.as_ref().ok()))
    }) {
        None => Facts::Pack {
            description: campaign.manifest.description.clone(),
            author: campaign.manifest.author.clone(),
        },
        Some((stage, title, _)) if let Some(lock) = campaign.lock_on(stage, &progress) => {
            Facts::Locked { title, lock }
        }
        Some((_, title, None)) => Facts::Broken(title),
        Some((stage, title, Some((level, source)))) => Facts::Stage {
            title,
            level: Box::new(level.clone()),
            source: source.clone(),
            best: match (campaign.best(stage, &progress), campaign.record(stage, &progress)) {
                (Some(ticks), _) => tr!("adventure-best", time = stopwatch(ticks)),
                (_, StageRecord { best_ticks: Some(_), .. }) => tr!("adventure-passed-before"),
                (_, StageRecord { skipped: true, .. }) => tr!("adventure-skipped"),
                _ => tr!("adventure-not-finished"),
            },
            old_best: campaign.old_best(stage, &progress),
            has_gem: campaign.record(stage, &progress).gem,
        },
    };
    commands.entity(*preview).show(facts, build);
}

fn build(facts: &Facts, parent: &mut ChildSpawner) {
    let name = |title: &str| text(shortened(title, 48), 21.0).tint(GOLD).centred();
    match facts {
        Facts::Pack { description, author } => {
            parent.spawn(text(one_line(description, Manifest::room_for("description")), 17.0).centred());
            if !author.is_empty() {
                let author = one_line(author, Manifest::room_for("author"));
                parent.spawn(footnote(&tr!("adventure-author", name = author)));
            }
            parent.spawn(spacer());
            parent.spawn(footnote(&tr!("adventure-relaxed-about")));
        }
        Facts::Locked { title, lock } => {
            parent.spawn(name(title));
            parent.spawn((row(0.0).height(ROOM.y), children![quest_icon(quest::LOCK, 96.0)]));
            parent.spawn(footnote(lock));
        }
        Facts::Broken(title) => {
            parent.spawn(name(title));
            parent.spawn(footnote(&tr!("adventure-broken")).tint(ALARM));
        }
        Facts::Stage { title, level, source, best, old_best, has_gem } => {
            parent.spawn(name(title));
            parent.spawn((
                row(0.0).height(ROOM.y),
                children![MapPicture::of_level(level, source).within(ROOM)],
            ));
            parent.spawn(text(level.goal().orders(), 17.0).centred());
            parent.spawn(footnote(&shortened(&level.description, 170)));
            parent.spawn(spacer());
            parent
                .spawn((row(6.0), children![fitted(best, 19.0, ROOM.x - 36.0), gem(level, *has_gem, 30.0)]));
            if let Some(ticks) = old_best {
                parent.spawn(footnote(&tr!("adventure-old-best", time = stopwatch(*ticks))));
            }
            parent.spawn(medal_times(level.medal_times()));
        }
    }
}

/// Dull until it is found, and nothing for a stage that has none.
pub fn gem(level: &Level, is_found: bool, size: f32) -> impl Bundle + use<> {
    let tint = if is_found { Color::WHITE } else { Color::srgb(0.42, 0.36, 0.46) };
    let picture = level.has_item(Item::Gem).then(|| icon(objects::ITEM_GEM, size).tint(tint));
    (row(0.0), Children::spawn(each(picture)))
}
