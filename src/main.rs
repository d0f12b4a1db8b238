//! Blastmaze. docs/architecture.md gives the order of these modules.

// Parts of the lower modules serve only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod cli;
mod files;
mod game;
mod level;
mod picture;
mod replay;
mod rules;
#[cfg(feature = "gui")]
mod ui;

fn main() -> std::process::ExitCode {
    cli::run()
}
