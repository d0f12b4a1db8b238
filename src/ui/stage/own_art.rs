//! The picture that the level on show has in place of its theme's, read again after each save.

use crate::files;
use crate::level::library::Source;
use crate::picture::own_art;
use crate::ui::base::{Frame, KeepAwake, Notices};
use bevy::prelude::*;
use image::RgbaImage;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.init_resource::<OwnArt>().add_systems(Update, poll.in_set(Frame::Act));
}

type Stamp = Option<(PathBuf, files::Stamp)>;

#[derive(Resource, Default)]
pub struct OwnArt {
    pub picture: Option<Arc<RgbaImage>>,
    level: Option<Source>,
    seen: Stamp,
    read: Stamp,
    next_poll: Duration,
}

impl OwnArt {
    pub fn of(level: &Source) -> Self {
        Self { seen: stamp(level), level: Some(level.clone()), ..default() }
    }
}

fn stamp(level: &Source) -> Stamp {
    let path = level.own_art()?;
    files::stamp(&path).ok().map(|stamp| (path, stamp))
}

/// A file is read once two looks agree, so that one which is half saved is not called damaged.
fn poll(
    time: Res<Time<Real>>,
    mut art: ResMut<OwnArt>,
    mut notices: ResMut<Notices>,
    mut awake: MessageWriter<KeepAwake>,
) {
    awake.write_batch((art.seen != art.read).then_some(KeepAwake));
    let Some(now) = art.level.as_ref().filter(|_| time.elapsed() >= art.next_poll).map(stamp) else { return };
    art.next_poll = time.elapsed() + POLL;
    if std::mem::replace(&mut art.seen, now.clone()) == now && art.read != now {
        let read =
            now.as_ref().and_then(|(path, ..)| own_art::read_with(path, |problem| notices.warn(problem)));
        art.picture = read.map(Arc::new);
        debug!("own art: {}", art.picture.is_some());
        art.read = now;
    }
}
