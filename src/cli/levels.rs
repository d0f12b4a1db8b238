//! `blastmaze levels`.

use super::{Outcome, print};
use crate::files::{self, note};
use crate::level::library::{self, Origin};

pub fn run() -> Outcome {
    for source in library::all() {
        let summary = match source.load() {
            Ok((level, _)) => format!("{}, {} players", level.name, level.bots.count + 1),
            Err(_) => "broken: `blastmaze check` says why".to_owned(),
        };
        let origin = match source.origin {
            Origin::BuiltIn => "built in".to_owned(),
            Origin::Checkout => format!("checkout: {}", source.file()),
            Origin::User | Origin::Elsewhere => format!("yours: {}", source.file()),
        };
        print(format_args!("{:<12} {summary:<28} {origin}", files::escaped(&source.name)))?;
    }
    for file in library::misnamed() {
        note(format_args!("warning: {} is not listed; take .txt off its name", files::shown(&file)));
    }
    if let Ok(folder) = library::user_folder() {
        note(format_args!("Levels that you put in {} are listed too.", folder.display()));
    }
    Ok(())
}
