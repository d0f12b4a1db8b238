//! What a round sounds like.

use super::{Moment, Role, Stage, Staging, clock};
use crate::game::plugin::Happened;
use crate::rules::triggers::{Look, Thing};
use crate::rules::{
    Event, Goal, Ground, Item, MonsterKind, Monsters, MountKind, OnHit, Players, Round, Settings, Side,
    Terrain,
};
use crate::ui::base::Frame;
use crate::ui::cast;
use crate::ui::sound::{Cue, Music, OwnTune, Tune};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cue_events, cue_standing).in_set(Frame::Draw));
}

pub fn music_plugin(app: &mut App) {
    app.add_systems(Update, choose_music.in_set(Frame::Draw));
}

fn cue_of(event: Event, settings: &Settings) -> Option<Cue> {
    Some(match event {
        Event::Placed { .. } => Cue::Place,
        Event::Kicked { .. } => Cue::Kick,
        Event::Punched { .. } => Cue::Punch,
        Event::Bounced { .. } => Cue::Bounce,
        Event::Thrown { .. } => Cue::Throw,
        Event::Lined { .. } => Cue::Line,
        Event::Rebounded { .. } => Cue::Jelly,
        Event::Plunged { .. } => Cue::Plunge,
        Event::Warped { .. } => Cue::Warp,
        Event::Trod { ground: Ground::Ice, .. } => Cue::Skid,
        Event::Trod { .. } => Cue::Belt,
        Event::Swapped { .. } => Cue::Swap,
        Event::BarrelBurst { .. } => Cue::Barrel,
        Event::Collected { item: Item::Ghost, .. } => Cue::Ghost,
        Event::Collected { item: Item::Egg, .. } => Cue::Hatch,
        Event::Collected { item: Item::Blaze, .. } => Cue::Blaze,
        Event::Collected { item: Item::Gem, .. } => Cue::Gem,
        Event::StrongboxHit { .. } => Cue::Clank,
        Event::Triggered { look: Look::Switch, .. } => Cue::Switch,
        Event::Triggered { look: Look::Key, .. } => Cue::Key,
        Event::Triggered { look: Look::Sign, .. } => Cue::Sign,
        Event::Arrived { thing: Thing::WALL, .. } | Event::Triggered { look: Look::None, .. } => return None,
        Event::Arrived { over: Terrain::Gate | Terrain::Wall, .. }
        | Event::Arrived { thing: Thing::Terrain(Terrain::Gate), .. } => Cue::Gate,
        Event::Arrived { .. } => Cue::Arrive,
        Event::Exploded { .. } if settings.on_hit == OnHit::Bubble => Cue::Splash,
        Event::Exploded { .. } => Cue::Blast,
        Event::Collected { item: Item::Skull, .. } | Event::Infected { .. } => Cue::Curse,
        Event::Collected { .. } => Cue::Pickup,
        Event::Shielded { .. } => Cue::Shield,
        Event::Trapped { .. } => Cue::Trapped,
        Event::Freed { .. } => Cue::Freed,
        Event::Died { .. } => Cue::Death,
        Event::WallFell { .. } => Cue::Wall,
        Event::Barked => Cue::Bark,
        Event::Eaten { .. } => Cue::Gulp,
        Event::WoundUp => Cue::WindUp,
        Event::Struck { kind, .. } if kind.is_boss() => Cue::Slam,
        Event::Struck { .. } => Cue::Shot,
        Event::MonsterHurt { .. } => Cue::BossHit,
        Event::Enraged { .. } => Cue::Roar,
        Event::Raised { .. } => Cue::Freed,
        Event::ExitOpened => Cue::ExitOpen,
        Event::TrickBegan { kind: MountKind::Hopper, .. } => Cue::Hop,
        Event::TrickBegan { kind: MountKind::Dasher, .. } => Cue::Dash,
        Event::TrickBegan { kind: MountKind::Muncher, .. } => Cue::Munch,
        Event::MountLost { .. } => Cue::MountLost,
        Event::ReturnMarked => Cue::Signal,
        Event::Returned { .. } => Cue::Returned,
        Event::Crowned { .. } => Cue::CrownOn,
        Event::Uncrowned { .. } => Cue::CrownOff,
        Event::MonsterDied { kind, .. } => match kind {
            MonsterKind::Blob => Cue::Blob,
            MonsterKind::Beetle => Cue::Beetle,
            MonsterKind::Hound => Cue::Hound,
            MonsterKind::Wisp => Cue::Wisp,
            MonsterKind::Chomper => Cue::Chomper,
            MonsterKind::Turret => Cue::Turret,
            MonsterKind::King
            | MonsterKind::Ram
            | MonsterKind::Drake
            | MonsterKind::Yeti
            | MonsterKind::Crusher => Cue::BossDown,
        },
        Event::Swallowed { .. }
        | Event::CrateHit { .. }
        | Event::CrateCleared { .. }
        | Event::ItemBurnt { .. }
        | Event::ItemScattered { .. } => return None,
    })
}

