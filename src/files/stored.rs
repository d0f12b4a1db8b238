//! A versioned JSON file that users may edit, and that several copies of the game may change at once.

use super::MIB;
use crate::language::tr;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

pub struct Stored {
    pub path: PathBuf,
    /// The newest that this release understands.
    pub version: u32,
}

#[derive(Debug)]
pub enum Trouble {
    Unreadable(io::Error),
    Unwritable(io::Error),
    Newer,
    SetAside { reason: String, kept_as: PathBuf },
}

impl Stored {
    /// Always an object; an empty one if there is no file yet.
    pub fn read(&self) -> Result<Value, Trouble> {
        let bytes = match super::read_file(&self.path, MIB) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(json!({}));
            }
            read => read.map_err(Trouble::Unreadable)?,
        };
        match super::text(&bytes).and_then(|text| Ok(serde_json::from_str(text)?)) {
            Ok(Value::Object(fields))
                if fields.get("version").and_then(Value::as_f64) > Some(self.version.into()) =>
            {
                Err(Trouble::Newer)
            }
            Ok(json @ Value::Object(_)) => Ok(json),
            Ok(_) => Err(self.set_aside(tr!("file-not-object"))),
            Err(error) => Err(self.set_aside(error.to_string())),
        }
    }

    fn set_aside(&self, reason: String) -> Trouble {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let kept_as = super::unused_path(&self.path.with_file_name(""), &format!("{stem}-damaged"), "json");
        match fs::rename(&self.path, &kept_as) {
            Ok(()) => Trouble::SetAside { reason, kept_as },
            Err(_) => Trouble::Unreadable(io::Error::other(reason)),
        }
    }

    /// Changes what the file holds now, which another copy of the game may have written.
    /// `Ok` has the trouble with a damaged file that was set aside to do so.
    pub fn update(&self, change: impl FnOnce(&mut Value)) -> Result<Option<Trouble>, Trouble> {
        let _turn = self.wait_for_turn().map_err(Trouble::Unwritable)?;
        let (mut json, trouble) = match self.read() {
            Err(trouble @ Trouble::SetAside { .. }) => (json!({}), Some(trouble)),
            read => (read?, None),
        };
        change(&mut json);
        json["version"] = self.version.into();
        super::write(&self.path, format!("{json:#}\n").as_bytes()).map_err(Trouble::Unwritable)?;
        Ok(trouble)
    }

    /// The lock is on a file of its own, because each save puts a new file in place of the old.
    fn wait_for_turn(&self) -> io::Result<File> {
        fs::create_dir_all(self.path.with_file_name(""))?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }
}

/// Makes in `stored` the changes that lead from `before` to `after`, and leaves the rest of it alone.
pub fn apply_changes(stored: &mut Value, before: &Value, after: &Value) {
    match (&mut *stored, after) {
        _ if before == after => {}
        (Value::Object(fields), Value::Object(_) | Value::Null) if !fields.is_empty() => {
            for name in [before, after].into_iter().filter_map(Value::as_object).flat_map(|side| side.keys())
            {
                apply_changes(fields.entry(name).or_insert(Value::Null), &before[name], &after[name]);
            }
            fields.retain(|_, value| !value.is_null());
            if fields.is_empty() {
                *stored = after.clone();
            }
        }
        (Value::Array(entries), Value::Array(new)) if entries.len() == new.len() => {
            for (index, entry) in entries.iter_mut().enumerate() {
                apply_changes(entry, &before[index], &new[index]);
            }
        }
        _ => *stored = after.clone(),
    }
}

#[test]
fn changes_from_many_copies_at_once_all_arrive() {
    let folder = tempfile::tempdir().unwrap();
    let file = Stored { path: folder.path().join("deep/file.json"), version: 1 };
    std::thread::scope(|scope| {
        for copy in 0..8 {
            let (file, after) = (&file, json!({"levels": {copy.to_string(): copy}}));
            scope.spawn(move || {
                file.update(|json| apply_changes(json, &json!({"levels": {}}), &after)).unwrap()
            });
        }
    });
    assert_eq!(file.read().unwrap()["levels"].as_object().unwrap().len(), 8);
}

#[test]
fn a_removal_takes_only_what_this_copy_knew_of() {
    let mut stored = json!({"maze": {"wins": 2, "teams": 1}, "duel": {"wins": 4}});
    apply_changes(&mut stored, &json!({"maze": {"wins": 2}, "duel": {"wins": 4}}), &json!({}));
    assert_eq!(stored, json!({"maze": {"teams": 1}}));
}
