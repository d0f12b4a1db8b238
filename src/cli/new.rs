//! `blastmaze new`.

use super::{Outcome, failure, load, print};
use crate::files;
use crate::level::{Level, template};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write it. An existing file is never overwritten
    file: PathBuf,
    /// Start from this level's settings
    #[arg(long, value_name = "LEVEL")]
    from: Option<OsString>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let level: Level = arguments.from.as_deref().map(load).transpose()?.unwrap_or_default();
    let file = files::escaped(arguments.file.display());
    files::write_new(&arguments.file, template(&level).as_bytes()).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if arguments.file.exists() => {
            failure(format_args!("{file} already exists; choose another name"))
        }
        _ => failure(format_args!("cannot write {file}: {error}")),
    })?;
    // A bare word could be a bundled level's name, or a command's.
    let is_bare = arguments.file.extension().is_none() && arguments.file.components().count() == 1;
    let typed = format!("{}{file}", if is_bare { "./" } else { "" });
    let typed = if typed.contains(' ') { format!("\"{typed}\"") } else { typed };
    print(format_args!("Wrote {file}. Play it with `blastmaze {typed}`, and edit it while you play."))
}
