//! Sound effects and music. With no sound device nothing plays, and nothing piles up.

use super::base::{Frame, Screen};
use super::preferences::Preferences;
use crate::level::Theme;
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
    app.add_message::<Cue>();
}

pub fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Screen::LOADING).load_collection::<Sounds>());
    app.init_resource::<Music>();
    app.add_systems(
        Update,
        (play_effects, play_music).in_set(Frame::Finish).run_if(resource_exists::<Sounds>),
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
            #[asset(path = "sounds/title.ogg")]
            title: Handle<AudioSource>,
            #[asset(path = "sounds/hurry.ogg")]
            hurry: Handle<AudioSource>,
            /// In the order of `Theme`.
            #[asset(
                paths("sounds/battle.ogg", "sounds/frost.ogg", "sounds/desert.ogg", "sounds/foundry.ogg", "sounds/harbour.ogg"),
                collection(typed)
            )]
            battles: Vec<Handle<AudioSource>>,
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
    Skid "sounds/skid.wav",
    Belt "sounds/belt.wav",
    Warp "sounds/warp.wav",
    Plunge "sounds/plunge.wav",
    Barrel "sounds/barrel.wav",
    Throw "sounds/throw.wav",
    Line "sounds/line.wav",
    Jelly "sounds/jelly.wav",
    Ghost "sounds/ghost.wav",
    Blaze "sounds/blaze.wav",
    Swap "sounds/swap.wav",
    Blob "sounds/blob.wav",
    Beetle "sounds/beetle.wav",
    Hound "sounds/hound.wav",
    Wisp "sounds/wisp.wav",
    Chomper "sounds/chomper.wav",
    Turret "sounds/turret.wav",
    Bark "sounds/bark.wav",
    Gulp "sounds/gulp.wav",
    WindUp "sounds/wind_up.wav",
    Shot "sounds/shot.wav",
    Slam "sounds/slam.wav",
    BossHit "sounds/boss_hit.wav",
    BossDown "sounds/boss_down.wav",
    ExitOpen "sounds/exit_open.wav",
    Medal "sounds/medal.wav",
    Trophy "sounds/trophy.wav",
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
pub enum Tune {
    Title,
    Battle(Theme),
    Hurry,
}

/// What should be playing.
#[derive(Resource, Default)]
pub struct Music {
    pub tune: Option<Tune>,
    pub is_paused: bool,
}

/// Marks a page where the music's volume is being judged, so that it plays on through a pause.
#[derive(Component)]
pub struct SoundCheck;

#[derive(Component)]
struct Effect {
    cue: Cue,
    age: f32,
    gain: f32,
}

impl Cue {
    /// Footing is quiet and constant, and nothing should give way to it.
    fn weight(self) -> f32 {
        if matches!(self, Self::Skid | Self::Belt) { 0.0 } else { 1.0 }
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
        loudness += effect.cue.weight() * effect.gain * (1.0 - effect.age / LOUD_FOR).max(0.0);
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
        loudness += cue.weight() * gain;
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
    music: Res<Music>,
    sound_checks: Query<(), With<SoundCheck>>,
    sounds: Res<Sounds>,
    preferences: Res<Preferences>,
    mut playing: Query<(Entity, &Tune, Option<&mut AudioSink>)>,
) {
    let wanted = music.tune;
    let volume = Volume::Linear(MUSIC_GAIN * f32::from(preferences.music) / 100.0);
    for (entity, &tune, sink) in &mut playing {
        if Some(tune) != wanted {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(volume);
            if music.is_paused && sound_checks.is_empty() { sink.pause() } else { sink.play() }
        }
    }
    if let Some(tune) = wanted.filter(|wanted| playing.iter().all(|(_, tune, _)| tune != wanted)) {
        let source = match tune {
            Tune::Title => &sounds.title,
            Tune::Battle(theme) => &sounds.battles[theme as usize],
            Tune::Hurry => &sounds.hurry,
        };
        commands.spawn((tune, AudioPlayer(source.clone()), PlaybackSettings::LOOP.with_volume(volume)));
    }
}
