//! `blastmaze check`.

use super::{Outcome, load, print};
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's name or a file's path
    level: OsString,
    /// Print the level with its defaults filled in
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let level = load(&arguments.level)?;
    if arguments.json {
        print(format_args!("{:#}", level.to_json()))
    } else {
        print(format_args!("ok: {}", level.name))
    }
}
