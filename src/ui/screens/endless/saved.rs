//! The runs that have been left, to be taken up again: one daily run, and one other.

use crate::files::salvage::{Field, Salvage};
use crate::files::stored::Stored;
use crate::game::run::Run;
use crate::language::tr;
use crate::ui::base::{Folders, Notices, UserFile};
use serde_json::{Value, json};

const FILE: &str = "runs.json";
const VERSION: u32 = 1;

fn stored(folders: &Folders) -> Stored {
    Stored { path: folders.data.join(FILE), version: VERSION }
}

pub fn load(folders: &Folders, notices: &mut Notices) -> Vec<Run> {
    let json = stored(folders).read().unwrap_or_else(|trouble| {
        notices.report_unread(UserFile::Runs, trouble);
        json!({})
    });
    let mut salvage = Salvage::default();
    let slots = salvage.fields(&Field::root(&json)).into_iter().filter(|field| field.name != "version");
    let runs =
        slots.filter_map(|slot| salvage.checked(&slot, &tr!("endless-sound-run"), Run::is_sound)).collect();
    notices.report_salvage(FILE, &salvage);
    runs
}

/// A run that is still on its first floor has nothing to keep, and so takes no other's place.
pub fn save(run: &Run, folders: &Folders, notices: &mut Notices) {
    if run.depth > 1 {
        set(run, json!(run), folders, notices);
    }
}

pub fn remove(run: &Run, folders: &Folders, notices: &mut Notices) {
    if run.depth > 1 {
        set(run, Value::Null, folders, notices);
    }
}

fn set(run: &Run, value: Value, folders: &Folders, notices: &mut Notices) {
    let slot = if run.date.is_some() { "daily" } else { "run" };
    notices.report_save(UserFile::Runs, stored(folders).update(|json| json[slot] = value));
}
