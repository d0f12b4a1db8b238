//! Real connections: QUIC by iroh, on a thread of their own, so that no frame of the window holds them up.

mod congestion;
mod endpoint;
mod hosting;
mod invitation;
mod joining;
mod link;
mod nearby;

pub use invitation::Invitation;
pub use nearby::NearbyRooms;

use super::client::{Hosting, WireEvent};
use super::guest::LeaveReason;
use super::host::Order;
use super::protocol::{Key, Token};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender, WeakUnboundedSender};

/// How many reports or packets may wait to be read.
const QUEUE: usize = 1024;

/// So that the program can say its goodbyes before it exits.
static THREADS: Mutex<Vec<Thread>> = Mutex::new(Vec::new());

struct Thread {
    commands: WeakUnboundedSender<Command>,
    handle: JoinHandle<()>,
}

enum Command {
    Order(Order),
    Announce(Option<String>),
    Quit,
}

/// The way to a thread that hosts or joins. Dropping it closes or leaves the room.
pub struct Wire {
    commands: UnboundedSender<Command>,
    reports: Receiver<WireEvent>,
}

impl Wire {
    pub fn host(hosting: Hosting, key: Key, token: Token) -> Self {
        Self::spawn(async move |commands, reports| hosting::run(hosting, key, token, commands, reports).await)
    }

    pub fn join(invitation: Invitation) -> Self {
        Self::spawn(async move |commands, reports| joining::run(invitation, commands, reports).await)
    }

    fn spawn(
        run: impl AsyncFnOnce(UnboundedReceiver<Command>, Sender<WireEvent>) -> Result<(), LeaveReason>
        + Send
        + 'static,
    ) -> Self {
        let ((commands, orders), (reporter, reports)) = (mpsc::unbounded_channel(), mpsc::channel(QUEUE));
        let handle = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let outcome = runtime.map_err(unusable).and_then(|runtime| {
                let outcome = runtime.block_on(run(orders, reporter.clone()));
                // A name that is still being looked up is not waited for.
                runtime.shutdown_background();
                outcome
            });
            outcome.unwrap_or_else(|leave_reason| _ = reporter.try_send(WireEvent::Ended(leave_reason)));
        });
        let mut threads = threads();
        threads.retain(|thread| !thread.handle.is_finished());
        threads.push(Thread { commands: commands.downgrade(), handle });
        Self { commands, reports }
    }

    /// A thread that has ended has reported why, so it is no error that it does not hear this.
    pub fn order(&self, order: Order) {
        _ = self.commands.send(Command::Order(order));
    }

    pub fn announce(&self, name: Option<String>) {
        _ = self.commands.send(Command::Announce(name));
    }

    pub fn next_report(&mut self) -> Option<WireEvent> {
        self.reports.try_recv().ok()
    }
}

fn threads() -> MutexGuard<'static, Vec<Thread>> {
    THREADS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Closes or leaves every room, and waits the moment that it takes to tell the others.
pub fn close_all() {
    for Thread { commands, handle } in threads().drain(..) {
        commands.upgrade().map(|commands| commands.send(Command::Quit));
        _ = handle.join();
    }
}

fn unusable(error: impl std::fmt::Display) -> LeaveReason {
    LeaveReason::NoNetwork(format!("{error:#}"))
}
