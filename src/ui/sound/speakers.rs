//! The sound device. kira follows it from one output to the next, but gives up when there is none, and leaves
//! a stream that only reports errors running. So one that stops working is closed, and looked for again.

use crate::ui::base::{Frame, Lack, Notices};
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use kira::backend::cpal::CpalBackendSettings;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, StreamConfig, SupportedBufferSize};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings};
use std::iter::from_fn;
use std::time::Duration;

/// In frames of sound: 11 ms. Two are queued, so an effect is heard within about 22.
const BUFFER: u32 = 512;
/// A device that has asked for no sound in this long has stopped.
const STALLED_AFTER: Duration = Duration::from_secs(2);
/// A stream that fails sooner than this after opening will probably do so again.
const PROVEN_AFTER: Duration = Duration::from_secs(10);
/// The least wait before a try. kira takes up to half a second to let go of a stream.
const RETRY_AFTER: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    let systems = (close_if_broken, look_for_device.run_if(not(resource_exists::<Speakers>)));
    app.init_resource::<Retry>().add_systems(Update, systems.chain().in_set(Frame::Act));
}

/// It exists while there is a device that works.
#[derive(Resource)]
pub struct Speakers {
    mixer: AudioManager,
    opened_at: Duration,
    last_active: Duration,
}

impl Speakers {
    /// `None` if too many sounds are playing already.
    pub fn play(&mut self, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.mixer.play(sound).ok()
    }
}

#[derive(Resource, Default)]
struct Retry {
    at: Duration,
    /// Streams in a row that failed soon after opening.
    failures: u32,
}

impl Retry {
    /// Each quick failure doubles the wait, since a failing stream spins a core for as long as it is open.
    fn after_stream(&mut self, opened_at: Duration, now: Duration) {
        self.failures = if now < opened_at + PROVEN_AFTER { self.failures + 1 } else { 0 };
        self.at = now + RETRY_AFTER * (1 << self.failures.saturating_sub(1).min(5));
    }

    /// On a busy machine PulseAudio fails a stream whose buffer is late, and a longer one cures that.
    fn buffer(&self) -> u32 {
        BUFFER << self.failures.min(2)
    }
}

type Opening = Task<Result<AudioManager>>;

fn open(buffer: u32) -> Result<AudioManager> {
    // ALSA would report a missing device in a dozen lines, on each try.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let device = cpal::default_host().default_output_device().ok_or("there is no default output")?;
    let usual = device.default_output_config()?;
    let buffer_size = match *usual.buffer_size() {
        SupportedBufferSize::Range { min, max } => BufferSize::Fixed(buffer.min(max).max(min)),
        SupportedBufferSize::Unknown => BufferSize::Default,
    };
    // Naming the device stops kira from polling for a new default. cpal reports a change as an error.
    let backend_settings = CpalBackendSettings {
        device: Some(device),
        config: Some(StreamConfig { buffer_size, ..usual.config() }),
    };
    Ok(AudioManager::new(AudioManagerSettings { backend_settings, ..default() })?)
}

/// On another thread, because a sound server can take seconds to answer.
fn look_for_device(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut retry: ResMut<Retry>,
    mut opening: Local<Option<Opening>>,
) {
    if time.elapsed() < retry.at {
        return;
    }
    let buffer = retry.buffer();
    let task = opening.get_or_insert_with(|| IoTaskPool::get().spawn(async move { open(buffer) }));
    let Some(opened) = check_ready(task) else { return };
    (*opening, retry.at) = (None, time.elapsed() + 3 * RETRY_AFTER);
    notices.set_lack(Lack::Sound, opened.is_err());
    if let Ok(mixer) = opened {
        debug!("sound device opened");
        commands.insert_resource(Speakers { mixer, opened_at: time.elapsed(), last_active: time.elapsed() });
    }
}

fn close_if_broken(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut speakers: If<ResMut<Speakers>>,
    mut retry: ResMut<Retry>,
) {
    let backend = speakers.mixer.backend_mut();
    let is_harmless =
        |kind| matches!(kind, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
    let error = from_fn(|| backend.pop_error()).find(|error| !is_harmless(error.kind()));
    // kira records one reading for each buffer played, so any reading shows that the stream is alive.
    if from_fn(|| backend.pop_cpu_usage()).take(1000).count() > 0 {
        speakers.last_active = time.elapsed();
    }
    if error.is_some() || time.elapsed() > speakers.last_active + STALLED_AFTER {
        debug!("sound device lost: {error:?}");
        commands.remove_resource::<Speakers>();
        retry.after_stream(speakers.opened_at, time.elapsed());
    }
}

#[test]
fn a_device_that_keeps_failing_is_tried_ever_less_often_until_it_lasts() {
    let (mut retry, now) = (Retry::default(), Duration::from_secs(60));
    let mut wait_after = |opened_at| {
        retry.after_stream(opened_at, now);
        (retry.at - now).as_millis()
    };
    assert_eq!([now; 7].map(&mut wait_after), [600, 1200, 2400, 4800, 9600, 19200, 19200]);
    assert_eq!(wait_after(Duration::ZERO), 600);
}
