//! Opening a level in the user's own text editor.

use crate::files;
use crate::level::library::Source;
use crate::ui::base::{Folders, Frame, Notices};
use bevy::prelude::*;
use std::path::PathBuf;
use std::thread::JoinHandle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_failure.in_set(Frame::Act).run_if(resource_exists::<Opening>));
}

/// On a thread, because some desktops do not answer until the editor is closed.
#[derive(Resource)]
struct Opening(PathBuf, Option<JoinHandle<std::io::Result<()>>>);

/// Returns the level that is being edited: a copy, unless it is the user's own.
pub fn open(
    source: &Source,
    folders: &Folders,
    commands: &mut Commands,
    notices: &mut Notices,
) -> Result<Source, String> {
    let copy = source
        .editable(&folders.data.join("levels"))
        .map_err(|error| format!("The level could not be copied: {error}"))?;
    let path = copy.path.clone();
    let advice = format!("Edit and save {} while you play", files::shown(&path));
    files::note(&advice);
    notices.tell(advice);
    commands.insert_resource(Opening(
        path.clone(),
        Some(std::thread::spawn(move || files::text_editor::open(&path))),
    ));
    Ok(copy)
}

fn report_failure(mut opening: ResMut<Opening>, mut notices: ResMut<Notices>) {
    if let Some(Ok(Err(error))) = opening.1.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
        notices.warn(format!(
            "No editor would open ({error}). Open {} in any text editor",
            files::shown(&opening.0)
        ));
    }
}
