//! The music that the level on show has in place of its theme's tune, read again after each save.

use super::OwnArt;
use super::file_watch::FileWatch;
use crate::level::library::{MUSIC, Source};
use crate::level::music;
use crate::ui::base::{Frame, KeepAwake, Notices};
use crate::ui::sound::OwnTune;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

pub fn plugin(app: &mut App) {
    app.init_resource::<OwnTune>().add_systems(Update, poll.in_set(Frame::Act));
}

/// It outlasts a level, so that the stages of a pack do not each unpack its music.
#[derive(Default)]
struct Watch {
    level: Option<Source>,
    file: FileWatch,
    reading: Option<Task<Result<OwnTune, String>>>,
}

fn poll(
    (time, art): (Res<Time<Real>>, Res<OwnArt>),
    mut tune: ResMut<OwnTune>,
    (mut notices, mut awake): (ResMut<Notices>, MessageWriter<KeepAwake>),
    mut watch: Local<Watch>,
) {
    let Watch { level, file, reading } = &mut *watch;
    let find = || art.level()?.extra(&MUSIC);
    if level.as_ref() != art.level() {
        *level = art.level().cloned();
        file.expect(find());
    }
    if let Some(path) = file.poll(time.elapsed(), find) {
        *tune = if path.is_some() { OwnTune::Loading } else { OwnTune::None };
        *reading = path.map(|path| {
            AsyncComputeTaskPool::get().spawn(async move { music::read(&path).map(OwnTune::from) })
        });
    }
    awake.write_batch((file.is_settling() || reading.is_some()).then_some(KeepAwake));
    if let Some(read) = reading.as_mut().and_then(check_ready) {
        debug!("own music: {}", read.is_ok());
        (*tune, *reading) = (read.map_err(|problem| notices.warn(problem)).unwrap_or_default(), None);
    }
}
