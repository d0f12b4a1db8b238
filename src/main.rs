//! Blastmaze. docs/architecture.md gives the order of these modules.

// Parts of the lower modules serve only the window, or only the sockets.
#![cfg_attr(not(all(feature = "gui", feature = "network")), allow(dead_code, unused_imports))]
// A double-click must open no console.
#![cfg_attr(all(feature = "gui", not(test)), windows_subsystem = "windows")]
#![cfg_attr(fuzzing, no_main, allow(dead_code, unused_imports))]

mod ai;
mod assets;
mod cli;
mod files;
mod game;
mod language;
mod level;
mod net;
mod picture;
mod replay;
mod rules;
#[cfg(any(test, fuzzing))]
mod stress;
#[cfg(feature = "gui")]
mod ui;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer. It fails, harmlessly, if the game was not started from a terminal.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
    cli::run()
}
