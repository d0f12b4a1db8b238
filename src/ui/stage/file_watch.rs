//! Noticing when a file that may or may not be there is saved, added or taken away.

use crate::files::{self, Stamp};
use std::path::PathBuf;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(200);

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
