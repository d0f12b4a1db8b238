//! Saving a pack as one zip, to send to someone.

use crate::files;
use crate::language::tr;
use crate::level::bundle;
use crate::level::editing::packs::Outcome;
use crate::level::pack::Pack;
use crate::ui::base::{Folders, Notices, OpenOutside, Page};
use crate::ui::widgets::{
    Layout, Pages, back_button, button, footnote, heading, page, panel, text, triggers,
};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

const PAGE: Page = Page("Zip");
/// Not the levels folder, where the zip would be listed beside its own pack.
const FOLDER: &str = "zips";

pub fn plugin(app: &mut App) {
    app.add_observer(save).add_systems(OnEnter(PAGE), spawn_page);
}

#[derive(Event, Clone)]
pub struct SaveZip(pub Pack);

#[derive(Resource)]
struct Saved(PathBuf);

fn write(pack: &Pack, folder: &Path) -> Outcome<PathBuf> {
    let stem = files::stem_from(&pack.manifest()?.name).unwrap_or("pack".to_owned());
    let path = files::unused_path(folder, &stem.to_lowercase(), "zip");
    files::write_new(&path, &bundle::zipped(pack)?)?;
    Ok(path)
}

fn save(
    save: On<SaveZip>,
    mut commands: Commands,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
    mut pages: Pages,
) {
    match write(&save.0, &folders.data.join(FOLDER)) {
        Ok(path) => {
            commands.insert_resource(Saved(path));
            pages.open(PAGE);
        }
        Err(error) => notices.warn(tr!("editor-zip-not-saved", reason = error.to_string())),
    }
}

fn spawn_page(mut commands: Commands, saved: Res<Saved>, folders: Res<Folders>) {
    let contents = children![
        heading(&tr!("editor-zip-ready")),
        text(files::shown(&saved.0), 18.0).centred(),
        footnote(&tr!("editor-zip-advice")),
        (button(&tr!("editor-open-folder")), triggers(OpenOutside::Folder(folders.data.join(FOLDER)))),
        back_button(46.0),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0).width(680.0), contents)]));
}
