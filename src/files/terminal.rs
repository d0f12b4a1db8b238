//! Text on its way to a terminal, where a control character from a file or its name would be a command.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

/// With each control character spelled out, as JSON spells it, so that JSON stays JSON.
pub fn escaped(text: impl Display) -> String {
    text.to_string().chars().fold(String::new(), |mut safe, character| {
        if character.is_control() {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
        safe
    })
}

/// As `escaped`, but it may have several lines.
pub fn printable(text: impl Display) -> String {
    text.to_string().split('\n').map(escaped).collect::<Vec<_>>().join("\n")
}

/// A line on stderr. `eprintln!` panics when nobody is reading, but only it is captured in tests.
pub fn note(line: impl Display) {
    let line = printable(line);
    if cfg!(test) {
        return eprintln!("{line}");
    }
    let _ = writeln!(io::stderr(), "{line}");
}
