//! When the game cannot go on: what to tell the player, and a log to send with a report.

use crate::files;
use crate::language::tr;
use crate::ui::base::Lack;
use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::winit::WINIT_WINDOWS;
use native_dialog::{DialogBuilder, MessageLevel};
use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

const LOG: &str = "crash.log";
pub const NO_DEVICE: &str = "no graphics device can draw the window";

/// Each panic so far, on any thread, with its backtrace.
static PANICS: Mutex<String> = Mutex::new(String::new());

pub fn plugin(app: &mut App) {
    // Bevy's own handler quits, and says why only in its log.
    app.insert_resource(RenderErrorHandler(|error, _, _| panic!("drawing failed: {error:?}")));
}

/// From now on a panic is kept for the log, and printed unless there is plainer advice for it.
pub fn collect_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let entry = format!("{panic}\n{}\n", Backtrace::force_capture());
        PANICS.lock().unwrap_or_else(PoisonError::into_inner).push_str(&entry);
        if panic.payload_as_str().and_then(advice).is_none() {
            print(panic);
        }
    }));
}

/// Runs the game. A panic unwinds it, which saves the round and stops outside bots, and is logged in `folder`.
pub fn catch(folder: &Path, game: impl FnOnce() -> AppExit) -> Result<(), String> {
    let cause = match panic::catch_unwind(AssertUnwindSafe(game)) {
        Ok(AppExit::Success) => return Ok(()),
        Ok(AppExit::Error(_)) => "the window could not be kept open".to_owned(),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            text.or(payload.downcast_ref().copied()).unwrap_or("a panic with no message").to_owned()
        }
    };
    // A dead window in full screen would hide the message.
    WINIT_WINDOWS
        .with_borrow_mut(|all| all.windows.drain().for_each(|(_, window)| window.set_visible(false)));
    let message = advice(&cause).unwrap_or_else(|| tr!("crash-stopped", cause = cause.as_str()));
    Err(match write_log(&folder.join(LOG), &cause) {
        Ok(()) => tr!("crash-logged", message = message, path = folder.join(LOG).display().to_string()),
        Err(error) => tr!("crash-not-logged", message = message, error = error.to_string()),
    })
}

fn write_log(path: &Path, cause: &str) -> std::io::Result<()> {
    let (version, now) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now());
    let log = format!(
        "Blastmaze {version} on {OS} {ARCH}, {now}\n{cause}\n\
        If a round was being played, it is the newest in replays/recent.\n\n{}",
        PANICS.lock().unwrap_or_else(PoisonError::into_inner)
    );
    files::write(path, log.as_bytes())
}

/// For the panics that mean something is missing from the computer, known by how they begin.
fn advice(panic: &str) -> Option<String> {
    Some(if panic.starts_with("Failed to build event loop") {
        tr!("crash-no-display")
    } else if panic.starts_with("Library libxkbcommon") {
        tr!("crash-no-keyboard")
    } else if panic == NO_DEVICE {
        tr!("crash-no-driver", remedy = Lack::GraphicsCard.remedy(OS))
    } else {
        return None;
    })
}

/// Waits until it is dismissed. On Linux it needs zenity, kdialog or yad.
pub fn show_message_box(message: &str) {
    let dialog = DialogBuilder::message().set_level(MessageLevel::Error).set_title("Blastmaze");
    // The message has gone to stderr too, and there is nowhere else to put it.
    let _ = dialog.set_text(message).alert().show();
}

#[test]
fn a_panic_keeps_its_own_words_even_if_they_mention_the_gpu() {
    let folder = tempfile::tempdir().unwrap();
    let message = catch(folder.path(), || panic!("the GPU buffer {} is too small", 7)).unwrap_err();
    assert!(message.starts_with("the game had to stop: the GPU buffer 7 is too small"), "{message}");
    assert!(message.ends_with(LOG));
    assert!(std::fs::read_to_string(folder.path().join(LOG)).unwrap().contains("the GPU buffer 7"));
}
