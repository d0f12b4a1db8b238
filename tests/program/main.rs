//! Tests that drive the built program, as its users do.

mod arena;
mod commands;
mod languages;
mod layers;
#[cfg(target_os = "linux")]
mod mistaken_files;
#[cfg(unix)]
mod outside_bots;
#[cfg(target_os = "linux")]
mod packages;
mod packs;
#[cfg(feature = "network")]
mod rooms;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
mod zips;

use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// An empty folder that is both the user's home and where they stand, away from the checkout.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_blastmaze"));
        command.args(arguments).current_dir(self.0.path()).env("HOME", self.0.path());
        command.env("BLASTMAZE_NETWORK", "loopback");
        for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(variable);
        }
        for variable in ["USERPROFILE", "APPDATA", "LOCALAPPDATA"] {
            command.env(variable, self.0.path());
        }
        for variable in
            ["CARGO_MANIFEST_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "DISPLAY", "WAYLAND_DISPLAY"]
        {
            command.env_remove(variable);
        }
        command
    }

    /// The arguments are split at spaces.
    fn run(&self, line: &str) -> Assert {
        self.command(&Vec::from_iter(line.split(' '))).assert()
    }
}

fn out(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

fn err(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn json(run: Assert) -> Value {
    serde_json::from_str(&out(&run.success())).unwrap()
}
