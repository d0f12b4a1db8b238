//! The picture that the level on show has in place of its theme's, read again after each save.

use super::file_watch::FileWatch;
use crate::level::library::Source;
use crate::picture::own_art;
use crate::ui::base::{Frame, KeepAwake, Notices};
use bevy::prelude::*;
use image::RgbaImage;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.init_resource::<OwnArt>().add_systems(Update, poll.in_set(Frame::Act));
}

#[derive(Resource, Default)]
pub struct OwnArt {
    pub picture: Option<Arc<RgbaImage>>,
    level: Option<Source>,
    file: FileWatch,
}

impl OwnArt {
    pub fn of(level: &Source) -> Self {
        let mut art = Self { level: Some(level.clone()), ..default() };
        art.file.expect(level.own_art());
        art
    }

    pub(super) fn level(&self) -> Option<&Source> {
        self.level.as_ref()
    }
}

fn poll(
    time: Res<Time<Real>>,
    mut art: ResMut<OwnArt>,
    mut notices: ResMut<Notices>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let OwnArt { level, file, .. } = art.bypass_change_detection();
    awake.write_batch(file.is_settling().then_some(KeepAwake));
    if let Some(path) = file.poll(time.elapsed(), || level.as_ref()?.own_art()) {
        let read = path.and_then(|path| own_art::read_with(&path, |problem| notices.warn(problem)));
        art.picture = read.map(Arc::new);
        debug!("own art: {}", art.picture.is_some());
    }
}