fn is_audible(staging: &Staging) -> bool {
    staging.role != Role::Backdrop && staging.moment != Moment::Race
}

/// What is heard when it changes.
#[derive(Clone, Copy, Default)]
struct Standing {
    scene: u32,
    is_hurried: bool,
    last_seconds: Option<u32>,
    leader: Option<Side>,
    /// Paint changes with every blast, which has its own sound.
    points: i32,
}

fn cue_standing(
    (stage, staging): (Res<Stage>, Res<Staging>),
    (settings, round, players): (Res<Settings>, Res<Round>, Res<Players>),
    mut cues: MessageWriter<Cue>,
    mut heard: Local<Standing>,
) {
    let now = Standing {
        scene: stage.scene,
        is_hurried: round.closing.is_under_way(round.tick) || clock::is_overtime(&round, &settings),
        last_seconds: clock::last_seconds(&round, &settings),
        leader: cast::leader(&round, &players),
        points: if matches!(round.goal, Goal::Knockouts | Goal::Crown) {
            round.scores.points.iter().sum()
        } else {
            0
        },
    };
    let before = std::mem::replace(&mut *heard, now);
    let changes = [
        (now.is_hurried && !before.is_hurried, Cue::Hurry),
        (now.last_seconds.is_some() && now.last_seconds != before.last_seconds, Cue::LastSeconds),
        (now.leader.is_some() && now.leader != before.leader, Cue::Lead),
        (now.points > before.points, Cue::Score),
    ];
    if is_audible(&staging) && now.scene == before.scene {
        cues.write_batch(changes.into_iter().filter_map(|(is_new, cue)| is_new.then_some(cue)));
    }
}

fn cue_events(
    mut happened: MessageReader<Happened>,
    (staging, settings): (Res<Staging>, Res<Settings>),
    mut cues: MessageWriter<Cue>,
) {
    if !is_audible(&staging) {
        return happened.clear();
    }
    for &Happened(event) in happened.read() {
        debug!("{event:?}");
        cues.write_batch(cue_of(event, &settings));
    }
}

fn choose_music(
    (staging, stage): (Res<Staging>, Res<Stage>),
    (round, settings, monsters): (Res<Round>, Res<Settings>, Res<Monsters>),
    (time, own): (Res<Time<Virtual>>, Res<OwnTune>),
    mut music: ResMut<Music>,
) {
    let tune = if !staging.has_sidebar() {
        Some(Tune::Title)
    } else {
        let tune = if clock::is_urgent(&round, &settings) {
            Some(Tune::Hurry)
        } else {
            own.or(monsters.boss().map_or(Tune::Battle(stage.labels.theme), |boss| Tune::Boss(boss.kind)))
        };
        tune.filter(|_| {
            round.outcome.is_none() && round.tick > 0 && !matches!(staging.moment, Moment::Again(_))
        })
    };
    *music = Music { tune, is_paused: time.is_paused() && staging.has_sidebar() };
}
