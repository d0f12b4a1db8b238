//! One connection, from either end: datagrams, and one stream of messages, each after its length.

use crate::net::Packet;
use crate::net::client::Outlet;
use crate::net::protocol::Violation;
use iroh::endpoint::{Connection, RecvStream, SendStream};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::timeout;

/// An end that lets more messages than this pile up is too slow to play with.
const UNSENT: usize = 256;
const TIME_TO_FLUSH: Duration = Duration::from_millis(1500);

pub struct Link {
    connection: Connection,
    writer: SendStream,
    reader: RecvStream,
    unsent: Receiver<Arc<[u8]>>,
}

/// Where a link's packets go, and how much it puts up with.
pub struct Inlet<T, Wrap: Fn(Result<Packet, Violation>) -> T> {
    pub queue: Sender<T>,
    pub wrap: Wrap,
    pub largest_message: usize,
    /// It ends after this long without a datagram.
    pub patience: Duration,
}

impl Link {
    pub fn new(connection: Connection, (writer, reader): (SendStream, RecvStream)) -> (Self, Outlet) {
        let ((messages, unsent), direct) = (mpsc::channel(UNSENT), connection.clone());
        let outlet = move |packet| match packet {
            Packet::Datagram(bytes) => _ = direct.send_datagram(bytes.into()),
            Packet::Message(bytes) => {
                messages.try_send(bytes).unwrap_or_else(|_| direct.close(0_u8.into(), b""))
            }
            Packet::Close => {}
        };
        (Self { connection, writer, reader, unsent }, Box::new(outlet))
    }

    /// Until either end closes it, or it falls silent.
    pub async fn run<T>(mut self, inlet: Inlet<T, impl Fn(Result<Packet, Violation>) -> T>) {
        tokio::select! {
            _ = write_messages(&mut self.writer, &mut self.unsent) => {}
            _ = read_messages(&mut self.reader, &inlet) => {}
            () = read_datagrams(&self.connection, &inlet) => {}
        }
        self.connection.close(0_u8.into(), b"");
        _ = inlet.queue.send((inlet.wrap)(Ok(Packet::Close))).await;
    }
}

async fn write_messages(writer: &mut SendStream, unsent: &mut Receiver<Arc<[u8]>>) -> Option<()> {
    while let Some(message) = unsent.recv().await {
        writer.write_all(&(message.len() as u32).to_le_bytes()).await.ok()?;
        writer.write_all(&message).await.ok()?;
    }
    writer.finish().ok()?;
    // Closing the connection would throw away what has not arrived.
    timeout(TIME_TO_FLUSH, writer.stopped()).await.ok().map(drop)
}

async fn read_messages<T>(
    reader: &mut RecvStream,
    inlet: &Inlet<T, impl Fn(Result<Packet, Violation>) -> T>,
) -> Option<()> {
    loop {
        let mut length = [0; 4];
        reader.read_exact(&mut length).await.ok()?;
        let length = u32::from_le_bytes(length) as usize;
        if length > inlet.largest_message {
            inlet.queue.send((inlet.wrap)(Err(Violation::TooLarge))).await.ok()?;
            // The link stays up while the sender is told why.
            return std::future::pending().await;
        }
        let mut message = vec![0; length];
        reader.read_exact(&mut message).await.ok()?;
        inlet.queue.send((inlet.wrap)(Ok(Packet::Message(message.into())))).await.ok()?;
    }
}

async fn read_datagrams<T>(
    connection: &Connection,
    inlet: &Inlet<T, impl Fn(Result<Packet, Violation>) -> T>,
) {
    while let Ok(datagram) = timeout(inlet.patience, connection.read_datagram()).await {
        match datagram {
            Ok(bytes) => send_if_room(&inlet.queue, || (inlet.wrap)(Ok(Packet::Datagram(bytes.into())))),
            // The connection is closed, and its last messages may be still to read.
            Err(_) => return tokio::time::sleep(inlet.patience).await,
        }
    }
}

/// Queues a datagram, unless so many are waiting that a message might find no room.
pub fn send_if_room<T>(queue: &Sender<T>, datagram: impl FnOnce() -> T) {
    if queue.capacity() > queue.max_capacity() / 2 {
        _ = queue.try_send(datagram());
    }
}
