//! Sound effects, each asked for by its `Cue`.

use super::speakers::Speakers;
use super::{Sound, volume};
use crate::ui::base::{Frame, Screen};
use crate::ui::preferences::Preferences;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

/// The same effect again within this time would only double its peak.
const REPEAT_GAP: f32 = 0.07;
/// An effect's loud part is over after this long.
const LOUD_FOR: f32 = 0.5;
/// At full volume one effect peaks at 0.42; the rest is room for overlaps and the music.
const GAIN: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Screen::LOADING).load_collection::<Effects>());
    app.add_systems(Update, play.in_set(Frame::Finish).run_if(resource_exists::<Effects>));
}

/// Declares each effect once: its cue, and its file in assets/sounds.
macro_rules! effects {
    ($($cue:ident $file:tt,)*) => {
        #[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue { $($cue,)* }

        #[derive(AssetCollection, Resource)]
        struct Effects {
            #[asset(paths($($file),*), collection(typed))]
            by_cue: Vec<Handle<Sound>>,
        }
    };
}

effects! {
    Place "sounds/place.ogg",
    Blast "sounds/blast.ogg",
    Splash "sounds/splash.ogg",
    Pickup "sounds/pickup.ogg",
    Curse "sounds/curse.ogg",
    Kick "sounds/kick.ogg",
    Punch "sounds/punch.ogg",
    Bounce "sounds/bounce.ogg",
    Shield "sounds/shield.ogg",
    Trapped "sounds/trapped.ogg",
    Freed "sounds/freed.ogg",
    Death "sounds/death.ogg",
    Wall "sounds/wall.ogg",
    Skid "sounds/skid.ogg",
    Belt "sounds/belt.ogg",
    Warp "sounds/warp.ogg",
    Plunge "sounds/plunge.ogg",
    Barrel "sounds/barrel.ogg",
    Throw "sounds/throw.ogg",
    Line "sounds/line.ogg",
    Jelly "sounds/jelly.ogg",
    Ghost "sounds/ghost.ogg",
    Blaze "sounds/blaze.ogg",
    Swap "sounds/swap.ogg",
    Blob "sounds/blob.ogg",
    Beetle "sounds/beetle.ogg",
    Hound "sounds/hound.ogg",
    Wisp "sounds/wisp.ogg",
    Chomper "sounds/chomper.ogg",
    Turret "sounds/turret.ogg",
    Bark "sounds/bark.ogg",
    Gulp "sounds/gulp.ogg",
    WindUp "sounds/wind_up.ogg",
    Shot "sounds/shot.ogg",
    Slam "sounds/slam.ogg",
    BossHit "sounds/boss_hit.ogg",
    BossDown "sounds/rumble.ogg",
    Roar "sounds/roar.ogg",
    ExitOpen "sounds/exit_open.ogg",
    Signal "sounds/return_soon.ogg",
    Returned "sounds/returned.ogg",
    CrownOn "sounds/crown_on.ogg",
    CrownOff "sounds/crown_off.ogg",
    Hatch "sounds/hatch.ogg",
    Hop "sounds/hop.ogg",
    Dash "sounds/dash.ogg",
    Munch "sounds/munch.ogg",
    MountLost "sounds/bolt.ogg",
    Switch "sounds/switch.ogg",
    Key "sounds/key.ogg",
    Gate "sounds/gate.ogg",
    Sign "sounds/sign.ogg",
    Arrive "sounds/arrive.ogg",
    Clank "sounds/clank.ogg",
    Gem "sounds/gem.ogg",
    Score "sounds/score.ogg",
    Lead "sounds/lead.ogg",
    LastSeconds "sounds/last_seconds.ogg",
    Medal "sounds/medal.ogg",
    Trophy "sounds/trophy.ogg",
    Hurry "sounds/hurry_up.ogg",
    Count "sounds/count.ogg",
    Go "sounds/go.ogg",
    Win "sounds/win.ogg",
    Lose "sounds/lose.ogg",
    Draw "sounds/draw.ogg",
    Champion "sounds/champion.ogg",
    MenuMove "sounds/menu_move.ogg",
    MenuPick "sounds/menu_pick.ogg",
    MenuBack "sounds/menu_back.ogg",
    Reload "sounds/reload.ogg",
    Error "sounds/error.ogg",
}

impl Cue {
    /// Footing is quiet and constant, and nothing should give way to it.
    fn weight(self) -> f32 {
        if matches!(self, Self::Skid | Self::Belt) { 0.0 } else { 1.0 }
    }
}

struct Playing {
    cue: Cue,
    age: f32,
    gain: f32,
}

impl Playing {
    fn loudness(&self) -> f32 {
        self.cue.weight() * self.gain * (1.0 - self.age / LOUD_FOR)
    }
}

/// Each new effect gives way to those still loud, so that a chain of blasts does not clip.
fn play(
    mut cues: MessageReader<Cue>,
    (time, preferences): (Res<Time<Real>>, Res<Preferences>),
    (effects, sounds): (Res<Effects>, Res<Assets<Sound>>),
    mut speakers: Option<ResMut<Speakers>>,
    mut loud: Local<Vec<Playing>>,
) {
    loud.iter_mut().for_each(|effect| effect.age += time.delta_secs());
    loud.retain(|effect| effect.age < LOUD_FOR);
    for &cue in cues.read() {
        let gain = 1.0 - loud.iter().map(Playing::loudness).sum::<f32>() / 2.0;
        if gain >= 0.05
            && !loud.iter().any(|effect| effect.cue == cue && effect.age < REPEAT_GAP)
            && let (Some(speakers), Some(Sound(sound))) =
                (&mut speakers, sounds.get(&effects.by_cue[cue as usize]))
        {
            speakers.play(sound.volume(volume(gain * GAIN, preferences.effects)));
            loud.push(Playing { cue, age: 0.0, gain });
        }
    }
}
