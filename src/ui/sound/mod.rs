//! Sound effects and music, played by kira. With no sound device nothing plays, and nothing piles up.

mod effects;
mod music;
mod speakers;

pub use effects::Cue;
pub use music::{Music, OwnTune, SoundCheck, Tune};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use kira::Decibels;
use kira::sound::static_sound::StaticSoundData;
use std::io::Cursor;

pub fn cue_plugin(app: &mut App) {
    app.add_message::<Cue>();
}

pub fn plugin(app: &mut App) {
    app.init_asset::<Sound>().register_asset_loader(OggLoader);
    app.add_plugins((speakers::plugin, effects::plugin, music::plugin));
}

#[derive(Asset, TypePath)]
struct Sound(StaticSoundData);

#[derive(TypePath)]
struct OggLoader;

impl AssetLoader for OggLoader {
    type Asset = Sound;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> Result<Sound> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Sound(StaticSoundData::from_cursor(Cursor::new(bytes))?))
    }

    fn extensions(&self) -> &[&str] {
        &["ogg"]
    }
}

/// `gain` at the volume that the user has set.
fn volume(gain: f32, percent: u8) -> Decibels {
    Decibels((20.0 * (gain * f32::from(percent) / 100.0).log10()).max(Decibels::SILENCE.0))
}

#[test]
fn a_volume_is_in_proportion_to_its_setting_and_silent_at_zero() {
    assert!((volume(0.6, 50).as_amplitude() - 0.3).abs() < 1e-6);
    assert_eq!(volume(0.6, 0).as_amplitude(), 0.0);
}
