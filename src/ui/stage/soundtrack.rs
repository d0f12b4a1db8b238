//! What a round sounds like.

use super::{Moment, Role, Stage, Staging};
use crate::game::plugin::Happened;
use crate::rules::{Event, Ground, Item, MonsterKind, MountKind, OnHit, Round, Settings};
use crate::ui::base::Frame;
use crate::ui::sound::{Cue, Music, Tune};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, cue_events.in_set(Frame::Draw));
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
        Event::BossHurt { .. } => Cue::BossHit,
        Event::ExitOpened => Cue::ExitOpen,
        Event::TrickBegan { kind: MountKind::Hopper, .. } => Cue::Hop,
        Event::TrickBegan { kind: MountKind::Dasher, .. } => Cue::Dash,
        Event::TrickBegan { kind: MountKind::Muncher, .. } => Cue::Munch,
        Event::Unseated { .. } => Cue::Unseated,
        Event::Signalled => Cue::Signal,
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
            MonsterKind::King | MonsterKind::Ram | MonsterKind::Drake => Cue::BossDown,
        },
        Event::Swallowed { .. }
        | Event::CrateHit { .. }
        | Event::CrateCleared { .. }
        | Event::ItemBurnt { .. }
        | Event::ItemScattered { .. } => return None,
    })
}

fn cue_events(
    mut happened: MessageReader<Happened>,
    (staging, settings, round): (Res<Staging>, Res<Settings>, Res<Round>),
    mut cues: MessageWriter<Cue>,
    mut was_hurried: Local<bool>,
) {
    let is_new_hurry =
        !std::mem::replace(&mut *was_hurried, round.closing.is_under_way(round.tick)) && *was_hurried;
    if staging.role == Role::Backdrop || staging.moment == Moment::Race {
        return happened.clear();
    }
    cues.write_batch(is_new_hurry.then_some(Cue::Hurry));
    for &Happened(event) in happened.read() {
        debug!("{event:?}");
        cues.write_batch(cue_of(event, &settings));
    }
}

fn choose_music(
    (staging, stage): (Res<Staging>, Res<Stage>),
    round: Res<Round>,
    clock: Res<Time<Virtual>>,
    mut music: ResMut<Music>,
) {
    let tune = if !staging.has_sidebar() {
        Some(Tune::Title)
    } else {
        let tune = if round.closing.is_under_way(round.tick) {
            Tune::Hurry
        } else {
            Tune::Battle(stage.labels.theme)
        };
        (round.outcome.is_none() && round.tick > 0 && !matches!(staging.moment, Moment::Again(_)))
            .then_some(tune)
    };
    *music = Music { tune, is_paused: clock.is_paused() && staging.has_sidebar() };
}
