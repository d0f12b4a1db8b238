//! Opening a file in the system's text editor, whatever is or is not registered for its extension.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

/// To a Linux desktop, TOML is a kind of plain text.
fn command(system: &str) -> &'static [&'static str] {
    match system {
        "windows" => &["notepad.exe"],
        "macos" => &["open", "-t"],
        _ => &["xdg-open"],
    }
}

/// On some systems this does not return until the editor is closed.
pub fn open(path: &Path) -> io::Result<()> {
    let command = command(std::env::consts::OS);
    let failed = |reason: &dyn std::fmt::Display| io::Error::other(format!("{}: {reason}", command[0]));
    // An absolute path cannot be taken for an option.
    let status = Command::new(command[0])
        .args(&command[1..])
        .arg(std::path::absolute(path)?)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .map_err(|error| failed(&error))?;
    if status.success() { Ok(()) } else { Err(failed(&status)) }
}
