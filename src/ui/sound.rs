//! Sound effects and music. With no sound device nothing plays, and nothing piles up.

use super::menu::Menus;
use super::pages::Page;
use super::preferences::Preferences;
use super::session::{Phase, Session};
use super::{Frame, Screen};
use crate::game::plugin::Happened;
use crate::rules::{Event, Item, OnHit, Round, Settings};
use bevy::audio::Volume;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

/// Longer than the longest effect.
const LIFETIME: f32 = 3.0;
/// The same effect again within this time would only double its peak.
const REPEAT_GAP: f32 = 0.07;
/// An effect's loud part is over after this long.
const LOUD_FOR: f32 = 0.5;
/// At full volume the music peaks at 0.21 and one effect at 0.42; the rest is room for overlaps.
const MUSIC_GAIN: f32 = 0.35;
const EFFECT_GAIN: f32 = 0.6;

pub fn cue_plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, cue_events.in_set(Frame::Draw));
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (play_effects, play_music).in_set(Frame::Paint).run_if(resource_exists::<Sounds>),
    );
}

/// Declares each effect once: its cue, and its file in assets/sounds.
macro_rules! effects {
    ($($cue:ident $file:tt,)*) => {
        #[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue { $($cue,)* }

        #[derive(AssetCollection, Resource)]
        pub struct Sounds {
            /// In the order of `Cue`.
            #[asset(paths($($file),*), collection(typed))]
            effects: Vec<Handle<AudioSource>>,
            /// In the order of `Tune`.
            #[asset(paths("sounds/title.ogg", "sounds/battle.ogg", "sounds/hurry.ogg"), collection(typed))]
            tunes: Vec<Handle<AudioSource>>,
        }
    };
}

effects! {
    Place "sounds/place.wav",
    Blast "sounds/blast.wav",
    Splash "sounds/splash.wav",
    Pickup "sounds/pickup.wav",
    Curse "sounds/curse.wav",
    Kick "sounds/kick.wav",
    Punch "sounds/punch.wav",
    Bounce "sounds/bounce.wav",
    Shield "sounds/shield.wav",
    Trapped "sounds/trapped.wav",
    Freed "sounds/freed.wav",
    Death "sounds/death.wav",
    Wall "sounds/wall.wav",
    Hurry "sounds/hurry.wav",
    Count "sounds/count.wav",
    Go "sounds/go.wav",
    Win "sounds/win.wav",
    Lose "sounds/lose.wav",
    Draw "sounds/draw.wav",
    Champion "sounds/champion.wav",
    MenuMove "sounds/menu_move.wav",
    MenuPick "sounds/menu_pick.wav",
    MenuBack "sounds/menu_back.wav",
    Reload "sounds/reload.wav",
    Error "sounds/error.wav",
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Tune {
    Title,
    Battle,
    Hurry,
}

#[derive(Component)]
pub struct Effect {
    cue: Cue,
    age: f32,
    gain: f32,
}

fn cue_events(
    mut happened: MessageReader<Happened>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    round: Res<Round>,
    mut cues: MessageWriter<Cue>,
    mut was_hurried: Local<bool>,
) {
    let is_new_hurry =
        !std::mem::replace(&mut *was_hurried, round.closing.is_under_way(round.tick)) && *was_hurried;
    if *screen.get() == Screen::Title
        || session.is_some_and(|session| matches!(session.phase, Phase::Skipping { .. }))
    {
        return happened.clear();
    }
    cues.write_batch(is_new_hurry.then_some(Cue::Hurry));
    for &Happened(event) in happened.read() {
        debug!("{event:?}");
        cues.write(match event {
            Event::Placed { .. } => Cue::Place,
            Event::Kicked { .. } => Cue::Kick,
            Event::Punched { .. } => Cue::Punch,
            Event::Bounced { .. } => Cue::Bounce,
            Event::Exploded { .. } if settings.on_hit == OnHit::Bubble => Cue::Splash,
            Event::Exploded { .. } => Cue::Blast,
            Event::Collected { item: Item::Skull, .. } | Event::Infected { .. } => Cue::Curse,
            Event::Collected { .. } => Cue::Pickup,
            Event::Shielded { .. } => Cue::Shield,
            Event::Trapped { .. } => Cue::Trapped,
            Event::Freed { .. } => Cue::Freed,
            Event::Died { .. } => Cue::Death,
            Event::WallFell { .. } => Cue::Wall,
            _ => continue,
        });
    }
}

/// Each new effect gives way to those still loud, so that a chain of blasts does not clip.
fn play_effects(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    time: Res<Time<Real>>,
    sounds: Res<Sounds>,
    preferences: Res<Preferences>,
    mut playing: Query<(Entity, &mut Effect)>,
) {
    let (mut loudness, mut just_begun) = (0.0, Vec::new());
    for (entity, mut effect) in &mut playing {
        effect.age += time.delta_secs();
        loudness += effect.gain * (1.0 - effect.age / LOUD_FOR).max(0.0);
        just_begun.extend((effect.age < REPEAT_GAP).then_some(effect.cue));
        // Bevy removes a finished sound only if there is a device to finish it on.
        if effect.age > LIFETIME {
            commands.entity(entity).despawn();
        }
    }
    for &cue in cues.read() {
        let gain = (1.0 - loudness / 2.0).max(0.0);
        if just_begun.contains(&cue) || gain < 0.05 || preferences.effects == 0 {
            continue;
        }
        just_begun.push(cue);
        loudness += gain;
        let volume = Volume::Linear(gain * EFFECT_GAIN * f32::from(preferences.effects) / 100.0);
        commands.spawn((
            Effect { cue, age: 0.0, gain },
            AudioPlayer(sounds.effects[cue as usize].clone()),
            PlaybackSettings::ONCE.with_volume(volume),
        ));
    }
}

fn play_music(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    round: Option<Res<Round>>,
    (menus, clock): (Res<Menus>, Res<Time<Virtual>>),
    sounds: Res<Sounds>,
    preferences: Res<Preferences>,
    mut playing: Query<(Entity, &Tune, Option<&mut AudioSink>)>,
) {
    let wanted = match round {
        _ if *screen.get() == Screen::Title => Some(Tune::Title),
        Some(round) if round.outcome.is_none() && round.tick > 0 => {
            Some(if round.closing.is_under_way(round.tick) { Tune::Hurry } else { Tune::Battle })
        }
        _ => None,
    };
    let volume = Volume::Linear(MUSIC_GAIN * f32::from(preferences.music) / 100.0);
    for (entity, &tune, sink) in &mut playing {
        if Some(tune) != wanted {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(volume);
            // It plays on in the settings, where its volume is being judged.
            if clock.is_paused() && menus.top() != Some(Page::Settings) { sink.pause() } else { sink.play() }
        }
    }
    if let Some(tune) = wanted.filter(|wanted| playing.iter().all(|(_, tune, _)| tune != wanted)) {
        commands.spawn((
            tune,
            AudioPlayer(sounds.tunes[tune as usize].clone()),
            PlaybackSettings::LOOP.with_volume(volume),
        ));
    }
}
