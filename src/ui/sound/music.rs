//! The music. Only the tune that is wanted is in memory, as each takes about 20 MB.

use super::speakers::Speakers;
use super::{Sound, volume};
use crate::level::Theme;
use crate::level::music::Recording;
use crate::rules::MonsterKind;
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use bevy::prelude::*;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};

/// At full volume the music peaks at 0.21, which leaves room for the effects.
const GAIN: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.init_resource::<Music>().add_systems(Update, (change_tune, play).chain().in_set(Frame::Finish));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tune {
    Title,
    Battle(Theme),
    Boss(MonsterKind),
    Hurry,
    Own,
}

impl Tune {
    fn file(self) -> Option<String> {
        let file = match self {
            Self::Own => return None,
            Self::Boss(kind) => return Some(format!("sounds/boss_{}.ogg", kind.name())),
            Self::Title => "sounds/title.ogg",
            Self::Hurry => "sounds/hurry.ogg",
            Self::Battle(Theme::Garden) => "sounds/battle.ogg",
            Self::Battle(Theme::Frost) => "sounds/frost.ogg",
            Self::Battle(Theme::Desert) => "sounds/desert.ogg",
            Self::Battle(Theme::Foundry) => "sounds/foundry.ogg",
            Self::Battle(Theme::Harbour) => "sounds/harbour.ogg",
        };
        Some(file.to_owned())
    }
}

/// The music of the level on show.
#[derive(Resource, Default)]
pub enum OwnTune {
    #[default]
    None,
    Loading,
    Ready(Box<StaticSoundData>),
}

impl OwnTune {
    /// What a round plays. It is silent while its music loads, rather than begin the wrong tune.
    pub fn or(&self, usual: Tune) -> Option<Tune> {
        match self {
            Self::None => Some(usual),
            Self::Loading => None,
            Self::Ready(_) => Some(Tune::Own),
        }
    }
}

impl From<Recording> for OwnTune {
    fn from(Recording { sample_rate, frames }: Recording) -> Self {
        let frame = |&[left, right]: &[i16; 2]| kira::Frame::new(left.into(), right.into()) / 32768.0;
        let frames = frames.iter().map(frame).collect();
        Self::Ready(Box::new(StaticSoundData { sample_rate, frames, settings: default(), slice: None }))
    }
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
struct Track {
    tune: Tune,
    /// `None` for the level's own.
    sound: Option<Handle<Sound>>,
    playback: Option<StaticSoundHandle>,
}

fn change_tune(
    mut commands: Commands,
    music: Res<Music>,
    server: Res<AssetServer>,
    track: Option<Single<(Entity, &mut Track)>>,
) {
    match (track.map(Single::into_inner), music.tune) {
        (Some((entity, mut track)), wanted) if Some(track.tune) != wanted => {
            track.playback.iter_mut().for_each(|playback| playback.stop(default()));
            commands.entity(entity).despawn();
        }
        (None, Some(tune)) => {
            _ = commands.spawn(Track {
                tune,
                sound: tune.file().map(|file| server.load(file)),
                playback: None,
            })
        }
        _ => {}
    }
}

fn play(
    mut track: Single<&mut Track>,
    (music, preferences, sounds): (Res<Music>, Res<Preferences>, Res<Assets<Sound>>),
    own: Res<OwnTune>,
    sound_checks: Query<(), With<SoundCheck>>,
    mut speakers: If<ResMut<Speakers>>,
) {
    let sound = match (&track.sound, &*own) {
        (Some(asset), _) if let Some(Sound(sound)) = sounds.get(asset) => sound,
        (None, OwnTune::Ready(sound)) => sound,
        _ => return,
    };
    let volume = volume(GAIN, preferences.music);
    if track.playback.is_none() || speakers.is_added() {
        // On another device it goes on from where it was.
        let position = track.playback.as_ref().map_or(0.0, StaticSoundHandle::position);
        track.playback = speakers.play(sound.loop_region(..).start_position(position).volume(volume));
    }
    let Some(playback) = &mut track.playback else { return };
    if preferences.is_changed() {
        playback.set_volume(volume, default());
    }
    match (playback.state(), music.is_paused && sound_checks.is_empty()) {
        (PlaybackState::Playing, true) => playback.pause(default()),
        (PlaybackState::Paused, false) => playback.resume(default()),
        _ => {}
    }
}
