//! Noticing when a file that may or may not be there is saved, added or taken away.

use crate::files::{self, Stamp};
use std::path::PathBuf;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(200);
/// How often a level's file is read.
pub const LEVEL_POLL: Duration = Duration::from_millis(100);

/// How long a level's file must stay like this to count. One that is empty or missing is usually a save in progress.
pub fn time_to_settle<E>(contents: &Result<impl AsRef<[u8]>, E>) -> Duration {
    let has_text = contents.as_ref().is_ok_and(|text| !text.as_ref().is_empty());
    if has_text { LEVEL_POLL } else { Duration::from_millis(600) }
}

#[derive(Default)]
pub struct FileWatch {
    seen: Option<(PathBuf, Stamp)>,
    reported: Option<(PathBuf, Stamp)>,
    next_poll: Duration,
}

fn stamped(path: Option<PathBuf>) -> Option<(PathBuf, Stamp)> {
    path.and_then(|path| files::stamp(&path).ok().map(|stamp| (path, stamp)))
}

impl FileWatch {
    /// Has the next poll report this file at once, if it is news.
    pub fn expect(&mut self, path: Option<PathBuf>) {
        (self.seen, self.next_poll) = (stamped(path), Duration::ZERO);
    }

    pub fn is_settling(&self) -> bool {
        self.seen != self.reported
    }

    /// After a change, the file that `find` gives. It waits until two looks agree, so that a file which is half
    /// saved is not called damaged.
    pub fn poll(&mut self, now: Duration, find: impl FnOnce() -> Option<PathBuf>) -> Option<Option<PathBuf>> {
        if now < self.next_poll {
            return None;
        }
        self.next_poll = now + POLL;
        let before = std::mem::replace(&mut self.seen, stamped(find()));
        (before == self.seen && self.is_settling()).then(|| {
            self.reported.clone_from(&self.seen);
            before.map(|(path, _)| path)
        })
    }
}
