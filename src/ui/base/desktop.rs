//! Opening a file in the user's own text editor, or a folder in their file manager.

use super::{Frame, Notices};
use crate::files;
use crate::language::tr;
use bevy::prelude::*;
use std::path::PathBuf;
use std::thread::JoinHandle;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, report_failure.in_set(Frame::Act).run_if(resource_exists::<Opening>));
}

#[derive(Event, Clone)]
pub enum OpenOutside {
    Level(PathBuf),
    Folder(PathBuf),
}

/// On a thread, because some desktops do not answer until the program is closed.
#[derive(Resource)]
struct Opening(OpenOutside, Option<JoinHandle<std::io::Result<()>>>);

fn open(open: On<OpenOutside>, mut commands: Commands, mut notices: ResMut<Notices>) {
    let thread = match open.event().clone() {
        OpenOutside::Level(path) => {
            let advice = tr!("notice-edit-outside", path = files::shown(&path));
            files::note(&advice);
            notices.tell(advice);
            std::thread::spawn(move || files::desktop::open(&path))
        }
        OpenOutside::Folder(path) => std::thread::spawn(move || {
            std::fs::create_dir_all(&path).and_then(|()| files::desktop::open(&path))
        }),
    };
    commands.insert_resource(Opening(open.event().clone(), Some(thread)));
}

fn report_failure(mut opening: ResMut<Opening>, mut notices: ResMut<Notices>) {
    if let Some(Ok(Err(error))) = opening.1.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
        notices.warn(match &opening.0 {
            OpenOutside::Level(path) => {
                tr!("notice-no-editor", error = error.to_string(), path = files::shown(path))
            }
            OpenOutside::Folder(path) => {
                tr!("notice-no-file-manager", error = error.to_string(), path = files::shown(path))
            }
        });
    }
}
