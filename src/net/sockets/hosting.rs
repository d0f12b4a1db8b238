//! A host's thread: it answers calls, and keeps the `Host`'s time.

use super::link::{Inlet, Link, send_if_room};
use super::nearby::Announcement;
use super::{Command, Invitation, QUEUE, endpoint, unusable};
use crate::language::tr;
use crate::net::client::{Hosting, Outlet, Reach, WireEvent};
use crate::net::guest::LeaveReason;
use crate::net::host::{Host, LinkId, Order};
use crate::net::protocol::{Key, MOST_TO_HOST, Token, Violation};
use crate::net::{Millis, Packet};
use iroh::endpoint::Incoming;
use iroh::{Endpoint, RelayMode, RelayUrl};
use std::collections::HashMap;
use std::time::Duration;
use tokio::sync::mpsc::{self, Sender, UnboundedReceiver};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

/// Counting those that are still being made.
const MOST_CONNECTIONS: usize = 64;
const TIME_TO_CONNECT: Duration = Duration::from_secs(6);
const SILENCE: Duration = Duration::from_secs(10);
const TIME_TO_REACH_A_RELAY: Duration = Duration::from_secs(10);
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_secs(2);
/// The link to this machine's own guest, which is a pair of queues.
const OWN_LINK: LinkId = 0;

enum Arrival {
    Link(LinkId, Outlet),
    Heard(LinkId, Result<Packet, Violation>),
}

struct Server {
    host: Host,
    endpoint: Endpoint,
    outlets: HashMap<LinkId, Outlet>,
    reports: Sender<WireEvent>,
    announcement: Option<Announcement>,
    began: Instant,
}

pub async fn run(
    Hosting { port, reach }: Hosting,
    key: Key,
    token: Token,
    mut commands: UnboundedReceiver<Command>,
    reports: Sender<WireEvent>,
) -> Result<(), LeaveReason> {
    let endpoint = endpoint::bind(port, relays(&reach)?).await?;
    let waits_for_relay = reach != Reach::LocalNetwork && !endpoint::is_loopback_only()?;
    tokio::spawn(invite(endpoint.clone(), key, waits_for_relay, reports.clone()));
    let (host, began) = (Host::new(key, token), Instant::now());
    let mut server = Server { host, endpoint, outlets: HashMap::new(), reports, announcement: None, began };
    let ((arrivals, mut arrived), mut links) = (mpsc::channel(QUEUE), JoinSet::new());
    server.link_own_guest(arrivals.clone());
    let mut last_link = OWN_LINK;
    loop {
        // What has arrived goes first, so that it is not sealed as late. A flood still cannot hold up a tick.
        server.host.update(server.now().saturating_sub(2));
        server.send();
        tokio::select! {
            biased;
            command = commands.recv() => match command {
                Some(Command::Order(order)) => server.host.obey(order),
                Some(Command::Announce(name)) => server.announce(name),
                Some(Command::Quit) | None => break,
            },
            Some(arrival) = arrived.recv() => server.take(arrival),
            Some(_) = links.join_next() => {}
            Some(incoming) = server.endpoint.accept() => {
                last_link += 1;
                if links.len() < MOST_CONNECTIONS {
                    links.spawn(answer(incoming, last_link, arrivals.clone()));
                }
            }
            () = sleep_until(began + Duration::from_millis(server.host.next_beat().into())) => {
                server.host.update(server.now());
            }
        }
    }
    server.announce(None);
    server.host.obey(Order::Close);
    server.send();
    drop(arrived);
    _ = timeout(TIME_TO_SAY_GOODBYE, links.join_all()).await;
    endpoint::close(server.endpoint).await;
    Ok(())
}

fn relays(reach: &Reach) -> Result<RelayMode, LeaveReason> {
    match reach {
        Reach::LocalNetwork => Ok(RelayMode::Disabled),
        Reach::Internet(None) => Ok(RelayMode::Default),
        Reach::Internet(Some(url)) => {
            let url = url.parse::<RelayUrl>().ok().filter(|url| ["http", "https"].contains(&url.scheme()));
            let url = url.ok_or_else(|| unusable(tr!("together-bad-relay")))?;
            Ok(RelayMode::custom([url]))
        }
    }
}

async fn invite(endpoint: Endpoint, key: Key, waits_for_relay: bool, reports: Sender<WireEvent>) {
    if waits_for_relay && timeout(TIME_TO_REACH_A_RELAY, endpoint.online()).await.is_err() {
        _ = reports.send(WireEvent::Warning(tr!("together-no-relay"))).await;
    }
    _ = reports.send(WireEvent::Opened(Invitation::new(endpoint.addr(), key))).await;
}

async fn answer(incoming: Incoming, id: LinkId, arrivals: Sender<Arrival>) -> Option<()> {
    let connecting = async {
        let connection = incoming.await.ok()?;
        let stream = connection.accept_bi().await.ok()?;
        Some(Link::new(connection, stream))
    };
    let (link, outlet) = timeout(TIME_TO_CONNECT, connecting).await.ok()??;
    arrivals.send(Arrival::Link(id, outlet)).await.ok()?;
    let wrap = |heard| Arrival::Heard(id, heard);
    link.run(Inlet { queue: arrivals, wrap, largest_message: MOST_TO_HOST, patience: SILENCE }).await;
    Some(())
}

impl Server {
    fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    fn link_own_guest(&mut self, arrivals: Sender<Arrival>) {
        let up = move |packet| _ = arrivals.try_send(Arrival::Heard(OWN_LINK, Ok(packet)));
        _ = self.reports.try_send(WireEvent::Connected(Box::new(up)));
        let reports = self.reports.clone();
        let down = move |packet| match packet {
            Packet::Datagram(_) => {
                send_if_room(&reports, || WireEvent::Heard(packet, std::time::Instant::now()))
            }
            _ => _ = reports.try_send(WireEvent::Heard(packet, std::time::Instant::now())),
        };
        self.take(Arrival::Link(OWN_LINK, Box::new(down)));
    }

    fn take(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Link(id, outlet) => {
                self.outlets.insert(id, outlet);
                self.host.connect(id, self.now());
            }
            Arrival::Heard(id, Ok(packet)) => self.host.receive(id, packet, self.now()),
            Arrival::Heard(id, Err(violation)) => self.host.drop_offender(id, violation),
        }
    }

    fn send(&mut self) {
        for (id, packet) in self.host.take_outbox() {
            match packet {
                Packet::Close => _ = self.outlets.remove(&id),
                packet => self.outlets.get(&id).into_iter().for_each(|outlet| outlet(packet.clone())),
            }
        }
        self.host.take_warnings().into_iter().for_each(|warning| self.warn(warning));
    }

    fn warn(&self, warning: String) {
        send_if_room(&self.reports, || WireEvent::Warning(warning));
    }

    /// Each announcement has a key of its own, which stops working when it is withdrawn.
    fn announce(&mut self, name: Option<String>) {
        let key = rand::random();
        self.announcement = None;
        match name.map_or(Ok(None), |name| Announcement::new(&name, &self.endpoint, key)) {
            Ok(announcement) => self.announcement = announcement,
            Err(error) => self.warn(tr!("together-not-listed", reason = error.to_string())),
        }
        self.host.obey(Order::AdmitNearby(self.announcement.as_ref().map(|_| key)));
    }
}
