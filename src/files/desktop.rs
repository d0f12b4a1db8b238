//! Opening a folder in the system's file manager, or a file in its text editor, whatever is or is not
//! registered for the file's extension.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

/// To a Linux desktop, TOML is a kind of plain text.
fn command(system: &str, is_folder: bool) -> &'static [&'static str] {
    match (system, is_folder) {
        ("windows", true) => &["explorer.exe"],
        ("windows", false) => &["notepad.exe"],
        ("macos", true) => &["open"],
        ("macos", false) => &["open", "-t"],
        _ => &["xdg-open"],
    }
}

/// On some systems this does not return until the editor is closed.
pub fn open(path: &Path) -> io::Result<()> {
    let command = command(std::env::consts::OS, path.is_dir());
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
    // Explorer reports failure whatever happens.
    if status.success() || command[0] == "explorer.exe" { Ok(()) } else { Err(failed(&status)) }
}
