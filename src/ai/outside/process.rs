//! An outside bot's process: lines in, lines out, and no survivors.

use command_group::{CommandGroup, GroupChild};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const MAX_LINE: usize = 4096;
/// How long a bot has to exit by itself after the last message.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

/// Kept in one place so that Ctrl-C and a closing window can reach them all.
static RUNNING: Mutex<Vec<GroupChild>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<GroupChild>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every outside bot and whatever it started. No other starts while the guard is held.
pub fn kill_all() -> impl Sized {
    let mut running = running();
    running.drain(..).for_each(kill);
    running
}

fn kill(mut group: GroupChild) {
    // Both fail only if the group is already gone.
    let _ = group.kill();
    let _ = group.wait();
}

pub struct Process {
    id: u32,
    outgoing: SyncSender<String>,
    /// The lock only makes this `Sync`, as a resource must be.
    incoming: Mutex<Receiver<Vec<u8>>>,
}

impl Process {
    /// Each pipe has its own thread, so a program that stops reading or writing blocks nothing.
    pub fn spawn(command: &[String]) -> io::Result<Self> {
        let mut running = running();
        let mut group = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .group_spawn()?;
        let mut stdin = group.inner().stdin.take().expect("stdin is piped");
        let mut stdout = BufReader::new(group.inner().stdout.take().expect("stdout is piped"));
        let (outgoing, to_write) = mpsc::sync_channel::<String>(4);
        let (lines, incoming) = mpsc::sync_channel(1);
        thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let read = stdout.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line);
                if !read.is_ok_and(|bytes| bytes > 0) || lines.send(line).is_err() {
                    break;
                }
            }
        });
        let id = group.id();
        running.push(group);
        Ok(Self { id, outgoing, incoming: Mutex::new(incoming) })
    }

    /// A program that does not read its messages misses them.
    pub fn send(&mut self, message: serde_json::Value) {
        let _ = self.outgoing.try_send(format!("{message}\n"));
    }

    /// Closes its input, and gives it a moment to exit.
    pub fn dismiss(mut self) {
        (self.outgoing, _) = mpsc::sync_channel(0);
        let (id, began) = (self.id, Instant::now());
        let is_running =
            |group: &mut GroupChild| group.id() == id && matches!(group.inner().try_wait(), Ok(None));
        while began.elapsed() < TIME_TO_EXIT && running().iter_mut().any(is_running) {
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn receive(&mut self, wait: Duration) -> Result<Option<String>, String> {
        match self.incoming.get_mut().unwrap_or_else(PoisonError::into_inner).recv_timeout(wait) {
            Ok(line) if line.len() > MAX_LINE => {
                Err(format!("it wrote a line of more than {MAX_LINE} bytes"))
            }
            Ok(line) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err("it exited or closed its output".to_owned()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        running().extract_if(.., |group| group.id() == self.id).for_each(kill);
    }
}
